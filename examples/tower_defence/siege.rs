//! The rules. Every question about the grid goes to floor-solver.

use anyhow::{Context, Result};
use fastrand::Rng;
use floor_solver::sight::{Sight, View, Viewer};
use floor_solver::walk::{
    LiveMap, MapOptions, Moves, Outcome, PreparedFloor, Route, RouteOptions, Router, Walker,
};
use floor_solver::{Floor, Position, Tile, TileSet, generate};

pub(crate) const SIDE: usize = 1024;
pub(crate) const RAIDERS: usize = 5000;
pub(crate) const CREWS: usize = 200;
/// Tiles along the side of a house.
const HOUSE: usize = 32;
const TOWER_RANGE: u32 = 14;
const HEALTH: u8 = 60;
/// Tiles a tick.
const SPEED: f32 = 0.5;

/// An attacker, which moves freely and not from tile to tile.
#[derive(Clone, Copy)]
pub(crate) struct Raider {
    row: f32,
    column: f32,
    health: u8,
}

impl Raider {
    fn new(tile: Position) -> Self {
        Self {
            row: tile.row as f32 + 0.5,
            column: tile.column as f32 + 0.5,
            health: HEALTH,
        }
    }

    pub(crate) fn tile(self) -> Position {
        Position::new(self.row as usize, self.column as usize)
    }
}

/// A defender, which carries arrows from tower to tower.
pub(crate) struct Crew {
    pub(crate) tile: Position,
    tower: Option<Position>,
    pub(crate) route: Route,
}

#[derive(Default)]
pub(crate) struct Score {
    pub(crate) shot: u32,
    pub(crate) arrived: u32,
    pub(crate) routes: u32,
    pub(crate) route_steps: usize,
}

pub(crate) struct Siege {
    pub(crate) town: PreparedFloor,
    pub(crate) keep: Position,
    pub(crate) towers: Vec<Position>,
    pub(crate) under_fire: TileSet,
    pub(crate) raiders: Vec<Raider>,
    pub(crate) crews: Vec<Crew>,
    pub(crate) score: Score,
    /// The tiles that were joined to the keep before there were towers.
    streets: Vec<Position>,
    /// Where raiders come in, and then the keep. Towers must leave all of these joined.
    gates: [Position; 5],
    random: Rng,

    // Kept from tick to tick, so that their memory is reused.
    sight: Sight,
    view: View,
    occupied: TileSet,
    walker: Walker,
    to_keep: LiveMap,
    router: Router,
}

impl Siege {
    pub(crate) fn new(seed: u64) -> Result<Self> {
        let houses = generate::random(SIDE / HOUSE, SIDE / HOUSE, 0.25, seed)?;
        let floor = Floor::from_fn(SIDE, SIDE, |at| {
            houses.is_dark(Position::new(at.row / HOUSE, at.column / HOUSE))
        })?;
        let mut walker = Walker::new(Moves::Octile);
        let regions = walker.regions(&floor)?;
        let streets = regions.to_tile_set(regions.largest().context("the town has no streets")?)?;
        let floor = Floor::from(!streets.clone());
        let streets: Vec<_> = streets.iter().collect();

        let gates = [
            (0, 0),
            (0, SIDE),
            (SIDE, 0),
            (SIDE, SIDE),
            (SIDE / 2, SIDE / 2),
        ]
        .map(|(row, column)| {
            let apart = |tile: &&Position| tile.row.abs_diff(row) + tile.column.abs_diff(column);
            streets
                .iter()
                .min_by_key(apart)
                .copied()
                .unwrap_or_default()
        });
        let mut random = Rng::with_seed(seed);
        Ok(Self {
            keep: gates[4],
            towers: Vec::new(),
            under_fire: TileSet::new(SIDE, SIDE)?,
            raiders: (0..RAIDERS)
                .map(|_| Raider::new(pick(&mut random, &streets)))
                .collect(),
            crews: (0..CREWS)
                .map(|_| Crew {
                    tile: pick(&mut random, &streets),
                    tower: None,
                    route: Route::new(),
                })
                .collect(),
            score: Score::default(),
            streets,
            gates,
            random,
            sight: Sight::new(floor.clone())?,
            view: View::new(),
            occupied: TileSet::new(SIDE, SIDE)?,
            town: PreparedFloor::new(floor, Moves::Octile)?,
            walker,
            to_keep: LiveMap::new(),
            router: Router::new(),
        })
    }

    /// Builds on a free tile, where the tower leaves every gate a way to the keep.
    pub(crate) fn place_tower(&mut self) -> Result<()> {
        self.occupied.clear();
        let crews = self.crews.iter().map(|crew| crew.tile);
        for tile in self.raiders.iter().map(|raider| raider.tile()).chain(crews) {
            self.occupied.insert(tile)?;
        }
        let tower = loop {
            let site = pick(&mut self.random, &self.streets);
            if self.town.floor().is_firm(site)
                && !self.occupied.contains(site)
                && !self.town.would_cut(&[site], &self.gates, self.keep)?
            {
                break site;
            }
        };
        self.town.set(tower, Tile::Dark)?;
        self.towers.push(tower);
        self.sight.view_into(
            [Viewer::new(tower).with_radius(TOWER_RANGE)],
            &mut self.view,
        )?;
        Ok(self.view.add_to(&mut self.under_fire)?)
    }

    /// One flow field leads every raider to the keep. It is repaired where the new tower bears on it.
    pub(crate) fn find_flow(&mut self) -> Result<()> {
        let options = MapOptions::new();
        Ok(self
            .walker
            .update(&self.town, [self.keep], &options, &mut self.to_keep)?)
    }

    /// A raider that falls or arrives is replaced at a gate.
    pub(crate) fn move_raiders(&mut self) -> Result<()> {
        for raider in &mut self.raiders {
            raider.health -= u8::from(self.under_fire.contains(raider.tile()));
            match self.to_keep.flow().heading(raider.row, raider.column) {
                Some(heading) if raider.health > 0 => {
                    raider.row += SPEED * heading.rows;
                    raider.column += SPEED * heading.columns;
                }
                _ => {
                    self.score.shot += u32::from(raider.health == 0);
                    self.score.arrived += u32::from(raider.tile() == self.keep);
                    *raider = Raider::new(pick(&mut self.random, &self.gates[..4]));
                }
            }
        }
        Ok(())
    }

    /// Every crew finds its whole route afresh, as the newest tower may stand in its way.
    pub(crate) fn move_crews(&mut self) -> Result<()> {
        let beside = RouteOptions::new().beside_goal();
        for crew in &mut self.crews {
            let tower = *crew
                .tower
                .get_or_insert_with(|| pick(&mut self.random, &self.towers));
            let outcome =
                self.router
                    .route_into(&self.town, crew.tile, [tower], &beside, &mut crew.route)?;
            self.score.routes += u32::from(outcome == Outcome::Reached);
            self.score.route_steps += crew.route.steps();
            match crew.route.tiles().get(1) {
                // Now and then a crew is called to another tower.
                Some(&next) if self.random.u8(..) > 0 => crew.tile = next,
                _ => crew.tower = None,
            }
        }
        Ok(())
    }
}

fn pick(random: &mut Rng, tiles: &[Position]) -> Position {
    tiles[random.u32(..tiles.len() as u32) as usize]
}

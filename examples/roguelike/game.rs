//! The rules. Every question about the grid goes to floor-solver.

use anyhow::Result;
use floor_solver::sight::{Sight, View, Viewer};
use floor_solver::walk::{FleeMap, MapOptions, Moves, WalkMap, Walker};
use floor_solver::{Costs, Direction, Floor, Position, Tile};

use crate::level::{self, CHASM, DOOR, WALL};
use crate::state::{Kind, Monster, State};

const MOVES: Moves = Moves::Octile;
const SIGHT_RADIUS: u32 = 9;
/// Monsters lose a trail that is longer than this.
const SCENT_RANGE: u32 = 24;

pub(crate) struct Game {
    pub(crate) state: State,
    pub(crate) view: View,
    /// Where the hero can walk, opening doors on the way.
    ground: Floor,
    /// Where monsters can walk. They cannot open doors.
    lairs: Floor,
    /// A chasm blocks walking but not sight.
    sight: Sight,
    costs: Costs,

    // Kept from turn to turn, so that their memory is reused.
    walker: Walker,
    chase: WalkMap,
    ogre_chase: WalkMap,
    flight: FleeMap,
    unexplored: WalkMap,
}

impl Game {
    /// Goes on from `saved`, or starts afresh.
    pub(crate) fn new(saved: Option<State>) -> Result<Self> {
        let ground = level::floor(&[WALL, CHASM])?;
        let state = saved.map_or_else(|| State::new(&ground), Ok)?;
        state.check(&ground)?;
        let mut game = Self {
            state,
            view: View::new(),
            ground,
            lairs: level::floor(&[WALL, CHASM, DOOR])?,
            sight: Sight::new(level::floor(&[WALL, DOOR])?)?,
            costs: level::costs()?,
            walker: Walker::new(MOVES),
            chase: WalkMap::new(),
            ogre_chase: WalkMap::new(),
            flight: FleeMap::new(),
            unexplored: WalkMap::new(),
        };
        for door in game.state.open_doors.clone() {
            game.open(door)?;
        }
        game.look()?;
        Ok(game)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.unexplored.get(self.state.hero).is_none()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.state.health == 0 || self.is_won()
    }

    /// Attacks, opens a door or walks.
    pub(crate) fn go(&mut self, direction: Direction) -> Result<()> {
        let hero = self.state.hero;
        let Some(tile) = MOVES
            .steps(&self.ground, hero)
            .find(|&tile| Some(tile) == hero.neighbour(direction))
        else {
            return Ok(());
        };
        if self.state.monster_at(tile).is_some() {
            self.strike(tile);
        } else if self.lairs.is_dark(tile) {
            self.open(tile)?;
            self.state.open_doors.push(tile);
            self.state.say("The door creaks open.");
        } else {
            self.state.hero = tile;
            return self.pass(self.costs[tile]);
        }
        self.pass(1)
    }

    /// Fights whatever is in reach, or else takes a step toward the nearest unseen ground.
    pub(crate) fn explore(&mut self) -> Result<()> {
        let hero = self.state.hero;
        let foe = MOVES
            .steps(&self.ground, hero)
            .find(|&tile| self.state.monster_at(tile).is_some());
        let tile = foe.or_else(|| self.unexplored.step_toward(hero));
        match tile.and_then(|tile| Direction::toward(hero, tile)) {
            Some(direction) => self.go(direction),
            None => self.pass(1),
        }
    }

    /// Lets time pass, and every monster that is due take its turn. Three maps serve them all.
    pub(crate) fn pass(&mut self, time: u8) -> Result<()> {
        self.state.time += u32::from(time);
        self.look()?;
        let (hero, now) = ([self.state.hero], self.state.time);
        let wading = MapOptions::new().with_costs(&self.costs).toward_sources();
        let (scent, ogre) = (wading.with_range(SCENT_RANGE), wading.for_chaser(2, 2));
        self.walker
            .map_into(&self.lairs, hero, &scent, &mut self.chase)?;
        self.walker
            .map_into(&self.lairs, hero, &ogre, &mut self.ogre_chase)?;
        self.walker.flee_map_into(&self.chase, &mut self.flight)?;

        while let Some((due, mut monster)) = self.state.monsters.pop_if(|&due, _| due <= now) {
            let time = self.act(&mut monster);
            let slowness = if monster.kind == Kind::Ogre { 2 } else { 1 };
            self.state
                .monsters
                .push(due + slowness * u32::from(time), monster)?;
        }
        Ok(())
    }

    /// Returns the time taken. The monster is out of the queue, so it is not in its own way.
    fn act(&mut self, monster: &mut Monster) -> u8 {
        // Sight is symmetric, so the hero's view tells who sees the hero.
        monster.is_awake |= monster.body().any(|tile| self.view.contains(tile));
        if !monster.is_awake {
            return 1;
        }
        let state = &mut self.state;
        let is_in_reach = |tile| {
            MOVES
                .steps(&self.lairs, tile)
                .any(|next| next == state.hero)
        };
        if !monster.is_afraid() && monster.body().any(is_in_reach) {
            let damage = if monster.kind == Kind::Ogre { 3 } else { 1 };
            state.health = state.health.saturating_sub(damage);
            state.say(format!("The {} hits you.", monster.kind.name()));
            return 1;
        }

        let is_taken = |tile| tile == state.hero || state.monster_at(tile).is_some();
        let is_occupied = |corner| monster.body_at(corner).any(is_taken);
        let step = match monster.kind {
            _ if monster.is_afraid() => self.flight.step_around(monster.position, is_occupied),
            Kind::Ogre => self.ogre_chase.step_around(monster.position, is_occupied),
            Kind::Rat | Kind::Goblin => self.chase.step_around(monster.position, is_occupied),
        };
        monster.position = step.unwrap_or(monster.position);
        step.map_or(1, |tile| self.costs[tile])
    }

    fn strike(&mut self, tile: Position) {
        let mut news = String::new();
        self.state.monsters.retain_mut(|_, monster| {
            if monster.body().any(|covered| covered == tile) {
                monster.health = monster.health.saturating_sub(1);
                let verb = if monster.health == 0 { "kill" } else { "hit" };
                news = format!("You {verb} the {}.", monster.kind.name());
            }
            monster.health > 0
        });
        self.state.say(news);
    }

    fn open(&mut self, door: Position) -> Result<()> {
        self.lairs.set(door, Tile::Firm)?;
        self.sight.set(door, Tile::Firm)?;
        Ok(())
    }

    /// Lifts the fog, and finds the way to where it still lies.
    fn look(&mut self) -> Result<()> {
        let eyes = Viewer::new(self.state.hero).with_radius(SIGHT_RADIUS);
        self.sight.view_into([eyes], &mut self.view)?;
        self.view.add_to(&mut self.state.explored)?;

        let mut unseen = self.ground.firm_tiles();
        unseen.difference_with(&self.state.explored)?;
        let options = MapOptions::new().with_costs(&self.costs).toward_sources();
        Ok(self
            .walker
            .map_into(&self.ground, &unseen, &options, &mut self.unexplored)?)
    }
}

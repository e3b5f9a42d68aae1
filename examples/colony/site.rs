//! The ground of the colony: three levels with roads, swamp, huts and stairs.

use anyhow::{Context, Result};
use fastrand::Rng;
use floor_solver::walk::{Moves, PreparedFloor};
use floor_solver::{Costs, Floor, Position, Tile, TileSet};

const LEVELS: usize = 3;
const SIDE: usize = 250;
/// Roads cut each level into plots of this side. Each plot has a hut and a patch of swamp.
const PLOT: usize = 25;
const ROAD: u8 = 1;
const GRASS: u8 = 3;
const SWAMP: u8 = 9;
const STAIRS: u16 = 6;

pub(crate) struct Site {
    pub(crate) ground: PreparedFloor,
    /// Only colonists may pass these.
    pub(crate) doors: TileSet,
    /// The floors of the huts on the lowest level.
    pub(crate) stores: TileSet,
}

impl Site {
    pub(crate) fn new(rng: &mut Rng) -> Result<Self> {
        let is_road =
            |tile: Position| tile.row.is_multiple_of(PLOT) || tile.column.is_multiple_of(PLOT);
        let costs = Costs::from_fn(LEVELS * SIDE, SIDE, |tile| {
            if is_road(tile) { ROAD } else { GRASS }
        })?;
        let ground =
            PreparedFloor::of_levels(&vec![Floor::new(SIDE, SIDE)?; LEVELS], Moves::Octile)?;
        let nothing = TileSet::new(LEVELS * SIDE, SIDE)?;
        let mut site = Self {
            ground: ground.with_costs(costs)?,
            doors: nothing.clone(),
            stores: nothing,
        };
        for level in 0..LEVELS {
            for row in (0..SIDE).step_by(PLOT) {
                for column in (0..SIDE).step_by(PLOT) {
                    site.lay_plot(level, Position::new(row, column), rng)?;
                }
            }
        }
        site.ground.build_index()?;
        Ok(site)
    }

    fn lay_plot(&mut self, level: usize, corner: Position, rng: &mut Rng) -> Result<()> {
        let board = self.ground.board();
        let at = |level, down, right| {
            let tile = Position::new(corner.row + down, corner.column + right);
            board
                .on_level(level, tile)
                .context("a plot lies off the site")
        };
        let (hut, bog) = (rng.usize(6..=10), rng.usize(13..=18));
        for down in 2..PLOT - 1 {
            for right in 2..PLOT - 1 {
                let (tile, ring) = (at(level, down, right)?, down.max(right));
                if (down, right) == (2, 4) {
                    self.doors.insert(tile)?;
                } else if ring == hut || ring < hut && down.min(right) == 2 {
                    self.ground.set(tile, Tile::Dark)?;
                } else if ring < hut && level == 0 {
                    self.stores.insert(tile)?;
                } else if down.min(right) >= bog {
                    self.ground.set_cost(tile, SWAMP)?;
                }
            }
        }
        if level > 0 && rng.usize(..3) == 0 {
            let (foot, head) = (at(level - 1, 0, level)?, at(level, 0, level)?);
            self.ground.set_link(foot, head, Some(STAIRS))?;
            self.ground.set_link(head, foot, Some(STAIRS))?;
        }
        Ok(())
    }

    /// A firm tile that is no door and no store.
    pub(crate) fn open_tile(&self, rng: &mut Rng) -> Position {
        loop {
            let tile = Position::new(rng.usize(..LEVELS * SIDE), rng.usize(..SIDE));
            if self.ground.floor().is_firm(tile)
                && !self.doors.contains(tile)
                && !self.stores.contains(tile)
            {
                return tile;
            }
        }
    }
}

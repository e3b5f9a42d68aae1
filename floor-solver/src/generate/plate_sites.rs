//! The tiles that can be a floor's only plate.
//!
//! A tile is at distance `d` or more when the square of side `2d − 1` around it, clipped to the
//! floor, is all firm. In rows 1 to `d − 1`, that square holds the whole square of the tile above,
//! which therefore ties or wins. So a lone plate lies in the first row, the last, or at least `d`
//! rows from both, and likewise for columns.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::chance;
use crate::Position;

/// How many times its even share of wins a tile may have.
const MOST_SHARES: u64 = 3;

#[derive(Clone, Copy)]
pub(super) struct PlateSites {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) distance: usize,
}

impl PlateSites {
    /// Whether an even draw among the sites is fair, even when one is lost to the entrance.
    pub(super) fn are_enough(self) -> bool {
        let sites = self.count_along(self.rows) as u64 * self.count_along(self.columns) as u64;
        sites.saturating_sub(1) * MOST_SHARES >= self.rows as u64 * self.columns as u64
    }

    /// Any site but `entrance`, each as likely as the next. There must be enough.
    pub(super) fn draw(self, entrance: Position, generator: &mut Xoshiro256PlusPlus) -> Position {
        let mut along = |side| match chance::below(generator, self.count_along(side)) {
            0 => 0,
            1 => side - 1,
            inner => self.distance + inner - 2,
        };
        loop {
            let site = Position::new(along(self.rows), along(self.columns));
            if site != entrance {
                return site;
            }
        }
    }

    fn count_along(self, side: usize) -> usize {
        if side <= self.distance {
            return 0;
        }
        2 + side.saturating_sub(2 * self.distance)
    }
}

//! The tiles that a unit could be on next. It seldom needs more than its best, so they are not sorted.

use crate::Position;
use crate::walk::engine::geometry::Spot;

/// A tile, its neighbours, and a few links.
const MOST: usize = 12;
const EMPTY: u64 = u64::MAX;

/// Gives its tiles in the order of their ranks.
#[derive(Clone)]
pub(super) struct Choices {
    /// Each is a rank above four bits that say which of the tiles has it.
    keys: [u64; MOST],
    tiles: [Spot; MOST],
    count: usize,
    /// Four bits for each tile, which break ties.
    chance: u64,
}

impl Choices {
    #[inline]
    pub(super) fn new(chance: u64) -> Self {
        Self {
            keys: [EMPTY; MOST],
            tiles: [Spot::ZERO; MOST],
            count: 0,
            chance,
        }
    }

    /// Ranks a tile by its class and then its cost, after any that is inserted with a rank below 16.
    #[inline(always)]
    pub(super) fn add(&mut self, tile: Position, class: u8, cost: u32) {
        self.chance = self.chance.rotate_right(4);
        let rank = (u64::from(class) + 1) << 36 | u64::from(cost) << 4 | self.chance & 15;
        self.insert(rank, tile);
    }

    /// If there is no room, the worst tile is dropped.
    #[inline(always)]
    pub(super) fn insert(&mut self, rank: u64, tile: Position) {
        let mut place = self.count;
        if place < MOST {
            self.count += 1;
        } else {
            match self.keys.into_iter().max() {
                Some(worst) if worst >> 4 > rank => place = (worst & 15) as usize,
                _ => return,
            }
        }
        (self.keys[place], self.tiles[place]) = (rank << 4 | place as u64, Spot::of(tile));
    }
}

impl Iterator for Choices {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        let place = (self.keys.into_iter().fold(EMPTY, u64::min) & 15) as usize;
        *self.keys.get_mut(place)? = EMPTY;
        Some(self.tiles[place].position())
    }
}

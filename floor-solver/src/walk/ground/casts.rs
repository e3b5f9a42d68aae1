//! How far a unit can go in a straight line on plain squares.

use super::{Ground, Unit};
use crate::TileSet;
use crate::grid::SquareMoves;
use crate::grid::words::BITS;
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::geometry::Spot;

impl<'a> Ground<'a> {
    /// The prepared floor's own bits, if they show all that is in the way but for blocked tiles.
    #[inline]
    pub(crate) fn scans(&self) -> Option<&'a Scans> {
        (self.prepared)
            .filter(|prepared| prepared.unit() == self.unit)
            .map(|prepared| &prepared.scans)
    }

    /// The steps that are open from a place in one direction, up to `most`.
    pub(crate) fn cast(&self, moves: SquareMoves, from: Spot, step: Spot, most: i32) -> i32 {
        let scans = self.scans().map(Scans::view);
        let most = scans.map_or(most, |scans| scans.cast(moves, from, step, most));
        let mut done = 0;
        loop {
            done += match (scans, self.blocked) {
                (Some(_), None) => return most,
                (Some(_), Some(blocked)) if self.unit == Unit::ONE_TILE => {
                    clear_steps(blocked, moves, from + step * done, step, most - done)
                }
                _ => 0,
            };
            if done == most
                || !step.is_step(
                    from + step * done,
                    moves,
                    #[inline(always)]
                    |at| self.is_free(at.position()),
                )
            {
                return done;
            }
            done += 1;
        }
    }
}

/// The steps before the first that touches one of `tiles`, up to `most`. All are on the floor.
#[inline(always)]
fn clear_steps(tiles: &TileSet, moves: SquareMoves, from: Spot, step: Spot, most: i32) -> i32 {
    let (words, width) = (tiles.as_words(), (tiles.bits.stride() * BITS) as i64);
    let bit =
        |place: i64| words[(place as u64 / BITS as u64) as usize] >> (place as u64 % BITS as u64);
    let (down, right) = (i64::from(step.row) * width, i64::from(step.column));
    let has_sides = moves == SquareMoves::Octile && step.is_diagonal();
    let mut place = i64::from(from.row) * width + i64::from(from.column);
    for done in 0..most {
        let sides = if has_sides {
            bit(place + down) | bit(place + right)
        } else {
            0
        };
        place += down + right;
        if (sides | bit(place)) & 1 == 1 {
            return done;
        }
    }
    most
}

//! The shadows of thin walls and closed corners, which stop the rays that take one step.

use alloc::vec::Vec;

use super::{Eye, is_dark};
use crate::grid::Moves;
use crate::grid::lattice::{Offset, Sector};
use crate::sight::engine::ray::{Beam, Ray};
use crate::support::memory;
use crate::{Position, SizeError};

impl Eye<'_> {
    /// Narrows a beam that has passed `depth` to the last part of it that can step on, and leaves
    /// the other such parts waiting. Returns whether there is any.
    #[inline(always)]
    pub(super) fn narrow(
        &self,
        sector: Sector,
        depth: i64,
        (low, high): (&mut Ray, &mut Ray),
        waiting: &mut Vec<Beam>,
    ) -> Result<bool, SizeError> {
        let obstacles = self.obstacles;
        let [mut next_low, mut next_high] = [*low, *high];
        next_low.advance();
        next_high.advance();
        let first = next_low.first_touched();
        // Light steps freely into a tile with no wall, unless a corner is shut. One side of that
        // corner is the tile before, so that one must be dark or have a wall.
        let bits = obstacles.floor.bits.view();
        let is_solid = |tile: Position| obstacles.walls_of(tile) != 0 || is_dark(bits, tile);
        let has_corners = self.moves == Moves::King;
        let mut offset = sector.offset(depth + 1, first - 1);
        let mut follows_solid = has_corners && first > 0 && self.tile(offset).is_some_and(is_solid);
        for across in first..next_high.last_touched() + 1 {
            offset = (offset.0 + sector.side().0, offset.1 + sector.side().1);
            let Some(tile) = self.tile(offset) else {
                continue;
            };
            let (has_wall, is_dark) = (obstacles.walls_of(tile) != 0, is_dark(bits, tile));
            let is_in_doubt = has_wall || follows_solid;
            follows_solid = has_corners && (has_wall || is_dark);
            if is_in_doubt && !(is_dark && obstacles.has_no_walls()) {
                for (from, to) in self
                    .shadows(sector, depth, across, tile)
                    .into_iter()
                    .flatten()
                {
                    if !(from.is_below(high) && low.is_below(&to)) {
                        continue;
                    }
                    let is_lit_below = low.is_below(&from);
                    if !to.is_below(high) {
                        *high = from;
                        return Ok(is_lit_below);
                    }
                    if is_lit_below {
                        memory::push(
                            waiting,
                            Beam {
                                depth,
                                low: *low,
                                high: from,
                            },
                        )?;
                    }
                    *low = to;
                }
            }
        }
        Ok(true)
    }

    /// The rays, in the row at `depth`, that are stopped as they step into a `tile` of the next row:
    /// those that come by the second step, and then those that come by the first.
    #[inline(always)]
    fn shadows(
        &self,
        sector: Sector,
        depth: i64,
        across: i64,
        tile: Position,
    ) -> [Option<(Ray, Ray)>; 2] {
        let is_stopped = |(down, right): Offset| {
            (self.obstacles).stops(tile, self.moves.direction_of(tile, (-down, -right)))
        };
        let by_second = across > 0 && is_stopped(sector.steps[1]);
        let by_first = across <= depth && is_stopped(sector.steps[0]);
        if !by_second && !by_first {
            return [None; 2];
        }
        let [low, high] =
            [across, across + 1].map(|side| Ray::before(side, depth + 1).moved_back());
        let parting = match across {
            0 => low,
            _ if across > depth => high,
            _ => Ray::before(across, depth),
        };
        [
            by_second.then_some((low, parting)),
            by_first.then_some((parting, high)),
        ]
    }
}

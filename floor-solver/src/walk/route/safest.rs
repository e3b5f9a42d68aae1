//! The safest route, in two searches over each tile's clearance: its distance to a dark tile.
//!
//! ```text
//! flood from the start, clearest tiles first; the least clearance met before the goal is the best
//!     that any route can keep to
//! over the tiles that have that much, find the route of least exposure, by Dijkstra's algorithm
//! ```
//!
//! The first alone would hug the walls all the way whenever a door or an end lies beside one.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Ends;
use super::queue::Queue;
use crate::grid::Direction;
use crate::support::memory;
use crate::walk::Moves;
use crate::{DistanceMap, Floor, Position, SizeError, Solver};

/// Marks a tile that the first search has seen and the second has not.
const SEEN: u64 = u64::MAX;

#[derive(Clone, Default)]
pub(in crate::walk) struct Safest {
    solver: Solver,
    clearances: DistanceMap<u16>,
    /// For each tile, one more than the least exposure known from it to the goal; or 0 or `SEEN`.
    exposures: Vec<u64>,
    clear_enough: Vec<u32>,
    less_clear: Queue<(Reverse<u16>, u32)>,
    by_exposure: Queue<(u64, u32)>,
}

/// A step's length over the clearance, averaged over its two ends, and scaled to a whole number.
fn exposure(direction: Direction, ends: [u16; 2]) -> u64 {
    let length = if direction.is_diagonal() { 99 } else { 70 };
    let [one, other] = ends.map(|clearance| (1 << 24) / u32::from(clearance));
    length * u64::from(one + other)
}

/// Numbers a floor's tiles in reading order.
#[derive(Clone, Copy)]
struct Ground<'a> {
    floor: &'a Floor,
    moves: Moves,
}

impl Ground<'_> {
    fn number(self, tile: Position) -> usize {
        tile.row * self.floor.columns() + tile.column
    }

    fn position(self, tile: usize) -> Position {
        Position::new(tile / self.floor.columns(), tile % self.floor.columns())
    }

    #[inline]
    fn neighbours(self, tile: usize) -> impl Iterator<Item = (Direction, usize)> {
        let is_firm = move |at| self.floor.is_firm(at);
        let steps = self.moves.neighbours(self.position(tile), is_firm);
        steps.map(move |(direction, next)| (direction, self.number(next)))
    }
}

impl Safest {
    /// Appends the route to `tiles`, if there is one.
    pub(in crate::walk) fn search(
        &mut self,
        floor: &Floor,
        moves: Moves,
        ends: Ends,
        tiles: &mut Vec<Position>,
    ) -> Result<(), SizeError> {
        self.solver
            .saturating_distances_into(floor, &mut self.clearances)?;
        memory::resize_cleared(&mut self.exposures, self.clearances.as_slice().len() as u64)?;
        let ground = Ground { floor, moves };
        let (from, to) = (ground.number(ends.from), ground.number(ends.to));
        let Some(least) = self.best_clearance(ground, from, to)? else {
            return Ok(());
        };
        self.measure_exposures(ground, from, to, least)?;

        let (clearances, exposures) = (self.clearances.as_slice(), &self.exposures);
        let mut next = Some(from);
        while let Some(tile) = next {
            memory::push(tiles, ground.position(tile))?;
            next = ground.neighbours(tile).find_map(|(direction, next)| {
                let step = exposure(direction, [clearances[tile], clearances[next]]);
                let rest = exposures[tile].saturating_sub(step);
                (rest > 0 && exposures[next] == rest).then_some(next)
            });
        }
        Ok(())
    }

    /// The most clearance that a route can keep to, if there is a route.
    fn best_clearance(
        &mut self,
        ground: Ground<'_>,
        from: usize,
        to: usize,
    ) -> Result<Option<u16>, SizeError> {
        let clearances = self.clearances.as_slice();
        let mut least = clearances[from].min(clearances[to]);
        self.clear_enough.clear();
        self.less_clear.clear();
        self.exposures[from] = SEEN;
        let mut tile = from;
        while self.exposures[to] != SEEN {
            for (_, next) in ground.neighbours(tile) {
                if core::mem::replace(&mut self.exposures[next], SEEN) == SEEN {
                    continue;
                } else if clearances[next] >= least {
                    memory::push(&mut self.clear_enough, next as u32)?;
                } else {
                    self.less_clear
                        .push((Reverse(clearances[next]), next as u32))?;
                }
            }
            let next = self.clear_enough.pop();
            let Some(next) = next.or_else(|| Some(self.less_clear.pop()?.1)) else {
                return Ok(None);
            };
            tile = next as usize;
            least = least.min(clearances[tile]);
        }
        Ok(Some(least))
    }

    fn measure_exposures(
        &mut self,
        ground: Ground<'_>,
        from: usize,
        to: usize,
        least: u16,
    ) -> Result<(), SizeError> {
        let clearances = self.clearances.as_slice();
        self.by_exposure.clear();
        self.exposures[to] = 1;
        self.by_exposure.push((1, to as u32))?;
        while let Some((so_far, tile)) = self.by_exposure.pop() {
            let tile = tile as usize;
            if tile == from {
                break;
            } else if so_far > self.exposures[tile] {
                continue;
            }
            for (direction, next) in ground.neighbours(tile) {
                let total = so_far + exposure(direction, [clearances[tile], clearances[next]]);
                let known = &mut self.exposures[next];
                if clearances[next] >= least && (*known == 0 || total < *known) {
                    *known = total;
                    self.by_exposure.push((total, next as u32))?;
                }
            }
        }
        Ok(())
    }
}

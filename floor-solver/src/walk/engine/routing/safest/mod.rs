//! The safest route, in two searches over each tile's clearance: its distance to a dark tile.
//!
//! ```text
//! find the most clearance that any route can keep to
//! over the tiles that have that much, find the route of least exposure, by A* from the goal
//! ```
//!
//! The first alone would hug the walls all the way whenever a door or an end lies beside one.

mod cells;
mod clearance;
mod widest_path;

use alloc::vec::Vec;

use self::cells::Cells;
use self::widest_path::WidestPath;
use super::bucket_queue::BucketQueue;
use super::geometry::Spot;
use crate::grid::SquareMoves;
use crate::support::memory;
use crate::{Floor, Position, SizeError};

const STRAIGHT: u64 = 70;
const DIAGONAL: u64 = 99;

/// A step's exposure is its length times the sum of this for its two ends.
#[inline(always)]
fn danger(clearance: u16) -> u64 {
    ((1 << 24) / u32::from(clearance)).into()
}

#[derive(Clone, Default)]
pub(crate) struct Safest {
    cells: Cells,
    widest: WidestPath,
    queue: BucketQueue,
    /// For so many king's moves from the start, the least exposure that they can have, since each
    /// gains at most one in clearance.
    estimates: Vec<u64>,
}

impl Safest {
    /// Appends the route between two firm tiles to `tiles`, if there is one.
    pub(crate) fn search(
        &mut self,
        floor: &Floor,
        moves: SquareMoves,
        ends: [Position; 2],
        tiles: &mut Vec<Position>,
    ) -> Result<(), SizeError> {
        memory::reserve(tiles, 1)?;
        if ends[0] != ends[1] {
            self.cells.start(floor, ends.map(Spot::of))?;
            let Some(least) = self.widest.search(floor, moves, &mut self.cells)? else {
                return Ok(());
            };
            self.measure_exposures(floor, moves, least)?;
            let mut number = 0;
            while number != 1 {
                let cell = self.cells.all[number];
                memory::push(tiles, cell.tile.position())?;
                number = cell.next as usize;
            }
        }
        memory::push(tiles, ends[1])
    }

    #[inline(always)]
    fn estimate(&mut self, tile: Spot) -> Result<u64, SizeError> {
        let start = &self.cells.all[0];
        let steps = (tile - start.tile).chebyshev() as usize;
        while self.estimates.len() <= steps {
            let gained = u16::try_from(self.estimates.len()).unwrap_or(u16::MAX);
            let at = |gained: u16| danger(start.clearance.saturating_add(gained));
            let longer = |before| before + STRAIGHT * (at(gained - 1) + at(gained));
            let estimate = self.estimates.last().map_or(0, longer);
            memory::push(&mut self.estimates, estimate)?;
        }
        Ok(self.estimates[steps])
    }

    fn measure_exposures(
        &mut self,
        floor: &Floor,
        moves: SquareMoves,
        least: u16,
    ) -> Result<(), SizeError> {
        self.estimates.clear();
        self.cells.all[1].exposure = 0;
        let estimate = self.estimate(self.cells.all[1].tile)?;
        // Buckets narrow enough for the middle of a large hall.
        self.queue
            .start(estimate, STRAIGHT * danger(least.saturating_add(32)))?;
        self.queue.push(estimate, 1)?;
        while let Some((bound, number @ 1..)) = self.queue.pop()? {
            let cell = self.cells.all[number as usize];
            if bound > cell.exposure + self.estimate(cell.tile)? {
                continue;
            }
            for step in cell.steps(floor, moves) {
                let next_number = self.cells.meet(floor, cell.tile + step, cell.clearance)?;
                let next = &mut self.cells.all[next_number as usize];
                if next.clearance < least || next.exposure <= cell.exposure {
                    continue;
                }
                let length = if step.is_diagonal() {
                    DIAGONAL
                } else {
                    STRAIGHT
                };
                let exposure =
                    cell.exposure + length * (danger(cell.clearance) + danger(next.clearance));
                if exposure < next.exposure {
                    (next.exposure, next.next) = (exposure, number);
                    let bound = exposure + self.estimate(cell.tile + step)?;
                    self.queue.push(bound, next_number)?;
                }
            }
        }
        Ok(())
    }
}

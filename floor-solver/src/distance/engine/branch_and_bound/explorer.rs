//! Finding the farthest tiles of a block by measuring few of them.
//!
//! Measuring a tile gives its nearest dark tile, a *witness*: no tile is farther from danger than
//! from any witness. A block whose corners all lie nearer than the best distance to one witness is
//! ruled out, and any other is halved.

use alloc::vec::Vec;
use core::ops::Range;

use super::nearest_dark::{Point, nearest_dark};
use crate::distance::engine::sieve::Scene;
use crate::grid::words;
use crate::{Metric, Position};

/// The latest witnesses that are kept.
const WITNESSES: usize = 4;

/// The most tiles of a block that is halved with no measuring.
const TINY: usize = 8;

/// The work of visiting a block, in about nanoseconds.
const BLOCK_WORK: i64 = 25;

/// The work allowed has been done, or there is no room for more ties.
pub(super) struct Spent;

#[derive(Clone)]
pub(super) struct Block {
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

impl Block {
    fn of(tile: Position) -> Self {
        Self {
            rows: tile.row..tile.row + 1,
            columns: tile.column..tile.column + 1,
        }
    }

    fn centre(&self) -> Position {
        Position::new(
            self.rows.start.midpoint(self.rows.end),
            self.columns.start.midpoint(self.columns.end),
        )
    }

    /// Cut across its longer side, unless it is one tile.
    fn halves(&self) -> Option<[Self; 2]> {
        let (mut first, mut second, centre) = (self.clone(), self.clone(), self.centre());
        if self.rows.len() > self.columns.len() {
            (first.rows.end, second.rows.start) = (centre.row, centre.row);
        } else if self.columns.len() > 1 {
            (first.columns.end, second.columns.start) = (centre.column, centre.column);
        } else {
            return None;
        }
        Some([first, second])
    }

    /// The distance from `point` to the block's farthest corner.
    fn farthest_from(&self, metric: Metric, point: Point) -> u64 {
        let along = |side: &Range<usize>, at: i64| {
            (at - side.start as i64).max(side.end as i64 - 1 - at) as u64
        };
        metric.across(
            along(&self.rows, point.row),
            along(&self.columns, point.column),
        )
    }
}

pub(super) struct Explorer<'a> {
    scene: &'a Scene<'a>,
    pub(super) metric: Metric,
    pub(super) best: u64,
    /// Distances are measured no farther than this.
    ceiling: u64,
    /// The tiles at `best`. It never outgrows its capacity.
    ties: &'a mut Vec<Position>,
    witnesses: [Option<Point>; WITNESSES],
    oldest: usize,
    work_left: i64,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(
        scene: &'a Scene<'a>,
        metric: Metric,
        best: u64,
        ceiling: u64,
        ties: &'a mut Vec<Position>,
    ) -> Self {
        ties.clear();
        Self {
            scene,
            metric,
            best,
            ceiling,
            ties,
            witnesses: [None; WITNESSES],
            oldest: 0,
            work_left: 0,
        }
    }

    pub(super) fn allow(&mut self, work: i64) {
        self.work_left += work;
    }

    pub(super) fn is_at_ceiling(&self) -> bool {
        self.best >= self.ceiling
    }

    /// The ties found since the last call, in reading order.
    pub(super) fn take_ties(&mut self) -> impl Iterator<Item = Position> {
        self.ties.sort_unstable();
        self.ties.drain(..)
    }

    /// The best distance, once the corners, the sides and the middle of `rows` have been tried.
    pub(super) fn probe(mut self, rows: &Range<usize>) -> u64 {
        let columns = self.scene.dark.columns();
        for row in [rows.start, rows.end - 1, rows.start.midpoint(rows.end)] {
            for column in [0, columns - 1, columns / 2] {
                self.offer(Position::new(row, column));
            }
        }
        self.best
    }

    pub(super) fn spend(&mut self, work: i64) -> Result<(), Spent> {
        self.work_left -= work;
        if self.work_left < 0 {
            Err(Spent)
        } else {
            Ok(())
        }
    }

    pub(super) fn explore(&mut self, block: Block) -> Result<(), Spent> {
        self.spend(BLOCK_WORK)?;
        if self.is_at_ceiling() || self.bound(&block) < self.best || !self.meets_mask(&block) {
            return Ok(());
        }
        // The centre of a tiny block is soon measured as a block of its own.
        let is_tiny = (2..=TINY).contains(&block.rows.len().saturating_mul(block.columns.len()));
        let leads = !is_tiny && self.offer(block.centre());
        if let Some(mut halves) = block.halves() {
            // The more promising half may raise the best distance, and so rule out the other.
            let bounds = [self.bound(&halves[0]), self.bound(&halves[1])];
            if bounds[1] > bounds[0] {
                halves.reverse();
            }
            let hopeful = bounds.iter().filter(|&&bound| bound >= self.best).count();
            return halves
                .into_iter()
                .take(hopeful)
                .try_for_each(|half| self.explore(half));
        }
        if leads {
            if self.ties.len() == self.ties.capacity() {
                return Err(Spent);
            }
            self.ties.push(block.centre());
        }
        Ok(())
    }

    /// Measures `tile` unless a witness rules it out, and returns whether it is among the best.
    fn offer(&mut self, tile: Position) -> bool {
        let block = Block::of(tile);
        let mut distance = self.bound(&block);
        if distance < self.best || self.is_at_ceiling() {
            return false;
        }
        if let Some(witness) =
            nearest_dark(self.scene, self.metric, tile, distance, &mut self.work_left)
        {
            distance = block.farthest_from(self.metric, witness);
            self.witnesses[self.oldest] = Some(witness);
            self.oldest = (self.oldest + 1) % WITNESSES;
        }
        let leads = distance >= self.best && self.meets_mask(&block);
        if leads && distance > self.best {
            self.best = distance;
            self.ties.clear();
        }
        leads
    }

    /// No tile of `block` measures more than this.
    fn bound(&self, block: &Block) -> u64 {
        let witnesses = self.witnesses.iter().flatten();
        witnesses
            .map(|&witness| block.farthest_from(self.metric, witness))
            .fold(self.ceiling, u64::min)
    }

    fn meets_mask(&mut self, block: &Block) -> bool {
        self.scene.mask.is_none_or(|mask| {
            block.rows.clone().any(|row| {
                self.work_left -= 2 + (block.columns.len() / words::BITS) as i64;
                words::find(mask.row(row), block.columns.clone(), true).is_some()
            })
        })
    }
}

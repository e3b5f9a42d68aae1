//! Connected regions, by union-find over each row's runs of firm tiles.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::engine::routing::sideways_reach;
use super::error::check_area;
use super::{Moves, WalkError};
use crate::grid::words::{self, BITS, Ones};
use crate::support::memory;
use crate::{Floor, Position, SizeError, TileSet};

/// A floor's firm tiles, grouped by which can reach which, from [`Walker::regions`].
///
/// Regions are numbered from 0, in the reading order of their first tiles.
///
/// [`Walker::regions`]: super::Walker::regions
///
/// ```
/// use floor_solver::walk::{Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// let cave: Floor = "2 5
///     -#---
///     -#--#".parse()?;
/// let regions = Walker::new(Moves::King).regions(&cave)?;
/// assert_eq!(regions.sizes(), [2, 5]);
/// assert_eq!(regions.get(Position::new(1, 3)), Some(1));
///
/// // Fill in all but the main cave.
/// let main = regions.to_tile_set(regions.largest().unwrap())?;
/// assert_eq!(Floor::from(!main), "2 5\n##---\n##--#".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Regions {
    columns: usize,
    /// In reading order.
    runs: Vec<Run>,
    /// For each row, how many runs there are up to its end.
    row_ends: Vec<u32>,
    sizes: Vec<u64>,
}

/// Firm tiles side by side, with a dark tile or the edge at both ends.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    end: u32,
    /// Until the regions are numbered: this run, or an earlier one of its region.
    region: u32,
}

impl Regions {
    /// No regions, to be filled by [`Walker::regions_into`](super::Walker::regions_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The number of tiles in each region.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    /// The region with the most tiles; of several, the first. `None` with no firm tile.
    pub fn largest(&self) -> Option<usize> {
        (0..self.count()).rev().max_by_key(|&at| self.sizes[at])
    }

    /// The region of `position`, or `None` if it is dark or outside the floor. There is a route
    /// between two tiles exactly when they have the same region.
    pub fn get(&self, position: Position) -> Option<usize> {
        let (runs, column) = (self.row(position.row)?, position.column);
        let run = runs.get(runs.partition_point(|run| run.end as usize <= column))?;
        (run.start as usize <= column).then_some(run.region as usize)
    }

    /// The tiles of one region; none if there is no such region.
    ///
    /// # Errors
    ///
    /// If memory runs out, or the regions have never been filled.
    pub fn to_tile_set(&self, region: usize) -> Result<TileSet, SizeError> {
        let mut tiles = TileSet::default();
        self.tile_set_into(region, &mut tiles)?;
        Ok(tiles)
    }

    /// As [`to_tile_set`](Self::to_tile_set), overwriting `tiles`, which takes the floor's size.
    ///
    /// # Errors
    ///
    /// As for [`to_tile_set`](Self::to_tile_set).
    pub fn tile_set_into(&self, region: usize, tiles: &mut TileSet) -> Result<(), SizeError> {
        tiles.bits.reset(self.row_ends.len(), self.columns)?;
        for (row, runs) in (0..).map_while(|row| self.row(row)).enumerate() {
            for run in runs.iter().filter(|run| run.region as usize == region) {
                let columns = run.start as usize..run.end as usize;
                words::fill(tiles.bits.row_mut(row), columns, true);
            }
        }
        Ok(())
    }

    /// Each row's runs of firm tiles, with their regions.
    pub(super) fn runs_by_row(
        &self,
    ) -> impl Iterator<Item = impl ExactSizeIterator<Item = (Range<u32>, u32)>> {
        let rows = (0..).map_while(|row| self.row(row));
        rows.map(|runs| runs.iter().map(|run| (run.start..run.end, run.region)))
    }

    fn row(&self, row: usize) -> Option<&[Run]> {
        let end = *self.row_ends.get(row)?;
        let start = row.checked_sub(1).map_or(0, |above| self.row_ends[above]);
        Some(&self.runs[start as usize..end as usize])
    }

    pub(super) fn fill(&mut self, floor: &Floor, moves: Moves) -> Result<(), WalkError> {
        self.clear();
        self.label(floor, moves).inspect_err(|_| self.clear())
    }

    fn clear(&mut self) {
        self.runs.clear();
        self.row_ends.clear();
        self.sizes.clear();
    }

    fn label(&mut self, floor: &Floor, moves: Moves) -> Result<(), WalkError> {
        check_area(floor.rows(), floor.columns())?;
        self.columns = floor.columns();
        memory::reserve(&mut self.row_ends, floor.rows())?;
        let mut above = 0;
        for row in 0..floor.rows() {
            let first = self.runs.len();
            self.add_runs(floor.bits.row(row))?;
            self.row_ends.push(self.runs.len() as u32);
            self.join_rows(
                above,
                first,
                sideways_reach(moves.on_squares().unwrap_or_default()) as u32,
            );
            above = first;
        }
        // A run points only backward, to a run that has its number by then.
        for index in 0..self.runs.len() {
            let Run { start, end, region } = self.runs[index];
            let number = if region as usize == index {
                memory::push(&mut self.sizes, 0)?;
                self.sizes.len() as u32 - 1
            } else {
                self.runs[region as usize].region
            };
            self.runs[index].region = number;
            self.sizes[number as usize] += u64::from(end - start);
        }
        Ok(())
    }

    fn add_runs(&mut self, dark: &[u64]) -> Result<(), SizeError> {
        let mut add = |start: usize, end: usize| {
            let (start, end, region) = (start as u32, end as u32, self.runs.len() as u32);
            memory::push(&mut self.runs, Run { start, end, region })
        };
        let (mut started, mut last_bit) = (None, 1);
        for (index, &word) in dark.iter().enumerate() {
            for change in Ones(word ^ (word << 1 | last_bit)) {
                let column = index * BITS + change;
                match started.take() {
                    Some(start) => add(start, column)?,
                    None => started = Some(column),
                }
            }
            last_bit = word >> (BITS - 1);
        }
        // Padding reads as firm, so the last run may reach into it or lie wholly in it.
        match started {
            Some(start) if start < self.columns => add(start, self.columns),
            _ => Ok(()),
        }
    }

    /// Joins the last row's runs, from `lower`, to those of the row above, from `upper`. A step
    /// can go `reach` columns sideways as it goes down.
    fn join_rows(&mut self, mut upper: usize, mut lower: usize, reach: u32) {
        let upper_end = lower;
        while upper < upper_end && lower < self.runs.len() {
            let (above, below) = (self.runs[upper], self.runs[lower]);
            if above.start < below.end + reach && below.start < above.end + reach {
                let (one, other) = (self.root(upper), self.root(lower));
                self.runs[one.max(other)].region = one.min(other) as u32;
            }
            if above.end < below.end {
                upper += 1;
            } else {
                lower += 1;
            }
        }
    }

    /// The first run of the region so far. Halves the path on the way.
    fn root(&mut self, mut run: usize) -> usize {
        while self.runs[run].region as usize != run {
            let grandparent = self.runs[self.runs[run].region as usize].region;
            self.runs[run].region = grandparent;
            run = grandparent as usize;
        }
        run
    }
}

impl fmt::Debug for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Regions")
            .field("count", &self.count())
            .finish_non_exhaustive()
    }
}

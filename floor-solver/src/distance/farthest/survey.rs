//! The farthest tiles of a floor that arrives row by row and is never held.
//!
//! All that is remembered of a column is its last dark row. That is enough to test, as each row
//! arrives, the squares whose bottom edge it is: those of the best distance so far, and, where one
//! is clear, those one size larger. Squares that hang over the bottom edge are tested at the end.

use alloc::vec::Vec;

use crate::distance::engine::sieve::{Window, strike::strike};
use crate::grid::{check_size, words};
use crate::support::memory;
use crate::support::simd::{self, Level, vectorised};
use crate::{Position, SizeError};

/// Words handled together, so that a wide row's working set stays in the nearest cache.
const CHUNK: usize = 256;

/// Finds the farthest tiles of a floor too large to hold, in one pass over its rows.
///
/// Distance is Chebyshev and the edges are safe. Memory is under 5 bytes per column, however many
/// rows there are.
///
/// ```
/// use floor_solver::{Position, Survey};
///
/// let mut survey = Survey::new(4)?;
/// survey.push_row(&[0b0001])?;
/// survey.push_row(&[0b0000])?;
/// let summary = survey.finish();
/// assert_eq!((summary.distance(), summary.count()), (Some(3), 2));
/// assert_eq!(summary.first(), Some(Position::new(0, 3)));
/// # Ok::<(), floor_solver::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    level: Level,
    /// The leaders so far; `distance` is at least 1 even while there are none.
    summary: Summary,
    /// For each column, 1 + its last dark row, or 0. Plane `p` is a row of bits holding bit `p` of
    /// every column's number, so one word operation serves 64 columns.
    planes: Vec<Vec<u64>>,
    /// The columns with a dark tile in the square's rows, between two clear words.
    blocked: Vec<u64>,
    every_column: Vec<u64>,
    clear: Vec<u64>,
}

impl Survey {
    /// Starts on a floor with this many columns.
    ///
    /// # Errors
    ///
    /// If `columns` is 0 or over [`Floor::MAX_SIDE`](crate::Floor::MAX_SIDE), or memory runs out.
    pub fn new(columns: usize) -> Result<Self, SizeError> {
        check_size(1, columns)?;
        let summary = Summary {
            rows: 0,
            columns,
            dark_count: 0,
            distance: 1,
            count: 0,
            first: None,
        };
        let stride = words::stride(columns) as u64;
        let (blocked, clear) = (memory::zeroed(stride + 2)?, memory::zeroed(stride)?);
        let every_column = memory::zeroed(stride)?;
        Ok(Self {
            level: simd::detect(),
            summary,
            planes: Vec::new(),
            blocked,
            every_column,
            clear,
        })
    }

    #[cfg(test)]
    pub(crate) fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Takes the next row, packed as for [`Floor::from_words`](crate::Floor::from_words).
    ///
    /// # Errors
    ///
    /// If `row` has the wrong length, there would be more than
    /// [`Floor::MAX_SIDE`](crate::Floor::MAX_SIDE) rows, or memory runs out. The row is then not taken.
    pub fn push_row(&mut self, row: &[u64]) -> Result<(), SizeError> {
        let (bottom, columns, stride) = (self.summary.rows, self.summary.columns, self.clear.len());
        if row.len() != stride {
            return Err(SizeError::WrongLength {
                expected: stride as u64,
                found: row.len() as u64,
            });
        }
        check_size(bottom + 1, columns)?;
        if (bottom + 1).is_power_of_two() {
            self.planes.push(memory::zeroed(stride as u64)?);
        }
        if bottom == 0 {
            words::fill(&mut self.every_column, 0..columns, true);
        }
        self.summary.rows += 1;
        let padding = row[stride - 1] & !words::last_word_mask(columns);
        self.summary.dark_count += words::count_ones(row) - u64::from(padding.count_ones());
        vectorised!(self.level, stamp(&mut self.planes, row, bottom + 1));

        let best = self.summary.distance;
        if self.test(bottom + 1 - best, best) {
            self.count_clear(bottom + 1 - best);
            if bottom >= best && self.test(bottom - best, best + 1) {
                self.summary.raise_to(best + 1);
                self.count_clear(bottom - best);
            }
        }
        Ok(())
    }

    /// Ends the floor. With no rows at all there is no dark tile.
    pub fn finish(mut self) -> Summary {
        let Summary {
            rows,
            columns,
            distance,
            dark_count,
            ..
        } = self.summary;
        if dark_count == 0 {
            self.summary.raise_to(1);
            return self.summary;
        }
        // Of the squares that hang over the edge, the last row's are the clearest.
        let (mut reached, mut possible) = (distance, rows.max(columns));
        while reached < possible {
            let middle = reached + (possible - reached).div_ceil(2);
            if self.test(rows - 1, middle) {
                reached = middle;
            } else {
                possible = middle - 1;
            }
        }
        if reached > distance {
            self.summary.raise_to(reached);
        }
        for row in ((rows + 1).saturating_sub(reached)..rows).rev() {
            if !self.test(row, reached) {
                break;
            }
            self.count_clear(row);
        }
        self.summary
    }

    /// Finds the tiles of `row` with no dark tile so far nearer than `distance`, given that no row
    /// so far lies below their squares. Returns whether there are any.
    fn test(&mut self, row: usize, distance: usize) -> bool {
        let top = (row + 1).saturating_sub(distance);
        let (window, stride) = (Window::for_distance(distance), self.clear.len());
        vectorised!(self.level, {
            at_least(&self.planes, top + 1, &mut self.blocked[1..=stride]);
            self.blocked[stride] &= self.every_column[stride - 1];
            strike(
                &self.blocked,
                window,
                0..stride,
                &self.every_column,
                &mut self.clear,
            )
        })
    }

    fn count_clear(&mut self, row: usize) {
        self.summary.count += words::count_ones(&self.clear);
        if self.summary.first.is_none_or(|first| row < first.row) {
            self.summary.first =
                words::first_one(&self.clear).map(|column| Position::new(row, column));
        }
    }
}

/// Sets the number of each column that is dark in `row`.
#[inline(always)]
fn stamp(planes: &mut [Vec<u64>], row: &[u64], number: usize) {
    for (start, row) in (0..).step_by(CHUNK).zip(row.chunks(CHUNK)) {
        for (place, plane) in planes.iter_mut().enumerate() {
            let digit = ((number >> place & 1) as u64).wrapping_neg();
            for (word, dark) in plane[start..].iter_mut().zip(row) {
                *word = *word & !dark | digit & dark;
            }
        }
    }
}

/// Marks the columns whose number is at least `least`, comparing from the lowest digit up.
#[inline(always)]
fn at_least(planes: &[Vec<u64>], least: usize, out: &mut [u64]) {
    for (start, out) in (0..).step_by(CHUNK).zip(out.chunks_mut(CHUNK)) {
        out.fill(u64::MAX);
        for (place, plane) in planes.iter().enumerate() {
            let pairs = out.iter_mut().zip(&plane[start..]);
            if least >> place & 1 == 1 {
                pairs.for_each(|(out, word)| *out &= word);
            } else {
                pairs.for_each(|(out, word)| *out |= word);
            }
        }
    }
}

/// What a [`Survey`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Summary {
    rows: usize,
    columns: usize,
    dark_count: u64,
    distance: usize,
    count: u64,
    first: Option<Position>,
}

impl Summary {
    fn raise_to(&mut self, distance: usize) {
        (self.distance, self.count, self.first) = (distance, 0, None);
    }

    /// The floor's rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The floor's columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of dark tiles.
    pub fn dark_count(&self) -> u64 {
        self.dark_count
    }

    /// −1 with no dark tile, 0 with no firm tile, and otherwise the number of plate tiles.
    pub fn code(&self) -> i64 {
        if self.dark_count == 0 {
            -1
        } else {
            self.count as i64
        }
    }

    /// The number of plate tiles: 0 with no dark tile or no firm tile.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// How far the plate tiles are from danger, if there are any.
    pub fn distance(&self) -> Option<u64> {
        self.first.map(|_| self.distance as u64)
    }

    /// The first plate tile in reading order, if there are any.
    pub fn first(&self) -> Option<Position> {
        self.first
    }
}

//! The farthest tiles of a floor that arrives row by row and is never held.
//!
//! All that is remembered of a column is its last dark row. That is enough to test, as each row
//! arrives, the squares whose bottom edge it is: those of the best distance so far, and, where one
//! is clear, those one size larger. Squares that hang over the bottom edge are tested at the end.

use super::summary::Summary;
use crate::distance::engine::bit_sliced::LastDarkRows;
use crate::grid::{check_size, words};
use crate::support::simd::{self, Level};
use crate::{Position, SizeError};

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
    summary: Summary,
    last_dark: LastDarkRows,
}

impl Survey {
    /// Starts on a floor with this many columns.
    ///
    /// # Errors
    ///
    /// If `columns` is 0 or over [`Floor::MAX_SIDE`](crate::Floor::MAX_SIDE), or memory runs out.
    pub fn new(columns: usize) -> Result<Self, SizeError> {
        check_size(1, columns)?;
        Ok(Self {
            level: simd::detect(),
            summary: Summary::new(columns),
            last_dark: LastDarkRows::new(columns)?,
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
        let (bottom, columns, stride) = (
            self.summary.rows,
            self.summary.columns,
            self.last_dark.clear().len(),
        );
        if row.len() != stride {
            return Err(SizeError::WrongLength {
                expected: stride as u64,
                found: row.len() as u64,
            });
        }
        check_size(bottom + 1, columns)?;
        self.last_dark.push(self.level, bottom, row)?;
        self.summary.rows += 1;
        let padding = row[stride - 1] & !words::last_word_mask(columns);
        self.summary.dark_count += words::count_ones(row) - u64::from(padding.count_ones());

        let best = self.summary.distance as usize;
        if self.test(bottom + 1 - best, best) {
            self.count_clear(bottom + 1 - best);
            if bottom >= best && self.test(bottom - best, best + 1) {
                self.summary.raise_to(best as u64 + 1);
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
        self.summary.has_danger = true;
        // Of the squares that hang over the edge, the last row's are the clearest.
        let (mut reached, mut possible) = (distance as usize, rows.max(columns));
        while reached < possible {
            let middle = reached + (possible - reached).div_ceil(2);
            if self.test(rows - 1, middle) {
                reached = middle;
            } else {
                possible = middle - 1;
            }
        }
        if reached as u64 > distance {
            self.summary.raise_to(reached as u64);
        }
        for row in ((rows + 1).saturating_sub(reached)..rows).rev() {
            if !self.test(row, reached) {
                break;
            }
            self.count_clear(row);
        }
        self.summary
    }

    fn test(&mut self, row: usize, distance: usize) -> bool {
        self.last_dark.test(self.level, row, distance)
    }

    fn count_clear(&mut self, row: usize) {
        self.summary.count += words::count_ones(self.last_dark.clear());
        if self.summary.first.is_none_or(|first| row < first.row) {
            self.summary.first =
                words::first_one(self.last_dark.clear()).map(|column| Position::new(row, column));
        }
    }
}

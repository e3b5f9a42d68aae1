use alloc::vec::Vec;
use core::fmt;

use super::GenerateError;
use super::noise::Noise;
use crate::grid::{check_size, words};
use crate::support::memory;
use crate::{Floor, SizeError};

/// A floor whose tiles are each dark, independently, with a chance of `dark_share`.
///
/// # Errors
///
/// If `dark_share` is not from 0 to 1, and as for [`Floor::new`].
///
/// ```
/// use floor_solver::generate;
///
/// let floor = generate::random(64, 64, 0.25, 1)?;
/// assert!((900..1_150).contains(&floor.dark_count()));
/// assert_eq!(floor, generate::random(64, 64, 0.25, 1)?);
/// # Ok::<(), generate::GenerateError>(())
/// ```
pub fn random(
    rows: usize,
    columns: usize,
    dark_share: f64,
    seed: u64,
) -> Result<Floor, GenerateError> {
    Ok(lay(rows, columns, &mut Noise::new(dark_share, seed)?)?)
}

pub(super) fn lay(rows: usize, columns: usize, noise: &mut Noise) -> Result<Floor, SizeError> {
    let mut floor = Floor::new(rows, columns)?;
    noise.fill(floor.bits.words_mut());
    floor.bits.clear_padding();
    Ok(floor)
}

/// The floor that [`random`] gives, top row first, in the memory of one row.
///
/// ```
/// use floor_solver::generate::{self, RandomRows};
///
/// let mut rows = RandomRows::new(30, 100, 0.1, 5)?;
/// let mut words = Vec::new();
/// while let Some(row) = rows.next_row() {
///     words.extend_from_slice(row);
/// }
/// assert_eq!(words, generate::random(30, 100, 0.1, 5)?.as_words());
/// # Ok::<(), generate::GenerateError>(())
/// ```
#[derive(Clone)]
pub struct RandomRows {
    noise: Noise,
    rows_left: usize,
    columns: usize,
    row: Vec<u64>,
}

impl RandomRows {
    /// Starts above the first row.
    ///
    /// # Errors
    ///
    /// As for [`random`].
    pub fn new(
        rows: usize,
        columns: usize,
        dark_share: f64,
        seed: u64,
    ) -> Result<Self, GenerateError> {
        let noise = Noise::new(dark_share, seed)?;
        check_size(rows, columns)?;
        Ok(Self {
            noise,
            rows_left: rows,
            columns,
            row: memory::zeroed(words::stride(columns) as u64)?,
        })
    }

    /// The next row, packed as for [`Floor::from_words`] with padding clear, or `None` after the
    /// last.
    pub fn next_row(&mut self) -> Option<&[u64]> {
        self.rows_left = self.rows_left.checked_sub(1)?;
        self.noise.fill(&mut self.row);
        *self.row.last_mut()? &= words::last_word_mask(self.columns);
        Some(&self.row)
    }
}

impl fmt::Debug for RandomRows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RandomRows")
            .field("rows_left", &self.rows_left)
            .field("columns", &self.columns)
            .finish_non_exhaustive()
    }
}

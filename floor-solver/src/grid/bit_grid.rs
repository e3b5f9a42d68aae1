use alloc::vec::Vec;
use core::fmt;

use bitvec::slice::BitSlice;

use super::words::{self, BITS};
use super::{GridView, OutsideError, Position, SizeError};
use crate::support::memory;
use crate::support::size_error::MAX_SIDE;

// bitvec has no `u64` store on 32-bit targets, so row views split each word in two, low half first.
#[cfg(all(target_endian = "big", not(target_pointer_width = "64")))]
compile_error!("floor-solver does not support big-endian targets with pointers under 64 bits");

/// A rectangle of bits: the storage of both [`Floor`](super::Floor) and [`TileSet`](super::TileSet).
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct BitGrid {
    /// From 1 to [`MAX_SIDE`].
    rows: usize,
    /// From 1 to [`MAX_SIDE`].
    columns: usize,
    /// `rows × stride` words. Padding bits are always clear, and every kernel relies on it.
    words: Vec<u64>,
}

/// Refuses sizes that no floor can have.
pub(crate) fn check_size(rows: usize, columns: usize) -> Result<(), SizeError> {
    if rows == 0 || columns == 0 {
        Err(SizeError::Empty { rows, columns })
    } else if rows.max(columns) > MAX_SIDE {
        Err(SizeError::SideTooLong { rows, columns })
    } else {
        Ok(())
    }
}

impl BitGrid {
    pub(crate) fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        check_size(rows, columns)?;
        let words = memory::zeroed(rows as u64 * words::stride(columns) as u64)?;
        Ok(Self {
            rows,
            columns,
            words,
        })
    }

    /// One clear bit.
    pub(crate) fn single() -> Self {
        Self {
            rows: 1,
            columns: 1,
            words: alloc::vec![0],
        }
    }

    pub(crate) fn from_fn(
        rows: usize,
        columns: usize,
        mut is_set: impl FnMut(Position) -> bool,
    ) -> Result<Self, SizeError> {
        let mut grid = Self::new(rows, columns)?;
        for row in 0..rows {
            for (word, start) in grid.row_mut(row).iter_mut().zip((0..).step_by(BITS)) {
                *word = (0..BITS.min(columns - start)).fold(0, |word, bit| {
                    word | u64::from(is_set(Position::new(row, start + bit))) << bit
                });
            }
        }
        Ok(grid)
    }

    /// Takes `words` as they are, but for padding bits, which may hold anything.
    pub(crate) fn from_words(
        rows: usize,
        columns: usize,
        words: Vec<u64>,
    ) -> Result<Self, SizeError> {
        check_size(rows, columns)?;
        let (expected, found) = (
            rows as u64 * words::stride(columns) as u64,
            words.len() as u64,
        );
        if expected != found {
            return Err(SizeError::WrongLength { expected, found });
        }
        let mut grid = Self {
            rows,
            columns,
            words,
        };
        grid.clear_padding();
        Ok(grid)
    }

    /// Becomes a clear grid of the given size, in the same allocation where that is large enough.
    pub(crate) fn reset(&mut self, rows: usize, columns: usize) -> Result<(), SizeError> {
        check_size(rows, columns)?;
        memory::resize_cleared(&mut self.words, rows as u64 * words::stride(columns) as u64)?;
        (self.rows, self.columns) = (rows, columns);
        Ok(())
    }

    #[inline]
    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    /// Words in each row.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        words::stride(self.columns)
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(crate) fn view(&self) -> GridView<'_> {
        GridView::new(self.rows, self.columns, &self.words)
    }

    /// The caller leaves padding bits clear.
    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    /// The caller leaves padding bits clear.
    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[row * stride..][..stride]
    }

    pub(crate) fn row_bits(&self, row: usize) -> Option<&BitSlice> {
        (row < self.rows)
            .then(|| &BitSlice::from_slice(bytemuck::cast_slice(self.row(row)))[..self.columns])
    }

    #[inline]
    pub(crate) fn check(&self, position: Position) -> Result<(), OutsideError> {
        if position.row < self.rows && position.column < self.columns {
            Ok(())
        } else {
            Err(OutsideError {
                position,
                rows: self.rows,
                columns: self.columns,
            })
        }
    }

    pub(crate) fn check_same_size(&self, other: &Self) -> Result<(), SizeError> {
        if (self.rows, self.columns) == (other.rows, other.columns) {
            return Ok(());
        }
        Err(SizeError::Mismatch {
            rows: self.rows,
            columns: self.columns,
            found_rows: other.rows,
            found_columns: other.columns,
        })
    }

    #[inline]
    pub(crate) fn get(&self, position: Position) -> Option<bool> {
        self.check(position).ok()?;
        Some(words::bit(self.row(position.row), position.column))
    }

    /// Returns what the bit was.
    #[inline]
    pub(crate) fn replace(&mut self, position: Position, bit: bool) -> Result<bool, OutsideError> {
        self.check(position)?;
        let word = &mut self.row_mut(position.row)[position.column / BITS];
        let mask = 1 << (position.column % BITS);
        let was = *word & mask != 0;
        *word = if bit { *word | mask } else { *word & !mask };
        Ok(was)
    }

    pub(crate) fn any(&self) -> bool {
        self.view().any()
    }

    pub(crate) fn invert(&mut self) {
        self.words.iter_mut().for_each(|word| *word = !*word);
        self.clear_padding();
    }

    pub(crate) fn clear_padding(&mut self) {
        let (stride, mask) = (self.stride(), words::last_word_mask(self.columns));
        if mask != u64::MAX {
            self.words
                .chunks_exact_mut(stride)
                .for_each(|row| row[stride - 1] &= mask);
        }
    }

    /// Shows the size and, where the grid is small enough to read, its rows with `set` for each set bit.
    pub(crate) fn debug(&self, name: &str, set: char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct(name);
        out.field("rows", &self.rows)
            .field("columns", &self.columns);
        if self.rows.max(self.columns) > 160 {
            return out.finish_non_exhaustive();
        }
        let draw = |row| -> alloc::string::String {
            (0..self.columns)
                .map(|at| {
                    if words::bit(self.row(row), at) {
                        set
                    } else {
                        '-'
                    }
                })
                .collect()
        };
        out.field("tiles", &(0..self.rows).map(draw).collect::<Vec<_>>())
            .finish()
    }
}

impl Clone for BitGrid {
    fn clone(&self) -> Self {
        Self {
            words: self.words.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.rows, self.columns) = (source.rows, source.columns);
        self.words.clone_from(&source.words);
    }
}

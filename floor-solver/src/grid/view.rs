use super::words;
use crate::support::simd::{self, vectorised};

/// Borrowed rows of bits, with their padding clear: a whole grid, or a slab of a file being read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GridView<'a> {
    rows: usize,
    columns: usize,
    words: &'a [u64],
}

impl<'a> GridView<'a> {
    /// The first `rows` rows of `words`.
    #[inline]
    pub(crate) fn new(rows: usize, columns: usize, words: &'a [u64]) -> Self {
        Self {
            rows,
            columns,
            words: &words[..rows * words::stride(columns)],
        }
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub(crate) fn columns(self) -> usize {
        self.columns
    }

    /// Words in each row.
    #[inline(always)]
    pub(crate) fn stride(self) -> usize {
        words::stride(self.columns)
    }

    #[inline(always)]
    pub(crate) fn words(self) -> &'a [u64] {
        self.words
    }

    #[inline(always)]
    pub(crate) fn row(self, row: usize) -> &'a [u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    pub(crate) fn any(self) -> bool {
        vectorised!(
            simd::detect(),
            self.words
                .chunks(256)
                .any(|chunk| chunk.iter().fold(0, |all, word| all | word) != 0)
        )
    }
}

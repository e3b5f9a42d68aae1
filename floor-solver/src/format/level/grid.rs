//! Rows of codes, on their way to a floor or to costs.

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x64};

use super::{Goal, Job};
use crate::format::parse::load;
use crate::format::{ParseError, ParseErrorKind};
use crate::grid::words::{self, BITS};
use crate::support::{memory, simd};
use crate::{CostError, Costs, Floor, SizeError};

/// The default limit on tiles for a grid of characters or a CSV file.
pub(super) const TEXT_TILES: u64 = 1 << 30;

#[derive(Debug)]
pub(super) struct Grid {
    goal: Goal,
    max_tiles: u64,
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// A floor's rows, as for `Floor::from_words`.
    pub(super) words: Vec<u64>,
    costs: Vec<u8>,
}

impl Grid {
    pub(super) fn new(job: Job<'_>, default_limit: u64) -> Self {
        Self {
            goal: job.goal,
            max_tiles: job.max_tiles.unwrap_or(default_limit),
            rows: 0,
            columns: 0,
            words: Vec::new(),
            costs: Vec::new(),
        }
    }

    /// Takes this size, unless it is over the limits.
    pub(super) fn resize(&mut self, rows: usize, columns: usize) -> Result<(), ParseErrorKind> {
        if rows == 0 || columns == 0 {
            return Err(ParseErrorKind::ZeroDimension);
        } else if rows.max(columns) > Floor::MAX_SIDE {
            return Err(ParseErrorKind::SideTooLong);
        } else if rows as u64 * columns as u64 > self.max_tiles {
            return Err(ParseErrorKind::TooManyTiles {
                rows,
                columns,
                limit: self.max_tiles,
            });
        }
        (self.rows, self.columns) = (rows, columns);
        Ok(())
    }

    /// Appends a row, or a part of one. All parts but a row's last fill whole words.
    pub(super) fn push(&mut self, codes: &[u8]) -> Result<(), SizeError> {
        if self.goal == Goal::Floor {
            return dispatch!(simd::detect(), simd => {
                pack(simd, codes, &mut self.words, #[inline(always)] |codes, _| codes.simd_eq(1).to_bitmask())
            });
        }
        memory::reserve(&mut self.costs, codes.len())?;
        self.costs.extend_from_slice(codes);
        Ok(())
    }

    pub(super) fn move_last_row_first(&mut self) {
        match self.goal {
            Goal::Floor => self.words.rotate_right(words::stride(self.columns)),
            Goal::Costs => self.costs.rotate_right(self.columns),
        }
    }

    pub(super) fn into_floor(self) -> Result<Floor, ParseError> {
        Ok(Floor::from_words(self.rows, self.columns, self.words)?)
    }

    pub(super) fn into_costs(self) -> Result<Costs, ParseError> {
        Costs::from_values(self.rows, self.columns, self.costs).map_err(|error| match error {
            CostError::Size(error) => error.into(),
            error => ParseError::damaged("cost", error),
        })
    }
}

/// Appends a word for each 64 bytes or part of them. `judge` is told which of the 64 are real.
#[inline(always)]
pub(super) fn pack<S: Simd>(
    simd: S,
    bytes: &[u8],
    words: &mut Vec<u64>,
    mut judge: impl FnMut(u8x64<S>, u64) -> u64,
) -> Result<(), SizeError> {
    let (start, count) = (words.len(), words::stride(bytes.len()));
    memory::reserve_within(words, count, usize::MAX)?;
    words.resize(start + count, 0);
    let (blocks, tail) = bytes.as_chunks::<BITS>();
    for (word, block) in words[start..].iter_mut().zip(blocks) {
        *word = judge(u8x64::load_array_ref(simd, block), u64::MAX);
    }
    if !tail.is_empty() {
        let real = words::last_word_mask(tail.len());
        words[start + blocks.len()] = judge(load(simd, tail), real) & real;
    }
    Ok(())
}

/// A set of ASCII characters that vectors can look up: a bit for the high half of a byte, in the
/// entry for its low half.
#[derive(Clone, Copy, Debug)]
pub(super) struct AsciiSet([u8; 16]);

impl AsciiSet {
    pub(super) fn new(contains: impl Fn(char) -> bool) -> Self {
        let mut entries = [0; 16];
        for byte in (0..128u8).filter(|&byte| contains(byte.into())) {
            entries[usize::from(byte & 15)] |= 1 << (byte >> 4);
        }
        Self(entries)
    }

    /// Appends a bit for each byte, set if it is in the set. Says whether all are visible ASCII.
    pub(super) fn pack(self, bytes: &[u8], words: &mut Vec<u64>) -> Result<bool, SizeError> {
        const HIGH: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        let mut invisible = 0;
        dispatch!(simd::detect(), simd => {
            let by_low = u8x64::block_splat(u8x16::load_array(simd, self.0));
            let by_high = u8x64::block_splat(u8x16::load_array(simd, HIGH));
            pack(simd, bytes, words, #[inline(always)] |block, real| {
                invisible |= !(block - b'!').simd_le(b'~' - b'!').to_bitmask() & real;
                let low = by_low.swizzle_dyn_within_blocks(block & 15);
                let high = by_high.swizzle_dyn_within_blocks(block >> 4);
                !(low & high).simd_eq(0).to_bitmask()
            })
        })?;
        Ok(invisible == 0)
    }
}

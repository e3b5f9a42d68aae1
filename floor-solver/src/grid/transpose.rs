//! Bit-matrix transposition, 64 × 64 bits at a time, by swapping ever smaller quarters (Warren,
//! *Hacker's Delight*, section 7-3). On the copy, a column is scanned a word at a time.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x4};

use super::words::{self, BITS};
use super::{BitGrid, SizeError};
use crate::support::simd::{self, Level};

/// Blocks that lie side by side are turned together, one in each lane of a vector.
pub(crate) const LANES: usize = 4;

pub(crate) type Blocks = [[u64; LANES]; BITS];

impl BitGrid {
    /// Makes `out` this grid with rows and columns exchanged, in its own allocation where that is
    /// large enough.
    pub(crate) fn transpose_into(&self, out: &mut Self) -> Result<(), SizeError> {
        if (out.rows(), out.columns()) != (self.columns(), self.rows()) {
            out.reset(self.columns(), self.rows())?;
        }
        transpose(simd::detect(), self.words(), self.stride(), out.words_mut());
        Ok(())
    }
}

/// Writes column `c` of `source`, whose rows are `stride` words each, as row `c` of `out`, whose
/// rows are just wide enough for it, with padding clear. `out` may have fewer rows than `source`
/// has bits in a row.
pub(crate) fn transpose(level: Level, source: &[u64], stride: usize, out: &mut [u64]) {
    let out_stride = words::stride(source.len() / stride);
    for (group, out) in out.chunks_mut(LANES * BITS * out_stride).enumerate() {
        for (band, rows) in source.chunks(BITS * stride).enumerate() {
            let mut blocks = gather(rows, stride, group * LANES);
            turn(level, &mut blocks);
            for (lane, out) in out.chunks_mut(BITS * out_stride).enumerate() {
                for (row, turned) in out.chunks_exact_mut(out_stride).zip(&blocks) {
                    row[band] = turned[lane % LANES];
                }
            }
        }
    }
}

fn gather(rows: &[u64], stride: usize, first_word: usize) -> Blocks {
    let mut blocks = [[0; LANES]; BITS];
    for (lanes, row) in blocks.iter_mut().zip(rows.chunks_exact(stride)) {
        let row = &row[first_word..];
        *lanes = match row.first_chunk() {
            Some(&whole) => whole,
            None => core::array::from_fn(|lane| row.get(lane).copied().unwrap_or(0)),
        };
    }
    blocks
}

/// Transposes the block in each lane. Left to vectorise this by itself, the compiler gathers and
/// scatters, at several times the cost.
pub(crate) fn turn(level: Level, blocks: &mut Blocks) {
    dispatch!(level, simd => {
        // Eight rows stay in registers for three rounds: first rows eight apart, then neighbours.
        for first in 0..8 {
            three_rounds::<_, 8>(simd, blocks, first);
        }
        for first in 0..8 {
            three_rounds::<_, 1>(simd, blocks, first * 8);
        }
    });
}

/// Takes eight rows that are `GAP` apart. In each square of `8 × GAP`, `4 × GAP` and then `2 × GAP`
/// bits a side, it exchanges their part of the top right and bottom left quarters.
#[inline(always)]
fn three_rounds<S: Simd, const GAP: usize>(simd: S, blocks: &mut Blocks, first: usize) {
    let mut rows = [u64x4::splat(simd, 0); 8];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = u64x4::from_slice(simd, &blocks[first + index * GAP]);
    }
    for (apart, tops) in [(4, [0, 1, 2, 3]), (2, [0, 1, 4, 5]), (1, [0, 2, 4, 6])] {
        let half = (apart * GAP) as u32;
        let left = u64x4::splat(simd, u64::MAX / ((1 << half) + 1));
        for top in tops {
            let differing = (rows[top] >> half ^ rows[top + apart]) & left;
            rows[top] ^= differing << half;
            rows[top + apart] ^= differing;
        }
    }
    for (index, row) in rows.into_iter().enumerate() {
        blocks[first + index * GAP] = row.into();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{floors, seeded};
    use crate::{Floor, Position};

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn rows_become_columns(floor in floors(200)) {
            let is_dark = |at: Position| floor.is_dark(Position::new(at.column, at.row));
            let expected = Floor::from_fn(floor.columns(), floor.rows(), is_dark)?.bits;
            let mut turned = BitGrid::single();
            floor.bits.transpose_into(&mut turned)?;
            prop_assert!(turned == expected);
            for level in simd::levels() {
                turned.words_mut().fill(u64::MAX);
                transpose(level, floor.as_words(), floor.bits.stride(), turned.words_mut());
                prop_assert!(turned == expected);
            }
        }
    }
}

//! Bit-matrix transposition, 64 × 64 bits at a time, by swapping ever smaller quarters (Warren,
//! *Hacker's Delight*, section 7-3). On the copy, a column is scanned a word at a time.

use super::words::{self, BITS};
use super::{BitGrid, SizeError};
use crate::support::simd::{self, Level, vectorised};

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
    vectorised!(level, {
        for (group, out) in out.chunks_mut(LANES * BITS * out_stride).enumerate() {
            for (band, rows) in source.chunks(BITS * stride).enumerate() {
                let mut blocks = gather(rows, stride, group * LANES);
                turn(&mut blocks);
                for (lane, out) in out.chunks_mut(BITS * out_stride).enumerate() {
                    for (row, turned) in out.chunks_exact_mut(out_stride).zip(&blocks) {
                        row[band] = turned[lane % LANES];
                    }
                }
            }
        }
    });
}

#[inline(always)]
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

/// Transposes the block in each lane.
#[inline(always)]
pub(crate) fn turn(blocks: &mut Blocks) {
    swap_quarters::<32>(blocks);
    swap_quarters::<16>(blocks);
    swap_quarters::<8>(blocks);
    swap_quarters::<4>(blocks);
    swap_quarters::<2>(blocks);
    swap_quarters::<1>(blocks);
}

/// In each square of `2 × HALF` bits a side, exchanges the top right and bottom left quarters.
#[inline(always)]
fn swap_quarters<const HALF: usize>(blocks: &mut Blocks) {
    let left = u64::MAX / ((1 << HALF) + 1);
    for square in blocks.chunks_exact_mut(2 * HALF) {
        let (top, bottom) = square.split_at_mut(HALF);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            for lane in 0..LANES {
                let differing = (top[lane] >> HALF ^ bottom[lane]) & left;
                top[lane] ^= differing << HALF;
                bottom[lane] ^= differing;
            }
        }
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

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::SIDE;
use crate::grid::words::{BITS, Ones};

/// A step count for each tile of a block, by bit.
pub(in crate::walk) type Counts = [u32; BITS];

/// Sets the count of each of `tiles`. Blending all eight rows beats a loop over the tiles, whose
/// length the CPU cannot predict.
#[inline(always)]
pub(super) fn paint<S: Simd>(simd: S, counts: &mut Counts, tiles: u64, count: u32) {
    if simd.level().is_fallback() {
        return Ones(tiles).for_each(|bit| counts[bit] = count);
    }
    let count = u32x8::splat(simd, count);
    let first_row = u32x8::load_array(simd, [1, 2, 4, 8, 16, 32, 64, 128]);
    for (row, counts) in (0..).zip(counts.as_chunks_mut::<SIDE>().0) {
        let four_rows = u32x8::splat(simd, (tiles >> (row / 4 * 32)) as u32);
        let bits = first_row << (row % 4 * 8);
        let is_painted = (four_rows & bits).simd_eq(bits);
        *counts = is_painted
            .select(count, u32x8::load_array(simd, *counts))
            .to_array();
    }
}

//! Which columns are worth offering to the lower envelope, as a bit for each.

use fearless_simd::{Simd, prelude::*, u32x16};

/// Columns that are judged together, in one vector.
pub(crate) const GROUP: usize = 16;

#[inline(always)]
pub(super) fn within_reach(heights: &[u32], reach: u32) -> u32 {
    (0..).zip(heights).fold(0, |chosen, (bit, &height)| {
        chosen | u32::from(height <= reach) << bit
    })
}

/// A bit for each column of a group, given with one on either side, unless it cannot win a tile
/// within `reach`. A column that is higher than its neighbour beats it only some way off, and on a
/// slope that is soon out of reach.
#[inline(always)]
pub(super) fn contenders<S: Simd>(simd: S, around: &[u32; GROUP + 2], reach: u32) -> u32 {
    let height = u32x16::from_slice(simd, &around[1..=GROUP]).min(reach + 1);
    let lower = u32x16::from_slice(simd, &around[..GROUP])
        .min(u32x16::from_slice(simd, &around[2..]))
        .min(height);
    let off = ((height * height - lower * lower).saturating_sub(1) >> 1).min(reach + 1);
    (height * height + off * off)
        .simd_le(reach * reach)
        .to_bitmask() as u32
}

//! The vector kernel that starts a row of a Chebyshev map from the row above and its own bits.
//!
//! Two steps sideways cost the same as one diagonal step down and one up, which the sweeps take
//! anyway. That leaves a path two things to do along a row: one odd step, taken straight from its
//! dark tile, and a run along the last row, where it cannot go down any more.

use fearless_simd::{Simd, prelude::*};

use super::adjacent_row::AdjacentRow;
use crate::Edge;
use crate::distance::engine::lane::Lane;
use crate::distance::width::farther;
use crate::grid::words::{self, BITS};

/// Writes a row of at least a word's tiles: 0 where it is dark, 1 beside a dark tile or a dark
/// side, and elsewhere one more than the least of the three tiles above.
#[inline(always)]
pub(super) fn descend<S: Simd, T: Lane>(
    simd: S,
    above: AdjacentRow<'_, T>,
    dark: &[u64],
    sides: Edge,
    row: &mut [T],
) {
    let columns = row.len();
    let outside =
        |opposite| sides == Edge::Dark || sides == Edge::Wrap && words::bit(dark, opposite);
    let (mut left_bit, past_end) = (u64::from(outside(columns - 1)), u64::from(outside(0)));
    let one = T::Vector::splat(simd, T::from(1));
    above.stretches(
        BITS,
        row,
        #[inline(always)]
        |column, above, tiles| {
            let (index, shift) = (column / BITS, column % BITS);
            // Only the last stretch can start inside a word.
            let (word, right) = if shift == 0 {
                (
                    dark[index],
                    dark.get(index + 1).copied().unwrap_or(past_end),
                )
            } else {
                left_bit = dark[index] >> (shift - 1) & 1;
                (
                    dark[index] >> shift | dark[index + 1] << (BITS - shift),
                    past_end,
                )
            };
            let beside = word << 1 | left_bit | word >> 1 | right << (BITS - 1);
            left_bit = word >> (BITS - 1);
            for start in (0..BITS).step_by(T::LANES) {
                let nearest =
                    T::zero_where(simd, beside >> start, above.least_of_three(simd, start));
                T::zero_where(simd, word >> start, nearest.saturating_add(one))
                    .store_slice(&mut tiles[start..][..T::LANES]);
            }
        },
    );
}

/// Lowers each tile of a row to one more than the tile on either side.
#[inline(always)]
pub(super) fn scan_sideways<S: Simd, T: Lane>(simd: S, row: &mut [T], sides: Edge) {
    let laps = if sides == Edge::Wrap { 2 } else { 1 };
    let (mut left, mut right) = (T::MAX, T::MAX);
    let carry = |behind: T, tile: &mut T| {
        *tile = Ord::min(*tile, farther(behind));
        *tile
    };
    // A scan goes tile by tile, but most stretches are left as they are, and vectors can tell which.
    for _ in 0..laps {
        for stretch in row.chunks_mut(2 * BITS) {
            carry(left, &mut stretch[0]);
            if is_steep(simd, &stretch[..stretch.len() - 1], &stretch[1..]) {
                stretch.iter_mut().fold(left, carry);
            }
            left = stretch[stretch.len() - 1];
        }
    }
    for _ in 0..laps {
        for stretch in row.rchunks_mut(2 * BITS) {
            carry(right, &mut stretch[stretch.len() - 1]);
            if is_steep(simd, &stretch[1..], &stretch[..stretch.len() - 1]) {
                stretch.iter_mut().rfold(right, carry);
            }
            right = stretch[0];
        }
    }
}

/// Whether some tile of `ahead` may be more than one over its match in `behind`.
#[inline(always)]
fn is_steep<S: Simd, T: Lane>(simd: S, behind: &[T], ahead: &[T]) -> bool {
    let Some(last) = behind.len().checked_sub(T::LANES) else {
        return true;
    };
    let mut rise = T::Vector::splat(simd, T::from(0));
    for start in (0..last).step_by(T::LANES).chain([last]) {
        let behind = T::Vector::from_slice(simd, &behind[start..][..T::LANES]);
        rise = rise
            .max(T::Vector::from_slice(simd, &ahead[start..][..T::LANES]).saturating_sub(behind));
    }
    rise.simd_gt(T::Vector::splat(simd, T::from(1))).any_true()
}

//! The vector kernel that starts a row of a Chebyshev map from the row above and its own bits.
//!
//! Two steps sideways cost the same as one diagonal step down and one up, which the sweeps take
//! anyway. That leaves a path two things to do along a row: one odd step, taken straight from its
//! dark tile, and a run along the last row, where it cannot go down any more.

use fearless_simd::{Simd, prelude::*};

use super::facing::Facing;
use super::lane::Lane;
use crate::Edge;
use crate::grid::words::{self, BITS};

/// Writes a row of at least a word's tiles: 0 where it is dark, 1 beside a dark tile or a dark
/// side, and elsewhere one more than the least of the three tiles above.
#[inline(always)]
pub(super) fn descend<S: Simd, T: Lane>(
    simd: S,
    above: Facing<'_, T>,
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
pub(super) fn scan_sideways<T: Lane>(row: &mut [T], sides: Edge) {
    #[inline(always)]
    fn lap<'a, T: Lane>(from: u64, tiles: impl Iterator<Item = &'a mut T>) -> u64 {
        tiles.fold(from, |behind, tile| {
            let own = Ord::min((*tile).into(), behind + 1);
            *tile = T::saturating(own);
            own
        })
    }
    let laps = if sides == Edge::Wrap { 2 } else { 1 };
    (0..laps).fold(T::MAX.into(), |from, _| lap(from, row.iter_mut()));
    (0..laps).fold(T::MAX.into(), |from, _| lap(from, row.iter_mut().rev()));
}

//! The keys of 16 × 16 tiles, by trying each of their few sites on all of them.

use fearless_simd::{Simd, prelude::*};

use super::sites::{Point, row_and_column};
use crate::Position;
use crate::distance::engine::labels::Labels;
use crate::distance::engine::separable::key::Key;
use crate::grid::words::BITS;

pub(super) const SIDE: usize = 16;

/// Going `n` rows down adds `n²` for every site alike, so that is left until the end. This stands in
/// for it, to keep the sums from going below zero.
const BIAS: u32 = (SIDE * SIDE) as u32;

/// The keys in a row of a span's buffer. A power of two would put all of its rows in one set of the cache.
pub(super) const PITCH: usize = super::SPAN + SIDE;

/// What is the same for all the leaves of a stretch.
pub(super) struct Leaves {
    pub(super) labels: Labels,
    /// The tile that the sites are counted from.
    pub(super) origin: Position,
}

impl Leaves {
    /// Writes the leaf whose first tile is `corner` to `out`, which starts with that tile. `dark` has the
    /// floor's word for each of its rows.
    #[inline(always)]
    pub(super) fn write<S: Simd, K: Key>(
        &self,
        simd: S,
        sites: &[Point],
        corner: Position,
        dark: &[u64; SIDE],
        out: &mut [K],
    ) {
        let (labels, top, first) = (self.labels, self.origin.row, self.origin.column);
        let out = &mut out[..(SIDE - 1) * PITCH + SIDE];
        for offset in (0..SIDE).step_by(K::LANES) {
            let column = corner.column + offset;
            let mut best = [K::Vector::splat(simd, K::new(u32::MAX, 0)); SIDE];
            for &site in sites {
                let (site_row, site_column) = row_and_column(site);
                let label = labels.wrapping(
                    (top as u32).wrapping_add_signed(site_row),
                    (first as u32).wrapping_add_signed(site_column),
                );
                let down = (corner.row - top) as i32 - site_row;
                let across = K::counting(simd, ((column - first) as i32 - site_column) as u64);
                let keys = ((across * across) << K::SHIFT)
                    + K::Vector::splat(simd, K::new((down * down) as u32 + BIAS, label));
                // Four rows at a time, so that no sum waits for the one before.
                let steps = |rows: i32| (2 * rows * down) as u32;
                let (one, two) = (K::all(simd, steps(1)), K::all(simd, steps(2)));
                for (quarter, best) in (0..).zip(best.as_chunks_mut::<4>().0) {
                    let first = keys + K::all(simd, steps(4 * quarter));
                    let third = first + two;
                    for (best, keys) in
                        best.iter_mut()
                            .zip([first, first + one, third, third + one])
                    {
                        *best = (*best).min(keys);
                    }
                }
            }
            for (below, (best, dark)) in best.iter().zip(dark).enumerate() {
                let (row, dark) = (corner.row + below, dark >> (column % BITS));
                let own = match K::IS_LABELLED {
                    true => K::counting(simd, labels.of(Position::new(row, column))),
                    false => K::all(simd, 0),
                };
                let keys = <K::Vector<S> as SimdBase<S>>::Mask::from_bitmask(simd, dark).select(
                    own,
                    *best + K::all(simd, ((below * below) as u32).wrapping_sub(BIAS)),
                );
                keys.store_slice(&mut out[below * PITCH + offset..][..K::LANES]);
            }
        }
    }
}

//! The keys of 16 × 16 tiles, by trying each of their few sites on all of them.

use fearless_simd::{Simd, prelude::*};

use super::sites::{Point, point, row_and_column};
use crate::Position;
use crate::distance::engine::labels::Labels;
use crate::distance::engine::separable::key::{FARTHEST, Key};
use crate::grid::words::BITS;

pub(super) const SIDE: usize = 16;

/// The rows that are measured together. A vector for each leaves enough of 16 registers free.
const ROWS: usize = 8;

/// Going `n` rows down adds `n²` for every site alike, so that is left until the end. This stands in
/// for it, to keep the sums from going below zero.
const BIAS: u32 = (ROWS * ROWS) as u32;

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
        let lanes = K::Vector::<S>::LEN;
        let points = |point: Point| K::all(simd, point).bitcast::<S::i16s>();
        let counting = (K::counting(simd, 0) << K::SHIFT).bitcast::<S::i16s>();
        for pass in 0..SIDE / ROWS * SIDE / lanes {
            let (above, offset) = (pass * lanes / SIDE * ROWS, pass * lanes % SIDE);
            let (row, column) = (corner.row + above, corner.column + offset);
            let tiles = counting + points(point((row - top) as i32, (column - first) as i32));
            let mut best = [K::Vector::splat(simd, K::new(FARTHEST, 0)); ROWS];
            for &site in sites {
                let (site_row, site_column) = row_and_column(site);
                let label = labels.wrapping(
                    (top as u32).wrapping_add_signed(site_row),
                    (first as u32).wrapping_add_signed(site_column),
                );
                let apart = tiles - points(site);
                let times = |other| apart.pairwise_dot_product(other).bitcast::<K::Vector<S>>();
                let (one, two) = (times(points(point(2, 0))), times(points(point(4, 0))));
                let mut keys = times(apart) + K::new(BIAS, label);
                // Two rows at a time, so that fewer sums wait for the one before.
                for [upper, lower] in best.as_chunks_mut().0 {
                    (*upper, *lower) = (K::least(*upper, keys), K::least(*lower, keys + one));
                    keys += two;
                }
            }
            for (below, (best, dark)) in best.iter().zip(&dark[above..above + ROWS]).enumerate() {
                let own = match K::IS_LABELLED {
                    true => K::counting(simd, labels.of(Position::new(row + below, column))),
                    false => K::all(simd, 0),
                };
                let dark = dark >> (column % BITS);
                let keys = <K::Vector<S> as SimdBase<S>>::Mask::from_bitmask(simd, dark).select(
                    own + K::new(0, 0),
                    *best + K::all(simd, ((below * below) as u32).wrapping_sub(BIAS)),
                );
                keys.store_slice(&mut out[(above + below) * PITCH + offset..][..lanes]);
            }
        }
    }
}

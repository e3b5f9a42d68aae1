//! The sieve's first step for a floor of one word a row, where a band is too little work to repay
//! setting it up. Here a vector's lanes hold eight bands.

use core::ops::Range;

use fearless_simd::{Simd, dispatch, prelude::*, u64x8};

use super::scene::Scene;
use crate::Metric;
use crate::grid::words::{self, BITS};

const LANES: usize = 8;

/// Bands taller than this repay the sieve itself.
const TALLEST: u64 = 256;

/// Passes over the rows that hold no tile as far as some distance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skimmer {
    /// The rows of a band: a power of two, or 0 where skimming does not suit.
    height: usize,
    /// A dark tile anywhere in a band is too near the band's tiles within so many columns.
    reach: usize,
}

impl Skimmer {
    pub(crate) fn new(scene: &Scene<'_>, metric: Metric, distance: u64) -> Self {
        let unsuited = Self {
            height: 0,
            reach: 0,
        };
        if scene.dark.stride() > 1 || distance > metric.across(TALLEST, 0) {
            return unsuited;
        }
        let widest = scene.dark.columns() as u64 - 1;
        let bands = (0..=(metric.straight_within(distance - 1) + 1).ilog2()).map(|power| Self {
            height: 1 << power,
            reach: metric
                .columns_within(distance - 1, (1 << power) - 1)
                .min(widest) as usize,
        });
        bands
            .max_by_key(|band| band.height * (band.reach + 1))
            .unwrap_or(unsuited)
    }

    /// Moves the start of `rows` past those that are quickly seen to fall short. Some are left.
    #[inline]
    pub(crate) fn skip(self, scene: &Scene<'_>, rows: &mut Range<usize>) {
        if self.height > 0 && rows.len() > LANES * self.height {
            let dark = &scene.dark.words()[rows.start..rows.end - 1];
            let tiles = words::last_word_mask(scene.dark.columns());
            rows.start += dispatch!(scene.level, simd => match self.height {
                1 => self.count_blocked(simd, 1, dark, tiles),
                2 => self.count_blocked(simd, 2, dark, tiles),
                4 => self.count_blocked(simd, 4, dark, tiles),
                8 => self.count_blocked(simd, 8, dark, tiles),
                height => self.count_blocked(simd, height, dark, tiles),
            });
        }
    }

    /// The rows before the first band in which one of `tiles` is out of reach.
    #[inline(always)]
    fn count_blocked<S: Simd>(self, simd: S, height: usize, dark: &[u64], tiles: u64) -> usize {
        let tiles = u64x8::splat(simd, tiles);
        let mut blocked = 0;
        for bands in dark.as_chunks::<LANES>().0.chunks_exact(height) {
            let mut threatened = merge_bands(simd, bands);
            for step in 0..BITS.ilog2() {
                let shift = self.reach.saturating_sub((1 << step) - 1).min(1 << step) as u32;
                threatened |= threatened << shift | threatened >> shift;
            }
            let open = (threatened & tiles).simd_ne(tiles).to_bitmask();
            if open != 0 {
                return blocked + open.trailing_zeros() as usize * height;
            }
            blocked += LANES * height;
        }
        blocked
    }
}

/// The OR of each eighth of `rows`, which are a power of two.
#[inline(always)]
fn merge_bands<S: Simd>(simd: S, rows: &[[u64; LANES]]) -> u64x8<S> {
    let mut vectors = [u64x8::splat(simd, 0); LANES];
    let mut count = rows.len().min(LANES);
    for (vector, rows) in vectors
        .iter_mut()
        .zip(rows.chunks_exact(rows.len() / count))
    {
        for rows in rows {
            *vector |= u64x8::load_array_ref(simd, rows);
        }
    }
    while count > 1 {
        count /= 2;
        for pair in 0..count {
            let (first, second) = (vectors[2 * pair], vectors[2 * pair + 1]);
            vectors[pair] = first.unzip_low(second) | first.unzip_high(second);
        }
    }
    vectors[0]
}

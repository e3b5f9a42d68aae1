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
    /// Whether a row above a band and one below count as its own, as two rows alone strike too little.
    spills: bool,
    /// A dark tile anywhere in a band is too near the band's tiles within so many columns.
    reach: usize,
}

impl Skimmer {
    pub(crate) fn new(scene: &Scene<'_>, metric: Metric, distance: u64) -> Self {
        let unsuited = Self {
            height: 0,
            spills: false,
            reach: 0,
        };
        if scene.dark.stride() > 1 || distance > metric.across(TALLEST, 0) {
            return unsuited;
        }
        let widest = scene.dark.columns() as u64 - 1;
        let radius = metric.straight_within(distance - 1);
        let band = |height: usize, spills: bool| {
            let apart = (height - 1 + usize::from(spills)) as u64;
            let reach = (apart <= radius).then(|| metric.columns_within(distance - 1, apart))?;
            Some(Self {
                height,
                spills,
                reach: reach.min(widest) as usize,
            })
        };
        let plain = (0..=TALLEST.ilog2()).map_while(|power| band(1 << power, false));
        band(2, true)
            .into_iter()
            .chain(plain)
            .max_by_key(|band| (band.height + 2 * usize::from(band.spills)) * (band.reach + 1))
            .unwrap_or(unsuited)
    }

    /// Moves the start of `rows` past those that are quickly seen to fall short. Some are left.
    #[inline]
    pub(crate) fn skip(self, scene: &Scene<'_>, rows: &mut Range<usize>) {
        let spill = usize::from(self.spills);
        if self.height > 0 && rows.len() > LANES * self.height + spill && rows.start >= spill {
            let dark = &scene.dark.words()[rows.start - spill..rows.end - 1];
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
    fn count_blocked<'a, S: Simd>(
        self,
        simd: S,
        height: usize,
        dark: &'a [u64],
        tiles: u64,
    ) -> usize {
        let tiles = u64x8::splat(simd, tiles);
        let mut blocked = 0;
        let later = &dark[if self.spills { height } else { 0 }..];
        let groups = |rows: &'a [u64]| rows.as_chunks::<LANES>().0.chunks_exact(height);
        for (bands, later) in groups(dark).zip(groups(later)) {
            let mut threatened = merge_bands(simd, bands);
            if height == 2 && self.spills {
                threatened |= merge_bands(simd, later);
            }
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

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

use crate::SizeError;
use crate::grid::words::{BITS, Ones};
use crate::support::memory;

/// Sixteen bits of a count for each tile of a block, by bit.
type Halves = [u16; BITS];

/// A step count, or the number of a source, for each tile of an area. One that was never painted may hold anything.
///
/// A wave's time goes mostly on fetching these from memory, and few walks pass 65,535 steps. So
/// the upper halves are kept apart, and only once there is need.
#[derive(Clone, Default)]
pub(super) struct Counts {
    lower: Vec<Halves>,
    /// Empty, or as long as `lower`.
    upper: Vec<Halves>,
}

impl Counts {
    pub(super) fn reset(&mut self, blocks: u64) -> Result<(), SizeError> {
        self.upper.clear();
        memory::grow(&mut self.lower, blocks)
    }

    /// The counts of a block's tiles, by bit.
    #[inline(always)]
    pub(super) fn block(&self, block: usize) -> [u32; BITS] {
        let lower = &self.lower[block];
        let upper = self.upper.get(block).unwrap_or(&[0; BITS]);
        let mut counts = [0; BITS];
        for bit in 0..BITS {
            counts[bit] = u32::from(upper[bit]) << u16::BITS | u32::from(lower[bit]);
        }
        counts
    }

    /// Gets ready to paint `count`.
    #[inline(always)]
    pub(super) fn brush<S: Simd>(
        &mut self,
        simd: S,
        count: u32,
    ) -> Result<Brush<'_, S>, SizeError> {
        if count > u16::MAX.into() && self.upper.is_empty() {
            memory::resize_cleared(&mut self.upper, self.lower.len() as u64)?;
        }
        Ok(Brush {
            simd,
            count,
            lower: &mut self.lower,
            upper: &mut self.upper,
        })
    }
}

/// Writes one count on tiles.
pub(super) struct Brush<'a, S> {
    simd: S,
    count: u32,
    lower: &'a mut [Halves],
    upper: &'a mut [Halves],
}

impl<S: Simd> Brush<'_, S> {
    #[inline(always)]
    pub(super) fn paint(&mut self, block: usize, tiles: u64) {
        blend(self.simd, &mut self.lower[block], tiles, self.count as u16);
        if let Some(upper) = self.upper.get_mut(block) {
            blend(self.simd, upper, tiles, (self.count >> u16::BITS) as u16);
        }
    }
}

/// Blending the whole block beats a loop over the tiles, whose length the CPU cannot predict.
#[inline(always)]
fn blend<S: Simd>(simd: S, halves: &mut Halves, mut tiles: u64, half: u16) {
    if simd.level().is_fallback() {
        return Ones(tiles).for_each(|bit| halves[bit] = half);
    }
    let half = u16x16::splat(simd, half);
    for two_rows in halves.as_chunks_mut().0 {
        *two_rows = mask16x16::from_bitmask(simd, tiles)
            .select(half, u16x16::load_array(simd, *two_rows))
            .to_array();
        tiles >>= u16::BITS;
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;

    #[test]
    fn every_level_paints_only_the_tiles_given() {
        let strokes = [
            (7, u64::MAX),
            (65_535, 0x8001_4002_00F0_8421),
            (70_000, 0x0FF0_0001_8000_0006),
        ];
        for level in crate::support::simd::levels() {
            let (mut counts, mut expected) = (Counts::default(), [0; BITS]);
            counts.reset(2).unwrap();
            for (count, tiles) in strokes {
                dispatch!(level, simd => counts.brush(simd, count).unwrap().paint(1, tiles));
                Ones(tiles).for_each(|bit| expected[bit] = count);
                assert_eq!([counts.block(0), counts.block(1)], [[0; BITS], expected]);
            }
        }
    }
}

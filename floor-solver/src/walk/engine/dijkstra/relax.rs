//! The steps from one cell. Whether a step improves its neighbour cannot be predicted, so none of
//! this branches on it.

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use super::Entry;
use crate::grid::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::support::inlined;
use crate::support::prefetch::prefetch_at;
use crate::walk::engine::field::{Field, SEAM};
use crate::walk::engine::tilt::Tilt;
use crate::walk::ground::Lengths;

/// The entries whose eight steps fit in one word.
pub(super) const BATCH: usize = 8;

/// The order of the bits in an entry's byte.
pub(super) const NEIGHBOURS: [Direction; 8] =
    [UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight];

/// A borrow of a field that a hot loop can keep in registers.
pub(super) struct Kernel<'a> {
    values: &'a mut [u32],
    pub(super) costs: &'a [u8],
    ways: &'a [u16],
    width: usize,
    lengths: Lengths,
    tilt: Tilt,
}

impl<'a> Kernel<'a> {
    #[inline(always)]
    pub(super) fn new(field: &'a mut Field) -> Self {
        // Equal lengths let one bounds check serve all three.
        let cells = field
            .values
            .len()
            .min(field.costs.len())
            .min(field.ways.len());
        Self {
            values: &mut field.values[..cells],
            costs: &field.costs[..cells],
            ways: &field.ways[..cells],
            width: field.layout.width(),
            lengths: field.rule.lengths,
            tilt: field.rule.tilt,
        }
    }

    /// Asks for the memory that relaxing these entries will read.
    #[inline(always)]
    pub(super) fn prefetch(&self, batch: &[Entry]) {
        for entry in batch {
            let cell = entry.cell as usize;
            prefetch_at(self.ways, cell);
            for cell in [cell - self.width, cell, cell + self.width] {
                prefetch_at(self.values, cell);
                prefetch_at(self.costs, cell);
            }
        }
    }

    /// Takes every step from up to a [`BATCH`] of entries, but from those on a seam. Returns a byte
    /// for each entry, with a bit for each of the [`NEIGHBOURS`] that it improved.
    #[inline(always)]
    pub(super) fn relax<S: Simd, const BACKWARD: bool>(&mut self, simd: S, batch: &[Entry]) -> u64 {
        let vector = |lanes| u32x4::load_array(simd, lanes);
        let bit = |direction: Direction| 1 << direction as u32;
        let Lengths {
            straight, diagonal, ..
        } = self.lengths;
        let (level, slanting) = (
            vector([straight; 4]),
            vector([diagonal, straight, diagonal, 0]),
        );
        // Each row of three neighbours is a vector.
        let never = 1 << u16::BITS;
        let top = vector([bit(UpLeft), bit(Up), bit(UpRight), never]);
        let middle = vector([bit(Left), never, bit(Right), never]);
        let bottom = vector([bit(DownLeft), bit(Down), bit(DownRight), never]);
        let (across, down) = (self.tilt.rise(Right), self.tilt.rise(Down));
        let rises = vector([across.wrapping_neg(), 0, across, 0]);
        let mut improved = 0;
        for &Entry { value, cell } in batch.iter().rev() {
            let cell = cell as usize;
            let around = cell - 1 - self.width..cell + 3 + self.width;
            let (values, costs) = (&mut self.values[around.clone()], &self.costs[around]);
            let (ways, own) = (
                u32x4::splat(simd, self.ways[cell].into()),
                u32x4::splat(simd, self.costs[cell].into()),
            );
            let value = rises + value;
            let mut lower = inlined(
                #[inline(always)]
                |first: usize, value: u32x4<S>, lengths: u32x4<S>, bits: u32x4<S>| {
                    let costs = if BACKWARD {
                        own
                    } else {
                        widen(simd, &costs[first..first + 4])
                    };
                    let values = &mut values[first..first + 4];
                    let before = u32x4::from_slice(simd, values);
                    let is_open = (ways & (bits | u32::from(SEAM))).simd_eq(bits);
                    let after = before.min(is_open.select(costs * lengths + value, before));
                    values.copy_from_slice(&after.to_array());
                    after.simd_eq(before).to_bitmask()
                },
            );
            let above = lower(0, value - down, slanting, top);
            let beside = lower(self.width, value, level, middle);
            let below = lower(2 * self.width, value + down, slanting, bottom);
            // The middle row has only bits 0 and 2, which the sum brings side by side.
            let (beside, others) = (beside ^ 0xF, (above | below << 5) ^ 0x1EF);
            improved = improved << 8 | others | (beside + 1) >> 1 << 3;
        }
        improved
    }
}

#[inline(always)]
fn widen<S: Simd>(simd: S, costs: &[u8]) -> u32x4<S> {
    u32x4::load_array(
        simd,
        [
            costs[0].into(),
            costs[1].into(),
            costs[2].into(),
            costs[3].into(),
        ],
    )
}

//! The steps from one cell. Whether a step improves its neighbour cannot be predicted, so none of
//! this branches on it.

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use super::Entry;
use crate::grid::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::support::inlined;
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
        let top = vector([bit(UpLeft), bit(Up), bit(UpRight), 0]);
        let middle = vector([bit(Left), 0, bit(Right), 0]);
        let bottom = vector([bit(DownLeft), bit(Down), bit(DownRight), 0]);
        let (across, down) = (self.tilt.rise(Right), self.tilt.rise(Down));
        let rises = vector([across.wrapping_neg(), 0, across, 0]);
        let mut improved = 0;
        for &Entry { value, cell } in batch.iter().rev() {
            let (cell, first) = (cell as usize, cell as usize - 1);
            let ways = if self.ways[cell] & SEAM == 0 {
                self.ways[cell]
            } else {
                0
            };
            let (ways, own) = (
                u32x4::splat(simd, ways.into()),
                u32x4::splat(simd, self.costs[cell].into()),
            );
            let value = rises + value;
            let mut lower = inlined(
                #[inline(always)]
                |first: usize, value: u32x4<S>, lengths: u32x4<S>, bits: u32x4<S>| {
                    let costs = if BACKWARD {
                        own
                    } else {
                        widen(simd, &self.costs[first..first + 4])
                    };
                    let values = &mut self.values[first..first + 4];
                    let before = u32x4::from_slice(simd, values);
                    let totals = (ways & bits)
                        .simd_eq(0)
                        .select(before, costs * lengths + value);
                    values.copy_from_slice(&before.min(totals).to_array());
                    totals.simd_lt(before).to_bitmask()
                },
            );
            let above = lower(first - self.width, value - down, slanting, top);
            let beside = lower(first, value, level, middle);
            let below = lower(first + self.width, value + down, slanting, bottom);
            // The middle row has only bits 0 and 2, which this brings side by side.
            improved = improved << 8 | above | (beside + 1) >> 1 << 3 | below << 5;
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

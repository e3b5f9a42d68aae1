//! The steps from one cell. Whether a step improves its neighbour cannot be predicted, so none of
//! this branches on it.

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use super::cells::Cells;
use crate::grid::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::grid::Moves;
use crate::walk::engine::gait::Gait;

/// A cell, and the value that it had when it was queued.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) cell: u32,
    pub(super) value: u32,
}

/// The entries whose eight steps fit in one word.
pub(super) const BATCH: usize = 8;

/// The order of the bits in an entry's byte.
pub(super) const NEIGHBOURS: [Direction; 8] =
    [UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight];

/// A cell's three neighbours in one row.
#[inline(always)]
fn three<T: Copy>(cells: &[T], middle: usize) -> [T; 3] {
    let cells = &cells[middle - 1..middle + 2];
    [cells[0], cells[1], cells[2]]
}

/// The length of the step to a row and column of the 3 × 3 around a cell, and whether it may be
/// taken. `None` if there is no such step on any floor.
#[inline(always)]
fn step(gait: Gait, costs: &[[u8; 3]; 3], row: usize, column: usize) -> Option<(u32, bool)> {
    match (row == 1, column == 1, gait.moves) {
        (true, true, _) | (false, false, Moves::Rook | Moves::Hex(_)) => None,
        (true, false, _) | (false, true, _) => Some((gait.straight, true)),
        (false, false, Moves::King) => Some((gait.diagonal, true)),
        (false, false, Moves::Octile) => Some((
            gait.diagonal,
            (costs[row][1] != 0) & (costs[1][column] != 0),
        )),
    }
}

impl Cells {
    /// Gives a cell the least owner of the neighbours that it is reached from, if the entry holds
    /// its final value.
    pub(super) fn inherit(&mut self, gait: Gait, Entry { cell, value }: Entry) {
        let (cell, width) = (cell as usize, self.layout.width());
        if self.values[cell] != value {
            return;
        }
        let middles = [cell - width, cell, cell + width];
        let (costs, mut owner) = (middles.map(|middle| three(&self.costs, middle)), u32::MAX);
        for (row, middle) in middles.into_iter().enumerate() {
            let (values, owners) = (three(&self.values, middle), three(&self.owners, middle));
            for column in 0..3 {
                if let Some((length, is_open)) = step(gait, &costs, row, column) {
                    let before = value.checked_sub(length * u32::from(costs[1][1]));
                    let is_way =
                        is_open & (costs[row][column] != 0) & (before == Some(values[column]));
                    owner = owner.min(if is_way { owners[column] } else { u32::MAX });
                }
            }
        }
        self.owners[cell] = owner;
    }
}

/// Takes every step from up to a [`BATCH`] of entries. Returns a byte for each entry, with a bit for
/// each of the [`NEIGHBOURS`] that it improved.
#[inline(always)]
pub(super) fn relax<S: Simd>(
    simd: S,
    gait: Gait,
    values: &mut [u32],
    costs: &[u8],
    width: usize,
    batch: &[Entry],
) -> u64 {
    const NO: u32 = u32::MAX;
    let vector = |lanes| u32x4::load_array(simd, lanes);
    let (straight, diagonal) = (gait.straight, gait.diagonal);
    let (level, slanting) = (
        vector([straight; 4]),
        vector([diagonal, straight, diagonal, 0]),
    );
    // Each row of three neighbours is a vector. All ones in a lane bars that step.
    let barred_level = vector([0, NO, 0, NO]);
    let mut improved = 0;
    for &Entry { cell, value } in batch.iter().rev() {
        let first = cell as usize - 1;
        let (above, below) = (first - width, first + width);
        let (top, middle, bottom) = (
            widen(simd, costs, above),
            widen(simd, costs, first),
            widen(simd, costs, below),
        );
        let (barred_top, barred_bottom) = match gait.moves {
            Moves::King => (vector([0, 0, 0, NO]), vector([0, 0, 0, NO])),
            Moves::Rook | Moves::Hex(_) => (vector([NO, 0, NO, NO]), vector([NO, 0, NO, NO])),
            Moves::Octile => {
                // A dark tile straight ahead bars its whole row, and one beside bars its column.
                let beside = middle
                    .simd_eq(0)
                    .select(vector([NO; 4]), vector([0, 0, 0, NO]));
                let ahead = |first: usize| u32::from(costs[first + 1] == 0).wrapping_neg();
                (beside | ahead(above), beside | ahead(below))
            }
        };
        let top = lower(values, above, (top * slanting + value) | barred_top);
        let middle = lower(values, first, (middle * level + value) | barred_level);
        let bottom = lower(values, below, (bottom * slanting + value) | barred_bottom);
        // The middle row has only bits 0 and 2, which this brings side by side.
        improved = improved << 8 | top | (middle + 1) >> 1 << 3 | bottom << 5;
    }
    improved
}

#[inline(always)]
fn widen<S: Simd>(simd: S, costs: &[u8], first: usize) -> u32x4<S> {
    let costs = &costs[first..first + 4];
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

/// Lowers four values to `totals`, and returns a bit for each that fell.
#[inline(always)]
fn lower<S: Simd>(values: &mut [u32], first: usize, totals: u32x4<S>) -> u64 {
    let values = &mut values[first..first + 4];
    let before = u32x4::from_slice(totals.simd, values);
    values.copy_from_slice(&before.min(totals).to_array());
    totals.simd_lt(before).to_bitmask()
}

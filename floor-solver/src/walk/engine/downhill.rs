//! Compares every tile of a block with its neighbours at once.

use super::area::{SIDE, fill_others, tiles_where};
use super::field::{Field, UNREACHED};
use crate::grid::words::BITS;
use crate::grid::{Direction, Moves};

/// A block with a rim of one tile.
const WIDE: usize = SIDE + 2;

/// Stands for no direction, among their places in [`Direction::ALL`].
const NOWHERE: u32 = 8;

/// For each tile of a block, the first direction that leads back along a cheapest way.
#[inline(always)]
pub(in crate::walk) fn directions(field: &Field, block: usize) -> [u32; BITS] {
    let (stride, gait) = (field.area.stride(), field.gait);
    let (here, costs) = (field.values(block), field.costs(block));
    let mut values = [[UNREACHED; WIDE]; WIDE];
    for (centre, rows, first) in [
        (block - stride, 7..8, 0),
        (block, 0..8, 1),
        (block + stride, 0..1, 9),
    ] {
        let (left, middle, right) = (
            field.values(centre - 1),
            field.values(centre),
            field.values(centre + 1),
        );
        for (row, values) in rows.zip(&mut values[first..]) {
            values[0] = left[row * SIDE + SIDE - 1];
            values[1..=SIDE].copy_from_slice(&middle[row * SIDE..][..SIDE]);
            values[WIDE - 1] = right[row * SIDE];
        }
    }

    let mut best = [NOWHERE; BITS];
    for &direction in gait.moves.directions().iter().rev() {
        let (down, right) = (
            (1 + direction.rows()) as usize,
            (1 + direction.columns()) as usize,
        );
        let mut there = [0; BITS];
        for (row, there) in there.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
            there.copy_from_slice(&values[row + down][right..][..SIDE]);
        }
        match gait.moves {
            Moves::Octile if direction.is_diagonal() => {
                let [one, other] = direction
                    .parts()
                    .map(|part| firm_beside(field, block, part));
                fill_others(&mut there, one & other, UNREACHED);
            }
            Moves::King | Moves::Rook | Moves::Octile => {}
        }
        let length = gait.length(direction);
        for bit in 0..BITS {
            let total = there[bit].wrapping_add(length * u32::from(costs[bit]));
            let is_best = (total == here[bit]) & (there[bit] < here[bit]);
            best[bit] = if is_best { direction as u32 } else { best[bit] };
        }
    }
    best
}

/// The tiles of a block that have a value which no straight step from a neighbour would lower.
#[inline(always)]
pub(in crate::walk) fn hollows(field: &Field, block: usize) -> u64 {
    let (stride, here, costs) = (field.area.stride(), field.values(block), field.costs(block));
    let (above, below) = (field.values(block - stride), field.values(block + stride));
    let (left, right) = (field.values(block - 1), field.values(block + 1));
    let mut reached_for = [0; BITS];
    for first in (0..BITS).step_by(SIDE) {
        let last = first + SIDE - 1;
        let up = if first == 0 {
            &above[BITS - SIDE..]
        } else {
            &here[first - SIDE..]
        };
        let down = if last == BITS - 1 {
            &below[..]
        } else {
            &here[first + SIDE..]
        };
        for column in 0..SIDE {
            let bit = first + column;
            let before = if bit == first {
                left[last]
            } else {
                here[bit - 1]
            };
            let after = if bit == last {
                right[first]
            } else {
                here[bit + 1]
            };
            let least = up[column].min(down[column]).min(before).min(after);
            reached_for[bit] = least.saturating_add(field.gait.straight * u32::from(costs[bit]));
        }
    }
    tiles_where(|bit| (here[bit] != UNREACHED) & (reached_for[bit] >= here[bit]))
}

/// The tiles of a block from which one straight step leads to a firm tile.
#[inline(always)]
fn firm_beside(field: &Field, block: usize, straight: Direction) -> u64 {
    const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
    let (firm, stride) = (field.firm(block), field.area.stride());
    match (straight.rows(), straight.columns()) {
        (-1, _) => firm << 8 | field.firm(block - stride) >> 56,
        (1, _) => firm >> 8 | field.firm(block + stride) << 56,
        (_, -1) => (firm << 1) & !LEFT_EDGE | (field.firm(block - 1) >> 7) & LEFT_EDGE,
        _ => (firm & !LEFT_EDGE) >> 1 | (field.firm(block + 1) & LEFT_EDGE) << 7,
    }
}

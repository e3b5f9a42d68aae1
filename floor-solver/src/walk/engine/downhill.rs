//! Compares every tile of a block with its neighbours at once.

use fearless_simd::prelude::*;
use fearless_simd::{mask32x8, u32x8};

use super::area::SIDE;
use super::field::{Field, Page, UNREACHED};
use crate::grid::words::BITS;
use crate::grid::{Direction, Moves};

/// Stands for no direction, among their places in [`Direction::ALL`].
const NOWHERE: u32 = 8;

/// For each tile of a block, the first direction that leads back along a cheapest way.
#[inline(always)]
pub(in crate::walk) fn directions<S: Simd>(simd: S, field: &Field, block: usize) -> Page {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

    let (gait, rows, costs) = (field.gait, around(simd, field, block), field.costs(block));
    let [up, left, right, down] = match gait.moves {
        Moves::King => [u64::MAX; 4],
        Moves::Rook | Moves::Hex(_) => [0; 4],
        Moves::Octile => [
            firm_beside(field, block, Up),
            firm_beside(field, block, Left),
            firm_beside(field, block, Right),
            firm_beside(field, block, Down),
        ],
    };
    let mut directions = [0; BITS];
    for (row, directions) in directions.as_chunks_mut().0.iter_mut().enumerate() {
        let (above, level, below, costs) = (
            rows[row],
            rows[row + 1],
            rows[row + 2],
            widen(simd, costs, row),
        );
        let (straight, diagonal) = (
            before(level[1], costs * gait.straight),
            before(level[1], costs * gait.diagonal),
        );
        let mut best = u32x8::splat(simd, NOWHERE);
        for (direction, there, is_open) in [
            (DownRight, below[2], down & right),
            (DownLeft, below[0], down & left),
            (UpRight, above[2], up & right),
            (UpLeft, above[0], up & left),
        ] {
            let is_best =
                there.simd_eq(diagonal) & mask32x8::from_bitmask(simd, is_open >> (row * SIDE));
            best = is_best.select(u32x8::splat(simd, direction as u32), best);
        }
        for (direction, there) in [
            (Down, below[1]),
            (Right, level[2]),
            (Left, level[0]),
            (Up, above[1]),
        ] {
            best = there
                .simd_eq(straight)
                .select(u32x8::splat(simd, direction as u32), best);
        }
        *directions = best.to_array();
    }
    directions
}

/// The tiles of a block that have a value which no straight step from a neighbour would lower.
#[inline(always)]
pub(in crate::walk) fn hollows<S: Simd>(simd: S, field: &Field, block: usize) -> u64 {
    let (rows, costs, mut hollows) = (around(simd, field, block), field.costs(block), 0);
    for row in 0..SIDE {
        let [left, here, right] = rows[row + 1];
        let least = rows[row][1].min(rows[row + 2][1]).min(left).min(right);
        let price = widen(simd, costs, row) * field.gait.straight;
        let is_lowered = least.simd_lt(here.max(price) - price);
        hollows |= (!(is_lowered | here.simd_eq(UNREACHED))).to_bitmask() << (row * SIDE);
    }
    hollows
}

/// What a tile must be worth for a step at this price to end `here`, or else what no tile is worth.
#[inline(always)]
fn before<S: Simd>(here: u32x8<S>, price: u32x8<S>) -> u32x8<S> {
    let is_impossible = here.simd_lt(price) | here.simd_eq(UNREACHED);
    is_impossible.select(u32x8::splat(here.simd, UNREACHED - 1), here - price)
}

#[inline(always)]
fn widen<S: Simd>(simd: S, costs: &[u8; BITS], row: usize) -> u32x8<S> {
    let mut lanes = [0; SIDE];
    for (lane, &cost) in lanes.iter_mut().zip(&costs[row * SIDE..]) {
        *lane = cost.into();
    }
    u32x8::load_array(simd, lanes)
}

/// The values of a block's rows and of the rows above and below it. Each is there three times: as
/// the values of the tiles to the left, as its own, and as those of the tiles to the right.
#[inline(always)]
fn around<S: Simd>(simd: S, field: &Field, block: usize) -> [[u32x8<S>; 3]; SIDE + 2] {
    let (stride, mut rows) = (field.area.stride(), [[u32x8::splat(simd, 0); 3]; SIDE + 2]);
    let pages = |centre: usize| {
        [
            field.values(centre - 1),
            field.values(centre),
            field.values(centre + 1),
        ]
    };
    let level = pages(block);
    rows[0] = shifted(simd, pages(block - stride), SIDE - 1);
    for row in 0..SIDE {
        rows[row + 1] = shifted(simd, level, row);
    }
    rows[SIDE + 1] = shifted(simd, pages(block + stride), 0);
    rows
}

#[inline(always)]
fn shifted<S: Simd>(simd: S, [left, middle, right]: [&Page; 3], row: usize) -> [u32x8<S>; 3] {
    let tiles = row * SIDE..(row + 1) * SIDE;
    let left = u32x8::from_slice(simd, &left[tiles.clone()]);
    let middle = u32x8::from_slice(simd, &middle[tiles.clone()]);
    let right = u32x8::from_slice(simd, &right[tiles]);
    [left.slide::<7>(middle), middle, middle.slide::<1>(right)]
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

//! One step from every tile of a block at once.

use crate::walk::Moves;

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// Tiles of a block and its eight neighbours, by row and then column.
pub(super) type Patch = [[u64; 3]; 3];

/// Tiles of a block and of the two beside it, or of the two above and below it.
type Line = [u64; 3];

#[inline(always)]
fn left(tiles: u64) -> Line {
    [(tiles & LEFT_EDGE) << 7, (tiles & !LEFT_EDGE) >> 1, 0]
}

#[inline(always)]
fn right(tiles: u64) -> Line {
    [0, (tiles & !RIGHT_EDGE) << 1, (tiles & RIGHT_EDGE) >> 7]
}

#[inline(always)]
fn up(tiles: u64) -> Line {
    [tiles << 56, tiles >> 8, 0]
}

#[inline(always)]
fn down(tiles: u64) -> Line {
    [0, tiles << 8, tiles >> 56]
}

/// The tiles, and those a step to either side.
#[inline(always)]
fn widened(tiles: u64) -> Line {
    let (left, right) = (left(tiles), right(tiles));
    [left[0], left[1] | tiles | right[1], right[2]]
}

/// The tiles, and those a step up or down.
#[inline(always)]
fn heightened(tiles: u64) -> Line {
    let (up, down) = (up(tiles), down(tiles));
    [up[0], up[1] | tiles | down[1], down[2]]
}

/// Moves each block of a row up or down.
#[inline(always)]
fn vertically(row: Line, shift: impl Fn(u64) -> Line) -> Patch {
    let (a, b, c) = (shift(row[0]), shift(row[1]), shift(row[2]));
    [[a[0], b[0], c[0]], [a[1], b[1], c[1]], [a[2], b[2], c[2]]]
}

/// The firm tiles of the blocks that a diagonal step can brush past.
#[derive(Clone, Copy)]
pub(super) struct Cross {
    pub(super) row: Line,
    pub(super) column: Line,
}

/// Adds the diagonal steps that can also be made as two straight ones, in both orders.
#[inline(always)]
fn add_diagonal(
    patch: &mut Patch,
    tiles: u64,
    firm: Cross,
    vertical: impl Fn(u64) -> Line,
    horizontal: impl Fn(u64) -> Line,
) {
    let onto = |a: Line, b: Line| [a[0] & b[0], a[1] & b[1], a[2] & b[2]];
    let horizontal_first = vertically(onto(horizontal(tiles), firm.row), &vertical);
    let halfway = onto(vertical(tiles), firm.column);
    for row in 0..3 {
        let both = onto(horizontal(halfway[row]), horizontal_first[row]);
        for column in 0..3 {
            patch[row][column] |= both[column];
        }
    }
}

/// `tiles` and wherever a step from them leads, dark or not.
#[inline(always)]
pub(super) fn spread(moves: Moves, tiles: u64, firm: impl FnOnce() -> Cross) -> Patch {
    let row = widened(tiles);
    if matches!(moves, Moves::King) {
        return vertically(row, heightened);
    }
    let column = heightened(tiles);
    let mut patch = [
        [0, column[0], 0],
        [row[0], row[1] | column[1], row[2]],
        [0, column[2], 0],
    ];
    if matches!(moves, Moves::Octile) {
        let firm = firm();
        add_diagonal(&mut patch, tiles, firm, up, left);
        add_diagonal(&mut patch, tiles, firm, up, right);
        add_diagonal(&mut patch, tiles, firm, down, left);
        add_diagonal(&mut patch, tiles, firm, down, right);
    }
    patch
}

/// `tiles` and all of `open` that they lead to without leaving the block.
#[inline(always)]
pub(super) fn flood(moves: Moves, mut tiles: u64, open: u64) -> u64 {
    loop {
        let row = widened(tiles)[1];
        let near = match moves {
            Moves::King => heightened(row)[1],
            Moves::Rook | Moves::Octile => row | heightened(tiles)[1],
        };
        if near & open & !tiles == 0 {
            return tiles;
        }
        tiles |= near & open;
    }
}

//! One step from every tile of a block at once.

use crate::grid::SquareMoves;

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

/// Where some tiles are after stepping left, some after staying and some after stepping right.
#[inline(always)]
fn sideways(leftward: u64, staying: u64, rightward: u64) -> Line {
    let (left, right) = (left(leftward), right(rightward));
    [left[0], left[1] | staying | right[1], right[2]]
}

/// The firm tiles of the blocks that a diagonal step can brush past.
#[derive(Clone, Copy)]
pub(super) struct Cross {
    pub(super) row: Line,
    pub(super) column: Line,
}

/// `tiles` and wherever a step from them leads, dark or not.
#[inline(always)]
pub(super) fn spread(moves: SquareMoves, tiles: u64, firm: impl FnOnce() -> Cross) -> Patch {
    // Every step is one sideways, or none, and then one up or down, or none.
    let level = sideways(tiles, tiles, tiles);
    let (rising, falling) = match moves {
        SquareMoves::King => (level, level),
        SquareMoves::Rook => ([0, tiles, 0], [0, tiles, 0]),
        SquareMoves::Octile => {
            let Cross { row, column } = firm();
            let can_go_left = right(row[0])[2] | right(row[1])[1];
            let can_go_right = left(row[1])[1] | left(row[2])[0];
            let can_go_up = down(column[0])[2] | down(column[1])[1];
            let can_go_down = up(column[1])[1] | up(column[2])[0];
            let (leftward, rightward) = (tiles & can_go_left, tiles & can_go_right);
            (
                sideways(leftward & can_go_up, tiles, rightward & can_go_up),
                sideways(leftward & can_go_down, tiles, rightward & can_go_down),
            )
        }
    };
    let mut patch = [[0; 3]; 3];
    for at in 0..3 {
        let (up, down) = (up(rising[at]), down(falling[at]));
        [patch[0][at], patch[1][at], patch[2][at]] = [up[0], up[1] | level[at] | down[1], down[2]];
    }
    patch
}

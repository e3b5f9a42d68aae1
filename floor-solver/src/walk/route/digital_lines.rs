//! The points along a straight run after its first, on the lattice of the moves.

use core::cmp::Ordering;
use core::iter;

use super::laying::offset;
use crate::grid::{Moves, SquareMoves};
use crate::walk::engine::geometry::Spot;
use crate::walk::ground::{Step, Terrain};
use crate::{Direction, Position};

#[inline(always)]
pub(super) fn point_of(moves: Moves, tile: Position) -> Spot {
    let (row, column) = moves.lattice(tile.row as i64, tile.column as i64);
    Spot::new(row as i32, column as i32)
}

/// Past the top or the left, it wraps to a position that is on no floor.
#[inline(always)]
pub(super) fn tile_at(moves: Moves, point: Spot) -> Position {
    let (row, column) = moves.row_and_column(offset(point));
    Position::new(row as usize, column as usize)
}

/// A shortest way over an offset, as two straight runs.
#[inline(always)]
pub(super) fn runs(moves: Moves, offset: Spot) -> [Spot; 2] {
    // Hexes have one of the two diagonals.
    let is_slanted = (offset.row < 0) != (offset.column < 0);
    offset.runs(moves.on_squares().unwrap_or(if is_slanted {
        SquareMoves::King
    } else {
        SquareMoves::Rook
    }))
}

/// A shortest walk that keeps as near the line as `moves` allow (Bresenham, IBM Systems Journal
/// 1965).
pub(super) fn nearest(from: Spot, to: Spot, moves: Moves) -> impl Iterator<Item = Spot> {
    let [rare, usual] = runs(moves, to - from);
    let count = i64::from(rare.chebyshev());
    let total = count + i64::from(usual.chebyshev());
    let (mut tile, mut error) = (from, total / 2);
    (0..total).map(move |_| {
        error += count;
        let is_rare = error >= total;
        error -= if is_rare { total } else { 0 };
        tile = tile + if is_rare { rare } else { usual }.signum();
        tile
    })
}

/// Every tile whose inside the line between two centres enters (Amanatides and Woo, Eurographics
/// 1987). Where it passes exactly through a corner, the step is diagonal.
pub(super) fn crossed(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let (size, step) = ((to - from).abs(), (to - from).signum());
    let (down, across) = (i64::from(size.row), i64::from(size.column));
    // Below 0, the line leaves the tile through a horizontal side first.
    let (mut tile, mut lead) = (from, across - down);
    iter::from_fn(move || {
        if tile == to {
            return None;
        }
        let order = lead.cmp(&0);
        if order != Ordering::Greater {
            (tile.row, lead) = (tile.row + step.row, lead + 2 * across);
        }
        if order != Ordering::Less {
            (tile.column, lead) = (tile.column + step.column, lead - 2 * down);
        }
        Some(tile)
    })
}

/// What it costs to walk from one point through the others, if each is an open step from the last.
#[inline]
pub(super) fn price_of(
    terrain: &impl Terrain,
    from: Spot,
    mut points: impl Iterator<Item = Spot>,
) -> Option<u64> {
    let board = terrain.board();
    let (_, price) =
        points.try_fold((tile_at(board.moves(), from), 0), |(from, price), point| {
            let to = Some(tile_at(board.moves(), point)).filter(|&to| board.contains(to))?;
            let way = Direction::between(from, to);
            let is_open = (board.is_flat() || board.step(from, way) == Some(to))
                && terrain.allows(from, way, to);
            is_open.then(|| (to, price + u64::from(terrain.price(Step::Toward(way), to))))
        })?;
    Some(price)
}

/// The tiles of a vertical, horizontal or diagonal run.
#[inline(always)]
pub(super) fn straight(from: Spot, run: Spot) -> impl Iterator<Item = Spot> {
    let step = run.signum();
    (0..run.chebyshev()).map(move |steps| from + step * (steps + 1))
}

//! The tiles along a straight run, after its first.

use core::cmp::Ordering;
use core::iter;

use super::geometry::Spot;
use crate::grid::SquareMoves;

/// A shortest walk that keeps as near the line as `moves` allow (Bresenham, IBM Systems Journal
/// 1965).
pub(crate) fn nearest(from: Spot, to: Spot, moves: SquareMoves) -> impl Iterator<Item = Spot> {
    let [rare, usual] = match moves {
        SquareMoves::Rook => (to - from).parts(),
        SquareMoves::King | SquareMoves::Octile => (to - from).runs(moves),
    };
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
pub(crate) fn crossed(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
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

/// Whether each of `tiles` is a step that `moves` allow from the one before.
#[inline(always)]
pub(crate) fn is_walk(
    mut from: Spot,
    tiles: impl Iterator<Item = Spot>,
    moves: SquareMoves,
    is_firm: impl Fn(Spot) -> bool + Copy,
) -> bool {
    for tile in tiles {
        if !(tile - from).is_step(from, moves, is_firm) {
            return false;
        }
        from = tile;
    }
    true
}

/// The tiles of the two [runs](Spot::runs) between two tiles.
pub(crate) fn bent(from: Spot, to: Spot, moves: SquareMoves) -> impl Iterator<Item = Spot> {
    let [first, second] = (to - from).runs(moves);
    straight(from, first).chain(straight(from + first, second))
}

/// The tiles of a vertical, horizontal or diagonal run.
#[inline(always)]
fn straight(from: Spot, run: Spot) -> impl Iterator<Item = Spot> {
    let step = run.signum();
    (0..run.chebyshev()).map(move |steps| from + step * (steps + 1))
}

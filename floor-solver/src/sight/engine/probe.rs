//! Shadowcasting toward one tile. The light that could reach it is under a tile wide on the way, so
//! a wall can narrow it or end it, but never split it.

use super::obstacles::Obstacles;
use super::quadrant::Quadrant;
use super::ray::Ray;
use crate::Position;
use crate::grid::lattice::Offset;
use crate::grid::words;

/// Whether another tile of the eye's level, so many rows and columns away, is seen.
pub(in crate::sight) fn is_seen(
    obstacles: &Obstacles,
    eye: Position,
    (rows, columns): Offset,
) -> bool {
    let is_seen_in = |is_transposed, along: i64, across| {
        let quadrant = obstacles.quadrant(eye, is_transposed, along.signum());
        is_reached(&quadrant, along.abs(), across)
    };
    rows.abs() >= columns.abs() && is_seen_in(false, rows, columns)
        || columns.abs() >= rows.abs() && is_seen_in(true, columns, rows)
}

#[inline(always)]
fn is_reached(quadrant: &Quadrant<'_>, depth: i64, offset: i64) -> bool {
    let walls = quadrant.walls.view();
    let is_wall = |depth, offset| {
        let row = walls.row(quadrant.row_at(depth));
        words::bit(row, (quadrant.eye_column + offset) as usize)
    };
    let [mut low, mut high] = [offset, offset + 1].map(|side| Ray::aimed_before(side, depth));
    for nearer in 1..depth {
        low.advance();
        high.advance();
        let (first, last) = (low.first_touched(), high.last_touched());
        match (is_wall(nearer, first), is_wall(nearer, last)) {
            (true, true) => return false,
            (true, false) => low = Ray::before(last, nearer),
            (false, true) => high = Ray::before(last, nearer),
            (false, false) => {}
        }
    }
    low.advance();
    high.advance();
    is_wall(depth, offset) || (low.first_centre()..=high.last_centre()).contains(&offset)
}

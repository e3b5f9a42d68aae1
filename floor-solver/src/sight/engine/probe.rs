//! Shadowcasting toward one tile. The light that could reach it is under a tile wide on the way, so
//! a wall can narrow it or end it, but never split it.

use super::quadrant::Quadrant;
use super::ray::Ray;
use crate::grid::words;

/// Whether the tile at `depth` and `offset`, which is on the floor, is seen within `quadrant`.
pub(in crate::sight) fn is_seen(quadrant: &Quadrant<'_>, depth: i64, offset: i64) -> bool {
    if depth < offset.abs().max(1) {
        return false;
    }
    let is_wall = |depth, offset| {
        let row = quadrant.walls.row(quadrant.row_at(depth));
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

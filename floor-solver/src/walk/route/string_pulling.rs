//! Path smoothing by string pulling (Botea, Müller and Schaeffer, Journal of Game Development
//! 2004): stretches of a route give way to straight runs where those are free.

use alloc::vec::Vec;

use super::digital_lines::{crossed, nearest, point_of, price_of, tile_at};
use super::way::Waypoint;
use super::{Route, Shape};
use crate::SizeError;
use crate::support::memory;
use crate::walk::engine::geometry::{Area, Spot};
use crate::walk::ground::{Ground, Terrain};

#[derive(Clone, Default)]
pub(super) struct StringPuller {
    /// The route as it was, on the lattice.
    tiles: Vec<Spot>,
    /// Whether each of those is come to by a leap.
    leaps: Vec<bool>,
    /// The places in `tiles` where the runs begin and end.
    ends: Vec<usize>,
}

impl StringPuller {
    /// Lays a route that has tiles out anew, near its straight lines or along them.
    pub(super) fn pull(
        &mut self,
        ground: &Ground<'_>,
        shape: Shape,
        radius: f32,
        route: &mut Route,
    ) -> Result<(), SizeError> {
        let moves = route.moves;
        self.copy(route)?;
        // A run stays on ground of one cost, so that it is never the dearer way.
        let cost = |point: Spot| ground.cost(tile_at(moves, point));
        let mut first = 0;
        while let Some(&next) = self.tiles.get(first + 1) {
            let is_alike = |point: Spot| cost(point) == cost(next);
            let rest = self.tiles[first + 1..].iter().zip(&self.leaps[first + 1..]);
            let last = first
                + rest
                    .take_while(|&(&point, &is_leap)| !is_leap && is_alike(point))
                    .count()
                    .max(1);
            self.add_ends(last, shape, |from, to| match shape {
                Shape::AnyAngle => {
                    price_of(ground, from, crossed(from, to)).is_some()
                        && (ground.costs.is_none() || crossed(from, to).all(is_alike))
                        && (radius == 0.0 || keeps_clear(ground, from, to, radius))
                }
                _ => {
                    price_of(ground, from, nearest(from, to, moves)).is_some()
                        && (ground.costs.is_none() || nearest(from, to, moves).all(is_alike))
                }
            })?;
            first = last;
        }
        self.write(ground, shape, route)
    }

    fn copy(&mut self, route: &Route) -> Result<(), SizeError> {
        self.tiles.clear();
        self.leaps.clear();
        self.ends.clear();
        let mut leaps = route.leaps().map(|(_, to)| to).peekable();
        for tile in route {
            memory::push(&mut self.tiles, point_of(route.moves, tile))?;
            memory::push(&mut self.leaps, leaps.next_if_eq(&tile).is_some())?;
        }
        memory::push(&mut self.ends, 0)
    }

    fn write(&self, ground: &Ground<'_>, shape: Shape, route: &mut Route) -> Result<(), SizeError> {
        let moves = route.moves;
        route.tiles.truncate(1);
        route.waypoints.truncate(1);
        route.is_any_angle = shape == Shape::AnyAngle;
        for run in self.ends.windows(2) {
            let (from, at, is_leap) = (self.tiles[run[0]], self.tiles[run[1]], self.leaps[run[1]]);
            if route.is_any_angle {
                memory::push(&mut route.waypoints, Waypoint { at, is_leap })?;
            }
            let mut push = |point: Spot| memory::push(&mut route.tiles, tile_at(moves, point));
            match shape {
                _ if is_leap => push(at)?,
                Shape::AnyAngle => crossed(from, at).try_for_each(push)?,
                _ => nearest(from, at, moves).try_for_each(push)?,
            }
        }
        if route.is_any_angle {
            route.charge_any_angle(ground);
        } else {
            route.find_waypoints(ground)?;
            route.charge(ground);
        }
        Ok(())
    }

    /// Adds ends up to `last`, with a clear run from each to the next.
    fn add_ends(
        &mut self,
        last: usize,
        shape: Shape,
        is_clear: impl Fn(Spot, Spot) -> bool,
    ) -> Result<(), SizeError> {
        let (tiles, ends) = (&self.tiles, &mut self.ends);
        let sees = |from: usize, to: usize| is_clear(tiles[from], tiles[to]);
        let fixed = ends.len();
        while let Some(&end) = ends.last().filter(|&&end| end < last) {
            let next = end + 1 + farthest(last - end - 1, |more| sees(end, end + 1 + more));
            memory::push(ends, next)?;
        }
        // Each end is as far on as it could be, which is past the corner that it rounds. Going
        // back, move it toward that corner, or drop it.
        let mut kept = ends.len() - 1;
        for index in (fixed..kept).rev() {
            let (before, end, after) = (ends[index - 1], ends[index], ends[kept]);
            if sees(before, after) {
                continue;
            }
            let back = farthest(end - before - 1, |back| sees(end - back, after));
            let is_better = |moved: usize| {
                let length = |via: usize| {
                    (tiles[via] - tiles[before]).euclidean()
                        + (tiles[after] - tiles[via]).euclidean()
                };
                (shape != Shape::AnyAngle || length(moved) < length(end)) && sees(before, moved)
            };
            kept -= 1;
            ends[kept] = Some(end - back)
                .filter(|&moved| is_better(moved))
                .unwrap_or(end);
        }
        ends.drain(fixed..kept);
        Ok(())
    }
}

/// Whether the line between two centres keeps `radius` from every place that is not free.
fn keeps_clear(ground: &Ground<'_>, from: Spot, to: Spot, radius: f32) -> bool {
    let (line, around) = (to - from, Area::at(from).union(Area::at(to)));
    // Twice the line's length, times the distance from a centre that keeps its whole tile clear.
    let needed = f64::from(line.row.abs())
        + f64::from(line.column.abs())
        + 2.0 * f64::from(radius) * line.euclidean();
    let is_clear = |tile: Spot| {
        let off = tile - from;
        let across = i64::from(line.row) * i64::from(off.column)
            - i64::from(line.column) * i64::from(off.row);
        around.gap(tile) != Spot::ZERO
            || 2.0 * across.abs() as f64 >= needed
            || ground.is_free(tile.position())
    };
    crossed(from, to)
        .chain([from])
        .all(|tile| Area::at(tile).grown().tiles().all(is_clear))
}

/// A number up to `most` that `holds`, where the next does not, by doubling and then halving.
/// It holds for 0.
fn farthest(most: usize, holds: impl Fn(usize) -> bool) -> usize {
    let (mut good, mut bad) = (0, most + 1);
    while good < most && bad > most {
        let next = (2 * good + 1).min(most);
        *(if holds(next) { &mut good } else { &mut bad }) = next;
    }
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        *(if holds(middle) { &mut good } else { &mut bad }) = middle;
    }
    good
}

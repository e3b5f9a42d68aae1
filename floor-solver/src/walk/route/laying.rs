//! From what a search has found to a route's waypoints, tiles and cost.

use super::Route;
use super::digital_lines::{point_of, tile_at};
use super::way::Waypoint;
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::walk::engine::field::Field;
use crate::walk::engine::geometry::Spot;
use crate::walk::ground::{Lengths, Step, Terrain};
use crate::{Direction, Position, SizeError};

/// Tiles are written so many at a time, since the end of a run is hard to predict.
const BATCH: usize = 8;

/// For each step in reading order, the offsets of a batch of tiles, with wrapping.
static STRIDES: [[Position; BATCH]; 9] = {
    let (mut strides, mut index) = ([[Position::new(0, 0); BATCH]; 9], 0);
    while index < 9 * BATCH {
        let (step, times) = ((index / BATCH) as isize, (index % BATCH) as isize + 1);
        let (row, column) = ((step / 3 - 1) * times, (step % 3 - 1) * times);
        strides[index / BATCH][index % BATCH] = Position::new(row as usize, column as usize);
        index += 1;
    }
    strides
};

/// The straight steps, the diagonal ones and the links of a route, each counted so many times.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally([u64; 3]);

impl Tally {
    fn add(&mut self, step: Step, times: u64) {
        match step {
            Step::Toward(direction) => self.0[usize::from(direction.is_diagonal())] += times,
            Step::Link(cost) => self.0[2] += u64::from(cost),
        }
    }

    fn measure(self, lengths: Lengths) -> f64 {
        lengths.measure(self.0[0], self.0[1]) + self.0[2] as f64
    }

    /// As a map would count it, which is what a range is held against.
    pub(super) fn price(self, lengths: Lengths) -> u64 {
        let each = [lengths.straight, lengths.diagonal, lengths.scale];
        each.into_iter()
            .zip(self.0)
            .map(|(each, count)| u64::from(each) * count)
            .sum()
    }
}

impl Route {
    /// Becomes the way between a tile that has a value and the seed that it comes from, in the
    /// direction of walking.
    pub(crate) fn follow(&mut self, field: &Field, tile: Position) -> Result<(), SizeError> {
        let mut lay = || {
            self.trace(field, tile)?;
            if !field.rule.is_backward {
                self.tiles.reverse();
            }
            self.straighten_tiles(field)
        };
        lay().map(drop).inspect_err(|_| self.clear(self.moves))
    }

    /// Appends `tile`, and the tiles by which the search came to it. Where there is a choice, it
    /// takes a straight step, and keeps its direction.
    pub(super) fn trace(&mut self, field: &Field, tile: Position) -> Result<(), SizeError> {
        let mut next = Some((tile, None));
        while let Some((tile, last)) = next {
            memory::push(&mut self.tiles, tile)?;
            let is_slanted = |step| {
                matches!(step, Step::Toward(way) if way.is_diagonal())
                    && self.moves.on_squares().is_some()
            };
            let steps = field
                .ways_back(tile)
                .map(|(before, edge)| (before, edge.step));
            next = (steps.min_by_key(|&(_, step)| (is_slanted(step), Some(step) != last)))
                .map(|(before, step)| (before, Some(step)));
        }
        Ok(())
    }

    /// Makes a natural route of tiles that are each a step from the last.
    pub(super) fn straighten_tiles(&mut self, terrain: &impl Terrain) -> Result<Tally, SizeError> {
        self.find_waypoints(terrain)?;
        self.straighten_over(terrain);
        self.write_tiles()?;
        Ok(self.charge(terrain))
    }

    pub(super) fn find_waypoints(&mut self, terrain: &impl Terrain) -> Result<(), SizeError> {
        self.waypoints.clear();
        for index in 0..self.tiles.len() {
            let (from, to) = (self.tiles[index.saturating_sub(1)], self.tiles[index]);
            let is_beside = self.moves.steps_over(offset(
                point_of(self.moves, to) - point_of(self.moves, from),
            )) <= 1;
            let is_plain = terrain.board().is_flat() && terrain.link(from, to).is_none();
            let is_step = || {
                terrain.step_between(from, to) == Some(Step::Toward(Direction::between(from, to)))
            };
            self.add_waypoint(
                point_of(self.moves, to),
                index > 0 && !(is_beside && (is_plain || is_step())),
            )?;
        }
        Ok(())
    }

    /// Goes on to a point by one straight run, or by a leap.
    #[inline]
    pub(super) fn add_waypoint(&mut self, at: Spot, is_leap: bool) -> Result<(), SizeError> {
        let (kept, waypoint) = (self.waypoints.len(), Waypoint { at, is_leap });
        memory::push(&mut self.waypoints, waypoint)?;
        let kept = put(&mut self.waypoints, kept, waypoint);
        self.waypoints.truncate(kept);
        Ok(())
    }

    /// Writes the tiles from the waypoints, and counts the steps of the runs.
    pub(super) fn write_tiles(&mut self) -> Result<Tally, SizeError> {
        vectorised!(simd::detect(), self.write_runs())
    }

    #[inline(always)]
    fn write_runs(&mut self) -> Result<Tally, SizeError> {
        self.tiles.clear();
        let (moves, mut tally, mut last) = (self.moves, Tally::default(), None);
        for &Waypoint { at, is_leap } in &self.waypoints {
            let Some(from) = last.replace(at).filter(|_| !is_leap) else {
                memory::push(&mut self.tiles, tile_at(moves, at))?;
                continue;
            };
            let (count, step) = ((at - from).chebyshev(), (at - from).signum());
            memory::reserve(&mut self.tiles, count as usize + BATCH)?;
            match moves.on_squares() {
                Some(_) => {
                    let (mut tile, end) = (from, self.tiles.len() + count as usize);
                    let offsets = &STRIDES[(3 * step.row + step.column + 4) as usize];
                    while self.tiles.len() < end {
                        let Position { row, column } = tile.position();
                        let mut batch = *offsets;
                        for tile in &mut batch {
                            tile.row = tile.row.wrapping_add(row);
                            tile.column = tile.column.wrapping_add(column);
                        }
                        self.tiles.extend_from_slice(&batch);
                        tile = Spot::of(batch[BATCH - 1]);
                    }
                    self.tiles.truncate(end);
                }
                None => self
                    .tiles
                    .extend((1..count + 1).map(|steps| tile_at(moves, from + step * steps))),
            }
            tally.0[usize::from(step.is_diagonal())] += count as u64;
        }
        Ok(tally)
    }

    /// Sets the length and the cost, where there is no leap and every tile has one cost.
    pub(super) fn charge_evenly(&mut self, steps: Tally, lengths: Lengths, cost: u8) -> Tally {
        let costs = Tally(steps.0.map(|count| count * u64::from(cost)));
        (self.length, self.cost) = (steps.measure(lengths), costs.measure(lengths));
        costs
    }

    /// Sets the length and the cost, a step at a time.
    pub(super) fn charge(&mut self, terrain: &impl Terrain) -> Tally {
        let (mut steps, mut costs) = (Tally::default(), Tally::default());
        let mut leaps = self.leaps().peekable();
        for pair in self.tiles.windows(2) {
            let leap = leaps
                .next_if_eq(&(pair[0], pair[1]))
                .and_then(|(from, to)| terrain.step_between(from, to));
            let step = leap.unwrap_or(Step::Toward(Direction::between(pair[0], pair[1])));
            steps.add(step, 1);
            costs.add(step, terrain.cost(pair[1]).into());
        }
        drop(leaps);
        (self.length, self.cost) = (
            steps.measure(terrain.lengths()),
            costs.measure(terrain.lengths()),
        );
        costs
    }

    /// Sets the length and the cost of an any-angle route, whose runs each lie on tiles of one cost.
    pub(super) fn charge_any_angle(&mut self, terrain: &impl Terrain) {
        let (lengths, mut length, mut cost) = (terrain.lengths(), 0.0, 0.0);
        for pair in self.waypoints.windows(2) {
            let (from, to) = (pair[0].at.position(), pair[1].at.position());
            let (run, times) = match pair[1]
                .is_leap
                .then(|| terrain.step_between(from, to))
                .flatten()
            {
                Some(Step::Link(cost)) => (f64::from(cost), 1),
                Some(Step::Toward(way)) => (
                    Spot::new(way.rows() as i32, way.columns() as i32).euclidean()
                        * lengths.measure(1, 0),
                    terrain.cost(to),
                ),
                None => (
                    (pair[1].at - pair[0].at).euclidean() * lengths.measure(1, 0),
                    terrain.cost(to),
                ),
            };
            (length, cost) = (length + run, cost + run * f64::from(times));
        }
        (self.length, self.cost) = (length, cost);
    }
}

#[inline]
pub(super) fn offset(spot: Spot) -> (i64, i64) {
    (spot.row.into(), spot.column.into())
}

/// Writes a waypoint after the first `kept`, or lengthens the last run to it. Returns how many
/// there are then.
#[inline(always)]
pub(super) fn put(waypoints: &mut [Waypoint], kept: usize, next: Waypoint) -> usize {
    let index = match waypoints[..kept] {
        _ if next.is_leap => kept,
        [.., last] if last.at == next.at => return kept,
        [.., before, last]
            if !last.is_leap && (last.at - before.at).signum() == (next.at - last.at).signum() =>
        {
            kept - 1
        }
        _ => kept,
    };
    waypoints[index] = next;
    index + 1
}

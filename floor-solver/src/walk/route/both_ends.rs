//! Dijkstra's algorithm from the start and from the goals by turns, until the two meet (Pohl, 1971).
//! It needs no close estimate, so it suits terrain whose costs differ, and boards with links.

use core::ops::ControlFlow;

use super::Route;
use crate::walk::WalkError;
use crate::walk::engine::dijkstra::{Dijkstra, Entry};
use crate::walk::engine::field::Field;
use crate::walk::engine::frontier::Halt;
use crate::walk::engine::geometry::Spot;
use crate::walk::engine::tilt::Tilt;
use crate::walk::ground::{Arrival, Ground};
use crate::{Position, SizeError, TileSet};

const FORWARD: usize = 0;
const BACKWARD: usize = 1;
/// The most tiles that one side expands before the other has a turn.
const TURN: u64 = 512;

#[derive(Clone, Default)]
struct Side {
    field: Field,
    search: Dijkstra,
    expanded: u64,
    /// How many of its blocks have been looked for on the other side.
    compared: usize,
}

#[derive(Clone, Default)]
pub(super) struct BothEnds {
    sides: [Side; 2],
    has_listed_goals: bool,
    /// Whether the two sides have loaded a block in common, before which they cannot meet.
    are_near: bool,
    /// The cost of the best route so far, or until there is one, the least that is out of range.
    best: u64,
    meeting: Option<Position>,
}

impl Side {
    fn start(
        &mut self,
        ground: &Ground<'_>,
        is_backward: bool,
        (range, tilt): (Option<f64>, Tilt),
        places: &[Spot],
    ) -> Result<(), SizeError> {
        self.field.start_on(ground, is_backward, range)?;
        self.field.rule.tilt = if is_backward { tilt.reversed() } else { tilt };
        self.search.start(&self.field, ground.cost_bounds())?;
        (self.expanded, self.compared) = (0, 0);
        // A goal that lies lower gives back what the way down to it is let off.
        let highest = tilt.least_drop(Spot::ZERO, places);
        places.iter().try_for_each(|&place| {
            let value = (tilt.drop(place) - highest) as u32;
            (self.search).seed(&mut self.field, ground, place.position(), value)
        })
    }
}

impl BothEnds {
    /// With no goals, the search goes everywhere within range.
    pub(super) fn start(
        &mut self,
        ground: &Ground<'_>,
        start: Position,
        (goals, has_other_goals): (&[Spot], bool),
        range: Option<f64>,
    ) -> Result<(), SizeError> {
        let start = Spot::of(start);
        let tilt = Tilt::toward(ground, start, if has_other_goals { &[] } else { goals });
        self.sides[FORWARD].start(ground, false, (range, tilt), &[start])?;
        self.has_listed_goals = !goals.is_empty();
        if self.has_listed_goals {
            self.sides[BACKWARD].start(ground, true, (range, tilt), goals)?;
        }
        let beyond = ground.lengths.within(range).saturating_add(1);
        self.best = beyond.saturating_sub(tilt.least_drop(start, goals) as u64);
        (self.meeting, self.are_near) = (None, false);
        Ok(())
    }

    /// The search from the start. Other searches may borrow it while this one is not going on.
    pub(super) fn forward(&mut self) -> &mut Field {
        &mut self.sides[FORWARD].field
    }

    pub(super) fn advance(
        &mut self,
        ground: &Ground<'_>,
        kept: Option<(&TileSet, Arrival)>,
        effort: &mut u64,
    ) -> Result<Halt, WalkError> {
        // The two sides must not meet in a zone, and a kept set of goals is never listed.
        let is_two_sided = self.has_listed_goals && ground.zones.is_none() && kept.is_none();
        while *effort > 0 {
            let [forward, backward] = &mut self.sides;
            let behind = if is_two_sided {
                backward.search.radius()
            } else {
                Some(0)
            };
            let Some(radii) = forward
                .search
                .radius()
                .zip(behind)
                .filter(|radii| radii.0 + radii.1 < self.best)
            else {
                return Ok(self.meeting.map_or(Halt::Exhausted, |_| Halt::Arrived(0)));
            };
            let (side, other, others_radius) =
                match is_two_sided && backward.search.len() < forward.search.len() {
                    true => (backward, forward, radii.0),
                    false => (forward, backward, radii.1),
                };
            let (before, turn) = (
                side.expanded,
                (side.expanded / 8).clamp(16, TURN).min(*effort),
            );
            side.search
                .advance(&mut side.field, Some(ground), &mut |field, entries| {
                    if self.has_listed_goals && !self.are_near {
                        let fresh = &field.explored.blocks()[side.compared..];
                        self.are_near = fresh
                            .iter()
                            .any(|&block| other.field.explored.is_loaded(block as usize));
                        side.compared += fresh.len();
                    }
                    for &Entry { value, cell } in entries.iter().take_while(|_| self.are_near) {
                        if other
                            .field
                            .explored
                            .is_loaded(field.layout.block_of(cell as usize))
                        {
                            let rest = other.field.values[cell as usize];
                            let cost = u64::from(value) + u64::from(rest);
                            if rest < field.rule.beyond && cost < self.best {
                                (self.best, self.meeting) =
                                    (cost, Some(field.layout.tile(cell as usize)));
                            }
                        }
                    }
                    if let Some((goals, arrival)) = kept {
                        for &Entry { value, cell } in entries {
                            let tile = || field.layout.tile(cell as usize);
                            if u64::from(value) < self.best
                                && ground.has_arrived(tile(), arrival, goals)
                            {
                                (self.best, self.meeting) = (value.into(), Some(tile()));
                            }
                        }
                    }
                    side.expanded += entries.len() as u64;
                    match side.expanded - before >= turn
                        || u64::from(entries[0].value) + others_radius >= self.best
                    {
                        true => ControlFlow::Break(()),
                        false => ControlFlow::Continue(()),
                    }
                })?;
            *effort = effort.saturating_sub((side.expanded - before).max(1));
        }
        Ok(Halt::OutOfEffort)
    }

    /// Appends the tiles of the route that has been found.
    pub(super) fn trace(&self, route: &mut Route) -> Result<(), SizeError> {
        let (meeting, [forward, backward]) = (self.meeting.unwrap_or_default(), &self.sides);
        route.trace(&forward.field, meeting)?;
        route.tiles.reverse();
        if self.are_near && backward.field.get(meeting).is_some() {
            route.tiles.pop();
            route.trace(&backward.field, meeting)?;
        }
        Ok(())
    }

    /// Begins to look whether the goals lie in a pocket, while another search looks for the route.
    pub(super) fn start_pocket(
        &mut self,
        ground: &Ground<'_>,
        goals: &[Spot],
    ) -> Result<(), SizeError> {
        self.sides[BACKWARD].start(&without_zones(ground), true, (None, Tilt::default()), goals)
    }

    /// Looks on until so many tiles have been seen in all. Returns whether that was the whole
    /// pocket, and `start` is not in it.
    pub(super) fn is_shut_in(&mut self, ground: &Ground<'_>, start: Position, tiles: u64) -> bool {
        let Side {
            field,
            search,
            expanded,
            ..
        } = &mut self.sides[BACKWARD];
        let outcome = search.advance(field, Some(&without_zones(ground)), &mut |_, entries| {
            *expanded += entries.len() as u64;
            if *expanded < tiles {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        outcome.is_ok() && search.radius().is_none() && field.get(start).is_none()
    }
}

fn without_zones<'a>(ground: &Ground<'a>) -> Ground<'a> {
    let mut ground = *ground;
    ground.zones = None;
    ground
}

//! The safest route, by searches over each place's clearance: its distance to a dark tile.
//!
//! ```text
//! find the most clearance that any route within range can keep to, by bisection
//! over the places that have that much, find the route of least exposure
//! ```
//!
//! The first alone would hug the walls all the way whenever a door or an end lies beside one.

use alloc::vec::Vec;
use core::mem;

use super::clearance::Clearances;
use super::graphs::{Steps, heuristic};
use crate::support::memory;
use crate::walk::engine::a_star::{self, Graph};
use crate::walk::engine::field::{Edge, Field, UNREACHED};
use crate::walk::engine::frontier::{Frontier, Halt};
use crate::walk::engine::geometry::{Ruler, Spot};
use crate::walk::engine::goals::Goals;
use crate::walk::ground::{Ground, Step};
use crate::{Position, SizeError};

/// True lengths, whatever the moves.
const TRUE: Ruler = Ruler {
    straight: 70,
    diagonal: 99,
};
const KING_STEPS: Ruler = Ruler {
    straight: 1,
    diagonal: 1,
};

/// A step's exposure is its length, times its cost, times the sum of this for its two ends.
#[inline(always)]
fn danger(clearance: u16) -> u64 {
    ((1 << 24) / u32::from(clearance)).into()
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    /// Is there a route with this much clearance?
    #[default]
    Probe,
    LeastExposed,
    Cheapest,
}

#[derive(Clone, Default)]
pub(super) struct Safest {
    clearances: Clearances,
    stage: Stage,
    /// The most clearance known to be possible, and the most that may be.
    possible: [u16; 2],
    /// The clearance that this stage keeps to.
    least: u16,
    /// For so many king's moves from a goal, the least exposure that they can have, since each
    /// gains at most one in clearance.
    estimates: Vec<u64>,
    edges: Vec<Edge>,
}

/// What the searches share. The field's values hold the clearances that have been measured.
pub(super) struct Task<'a> {
    pub(super) frontier: &'a mut Frontier,
    pub(super) field: &'a mut Field,
    pub(super) ground: &'a Ground<'a>,
    pub(super) start: Position,
    pub(super) goals: &'a Goals,
    /// The dearest route that is wanted, by the ground's ruler.
    pub(super) limit: u64,
}

impl Safest {
    pub(super) fn start(&mut self, mut task: Task<'_>) -> Result<(), SizeError> {
        let ground = task.ground;
        Steps::start(task.field, ground, task.start)?;
        self.clearances.start(ground)?;
        let at_start = self.clearances.at(ground, task.start, None)?;
        task.field.values[task.field.layout.cell(task.start)] = at_start.into();
        let (mut at_goal, mut farthest) = (0, 0);
        for goal in task.goals.tiles() {
            at_goal = at_goal.max(self.clearances.at(ground, goal.position(), None)?);
            farthest = farthest.max((*goal - Spot::of(task.start)).chebyshev());
        }
        self.estimates.clear();
        memory::reserve(&mut self.estimates, 2 * farthest as usize + 1)?;
        self.estimates
            .extend((0..=2 * farthest as u32).scan(0, |so_far, steps| {
                let at = |steps: u32| {
                    danger(at_goal.saturating_add(steps.try_into().unwrap_or(u16::MAX)))
                };
                Some(mem::replace(
                    so_far,
                    *so_far + TRUE.straight * (at(steps) + at(steps + 1)),
                ))
            }));
        self.possible = [0, at_start.min(at_goal)];
        self.probe(&mut task, self.possible[1])
    }

    /// The least exposed route is out of range: looks for the cheapest with as much clearance.
    /// Returns whether that is a new search.
    pub(super) fn economise(&mut self, mut task: Task<'_>) -> Result<bool, SizeError> {
        let is_new = self.stage == Stage::LeastExposed;
        self.begin(&mut task, Stage::Cheapest, self.least)
            .map(|()| is_new)
    }

    fn probe(&mut self, task: &mut Task<'_>, least: u16) -> Result<(), SizeError> {
        // Every route has a clearance of 1, and with no range any route will do.
        let is_settled = self.possible == [0, 1] && task.limit == u64::MAX - 1;
        self.begin(
            task,
            if is_settled {
                Stage::LeastExposed
            } else {
                Stage::Probe
            },
            least,
        )
    }

    fn begin(&mut self, task: &mut Task<'_>, stage: Stage, least: u16) -> Result<(), SizeError> {
        (self.stage, self.least) = (stage, least);
        let (board, start) = (task.ground.board, Spot::of(task.start));
        let (step, limit) = match stage {
            // Buckets narrow enough for the middle of a large hall.
            Stage::LeastExposed => (
                TRUE.straight * danger(least.saturating_add(32)),
                u64::MAX - 1,
            ),
            Stage::Probe | Stage::Cheapest => (task.ground.cheapest_ruler().straight, task.limit),
        };
        task.frontier.start(
            Spot::new(board.rows() as i32, board.columns() as i32),
            start,
            0,
            step,
            limit,
        )
    }

    pub(super) fn advance(
        &mut self,
        mut task: Task<'_>,
        effort: &mut u64,
    ) -> Result<Halt, SizeError> {
        loop {
            let halt = self.search(&mut task, effort)?;
            match (self.stage, halt) {
                (Stage::Probe, Halt::Arrived(_)) => self.possible[0] = self.least,
                (Stage::Probe, Halt::Exhausted) => self.possible[1] = self.least - 1,
                _ => return Ok(halt),
            }
            match self.possible {
                [0, 0] => return Ok(Halt::Exhausted),
                [low, high] if low == high => self.begin(&mut task, Stage::LeastExposed, low)?,
                [low, high] => {
                    self.probe(&mut task, low + (high - low).div_ceil(2))?;
                }
            }
        }
    }

    fn search(&mut self, task: &mut Task<'_>, effort: &mut u64) -> Result<Halt, SizeError> {
        let (ground, goals, is_exposure) =
            (task.ground, task.goals, self.stage == Stage::LeastExposed);
        let ruler = if is_exposure {
            (TRUE, TRUE.straight)
        } else {
            ground.lengths.ruler(ground.board.moves())
        };
        let least_way = heuristic(
            ground,
            goals,
            if is_exposure {
                KING_STEPS
            } else {
                ground.cheapest_ruler()
            },
        );
        let estimates = &self.estimates;
        let estimate = |tile| match is_exposure {
            true => estimates[least_way(tile).min(estimates.len() as u64 - 1) as usize],
            false => least_way(tile),
        };
        let mut graph = Clear {
            steps: Steps {
                field: task.field,
                ground,
                goals,
                ruler,
            },
            clearances: &mut self.clearances,
            edges: &mut self.edges,
            least: self.least,
            is_exposure,
        };
        a_star::advance(task.frontier, &mut graph, estimate, effort)
    }
}

/// The steps between places that have enough clearance.
struct Clear<'a> {
    steps: Steps<'a>,
    clearances: &'a mut Clearances,
    edges: &'a mut Vec<Edge>,
    least: u16,
    is_exposure: bool,
}

impl Graph for Clear<'_> {
    fn is_goal(&self, tile: Spot) -> bool {
        self.steps.is_goal(tile)
    }

    #[inline(always)]
    fn successors(
        &mut self,
        tile: Spot,
        mut visit: impl FnMut(Spot, u64) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        let (ground, cell) = (
            self.steps.ground,
            self.steps.field.layout.cell(tile.position()),
        );
        self.steps.field.open(ground, cell);
        self.edges.clear();
        self.steps
            .field
            .successors(cell, |edge| memory::push(self.edges, edge))?;
        let here = self.steps.field.values[cell] as u16;
        for &edge in self.edges.iter() {
            let (next, price) = self.steps.follow(tile, cell, edge);
            let known = &mut self.steps.field.values[edge.cell];
            if *known == UNREACHED {
                let beside = matches!(edge.step, Step::Toward(_)).then_some(here);
                *known = self.clearances.at(ground, next.position(), beside)?.into();
            }
            if *known >= self.least.into() {
                visit(
                    next,
                    price
                        * if self.is_exposure {
                            danger(here) + danger(*known as u16)
                        } else {
                            1
                        },
                )?;
            }
        }
        Ok(())
    }
}

//! Routes on plain squares of one cost.
//!
//! ```text
//! nothing in the way      the direct route
//! an index                the subgoal graph
//! otherwise               jump points
//! ```
//!
//! On a prepared floor, these first pay no heed to blocked tiles. No route is shorter than that, so
//! if it can slip round them at the same length, it is the answer. If not, jump points search again
//! round the few that were in its way, and only after that round all of them.

use alloc::vec::Vec;

use super::Route;
use super::laying::Tally;
use super::way::Waypoint;
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::frontier::{Frontier, Halt};
use crate::walk::engine::geometry::{Ruler, Spot};
use crate::walk::engine::goals::Goals;
use crate::walk::engine::jump_points;
use crate::walk::engine::rays::Rays;
use crate::walk::engine::runs::{self, Run};
use crate::walk::engine::scan_cache::{LazyScans, ScanCache};
use crate::walk::engine::slip::Slip;
use crate::walk::engine::subgoal_graph::{GraphSearch, MOST_GOALS, SubgoalGraph};
use crate::walk::ground::{Ground, Lengths};

/// After so many searches, or with more blocked places in the way, it heeds them all.
const MOST_TRIES: u32 = 4;
const MOST_AVOIDED: usize = 24;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Engine {
    Direct,
    Corners,
    /// Over the prepared floor's own bits.
    #[default]
    JumpPoints,
    /// Over a copy of those, in which the blocked places met so far are closed.
    RoundSome,
    /// Over a copy of the ground with all that is in the way.
    RoundAll,
}

#[derive(Clone, Default)]
pub(super) struct FastPaths {
    engine: Engine,
    moves: SquareMoves,
    start: Spot,
    limit: u64,
    tries: u32,
    /// The route found, from its end back to its start. A bent line joins each tile to the next.
    turns: Vec<Spot>,
    runs: Vec<Run>,
    slip: Slip,
    rays: Rays,
    cache: ScanCache,
    corners: GraphSearch,
}

#[inline]
fn index<'a>(ground: &Ground<'a>) -> Option<(&'a SubgoalGraph, &'a Scans)> {
    let is_natural = ground.lengths == Lengths::natural(ground.board.moves());
    (ground.prepared?.corners.as_ref())
        .filter(|_| is_natural)
        .zip(ground.scans())
}

#[inline(always)]
fn straighten(
    runs: &mut Vec<Run>,
    moves: SquareMoves,
    scans: Scans<&[u8]>,
    start: Spot,
    turns: impl ExactSizeIterator<Item = Spot>,
) -> Result<(), SizeError> {
    runs::follow(runs, moves, start, turns)?;
    runs::straighten(
        runs,
        moves,
        #[inline(always)]
        |from, step: Spot| {
            step.is_step(
                from,
                moves,
                #[inline(always)]
                |at| scans.is_firm(at),
            )
        },
        #[inline(always)]
        |from, step, most| scans.cast(moves, from, step, most),
    );
    Ok(())
}

impl FastPaths {
    /// No route longer than `limit` by `ruler` is wanted.
    pub(super) fn start(
        &mut self,
        frontier: &mut Frontier,
        (ground, moves): (&Ground<'_>, SquareMoves),
        (start, goals): (Spot, &Goals),
        (ruler, limit): (Ruler, u64),
    ) -> Result<(), SizeError> {
        (self.moves, self.start, self.limit, self.tries) = (moves, start, limit, 1);
        self.turns.clear();
        let is_open = |from: Spot, run: Spot| {
            let (step, count) = (run.signum(), run.chebyshev());
            count
                == match ground.scans() {
                    Some(scans) => scans.view().cast(moves, from, step, count),
                    None => ground.cast(moves, from, step, count),
                }
        };
        let length = |goal: &Spot| ruler.measure(*goal - start);
        let is_direct = |goal: &Spot| {
            let [first, second] = (*goal - start).runs(moves);
            // The straight run is the quicker to test.
            length(goal) <= limit && is_open(start + first, second) && is_open(start, first)
        };
        let nearest = goals.tiles().iter().copied().min_by_key(length);
        if let Some(goal) = nearest.filter(is_direct) {
            self.engine = Engine::Direct;
            return memory::push(&mut self.turns, goal);
        }
        if let Some(index) = index(ground).filter(|_| goals.tiles().len() <= MOST_GOALS) {
            let others = (goals.tiles().iter().copied()).filter(|&goal| Some(goal) != nearest);
            let direct = others.filter(is_direct).min_by_key(length);
            let steps = u32::try_from(limit.div_ceil(ruler.straight)).ok();
            self.engine = Engine::Corners;
            return self.corners.start(index, start, goals, direct, steps);
        }
        let engine = ground
            .scans()
            .map_or(Engine::RoundAll, |_| Engine::JumpPoints);
        self.start_jump_points(frontier, ground, goals, engine)
    }

    fn start_jump_points(
        &mut self,
        frontier: &mut Frontier,
        ground: &Ground<'_>,
        goals: &Goals,
        engine: Engine,
    ) -> Result<(), SizeError> {
        let size = Spot::new(ground.board.rows() as i32, ground.board.columns() as i32);
        let ruler = ground.lengths.ruler(self.moves.into()).0;
        if engine == Engine::RoundAll {
            self.cache.start(size, None)?;
        }
        self.rays.forget(size)?;
        self.engine = engine;
        let estimate = goals.estimate(ruler, self.start);
        frontier.start(size, self.start, estimate, ruler.straight, self.limit)
    }

    pub(super) fn advance(
        &mut self,
        frontier: &mut Frontier,
        ground: &Ground<'_>,
        goals: &Goals,
        effort: &mut u64,
    ) -> Result<Halt, SizeError> {
        loop {
            let halt = self.search(frontier, ground, goals, effort)?;
            if !matches!(halt, Halt::Arrived(_)) || self.find_runs(ground)? {
                return Ok(halt);
            }
            let engine = self.avoid(ground)?;
            self.start_jump_points(frontier, ground, goals, engine)?;
        }
    }

    /// Fills in the turns if it arrives.
    fn search(
        &mut self,
        frontier: &mut Frontier,
        ground: &Ground<'_>,
        goals: &Goals,
        effort: &mut u64,
    ) -> Result<Halt, SizeError> {
        let moves = || (self.moves, ground.lengths.ruler(self.moves.into()).0);
        let halt = match (self.engine, index(ground), ground.scans()) {
            (Engine::Direct, ..) => return Ok(Halt::Arrived(0)),
            (Engine::Corners, Some((graph, _)), _) => {
                let halt = self.corners.advance(graph, goals, effort)?;
                if let Halt::Arrived(_) = halt {
                    self.corners.trace(graph, &mut self.turns)?;
                }
                return Ok(halt);
            }
            (Engine::JumpPoints, _, Some(scans)) => jump_points::advance(
                frontier,
                &mut self.rays,
                scans.view(),
                goals,
                moves(),
                effort,
            )?,
            _ => {
                let mut ground = *ground;
                ground.blocked = ground.blocked.filter(|_| self.engine == Engine::RoundAll);
                let scans = LazyScans::new(&mut self.cache, &ground, self.moves);
                jump_points::advance(frontier, &mut self.rays, scans, goals, moves(), effort)?
            }
        };
        if let Halt::Arrived(node) = halt {
            self.turns.clear();
            frontier.trace(node, &mut self.turns)?;
        }
        Ok(halt)
    }

    /// Makes runs of the turns, and returns whether they pass all the blocked tiles.
    fn find_runs(&mut self, ground: &Ground<'_>) -> Result<bool, SizeError> {
        let (moves, start) = (self.moves, self.start);
        let cast = |from, step, most| ground.cast(moves, from, step, most);
        let scans = ground.scans().filter(|_| self.engine != Engine::RoundAll);
        if scans.is_some() && ground.blocked.is_some() {
            self.slip.lay(moves, (start, &self.turns), cast)?;
            runs::follow(&mut self.runs, moves, start, self.slip.ends.iter().copied())?;
            return Ok(self.slip.stuck.is_empty());
        }
        let (runs, turns) = (&mut self.runs, self.turns.iter().rev().copied());
        let Some(scans) = scans.map(Scans::view) else {
            runs::follow(runs, moves, start, turns)?;
            runs::straighten(runs, moves, |_, _| true, cast);
            return Ok(true);
        };
        // With the moves known, the tests of a step lose their branches.
        vectorised!(
            simd::detect(),
            match moves {
                SquareMoves::King => straighten(runs, SquareMoves::King, scans, start, turns),
                SquareMoves::Rook => straighten(runs, SquareMoves::Rook, scans, start, turns),
                SquareMoves::Octile => straighten(runs, SquareMoves::Octile, scans, start, turns),
            }
        )?;
        Ok(true)
    }

    /// Closes the blocked places that the route was stuck at. Returns how to search next.
    #[cold]
    fn avoid(&mut self, ground: &Ground<'_>) -> Result<Engine, SizeError> {
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return Ok(Engine::RoundAll);
        }
        let mut bare = *ground;
        bare.blocked = None;
        if self.engine != Engine::RoundSome {
            let size = Spot::new(ground.board.rows() as i32, ground.board.columns() as i32);
            let floor = ground
                .prepared
                .map(|floor| (floor.fingerprint, ground.unit, self.moves));
            self.cache.start(size, floor)?;
        }
        let mut scans = LazyScans::new(&mut self.cache, &bare, self.moves);
        for &[from, to] in &self.slip.stuck {
            let [first, second] = (to - from).runs(self.moves);
            for (mut tile, run) in [(from, first), (from + first, second)] {
                let (step, end) = (run.signum(), tile + run);
                loop {
                    tile =
                        tile + step * ground.cast(self.moves, tile, step, (end - tile).chebyshev());
                    if tile == end {
                        break;
                    }
                    let sides = step
                        .parts()
                        .into_iter()
                        .filter(|_| self.moves == SquareMoves::Octile);
                    for place in sides.chain([step]).map(|step| tile + step) {
                        if !ground.is_free(place.position()) && scans.close(place)? > MOST_AVOIDED {
                            return Ok(Engine::RoundAll);
                        }
                    }
                    tile = tile + step;
                }
            }
        }
        Ok(Engine::RoundSome)
    }

    /// Writes the route that has arrived.
    pub(super) fn lay(&self, ground: &Ground<'_>, route: &mut Route) -> Result<Tally, SizeError> {
        memory::reserve(&mut route.waypoints, self.runs.len())?;
        let waypoint = |run: &Run| Waypoint {
            at: run.end,
            is_leap: false,
        };
        route.waypoints.extend(self.runs.iter().map(waypoint));
        let steps = route.write_tiles()?;
        Ok(route.charge_evenly(steps, ground.lengths, ground.cost_bounds().0))
    }
}

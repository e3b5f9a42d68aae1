//! Routes on plain squares of one cost.
//!
//! ```text
//! nothing in the way                  the direct route
//! an index, and no tile blocked       the subgoal graph
//! otherwise                           jump points
//! ```

use alloc::vec::Vec;

use super::Route;
use super::digital_lines::straight;
use super::laying::Tally;
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::memory;
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::frontier::{Frontier, Halt};
use crate::walk::engine::geometry::{Ruler, Spot};
use crate::walk::engine::goals::Goals;
use crate::walk::engine::jump_points;
use crate::walk::engine::rays::Rays;
use crate::walk::engine::scan_cache::{LazyScans, ScanCache};
use crate::walk::engine::subgoal_graph::{GraphSearch, MOST_GOALS, SubgoalGraph};
use crate::walk::ground::{Ground, Lengths};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Engine {
    Direct,
    Corners,
    #[default]
    JumpPoints,
}

#[derive(Clone, Default)]
pub(super) struct FastPaths {
    engine: Engine,
    moves: SquareMoves,
    /// The route found, from its end back to its start. A bent line joins each tile to the next.
    turns: Vec<Spot>,
    rays: Rays,
    cache: ScanCache,
    corners: GraphSearch,
}

/// The prepared floor's own bits, if they show all that is in the way.
fn scans<'a>(ground: &Ground<'a>) -> Option<&'a Scans> {
    let is_whole = |unit| unit == ground.unit && ground.blocked.is_none();
    ground
        .prepared
        .filter(|prepared| is_whole(prepared.unit()))
        .map(|prepared| &prepared.scans)
}

fn index<'a>(ground: &Ground<'a>) -> Option<(&'a SubgoalGraph, &'a Scans)> {
    let is_natural = ground.lengths == Lengths::natural(ground.board.moves());
    ground
        .prepared?
        .corners
        .as_ref()
        .filter(|_| is_natural)
        .zip(scans(ground))
}

/// Whether a straight run is open.
#[inline]
fn is_open(ground: &Ground<'_>, moves: SquareMoves, from: Spot, run: Spot) -> bool {
    let (step, mut tiles) = (run.signum(), straight(from, run));
    match scans(ground).map(Scans::view) {
        Some(scans) => tiles.all(|tile| step.is_step(tile - step, moves, |at| scans.is_firm(at))),
        None => tiles.all(|tile| {
            step.is_step(
                tile - step,
                moves,
                #[inline(always)]
                |at| ground.is_free(at.position()),
            )
        }),
    }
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
        self.moves = moves;
        self.turns.clear();
        let length = |goal: &Spot| ruler.measure(*goal - start);
        let is_direct = |goal: &Spot| {
            let [first, second] = (*goal - start).runs(moves);
            length(goal) <= limit
                && is_open(ground, moves, start, first)
                && is_open(ground, moves, start + first, second)
        };
        let nearest = goals.tiles().iter().copied().min_by_key(length);
        if let Some(goal) = nearest.filter(is_direct) {
            self.engine = Engine::Direct;
            return memory::push(&mut self.turns, goal);
        }
        if let Some(index) = index(ground).filter(|_| goals.tiles().len() <= MOST_GOALS) {
            let others = goals
                .tiles()
                .iter()
                .copied()
                .filter(|&goal| Some(goal) != nearest);
            let direct = others.filter(is_direct).min_by_key(length);
            let steps = u32::try_from(limit.div_ceil(ruler.straight)).ok();
            self.engine = Engine::Corners;
            return self.corners.start(index, start, goals, direct, steps);
        }
        let size = Spot::new(ground.board.rows() as i32, ground.board.columns() as i32);
        if scans(ground).is_none() {
            self.cache.start(size)?;
        }
        self.rays.forget(size)?;
        self.engine = Engine::JumpPoints;
        frontier.start(
            size,
            start,
            goals.estimate(ruler, start),
            ruler.straight,
            limit,
        )
    }

    pub(super) fn advance(
        &mut self,
        frontier: &mut Frontier,
        ground: &Ground<'_>,
        goals: &Goals,
        effort: &mut u64,
    ) -> Result<Halt, SizeError> {
        let (rays, moves) = (
            &mut self.rays,
            (self.moves, ground.lengths.ruler(self.moves.into()).0),
        );
        match (self.engine, index(ground), scans(ground)) {
            (Engine::Direct, ..) => Ok(Halt::Arrived(0)),
            (Engine::Corners, Some((graph, _)), _) => self.corners.advance(graph, goals, effort),
            (.., Some(scans)) => {
                jump_points::advance(frontier, rays, scans.view(), goals, moves, effort)
            }
            (.., None) => {
                let needs_columns = self.moves != SquareMoves::Rook;
                let scans = LazyScans {
                    cache: &mut self.cache,
                    ground,
                    needs_columns,
                };
                jump_points::advance(frontier, rays, scans, goals, moves, effort)
            }
        }
    }

    /// Writes the route that has arrived by this node.
    pub(super) fn lay(
        &mut self,
        frontier: &Frontier,
        ground: &Ground<'_>,
        (start, node): (Spot, u32),
        route: &mut Route,
    ) -> Result<Tally, SizeError> {
        match (self.engine, index(ground)) {
            (Engine::Direct, _) => {}
            (Engine::Corners, Some((graph, _))) => self.corners.trace(graph, &mut self.turns)?,
            _ => frontier.trace(node, &mut self.turns)?,
        }
        route.add_waypoint(start, false)?;
        let mut from = start;
        for &turn in self.turns.iter().rev() {
            route.add_bend(from, turn)?;
            from = turn;
        }
        route.straighten(Some(ground.lengths), |from, run| {
            is_open(ground, self.moves, from, run).then_some(0)
        });
        let steps = route.write_tiles()?;
        Ok(route.charge_evenly(steps, ground.lengths, ground.cost_bounds().0))
    }
}

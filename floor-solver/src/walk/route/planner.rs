//! Takes a query through the searches that suit it, a slice of effort at a time.
//!
//! ```text
//! no goal in reach of the start's region           no search at all
//! plain squares of one cost                        the fast paths; A* if they cost more than it would
//! landmarks that know more than A* would           A* from both ends, by those
//! nearly one cost, no links, and listed goals      A*
//! otherwise                                        Dijkstra's algorithm from both ends
//! ```

use alloc::vec::Vec;

use super::both_ends::BothEnds;
use super::fast_paths::FastPaths;
use super::graphs::{MOST_ESTIMATED_GOALS, Rubble, Steps, heuristic};
use super::laying::Tally;
use super::safest::{self, Safest};
use super::{Outcome, Route};
use crate::grid::words::Ones;
use crate::support::memory;
use crate::walk::engine::a_star;
use crate::walk::engine::frontier::{Frontier, Halt};
use crate::walk::engine::geometry::Spot;
use crate::walk::engine::goals::Goals;
use crate::walk::engine::landmarks::{LandmarkSearch, Landmarks};
use crate::walk::engine::layout::SIDE;
use crate::walk::ground::{Closest, Ground, Reach};
use crate::walk::{Moves, RouteOptions, WalkError};
use crate::{Costs, Position, SizeError, TileSet};

/// Where regions cannot tell, a search that has taken this effort looks whether its goals are shut
/// in a pocket, and again each time that its effort has doubled.
const POCKET_EFFORT: u64 = 4096;
/// The effort for each tile of a pocket that it looks at.
const EFFORT_PER_POCKET_TILE: u64 = 32;
/// The effort for each tile of the floor after which jump points give way to A*.
const PATIENCE: u64 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Engine {
    #[default]
    FastPaths,
    AStar,
    Landmarks,
    BothEnds,
    Safest,
}

/// What the goals are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Aim {
    #[default]
    Targets,
    /// The closest free places of the regions in reach. Blocked tiles may yet cut them off.
    LikelyClosest,
    /// There are none: the search visits every place within range.
    Everywhere,
    /// The closest of those.
    Closest,
}

#[derive(Clone, Copy)]
pub(super) struct Query<'a> {
    pub(super) ground: &'a Ground<'a>,
    pub(super) options: &'a RouteOptions<'a>,
    pub(super) start: Position,
    /// The listed goals, in reading order.
    pub(super) targets: &'a [Position],
}

impl Query<'_> {
    /// The dearest route that is wanted by the ground's ruler, if every tile costs `cost` times what
    /// the search counts. That ruler is finer than the one that a range is held against, so the
    /// limit is a little generous, and the route is checked once it is found.
    fn limit(&self, cost: u8) -> u64 {
        let scale = self.ground.lengths.ruler(self.ground.board.moves()).1 as f64;
        let limit = self
            .options
            .shared
            .range
            .map(|range| (range * scale * 1.000_01 / f64::from(cost)) as u64);
        limit.unwrap_or(u64::MAX).min(u64::MAX - 2) + 1
    }
}

#[derive(Clone, Default)]
pub(super) struct Planner {
    aim: Aim,
    engine: Engine,
    /// By this engine, on this aim.
    spent: u64,
    /// The effort at which it next looks for a pocket.
    next_look: u64,
    /// The effort at which jump points give way.
    patience: u64,
    /// The places at which the search may end.
    goals: Goals,
    tiles: Vec<Position>,
    spots: Vec<Spot>,
    reach: Reach,
    closest: Closest,
    frontier: Frontier,
    fast_paths: FastPaths,
    landmarks: LandmarkSearch,
    both_ends: BothEnds,
    safest: Safest,
}

impl Planner {
    /// Begins to answer a query whose tiles are all on the floor. Returns whether there is anything
    /// to search for.
    pub(super) fn start(&mut self, query: Query<'_>) -> Result<bool, SizeError> {
        let (ground, own) = (query.ground, &query.options.own);
        if !ground.fits(query.start) {
            return Ok(false);
        }
        self.aim = Aim::Targets;
        self.goals.clear();
        let listed = own
            .goals
            .filter(|_| own.is_safest)
            .into_iter()
            .flat_map(TileSet::iter);
        let mut has_reach = false;
        for target in query.targets.iter().copied().chain(listed) {
            self.spots.clear();
            ground.places_for(target, query.options.shared.arrival, |place| {
                let is_in_reach = match ground.prepared {
                    Some(prepared) => {
                        prepared.leads_to(query.start, place, &mut self.reach, &mut has_reach)?
                    }
                    None => true,
                };
                match is_in_reach && ground.is_free(place) {
                    true => memory::push(&mut self.spots, Spot::of(place)),
                    false => Ok(()),
                }
            })?;
            self.goals.add(self.spots.iter().copied())?;
        }
        self.goals.finish()?;
        if self.goals.tiles().is_empty() && self.kept_goals(query).is_none() {
            return self.aim_lower(query);
        }
        self.start_engine(query, self.choose_engine(query))
            .map(|()| true)
    }

    /// Goes on until the query is answered or `effort` is spent. The query is as at the start.
    pub(super) fn advance(
        &mut self,
        query: Query<'_>,
        mut effort: u64,
        route: &mut Route,
    ) -> Result<Outcome, WalkError> {
        while effort > 0 {
            let patience = if self.engine == Engine::FastPaths {
                self.patience
            } else {
                u64::MAX
            };
            let slice = effort
                .min(self.next_look.min(patience).saturating_sub(self.spent))
                .max(1);
            let mut left = slice;
            let halt = match self.search(query, &mut left) {
                // A* counts in 64 bits.
                Err(WalkError::TooFar)
                    if self.aim != Aim::Everywhere && self.kept_goals(query).is_none() =>
                {
                    self.start_engine(query, Engine::AStar)?;
                    continue;
                }
                halt => halt?,
            };
            (effort, self.spent) = (effort - (slice - left), self.spent + (slice - left));
            let goes_on = match halt {
                Halt::Arrived(node) => {
                    let price = self.lay(query, node, route)?.price(query.ground.lengths);
                    if price <= query.ground.lengths.within(query.options.shared.range) {
                        return Ok(self.name_goal(query, route));
                    }
                    route.clear(query.ground.board.moves());
                    let task =
                        safest_task(&mut self.frontier, &mut self.both_ends, &self.goals, query);
                    self.engine == Engine::Safest && self.safest.economise(task)?
                        || self.aim_lower(query)?
                }
                Halt::Exhausted => self.aim_lower(query)?,
                Halt::OutOfEffort if self.spent >= patience => {
                    self.start_engine(query, Engine::AStar).map(|()| true)?
                }
                Halt::OutOfEffort => {
                    self.spent < self.next_look
                        || !self.is_shut_in(query)?
                        || self.aim_lower(query)?
                }
            };
            if !goes_on {
                return Ok(Outcome::NoRoute);
            }
        }
        Ok(Outcome::Paused)
    }

    /// The set of goals that is asked about each place that the search comes to.
    fn kept_goals<'a>(&self, query: Query<'a>) -> Option<&'a TileSet> {
        (query.options.own.goals)
            .filter(|_| self.aim == Aim::Targets && !query.options.own.is_safest)
    }

    fn choose_engine(&self, query: Query<'_>) -> Engine {
        let (ground, (least, greatest)) = (query.ground, query.ground.cost_bounds());
        let suits_a_star = ground.costs.is_none_or(Costs::is_nearly_even)
            && ground.links.is_empty()
            && self.goals.tiles().len() <= MOST_ESTIMATED_GOALS;
        if query.options.own.is_safest {
            Engine::Safest
        } else if self.kept_goals(query).is_some() {
            Engine::BothEnds
        } else if least == greatest && ground.plain_squares().is_some() {
            Engine::FastPaths
        } else if ground
            .landmarks()
            .is_some_and(|index| !suits_a_star || self.is_worthwhile(index, query))
        {
            Engine::Landmarks
        } else if suits_a_star {
            Engine::AStar
        } else {
            Engine::BothEnds
        }
    }

    /// On open ground of one cost, landmarks know no more than the straight line does, and A* is
    /// better at choosing among the countless routes that are as cheap.
    fn is_worthwhile(&self, index: &Landmarks, Query { ground, start, .. }: Query<'_>) -> bool {
        let line = heuristic(ground, &self.goals, ground.cheapest_ruler())(Spot::of(start));
        let scale = ground.lengths.ruler(ground.board.moves()).1 / u64::from(ground.lengths.scale);
        let knows_more =
            |goal: &Spot| index.bound([start, goal.position()]) * scale > line + line / 128;
        self.goals.tiles().iter().all(knows_more)
    }

    fn start_engine(&mut self, query: Query<'_>, engine: Engine) -> Result<(), SizeError> {
        let (ground, start, board) = (query.ground, Spot::of(query.start), query.ground.board);
        let knows_regions = ground
            .prepared
            .is_some_and(|prepared| prepared.unit() == ground.unit)
            && ground.blocked.is_none();
        (self.engine, self.spent) = (engine, 0);
        self.next_look = if knows_regions || matches!(engine, Engine::BothEnds | Engine::Landmarks)
        {
            u64::MAX
        } else {
            POCKET_EFFORT
        };
        self.patience = POCKET_EFFORT + PATIENCE * board.rows() as u64 * board.columns() as u64;
        match (engine, ground.plain_squares()) {
            (Engine::FastPaths, Some(moves)) => {
                let lengths = (
                    ground.lengths.ruler(board.moves()).0,
                    query.limit(ground.cost_bounds().0),
                );
                self.fast_paths.start(
                    &mut self.frontier,
                    (ground, moves),
                    (start, &self.goals),
                    lengths,
                )
            }
            (Engine::BothEnds, _) => {
                let goals = (self.goals.tiles(), self.kept_goals(query).is_some());
                (self.both_ends).start(ground, query.start, goals, query.options.shared.range)
            }
            (Engine::Landmarks, _) => {
                let limit = ground.lengths.within(query.options.shared.range);
                self.landmarks.start(
                    ground,
                    (query.start, self.goals.tiles()),
                    limit,
                    query.options.own.is_near_enough,
                )
            }
            (Engine::Safest, _) => self.safest.start(safest_task(
                &mut self.frontier,
                &mut self.both_ends,
                &self.goals,
                query,
            )),
            _ => {
                Steps::start(self.both_ends.forward(), ground, query.start)?;
                let (size, ruler) = (
                    Spot::new(board.rows() as i32, board.columns() as i32),
                    ground.cheapest_ruler(),
                );
                let estimate = heuristic(ground, &self.goals, ruler)(start);
                self.frontier
                    .start(size, start, estimate, ruler.straight, query.limit(1))
            }
        }
    }

    fn search(&mut self, query: Query<'_>, effort: &mut u64) -> Result<Halt, WalkError> {
        let (ground, goals) = (query.ground, &self.goals);
        Ok(match self.engine {
            Engine::FastPaths => {
                self.fast_paths
                    .advance(&mut self.frontier, ground, goals, effort)?
            }
            Engine::AStar => {
                let ruler = ground.lengths.ruler(ground.board.moves());
                let mut steps = Steps {
                    field: self.both_ends.forward(),
                    ground,
                    goals,
                    ruler,
                };
                a_star::advance(
                    &mut self.frontier,
                    &mut steps,
                    heuristic(ground, goals, ground.cheapest_ruler()),
                    effort,
                )?
            }
            Engine::Landmarks => self.landmarks.advance(ground, effort)?,
            Engine::BothEnds => {
                let kept = self
                    .kept_goals(query)
                    .map(|goals| (goals, query.options.shared.arrival));
                self.both_ends.advance(ground, kept, effort)?
            }
            Engine::Safest => self.safest.advance(
                safest_task(&mut self.frontier, &mut self.both_ends, goals, query),
                effort,
            )?,
        })
    }

    fn is_shut_in(&mut self, query: Query<'_>) -> Result<bool, SizeError> {
        if self.next_look == POCKET_EFFORT {
            self.both_ends
                .start_pocket(query.ground, self.goals.tiles())?;
        }
        self.next_look = self.spent.saturating_mul(2);
        Ok(self.both_ends.is_shut_in(
            query.ground,
            query.start,
            self.spent / EFFORT_PER_POCKET_TILE,
        ))
    }

    /// Writes the route that has arrived by this node.
    fn lay(&mut self, query: Query<'_>, node: u32, route: &mut Route) -> Result<Tally, SizeError> {
        let ground = query.ground;
        match self.engine {
            Engine::FastPaths => return self.fast_paths.lay(ground, route),
            Engine::Landmarks => memory::reserve(&mut route.tiles, self.landmarks.route().len())
                .map(|()| route.tiles.extend_from_slice(self.landmarks.route()))?,
            Engine::BothEnds => self.both_ends.trace(route)?,
            Engine::AStar | Engine::Safest => self.trace(node, route)?,
        }
        // Straightening takes as long as a search by landmarks, whose route already goes straight on
        // wherever it can. Only diagonals that cost nothing extra still make that one wander.
        let has_diagonals = matches!(ground.board.moves(), Moves::King | Moves::Octile);
        let wanders = has_diagonals && ground.lengths.diagonal == ground.lengths.straight;
        match self.engine == Engine::Safest || self.engine == Engine::Landmarks && !wanders {
            true => route.find_waypoints(ground).map(|()| route.charge(ground)),
            false => route.straighten_tiles(ground),
        }
    }

    fn trace(&mut self, node: u32, route: &mut Route) -> Result<(), SizeError> {
        self.spots.clear();
        self.frontier.trace(node, &mut self.spots)?;
        memory::reserve(&mut route.tiles, self.spots.len())?;
        route
            .tiles
            .extend(self.spots.iter().rev().map(|spot| spot.position()));
        Ok(())
    }

    fn name_goal(&self, query: Query<'_>, route: &mut Route) -> Outcome {
        let is_kept = |tile| {
            query
                .options
                .own
                .goals
                .is_some_and(|goals| goals.contains(tile))
        };
        let is_goal = |tile| query.targets.binary_search(&tile).is_ok() || is_kept(tile);
        let end = route.tiles.last().filter(|_| self.aim == Aim::Targets);
        route.goal = end.and_then(|&end| {
            query
                .ground
                .goal_at(end, query.options.shared.arrival, is_goal)
        });
        route.goal.map_or(Outcome::Closest, |_| Outcome::Reached)
    }

    /// The goals are out of reach. Returns whether a search for lesser ones has begun.
    fn aim_lower(&mut self, query: Query<'_>) -> Result<bool, SizeError> {
        let (ground, Query { options, .. }) = (query.ground, query);
        if !options.own.or_closest || self.aim == Aim::Closest {
            return Ok(false);
        }
        if self.aim == Aim::Targets {
            self.tiles.clear();
            let mut targets = query
                .targets
                .iter()
                .copied()
                .chain(options.own.goals.into_iter().flatten());
            targets.try_for_each(|target| memory::push(&mut self.tiles, target))?;
            if self.tiles.is_empty() {
                return Ok(false);
            }
        }
        self.closest.start(ground.board, &self.tiles)?;
        let mut offer = |row, columns| {
            self.closest
                .offer(ground, options.shared.arrival, row, columns)
        };
        self.aim = match (self.aim, ground.prepared) {
            (Aim::Targets, Some(prepared)) if options.shared.range.is_none() => {
                self.reach
                    .find(&prepared.ground(), prepared.regions(), [query.start])?;
                let mut spans = prepared
                    .regions()
                    .spans(|region| self.reach.contains(region));
                spans.try_for_each(|(row, columns)| offer(row, columns))?;
                Aim::LikelyClosest
            }
            (Aim::Everywhere, _) => {
                let field = self.both_ends.forward();
                for (block, corner) in field.blocks() {
                    for bit in Ones(field.reached(block)) {
                        let column = corner.column + bit % SIDE;
                        offer(corner.row + bit / SIDE, column..column + 1)?;
                    }
                }
                Aim::Closest
            }
            _ => Aim::Everywhere,
        };
        self.goals.clear();
        (self.closest.places.iter())
            .try_for_each(|&place| self.goals.add([Spot::of(place)].into_iter()))?;
        self.goals.finish()?;
        let engine = if self.aim == Aim::Everywhere {
            Engine::BothEnds
        } else {
            self.choose_engine(query)
        };
        self.start_engine(query, engine).map(|()| true)
    }

    /// Writes the shortest way from `start` to a free place. Returns whether there is one.
    pub(super) fn way_out(
        &mut self,
        ground: &Ground<'_>,
        start: Position,
        route: &mut Route,
    ) -> Result<bool, SizeError> {
        let size = Spot::new(ground.board.rows() as i32, ground.board.columns() as i32);
        self.frontier.start(
            size,
            Spot::of(start),
            0,
            ground.lengths.ruler(ground.board.moves()).0.straight,
            u64::MAX - 1,
        )?;
        let Halt::Arrived(node) =
            a_star::advance(&mut self.frontier, &mut Rubble(ground), |_| 0, &mut {
                u64::MAX
            })?
        else {
            return Ok(false);
        };
        self.trace(node, route)?;
        route.straighten_tiles(&Rubble(ground))?;
        route.goal = route.tiles.last().copied();
        Ok(true)
    }
}

fn safest_task<'a>(
    frontier: &'a mut Frontier,
    both_ends: &'a mut BothEnds,
    goals: &'a Goals,
    query: Query<'a>,
) -> safest::Task<'a> {
    safest::Task {
        frontier,
        field: both_ends.forward(),
        ground: query.ground,
        start: query.start,
        goals,
        limit: query.limit(1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::scattered;
    use crate::walk::{Moves, PreparedFloor, Router};

    #[test]
    fn jump_points_that_run_out_of_patience_give_way_to_a_star() {
        let (from, to) = (Position::new(0, 0), Position::new(59, 58));
        for moves in [Moves::King, Moves::Rook, Moves::Octile] {
            let floor = PreparedFloor::new(scattered(60, 60, 100_000, 1), moves).unwrap();
            let (mut router, mut route, options) =
                (Router::new(), Route::new(), RouteOptions::new());
            let expected = router.route(&floor, from, [to], &options).unwrap().unwrap();
            assert_eq!(router.planner.engine, Engine::FastPaths);
            let outcome =
                router.route_into(&floor, from, [to], &options.with_effort(1), &mut route);
            assert_eq!(outcome, Ok(Outcome::Paused));
            router.planner.patience = 50;
            assert_eq!(
                router.resume(&floor, &options, &mut route),
                Ok(Outcome::Reached)
            );
            assert_eq!(
                (router.planner.engine, route.length()),
                (Engine::AStar, expected.length())
            );
        }
    }
}

use alloc::vec::Vec;
use core::fmt;

use super::planner::{Planner, Query};
use super::string_pulling::StringPuller;
use super::{Route, Shape};
use crate::grid::fingerprint;
use crate::support::memory;
use crate::walk::engine::landmarks::Landmarks;
use crate::walk::error::check_area;
use crate::walk::ground::{Arrival, Ground, Lengths, Unit};
use crate::walk::{PreparedFloor, RouteOptions, WalkError};
use crate::{Board, Costs, Position};

/// How a search for a route stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The route ends on a goal, or beside one if that was asked.
    Reached,
    /// No goal can be reached, and the route goes [as close](RouteOptions::or_closest) as it can.
    Closest,
    /// No goal can be reached, or the start is dark. The route has no tiles.
    NoRoute,
    /// The [effort](RouteOptions::with_effort) is spent, and [`Router::resume`] goes on. The route
    /// has no tiles.
    Paused,
}

/// Finds routes on a [`PreparedFloor`], and holds the buffers for that.
///
/// One router serves any number of floors, and each thread needs its own: tasks on a pool can
/// keep one in a `thread_local!`. Once its buffers and the
/// route's have grown to fit, [`route_into`](Self::route_into) allocates nothing.
///
/// ```
/// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
/// use floor_solver::Position;
///
/// let floor = PreparedFloor::new("2 6 -#---- ------".parse()?, Moves::Rook)?;
/// let exits = [Position::new(0, 0), Position::new(0, 5)];
/// let route = Router::new().route(&floor, Position::new(0, 2), exits, &RouteOptions::new())?;
/// assert_eq!(route.unwrap().tiles().last(), Some(&exits[1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Router {
    pub(super) planner: Planner,
    puller: StringPuller,
    start: Position,
    /// In reading order.
    targets: Vec<Position>,
    /// What the search that is paused was asked.
    paused: Option<Question>,
    /// Each doubles the effort, so that edits cannot starve a search.
    restarts: u32,
}

/// All that a search depends on, with the grids as hashes.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    board: Board,
    lengths: Lengths,
    unit: Unit,
    arrival: Arrival,
    range: Option<f64>,
    flags: [bool; 3],
    corners: Option<u64>,
    grids: [Option<u64>; 6],
}

impl Question {
    fn of(ground: &Ground<'_>, RouteOptions { shared, own }: &RouteOptions<'_>) -> Self {
        let [blocked, zones, goals] = [ground.blocked, ground.zones, own.goals]
            .map(|tiles| tiles.map(|tiles| fingerprint::of_words(tiles.as_words())));
        let (floor, costs) = (
            ground.prepared.map(|floor| floor.fingerprint),
            ground.costs.map(Costs::fingerprint),
        );
        Self {
            board: ground.board,
            lengths: ground.lengths,
            unit: ground.unit,
            arrival: shared.arrival,
            range: shared.range,
            flags: [own.or_closest, own.is_safest, own.is_near_enough],
            corners: (ground.prepared).and_then(|floor| Some(floor.corners.as_ref()?.history())),
            grids: [
                floor,
                costs,
                blocked,
                zones,
                goals,
                ground.landmarks().map(Landmarks::history),
            ],
        }
    }
}

impl Router {
    /// A router that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The cheapest route from `from` to any of `goals`, or `None` if there is none. Dark and
    /// blocked goals are passed over. Which of equally good routes it is may change between
    /// releases, and with the index, but not between platforms.
    ///
    /// # Errors
    ///
    /// If the start or a goal is outside the floor; if an option is out of its bounds, contradicts
    /// another or the floor, or covers a floor of another size; if memory runs out; and with
    /// [`WalkError::OutOfEffort`] where [`route_into`](Self::route_into) would pause.
    pub fn route(
        &mut self,
        floor: &PreparedFloor,
        from: Position,
        goals: impl IntoIterator<Item = Position>,
        options: &RouteOptions<'_>,
    ) -> Result<Option<Route>, WalkError> {
        let mut route = Route::new();
        match self.route_into(floor, from, goals, options, &mut route)? {
            Outcome::Reached | Outcome::Closest => Ok(Some(route)),
            Outcome::NoRoute => Ok(None),
            Outcome::Paused => Err(WalkError::OutOfEffort),
        }
    }

    /// As [`route`](Self::route), overwriting `route`, and pausing if the options limit its effort.
    /// A search that was paused is given up.
    ///
    /// # Errors
    ///
    /// As for [`route`](Self::route).
    #[inline]
    pub fn route_into(
        &mut self,
        floor: &PreparedFloor,
        from: Position,
        goals: impl IntoIterator<Item = Position>,
        options: &RouteOptions<'_>,
        route: &mut Route,
    ) -> Result<Outcome, WalkError> {
        self.ask(floor.ground(), from, goals, options, route)
    }

    /// Goes on with the search that is paused.
    ///
    /// If the floor, the costs, the blocked tiles or any other option has changed since, the search
    /// starts again between the same tiles, so its answer is exact. Each such restart doubles the
    /// effort of its calls from then on, so it ends even in a world that changes every frame.
    ///
    /// # Errors
    ///
    /// If no search is paused, and as for [`route`](Self::route).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Outcome, PreparedFloor, Route, RouteOptions, Router};
    /// use floor_solver::Position;
    ///
    /// let floor = PreparedFloor::new("3 3 -#- -#- ---".parse()?, Moves::Rook)?;
    /// let (mut router, mut route) = (Router::new(), Route::new());
    /// let options = RouteOptions::new().with_effort(5);
    /// let (from, to) = (Position::new(0, 0), Position::new(0, 2));
    /// let mut outcome = router.route_into(&floor, from, [to], &options, &mut route)?;
    /// while outcome == Outcome::Paused {
    ///     // On the next frame:
    ///     outcome = router.resume(&floor, &options, &mut route)?;
    /// }
    /// assert_eq!(route.steps(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resume(
        &mut self,
        floor: &PreparedFloor,
        options: &RouteOptions<'_>,
        route: &mut Route,
    ) -> Result<Outcome, WalkError> {
        route.clear(floor.moves());
        self.paused.ok_or(WalkError::NotPaused)?;
        (self.targets.iter().chain([&self.start]))
            .try_for_each(|&tile| floor.floor().bits.check(tile))?;
        self.search(floor.ground(), options, route)
    }

    /// The shortest way for a unit that has been built over, through dark and blocked tiles, to the
    /// nearest place where it can stand. Thin walls still stop it. Of the options, only the unit,
    /// the step lengths and the blocked tiles bear on that. `None` if there is no such place.
    ///
    /// # Errors
    ///
    /// As for [`route`](Self::route).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
    /// use floor_solver::Position;
    ///
    /// let (site, pawn) = (PreparedFloor::new("1 6  -####-".parse()?, Moves::Rook)?, Position::new(0, 3));
    /// let way = Router::new().way_out(&site, pawn, &RouteOptions::new())?.unwrap();
    /// assert_eq!((way.steps(), way.goal()), (2, Some(Position::new(0, 5))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn way_out(
        &mut self,
        floor: &PreparedFloor,
        from: Position,
        options: &RouteOptions<'_>,
    ) -> Result<Option<Route>, WalkError> {
        let (starts, mut ground, mut route) = ([from], floor.ground(), Route::new());
        self.paused = None;
        options.apply_to(&mut ground)?;
        ground.floor.bits.check(from)?;
        ground.starts = &starts;
        route.clear(floor.moves());
        Ok(self
            .planner
            .way_out(&ground, from, &mut route)?
            .then_some(route))
    }

    #[inline]
    pub(crate) fn ask<'a>(
        &mut self,
        ground: Ground<'a>,
        from: Position,
        goals: impl IntoIterator<Item = Position>,
        options: &RouteOptions<'a>,
        route: &mut Route,
    ) -> Result<Outcome, WalkError> {
        route.clear(ground.board.moves());
        (self.paused, self.start) = (None, from);
        self.targets.clear();
        ground.floor.bits.check(from)?;
        for goal in goals {
            ground.floor.bits.check(goal)?;
            memory::push(&mut self.targets, goal)?;
        }
        self.targets.sort_unstable();
        self.search(ground, options, route)
    }

    fn search<'a>(
        &mut self,
        ground: Ground<'a>,
        options: &RouteOptions<'a>,
        route: &mut Route,
    ) -> Result<Outcome, WalkError> {
        let (starts, mut ground) = ([self.start], ground);
        check_area(ground.board.rows(), ground.board.columns())?;
        options.apply_to(&mut ground)?;
        (ground.starts, ground.seeds) = (&starts, &starts);
        let query = Query {
            ground: &ground,
            options,
            start: self.start,
            targets: &self.targets,
        };
        let paused = self.paused.take();
        let question = paused.map(|_| Question::of(&ground, options));
        if paused.is_none() || paused != question {
            self.restarts = paused.map_or(0, |_| self.restarts + 1);
            if !self.planner.start(query)? {
                return Ok(Outcome::NoRoute);
            }
        }
        let own = &options.own;
        let effort = own.effort.map_or(u64::MAX, |effort| {
            effort.saturating_mul(2_u64.saturating_pow(self.restarts))
        });
        let outcome = self
            .planner
            .advance(query, effort, route)
            .and_then(|outcome| {
                match outcome {
                    Outcome::Paused => {
                        self.paused = question.or_else(|| Some(Question::of(&ground, options)));
                    }
                    Outcome::Reached | Outcome::Closest if own.shape != Shape::Runs => {
                        self.puller.pull(&ground, own.shape, own.radius, route)?;
                    }
                    _ => {}
                }
                Ok(outcome)
            });
        outcome.inspect_err(|_| route.clear(ground.board.moves()))
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("is_paused", &self.paused.is_some())
            .finish_non_exhaustive()
    }
}

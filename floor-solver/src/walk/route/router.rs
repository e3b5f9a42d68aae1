use core::fmt;

use super::{PreparedFloor, Route, RouteOptions, Shape};
use crate::Position;
use crate::support::memory;
use crate::walk::engine::routing::{Planner, Progress, Pull, Spot, StringPuller, Terrain, Wishes};
use crate::walk::{Moves, WalkError};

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
/// One router serves any number of floors, and each thread needs its own. Once its buffers and the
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
    planner: Planner,
    puller: StringPuller,
    /// What the search that is paused has taken for granted.
    paused: Option<Premises>,
    /// Multiplies the effort. It doubles at each restart, so that edits cannot starve a search.
    haste: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Premises {
    floor: u64,
    moves: Moves,
    wishes: Wishes,
    has_index: bool,
    has_blocked: bool,
    has_costs: bool,
}

impl Premises {
    fn of(floor: &PreparedFloor, terrain: &Terrain<'_>, wishes: Wishes) -> Self {
        Self {
            floor: floor.fingerprint(),
            moves: terrain.moves.into(),
            wishes,
            has_index: terrain.graph.is_some(),
            has_blocked: terrain.blocked.is_some(),
            has_costs: terrain.costs.is_some(),
        }
    }
}

impl Router {
    /// A router that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The best route from `from` to whichever of `goals` is nearest on foot, or `None` if there
    /// is none. It never pauses. Which of equally good routes it is may change between releases,
    /// and with the index, but not between platforms.
    ///
    /// # Errors
    ///
    /// If the start or a goal is outside the floor, if the blocked tiles or the costs are of
    /// another size than the floor, or if memory runs out.
    pub fn route(
        &mut self,
        floor: &PreparedFloor,
        from: Position,
        goals: impl IntoIterator<Item = Position>,
        options: &RouteOptions<'_>,
    ) -> Result<Option<Route>, WalkError> {
        let (mut options, mut route) = (*options, Route::new());
        options.effort = None;
        let outcome = self.route_into(floor, from, goals, &options, &mut route)?;
        Ok((outcome != Outcome::NoRoute).then_some(route))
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
        self.paused = None;
        route.clear(floor.moves());
        let (bits, query) = (&floor.floor().bits, &mut self.planner.query);
        floor.check_sizes(options)?;
        bits.check(from)?;
        query.start = Spot::of(from);
        query.targets.clear();
        let mut is_hopeless = true;
        for goal in goals {
            bits.check(goal)?;
            memory::push(&mut query.targets, Spot::of(goal))?;
            is_hopeless &= floor.rules_out(from, goal, options);
        }
        if is_hopeless {
            return Ok(Outcome::NoRoute);
        }
        self.search(floor, options, route)
    }

    /// Goes on with the search that is paused.
    ///
    /// If the floor has been edited since, or the options ask for something else, the search starts
    /// again between the same tiles, so its answer is exact. Each such restart doubles the effort
    /// of its calls from then on, so it ends even on a floor that is edited every frame.
    ///
    /// Blocked tiles and costs may change without a restart: each counts as it is when the search
    /// comes near it.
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
        floor.check_sizes(options)?;
        let query = &self.planner.query;
        for tile in query.targets.iter().chain([&query.start]) {
            floor.floor().bits.check(tile.position())?;
        }
        self.search(floor, options, route)
    }

    fn search(
        &mut self,
        floor: &PreparedFloor,
        options: &RouteOptions<'_>,
        route: &mut Route,
    ) -> Result<Outcome, WalkError> {
        let terrain = floor.terrain(options);
        let premises = Premises::of(floor, &terrain, options.wishes);
        let paused = self.paused.take();
        if paused != Some(premises) {
            self.haste = paused.map_or(1, |_| self.haste.saturating_mul(2));
            self.planner.query.wishes = options.wishes;
            self.planner.start(&terrain)?;
        }
        let effort = (options.effort).map_or(u64::MAX, |effort| effort.saturating_mul(self.haste));
        let outcome = match self.planner.advance(&terrain, effort)? {
            Progress::Reached => Outcome::Reached,
            Progress::Closest => Outcome::Closest,
            Progress::NoRoute => return Ok(Outcome::NoRoute),
            Progress::Paused => {
                self.paused = Some(premises);
                return Ok(Outcome::Paused);
            }
        };
        (self.write(&terrain, options.shape, route)).inspect_err(|_| route.clear(floor.moves()))?;
        route.is_partial = outcome == Outcome::Closest;
        Ok(outcome)
    }

    fn write(
        &mut self,
        terrain: &Terrain<'_>,
        shape: Shape,
        route: &mut Route,
    ) -> Result<(), WalkError> {
        route.clear(terrain.moves.into());
        let mut pegs = core::mem::take(&mut route.pegs);
        route.fill(|tiles| {
            let diagonals = self.planner.write(terrain.moves, tiles)?;
            let pull = match shape {
                Shape::Runs => return Ok(Some(diagonals)),
                Shape::NearLine => Pull::Steps(terrain.moves),
                Shape::AnyAngle => Pull::AnyAngle,
            };
            let obstacles = self.planner.obstacles(terrain);
            let ends = self.puller.pull(&obstacles, terrain.costs, pull, tiles)?;
            if shape == Shape::AnyAngle {
                memory::reserve(&mut pegs, ends.len())?;
                pegs.extend(ends);
            }
            Ok::<_, WalkError>(None)
        })?;
        route.pegs = pegs;
        if let Some(costs) = terrain.costs {
            route.charge(costs);
        }
        Ok(())
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("is_paused", &self.paused.is_some())
            .finish_non_exhaustive()
    }
}

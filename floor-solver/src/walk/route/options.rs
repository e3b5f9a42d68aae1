//! What only a route is asked.

use crate::TileSet;
use crate::walk::ground::{Ground, Lengths};
use crate::walk::options::Shared;
use crate::walk::{Moves, RouteOptions, WalkError};

/// How a route is laid across open ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Shape {
    /// Long runs along the grid, with few turns. It is the quickest to find.
    #[default]
    Runs,
    /// As cheap a route, whose steps keep near the straight line between the corners that it
    /// rounds: a rook takes a staircase and not an L.
    NearLine,
    /// Straight runs at any angle between [waypoints](super::Route::waypoints), from centre to
    /// centre. No run touches a dark or blocked tile, even at a corner. It needs
    /// [octile](Moves::Octile) moves of their true lengths, since it is the cheapest octile route pulled tight. So it is
    /// never longer than that, but may be a little longer than the best at any angle.
    AnyAngle,
}

/// The part of [`RouteOptions`] that maps do not share.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForRoutes<'a> {
    pub(super) goals: Option<&'a TileSet>,
    pub(super) or_closest: bool,
    pub(super) is_safest: bool,
    pub(super) is_near_enough: bool,
    pub(super) shape: Shape,
    pub(super) radius: f32,
    pub(super) effort: Option<u64>,
}

impl<'a> RouteOptions<'a> {
    /// The cheapest route onto a goal.
    pub const fn new() -> Self {
        let own = ForRoutes {
            goals: None,
            or_closest: false,
            is_safest: false,
            is_near_enough: false,
            shape: Shape::Runs,
            radius: 0.0,
            effort: None,
        };
        Self {
            shared: Shared::NONE,
            own,
        }
    }

    /// Makes every tile of a set that you keep a goal, besides any that the call lists. The set is
    /// only asked about the tiles that the search comes to, so thousands of goals cost nothing.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
    /// use floor_solver::{Floor, Position, TileSet};
    ///
    /// let yard = PreparedFloor::new(Floor::new(9, 9)?, Moves::Rook)?;
    /// let logs = TileSet::from_fn(9, 9, |tile| tile.row == 7 || tile.column == 8)?;
    /// let route = Router::new().route(&yard, Position::new(5, 0), [], &RouteOptions::new().with_goals(&logs))?;
    /// assert_eq!(route.unwrap().goal(), Some(Position::new(7, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_goals(mut self, goals: &'a TileSet) -> Self {
        self.own.goals = Some(goals);
        self
    }

    /// Where no goal can be reached, goes to the tile that is nearest one in a straight line; of
    /// several such, to the nearest on foot. That route [is partial](super::Route::is_partial).
    ///
    /// With a range it goes as near as the range lets it. A unit that does so each turn can stick
    /// behind a wall for ever: to advance by turns, find the whole route and take its first steps.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
    /// use floor_solver::Position;
    ///
    /// let floor = PreparedFloor::new("1 5 ---#-".parse()?, Moves::King)?;
    /// let (from, to) = (Position::new(0, 0), Position::new(0, 4));
    /// let route = Router::new().route(&floor, from, [to], &RouteOptions::new().or_closest())?.unwrap();
    /// assert!(route.is_partial());
    /// assert_eq!(route.tiles().last(), Some(&Position::new(0, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn or_closest(mut self) -> Self {
        self.own.or_closest = true;
        self
    }

    /// Accepts a route that costs up to a tenth more than the cheapest, if that is found sooner.
    /// Over terrain it costs about 1% more on average. It never misses a route that exists, and
    /// never passes the range.
    ///
    /// It needs an [index](crate::walk::PreparedFloor::build_index) to be any sooner. Without one,
    /// and on plain squares of one cost, the route is the cheapest as usual.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
    /// use floor_solver::{Costs, Floor, Position};
    ///
    /// let hills = Costs::from_fn(64, 64, |tile| 1 + (tile.row * tile.column % 7) as u8)?;
    /// let mut land = PreparedFloor::new(Floor::new(64, 64)?, Moves::Octile)?.with_costs(hills)?;
    /// land.build_index()?;
    /// let (mut router, from, to) = (Router::new(), Position::new(3, 2), Position::new(60, 50));
    /// let cheapest = router.route(&land, from, [to], &RouteOptions::new())?.unwrap();
    /// let sooner = router.route(&land, from, [to], &RouteOptions::new().near_enough())?.unwrap();
    /// assert!(sooner.cost() <= 1.1 * cheapest.cost());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn near_enough(mut self) -> Self {
        self.own.is_near_enough = true;
        self
    }

    /// Keeps as far from dark tiles as it can, and only then is cheap.
    ///
    /// A place's clearance is its Chebyshev distance to a dark tile, counted up to 65,535. No other
    /// route within range has more clearance at its narrowest point. Of those that have as much,
    /// this one has the least sum of each step's true length times its cost, divided by its
    /// clearance. So it keeps to the middle of rooms even after a narrow door. If that one is out
    /// of range, it is the cheapest of them instead.
    ///
    /// It needs square tiles on one level, and the shape [`Shape::Runs`].
    pub const fn safest(mut self) -> Self {
        self.own.is_safest = true;
        self
    }

    /// Lays the route out in this shape. Over costs, a straight run keeps to ground of one cost.
    pub const fn with_shape(mut self, shape: Shape) -> Self {
        self.own.shape = shape;
        self
    }

    /// Keeps the runs of an [any-angle](Shape::AnyAngle) route this far from every dark or blocked
    /// tile, so that a round body does not clip a corner. It is from 0 to 0.5 tiles.
    pub const fn with_radius(mut self, radius: f32) -> Self {
        self.own.radius = radius;
        self
    }

    /// Pauses the search once it has done this much, so that [`resume`](super::Router::resume) can
    /// go on with it in a later frame. The unit is 5 to 10 nanoseconds of searching, and is counted
    /// alike on every platform. Sorting the goals and writing the route do not count.
    pub const fn with_effort(mut self, effort: u64) -> Self {
        self.own.effort = Some(if effort == 0 { 1 } else { effort });
        self
    }

    /// Adds the options to the ground, and refuses those that do not go together.
    #[inline]
    pub(super) fn apply_to(&self, ground: &mut Ground<'a>) -> Result<(), WalkError> {
        let (own, moves) = (&self.own, ground.board.moves());
        ground.apply(&self.shared)?;
        if let Some(goals) = own.goals {
            ground.floor.bits.check_same_size(&goals.bits)?;
        }
        let (one, other) = if !(0.0..=0.5).contains(&own.radius) {
            return Err(WalkError::Radius);
        } else if own.shape == Shape::AnyAngle && moves != Moves::Octile {
            ("an any-angle route", "moves that are not octile")
        } else if own.shape == Shape::AnyAngle && ground.lengths != Lengths::TRUE {
            ("an any-angle route", "step lengths of your own")
        } else if own.radius > 0.0 && own.shape != Shape::AnyAngle {
            ("a radius", "a route that is not any-angle")
        } else if own.radius > 0.0 && ground.has_walls() {
            ("a radius", "thin walls")
        } else if own.is_safest && own.shape != Shape::Runs {
            ("the safest route", "a shape that cuts its corners")
        } else if own.is_safest && (moves.on_squares().is_none() || ground.board.levels() > 1) {
            ("the safest route", "hexes or several levels")
        } else {
            return Ok(());
        };
        Err(WalkError::conflict(one, other))
    }
}

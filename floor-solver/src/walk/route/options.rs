use crate::walk::engine::routing::Wishes;
use crate::{Costs, TileSet};

/// How a route is laid across open ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Shape {
    /// Long runs along the grid, with few turns. It is the quickest to find.
    #[default]
    Runs,
    /// As short a route, whose steps keep near the straight line between the corners that it
    /// rounds: a rook takes a staircase and not an L.
    NearLine,
    /// Straight runs at any angle between [waypoints](super::Route::waypoints), from centre to
    /// centre. No run touches a dark or blocked tile, even at a corner, whatever the floor's moves.
    /// It is a shortest [octile](crate::walk::Moves::Octile) route pulled tight, so it is never
    /// longer than that, but may be a little longer than the best at any angle.
    AnyAngle,
}

/// What a [`Router`](super::Router) is asked for. By default, a shortest route onto a goal.
///
/// All options go together.
///
/// ```
/// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
/// use floor_solver::{Floor, Position, TileSet};
///
/// let floor = PreparedFloor::new(Floor::new(3, 5)?, Moves::Rook)?;
/// let [goblin, orc, player] = [0, 2, 4].map(|column| Position::new(1, column));
/// let units = TileSet::from_fn(3, 5, |tile| [goblin, orc, player].contains(&tile))?;
///
/// let options = RouteOptions::new().with_blocked(&units).beside_goal();
/// let route = Router::new().route(&floor, goblin, [player], &options)?.unwrap();
/// assert_eq!(route.steps(), 5);
/// assert!(!route.tiles().contains(&orc));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RouteOptions<'a> {
    pub(super) wishes: Wishes,
    pub(super) shape: Shape,
    pub(super) effort: Option<u64>,
    pub(super) blocked: Option<&'a TileSet>,
    pub(super) costs: Option<&'a Costs>,
}

impl<'a> RouteOptions<'a> {
    /// No wishes but a shortest route.
    pub const fn new() -> Self {
        Self {
            wishes: Wishes::NONE,
            shape: Shape::Runs,
            effort: None,
            blocked: None,
            costs: None,
        }
    }

    /// Stops one step short: on a tile from which the unit could step onto a goal, were that free.
    /// The goal may be dark or blocked, as a door or an enemy is.
    pub const fn beside_goal(mut self) -> Self {
        self.wishes.beside = true;
        self
    }

    /// Where no goal can be reached, goes to the tile that is nearest one in a straight line; of
    /// several such, to the nearest on foot. That route [is partial](super::Route::is_partial).
    ///
    /// Finding that tile does not [pause](Self::with_effort). At worst it compares every goal with
    /// every run of tiles that can be reached.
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
        self.wishes.or_closest = true;
        self
    }

    /// Takes no route whose steps [cost](super::Route::cost) more than this, which without costs is
    /// their length, and searches no farther. With [`or_closest`](Self::or_closest), goes as near as
    /// the range lets it, in a straight line. A unit that does so each turn can stick behind a wall
    /// for ever: to advance by turns, find the whole route and take its first steps.
    pub const fn with_range(mut self, range: u32) -> Self {
        self.wishes.limit = Some(range);
        self
    }

    /// Goes round these tiles as if they were dark, for this query only. The set has the floor's
    /// size, and only the part that the search comes near is read.
    ///
    /// The tiles under the unit at its start do not count. Nor do the goals, unless the route is
    /// to stop [beside](Self::beside_goal) them. So one set of all units serves every query.
    pub const fn with_blocked(mut self, tiles: &'a TileSet) -> Self {
        self.blocked = Some(tiles);
        self
    }

    /// Finds the cheapest route. A step costs its length times the cost of the tile that it enters;
    /// for a large unit, that its top left tile enters. Such a search goes a tile at a time.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
    /// use floor_solver::{Costs, Floor, Position};
    ///
    /// let floor = PreparedFloor::new(Floor::new(2, 3)?, Moves::Rook)?;
    /// let swamp = Costs::from_values(2, 3, vec![1, 9, 1, 1, 2, 1])?;
    /// let options = RouteOptions::new().with_costs(&swamp);
    /// let (from, to) = (Position::new(0, 0), Position::new(0, 2));
    /// let route = Router::new().route(&floor, from, [to], &options)?.unwrap();
    /// assert_eq!((route.length(), route.cost()), (4.0, 5.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_costs(mut self, costs: &'a Costs) -> Self {
        self.costs = Some(costs);
        self
    }

    /// Lays the route out in this shape. Over costs, a straight run keeps to ground of one cost.
    /// [`Shape::AnyAngle`] sets the floor's moves aside: it is for units that move freely.
    pub const fn with_shape(mut self, shape: Shape) -> Self {
        self.shape = shape;
        self
    }

    /// Lets [`route_into`](super::Router::route_into) and [`resume`](super::Router::resume) pause
    /// once they have searched this much. The unit is a word of tiles scanned, or 5 to 10
    /// nanoseconds, and is counted alike on every platform. An edit restarts the search with twice
    /// the effort.
    ///
    /// Only the search counts. Sorting the goals, writing the route and finding the tile for
    /// [`or_closest`](Self::or_closest) do not pause.
    pub const fn with_effort(mut self, effort: u64) -> Self {
        self.effort = Some(if effort == 0 { 1 } else { effort });
        self
    }
}

impl Default for RouteOptions<'_> {
    fn default() -> Self {
        Self::new()
    }
}

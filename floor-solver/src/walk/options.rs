//! What a question says besides its ground and its tiles.

use super::ground::{Arrival, Unit};
use super::{ForMaps, ForRoutes};
use crate::{Costs, TileSet};

/// The options that maps and routes share, with those that only one of them has. Make it as
/// [`MapOptions`] or as [`RouteOptions`].
///
/// An option that is given again takes the new value. No option cancels a different one: where two cannot both hold, or one contradicts the
/// [`PreparedFloor`](super::PreparedFloor), the question is an error that names them.
///
/// ```
/// use floor_solver::walk::{MapOptions, Moves, PreparedFloor, Router, Walker};
/// use floor_solver::{Floor, Position};
///
/// let (field, knight) = (PreparedFloor::new(Floor::new(5, 5)?, Moves::Octile)?, Position::new(0, 0));
/// let one_turn = MapOptions::new().with_range(3);
/// let map = Walker::new(Moves::Octile).map(&field, [knight], &one_turn)?;
/// for tile in [Position::new(2, 2), Position::new(3, 3)] {
///     let route = Router::new().route(&field, knight, [tile], &one_turn.for_routes())?;
///     assert_eq!(route.is_some(), map.get(tile).is_some());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct WalkOptions<'a, Own> {
    pub(super) shared: Shared<'a>,
    pub(super) own: Own,
}

/// How a [`Walker`](super::Walker) makes a map. [`WalkOptions`] lists the methods.
pub type MapOptions<'a> = WalkOptions<'a, ForMaps>;

/// What a [`Router`](super::Router) is asked for. [`WalkOptions`] lists the methods.
pub type RouteOptions<'a> = WalkOptions<'a, ForRoutes<'a>>;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shared<'a> {
    pub(crate) costs: Option<&'a Costs>,
    pub(crate) blocked: Option<&'a TileSet>,
    pub(crate) zones: Option<&'a TileSet>,
    pub(crate) range: Option<f64>,
    pub(crate) lengths: Option<(u8, u8)>,
    pub(crate) unit: Option<Unit>,
    pub(crate) arrival: Arrival,
}

impl Shared<'_> {
    pub(super) const NONE: Self = Self {
        costs: None,
        blocked: None,
        zones: None,
        range: None,
        lengths: None,
        unit: None,
        arrival: Arrival::On,
    };
}

impl<'a, Own: Copy> WalkOptions<'a, Own> {
    /// Makes a step cost its length times the cost of the tile that it enters. `costs` has the
    /// floor's size. Costs that every question shares belong
    /// [on the ground](super::PreparedFloor::with_costs), where an index can use them.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
    /// use floor_solver::{Costs, Floor, Position};
    ///
    /// let floor = PreparedFloor::new(Floor::new(2, 3)?, Moves::Rook)?;
    /// let swamp = Costs::from_values(2, 3, vec![1, 9, 1, 1, 2, 1])?;
    /// let options = RouteOptions::new().with_costs(&swamp);
    /// let route = Router::new().route(&floor, Position::new(0, 0), [Position::new(0, 2)], &options)?.unwrap();
    /// assert_eq!((route.length(), route.cost()), (4.0, 5.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_costs(mut self, costs: &'a Costs) -> Self {
        self.shared.costs = Some(costs);
        self
    }

    /// Goes round these tiles as if they were dark, for this question only. The set has the floor's
    /// size, and only the part that the search comes near is read.
    ///
    /// The tiles under the unit where it starts do not count, so one set of all units serves each
    /// of them. A blocked goal is passed over, unless the unit is to stop
    /// [beside](Self::beside_goal) it. On a map toward its sources, a blocked tile has the cost for
    /// the unit that stands there; a large unit that follows such a map must be left out of the set.
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Floor, Position, TileSet};
    ///
    /// let (knight, orc) = (Position::new(0, 0), Position::new(0, 1));
    /// let units = TileSet::from_fn(2, 3, |tile| tile == knight || tile == orc)?;
    /// let options = MapOptions::new().with_blocked(&units);
    /// let map = Walker::new(Moves::Rook).map(&Floor::new(2, 3)?, [knight], &options)?;
    /// assert_eq!((map.get(orc), map.get(Position::new(0, 2))), (None, Some(4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_blocked(mut self, tiles: &'a TileSet) -> Self {
        self.shared.blocked = Some(tiles);
        self
    }

    /// Makes these tiles zones of control: a unit can enter one, but its move ends there. It can
    /// leave one that it starts in, and a map's sources are no zones.
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Floor, Position, TileSet};
    ///
    /// let guarded = TileSet::from_fn(1, 5, |tile| tile.column == 2)?;
    /// let options = MapOptions::new().with_zones(&guarded);
    /// let map = Walker::new(Moves::Rook).map(&Floor::new(1, 5)?, [Position::new(0, 0)], &options)?;
    /// assert_eq!(map.farthest(), Some(Position::new(0, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_zones(mut self, tiles: &'a TileSet) -> Self {
        self.shared.zones = Some(tiles);
        self
    }

    /// Takes only what costs at most `range`, which may be whole or have decimals. A map holds a
    /// tile exactly when a route within the same range joins it to a source. Time and memory follow
    /// what is within range, however large the floor is.
    pub fn with_range(mut self, range: impl Into<f64>) -> Self {
        self.shared.range = Some(range.into());
        self
    }

    /// Chooses whole lengths for the steps, which then are the unit of every cost and range. With 2
    /// and 3 a diagonal is a step and a half, as in tabletop rules, and with 1 and 1 octile moves
    /// count steps.
    ///
    /// `straight` must be at least 1, and `diagonal` from once to twice that. Every step of a rook,
    /// or between hexes, is a straight one.
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let three_moves = MapOptions::new().with_step_lengths(2, 3).with_range(3 * 2);
    /// let map = Walker::new(Moves::King).map(&Floor::new(9, 9)?, [Position::new(0, 0)], &three_moves)?;
    /// assert_eq!([2, 3].map(|at| map.get(Position::new(at, at))), [Some(6), None]);
    /// # Ok::<(), floor_solver::walk::WalkError>(())
    /// ```
    pub const fn with_step_lengths(mut self, straight: u8, diagonal: u8) -> Self {
        self.shared.lengths = Some((straight, diagonal));
        self
    }

    /// Asks for a unit of so many square tiles, up to 64 a side. It is placed by its top left tile,
    /// arrives when that tile does, and pays for the dearest tile under it. Many routes are quicker
    /// on a floor that is [prepared for it](super::PreparedFloor::for_unit).
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor: Floor = "2 8
    ///     --------
    ///     -----#--".parse()?;
    /// let (ogre, two_moves) = (Position::new(0, 3), MapOptions::new().for_unit(2, 2).with_range(2));
    /// let map = Walker::new(Moves::King).map(&floor, [ogre], &two_moves)?;
    /// assert!(map.iter().map(|(place, _)| place.column).eq([1, 2, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn for_unit(mut self, rows: usize, columns: usize) -> Self {
        self.shared.unit = Some(Unit { rows, columns });
        self
    }

    /// Lets a large unit stop as soon as any tile of its body is on a goal. A map with this option
    /// leads toward its sources.
    pub const fn covering_goal(mut self) -> Self {
        if matches!(self.shared.arrival, Arrival::On) {
            self.shared.arrival = Arrival::Covering;
        }
        self
    }

    /// Stops as soon as the unit touches a goal: on a place from which one step would put it on the
    /// goal, were that free. The goal may be dark or blocked, as a door or an enemy is. A unit that
    /// starts on the goal, or lands there by a link, touches it too. A map with this option leads
    /// toward its sources.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
    /// use floor_solver::Position;
    ///
    /// let (mine, ore) = (PreparedFloor::new("1 4  ---#".parse()?, Moves::Rook)?, Position::new(0, 3));
    /// let route = Router::new().route(&mine, Position::new(0, 0), [ore], &RouteOptions::new().beside_goal())?.unwrap();
    /// assert_eq!((route.steps(), route.goal()), (2, Some(ore)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn beside_goal(mut self) -> Self {
        self.shared.arrival = Arrival::Beside;
        self
    }
}

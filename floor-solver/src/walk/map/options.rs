//! What only a map is asked.

use crate::Position;
use crate::walk::ground::{Arrival, Unit};
use crate::walk::options::Shared;
use crate::walk::{MapOptions, RouteOptions, WalkError};

/// A tile that a map measures from, and the cost that it starts at. A [`Position`] converts to
/// a source that starts at 0.
///
/// A source that starts higher draws units from less far, as a lesser prize should.
///
/// ```
/// use floor_solver::walk::{MapOptions, Moves, Source, Walker};
/// use floor_solver::{Floor, Position};
///
/// let (gold, copper) = (Position::new(0, 0), Position::new(0, 9));
/// let prizes = [Source::new(gold, 0), Source::new(copper, 6)];
/// let map = Walker::new(Moves::Rook).map(&Floor::new(1, 10)?, prizes, &MapOptions::new())?;
/// assert_eq!(map.get(copper), Some(6));
/// assert_eq!(map.step_toward(Position::new(0, 7)), Some(Position::new(0, 6)));
/// # Ok::<(), floor_solver::walk::WalkError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Source {
    /// Its tile. A dark one is passed over.
    pub position: Position,
    /// Its own cost, unless the way from another source is cheaper.
    pub start: u32,
}

impl Source {
    /// A source at `position` whose costs count up from `start`.
    pub const fn new(position: Position, start: u32) -> Self {
        Self { position, start }
    }
}

impl From<Position> for Source {
    fn from(position: Position) -> Self {
        Self::new(position, 0)
    }
}

/// The part of [`MapOptions`] that routes do not share.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForMaps {
    is_toward: Option<bool>,
    chaser: Option<Unit>,
}

/// Options that have been checked against each other.
#[derive(Clone, Copy)]
pub(super) struct Settled<'a> {
    pub(super) shared: Shared<'a>,
    pub(super) is_toward: bool,
    /// Whether a unit that can cover no source comes as near as it can.
    pub(super) comes_near: bool,
}

impl<'a> MapOptions<'a> {
    /// A map of a one-tile unit's costs, as far as it can go.
    pub const fn new() -> Self {
        Self {
            shared: Shared::NONE,
            own: ForMaps {
                is_toward: None,
                chaser: None,
            },
        }
    }

    /// Measures the way from each tile to the nearest source, which is what a chase, a flow field
    /// or a search for the nearest item needs. Over costs or one-way steps, that is not the way
    /// from the source to the tile.
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Costs, Floor, Position};
    ///
    /// let (floor, costs) = (Floor::new(1, 3)?, Costs::from_values(1, 3, vec![9, 1, 1])?);
    /// let (mut walker, bog, pawn) = (Walker::new(Moves::Rook), Position::new(0, 0), Position::new(0, 2));
    /// let options = MapOptions::new().with_costs(&costs);
    /// assert_eq!(walker.map(&floor, [bog], &options.toward_sources())?.get(pawn), Some(10));
    /// assert_eq!(walker.map(&floor, [bog], &options.away_from_sources())?.get(pawn), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn toward_sources(mut self) -> Self {
        self.own.is_toward = Some(true);
        self
    }

    /// Measures the way from the nearest source to each tile: where a unit can go, or how far a
    /// town's writ runs. [`Walker::map`](crate::walk::Walker::map) does so unless told otherwise.
    pub const fn away_from_sources(mut self) -> Self {
        self.own.is_toward = Some(false);
        self
    }

    /// Measures for a large unit that hunts the sources. It is [`for_unit`](Self::for_unit) and
    /// [`covering_goal`](Self::covering_goal), and one thing more.
    ///
    /// In a part of the floor from which the unit can cover no source, it heads for the places that
    /// are nearest to one for a small unit, such as the mouth of a narrow passage. Those start at
    /// the small unit's cost. With a [range](Self::with_range) it does not, since a long way cannot
    /// then be told from none.
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor: Floor = "2 8
    ///     --------
    ///     -----###".parse()?;
    /// let (ogre, player) = (Position::new(0, 0), Position::new(0, 7));
    /// let map = Walker::new(Moves::King).map(&floor, [player], &MapOptions::new().for_chaser(2, 2))?;
    /// let chase = std::iter::successors(Some(ogre), |&tile| map.step_toward(tile));
    /// assert_eq!(chase.last(), Some(Position::new(0, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn for_chaser(mut self, rows: usize, columns: usize) -> Self {
        self.own.chaser = Some(Unit { rows, columns });
        self.covering_goal()
    }

    /// The same options for a [`Router`](crate::walk::Router), whose routes then agree with the map.
    pub fn for_routes(&self) -> RouteOptions<'a> {
        let unit = self.shared.unit.or(self.own.chaser);
        RouteOptions {
            shared: Shared {
                unit,
                ..self.shared
            },
            ..RouteOptions::new()
        }
    }

    pub(super) fn settle(&self, is_toward_by_default: bool) -> Result<Settled<'a>, WalkError> {
        let (ForMaps { is_toward, chaser }, shared) = (self.own, self.for_routes().shared);
        let has_goals = shared.arrival != Arrival::On;
        if chaser.is_some() && chaser != shared.unit {
            Err(WalkError::conflict(
                "`for_unit`",
                "`for_chaser` of another size",
            ))
        } else if has_goals && is_toward == Some(false) {
            Err(WalkError::conflict(
                "`away_from_sources`",
                "`for_chaser`, `covering_goal` or `beside_goal`",
            ))
        } else {
            Ok(Settled {
                shared,
                is_toward: is_toward.unwrap_or(has_goals || is_toward_by_default),
                comes_near: chaser.is_some_and(|unit| unit != Unit::ONE_TILE)
                    && shared.range.is_none(),
            })
        }
    }
}

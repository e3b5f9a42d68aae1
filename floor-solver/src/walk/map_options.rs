//! What a map is asked, besides its floor.

use super::WalkError;
use super::engine::gait::Gait;
use super::engine::ground::Body;
use crate::grid::Moves;
use crate::{Costs, Floor, Position, TileSet};

/// A tile that a map measures from, and the distance that it starts at. A [`Position`] converts to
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
    /// Its tile, which must be firm.
    pub position: Position,
    /// Its own distance, unless the way from another source is cheaper.
    pub start: u32,
}

impl Source {
    /// A source at `position` whose distances count up from `start`.
    pub const fn new(position: Position, start: u32) -> Self {
        Self { position, start }
    }
}

impl From<Position> for Source {
    fn from(position: Position) -> Self {
        Self::new(position, 0)
    }
}

/// How [`Walker::map`](super::Walker::map) and [`Walker::territory`](super::Walker::territory)
/// measure. By default they count a one-tile unit's steps, as far as it can go.
///
/// A tile's distance is the least, over all ways from a source to it, of that source's start plus
/// each step's length times the cost of the tile that it enters.
///
/// ```
/// use floor_solver::walk::{MapOptions, Moves, Walker};
/// use floor_solver::{Costs, Floor, Position};
///
/// // Where can a knight get to with 4 points, if the forest in column 2 takes 3?
/// let floor = Floor::new(1, 6)?;
/// let costs = Costs::from_values(1, 6, vec![1, 1, 3, 1, 1, 1])?;
/// let options = MapOptions::new().with_costs(&costs).with_range(4);
/// let map = Walker::new(Moves::Rook).map(&floor, [Position::new(0, 0)], &options)?;
/// assert!(map.iter().map(|(_, spent)| spent).eq([0, 1, 4]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MapOptions<'a> {
    pub(super) costs: Option<&'a Costs>,
    pub(super) blocked: Option<&'a TileSet>,
    pub(super) range: Option<u32>,
    straight: u8,
    diagonal: u8,
    /// What stands at each source.
    pub(super) body: Body,
    /// What follows the map to them. At most one of the two is large.
    pub(super) chaser: Body,
}

impl<'a> MapOptions<'a> {
    /// The defaults.
    pub const fn new() -> Self {
        Self {
            costs: None,
            blocked: None,
            range: None,
            straight: 1,
            diagonal: 1,
            body: Body::ONE_TILE,
            chaser: Body::ONE_TILE,
        }
    }

    /// Charges each step away from a source by the tile that it enters, so a unit that goes
    /// [toward](super::WalkMap::step_toward) one pays for the tile that it leaves. `costs` must be
    /// of the floor's size.
    #[must_use]
    pub const fn with_costs(mut self, costs: &'a Costs) -> Self {
        self.costs = Some(costs);
        self
    }

    /// Goes round these tiles as if they were dark. The set has the floor's size, and only the part
    /// that the map comes near is read.
    ///
    /// The tiles of the sources do not count, nor those under a [large unit](Self::for_unit) that
    /// stands on one. So one set of all units serves the turn of each that is a source. Leave out
    /// the units that follow the map, and let them [`step_around`](super::WalkMap::step_around).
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
    #[must_use]
    pub const fn with_blocked(mut self, tiles: &'a TileSet) -> Self {
        self.blocked = Some(tiles);
        self
    }

    /// Leaves out the tiles whose distance is above `range`. The map's time and size then follow
    /// the tiles that it reaches, however large the floor is and however far apart the sources are.
    #[must_use]
    pub const fn with_range(mut self, range: u32) -> Self {
        self.range = Some(range);
        self
    }

    /// Makes diagonal steps longer than straight ones, so that a range is round and not square.
    /// Distances, the range and the sources' starts are all in these units.
    ///
    /// | Lengths | A diagonal is |
    /// |---|---|
    /// | 70 and 99 | true to 1 part in 19,000 |
    /// | 10 and 14 | true to 1%, in tenths of a tile |
    /// | 2 and 3 | a step and a half, as in tabletop rules |
    ///
    /// `straight` must be at least 1, and `diagonal` from once to twice that.
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let five_tiles = MapOptions::new().with_step_lengths(70, 99).with_range(5 * 70);
    /// let map = Walker::new(Moves::Octile).map(&Floor::new(9, 9)?, [Position::new(0, 0)], &five_tiles)?;
    /// assert_eq!(map.get(Position::new(0, 5)), Some(5 * 70));
    /// assert_eq!(map.get(Position::new(3, 3)), Some(3 * 99));
    /// assert_eq!(map.get(Position::new(4, 4)), None);
    /// # Ok::<(), floor_solver::walk::WalkError>(())
    /// ```
    #[must_use]
    pub const fn with_step_lengths(mut self, straight: u8, diagonal: u8) -> Self {
        (self.straight, self.diagonal) = (straight, diagonal);
        self
    }

    /// Measures where a unit of so many tiles, up to 64 a side, can go from the sources. Those and
    /// the map's positions are the places of its top left tile, which is also the tile whose cost
    /// it pays. It must fit at each source. It replaces [`for_chaser`](Self::for_chaser).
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
    #[must_use]
    pub const fn for_unit(mut self, rows: usize, columns: usize) -> Self {
        (self.body, self.chaser) = (Body { rows, columns }, Body::ONE_TILE);
        self
    }

    /// Measures for a large unit that hunts the sources, which are single tiles where it need not
    /// fit. It is placed as by [`for_unit`](Self::for_unit), which it replaces.
    ///
    /// It has reached a source when it covers it. In a part of the floor from which it can cover
    /// none, it heads for the places that are nearest to one for a small unit, such as the mouth
    /// of a narrow passage. Those start at the small unit's distance. So a distance does not show
    /// that it can reach a source. With a [range](Self::with_range) it does: only the places from
    /// which it can cover one within the range have a distance.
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
    #[must_use]
    pub const fn for_chaser(mut self, rows: usize, columns: usize) -> Self {
        (self.body, self.chaser) = (Body::ONE_TILE, Body { rows, columns });
        self
    }

    /// Refuses options that make no sense, on this floor or any.
    pub(super) fn check(&self, floor: &Floor) -> Result<(), WalkError> {
        let (straight, diagonal) = (self.straight, self.diagonal);
        if straight == 0 || diagonal < straight || diagonal - straight > straight {
            return Err(WalkError::StepLengths { straight, diagonal });
        }
        for Body { rows, columns } in [self.body, self.chaser] {
            if rows.min(columns) == 0 || rows.max(columns) > Body::MAX_SIDE {
                return Err(WalkError::UnitSize { rows, columns });
            }
        }
        if let Some(blocked) = self.blocked {
            floor.bits.check_same_size(&blocked.bits)?;
        }
        Ok(self
            .costs
            .map_or(Ok(()), |costs| costs.check_covers(floor))?)
    }

    pub(super) fn gait(&self, moves: Moves) -> Gait {
        Gait {
            moves,
            straight: self.straight.into(),
            diagonal: self.diagonal.into(),
        }
    }
}

impl Default for MapOptions<'_> {
    fn default() -> Self {
        Self::new()
    }
}

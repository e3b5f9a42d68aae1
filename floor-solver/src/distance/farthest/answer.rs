use super::plates::{PlateTiles, Plates};

/// Where a floor's plate can lie.
///
/// ```
/// use floor_solver::{Farthest, Floor, Position};
///
/// let floor: Floor = "2 4\n#---\n----\n".parse()?;
/// match floor.farthest() {
///     Farthest::Found(plates) => {
///         assert_eq!((plates.distance(), plates.count()), (3, 2));
///         assert_eq!(plates.first(), Position::new(0, 3));
///     }
///     Farthest::NoDarkTile | Farthest::NoFirmTile => unreachable!(),
/// }
/// assert_eq!(Floor::new(2, 2)?.farthest().code(), -1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Farthest {
    /// There is nothing to be far from.
    NoDarkTile,
    /// There is nowhere to stand.
    NoFirmTile,
    /// The firm tiles farthest from every dark tile.
    Found(Plates),
}

impl Farthest {
    /// −1 with no dark tile, 0 with no firm tile, and otherwise the number of plate tiles.
    pub fn code(&self) -> i64 {
        match self {
            Self::NoDarkTile => -1,
            Self::NoFirmTile => 0,
            Self::Found(plates) => plates.count() as i64,
        }
    }

    /// The number of plate tiles: 0 with no dark tile or no firm tile.
    ///
    /// ```
    /// use floor_solver::Floor;
    ///
    /// let farthest = "2 4\n#---\n----\n".parse::<Floor>()?.farthest();
    /// assert_eq!((farthest.count(), farthest.distance()), (2, Some(3)));
    ///
    /// let harmless = Floor::new(2, 4)?.farthest();
    /// assert_eq!((harmless.count(), harmless.distance()), (0, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self) -> u64 {
        self.plates().map_or(0, Plates::count)
    }

    /// [How far](Plates::distance) the plate tiles are from danger, if there are any.
    pub fn distance(&self) -> Option<u64> {
        self.plates().map(Plates::distance)
    }

    /// The plate tiles, if there are any.
    pub fn plates(&self) -> Option<&Plates> {
        match self {
            Self::Found(plates) => Some(plates),
            Self::NoDarkTile | Self::NoFirmTile => None,
        }
    }

    /// The plate tiles in reading order: none unless they were [found](Self::Found).
    pub fn tiles(&self) -> PlateTiles<'_> {
        self.plates().map(Plates::iter).unwrap_or_default()
    }
}

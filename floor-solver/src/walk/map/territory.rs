use alloc::vec::Vec;
use core::fmt;

use super::WalkMap;
use crate::Position;

/// Which source is nearest to each tile on foot, from [`Walker::territory`].
///
/// Sources are numbered from 0 in the order given, and a tile that is equally near to several
/// belongs to the first. It takes four bytes a tile besides its [`map`](Self::map).
///
/// [`Walker::territory`]: crate::walk::Walker::territory
///
/// ```
/// use floor_solver::walk::{MapOptions, Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// let floor: Floor = "2 5
///     -#---
///     -----".parse()?;
/// let towns = [Position::new(0, 0), Position::new(1, 4)];
/// let lands = Walker::new(Moves::Rook).territory(&floor, towns, &MapOptions::new())?;
/// assert_eq!(lands.get(Position::new(0, 2)), Some(1));
/// assert_eq!(lands.map().get(Position::new(0, 2)), Some(3));
/// assert_eq!(lands.iter().filter(|&(_, town)| town == 0).count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Territory {
    pub(crate) map: WalkMap,
    /// By the map's cells.
    pub(crate) owners: Vec<u32>,
}

impl Territory {
    /// No tiles, to be filled by [`Walker::territory_into`](crate::walk::Walker::territory_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of the source nearest to `position`. `None` wherever the map has no cost.
    #[inline]
    pub fn get(&self, position: Position) -> Option<usize> {
        Some(self.owners[self.map.field.reached_cell(position)?] as usize)
    }

    /// The tiles that belong to a source, each with its number, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Position, usize)> + Clone {
        (self.map.field.iter()).map(|(tile, cell)| (tile, self.owners[cell] as usize))
    }

    /// The map of the same sources.
    pub fn map(&self) -> &WalkMap {
        &self.map
    }
}

impl fmt::Debug for Territory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Territory")
            .field("map", &self.map)
            .finish_non_exhaustive()
    }
}

use alloc::vec::Vec;
use core::fmt;

use super::WalkMap;
use super::engine::field::Page;
use crate::Position;

/// Which source is nearest to each tile on foot, from [`Walker::territory`].
///
/// Sources are numbered from 0 in the order given, and a tile that is equally near to several
/// belongs to the first. It takes four bytes a tile besides its [`map`](Self::map).
///
/// [`Walker::territory`]: super::Walker::territory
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
    pub(super) map: WalkMap,
    /// One for each page of the map.
    pub(super) owners: Vec<Page>,
}

impl Territory {
    /// No tiles, to be filled by [`Walker::territory_into`](super::Walker::territory_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of the source nearest to `position`. `None` wherever the map has no distance.
    #[inline]
    pub fn get(&self, position: Position) -> Option<usize> {
        let owner = self.map.field.look_up(&self.owners, position)?;
        Some(owner as usize)
    }

    /// The tiles that belong to a source, each with its number, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Position, usize)> + Clone {
        self.map
            .iter()
            .filter_map(|(tile, _)| Some((tile, self.get(tile)?)))
    }

    /// The distances from the same sources.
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

//! The one type that answers every question about walking.

mod flight;
mod large_units;
mod maps;
mod routes;

use alloc::vec::Vec;
use core::fmt;

use self::routes::RouteBuffers;
use super::engine::area::Area;
use super::engine::dial::Dial;
use super::engine::field::{Field, Seed};
use super::engine::wave::Wave;
use super::error::check_area;
use super::{Moves, Regions, Source, WalkError};
use crate::support::memory;
use crate::{Floor, Position, TileSet};

/// Answers questions about walking with one kind of [`Moves`].
///
/// It holds buffers and nothing of any floor, so one walker serves floors that differ or change.
/// After an error, an answer that was to be overwritten is empty.
#[derive(Clone, Default)]
pub struct Walker {
    moves: Moves,
    seeds: Vec<Seed>,
    wave: Wave,
    dial: Dial,
    /// A map that another is made from.
    draft: Field,
    routes: RouteBuffers,
}

impl Walker {
    /// The most tiles that a floor can have to be walked on: 2³¹, or 46,340 on each side. For
    /// a map with a range, only the rectangle within range counts.
    pub const MAX_TILES: u64 = 1 << 31;

    /// A walker that has allocated nothing yet.
    pub fn new(moves: Moves) -> Self {
        Self {
            moves,
            ..Self::default()
        }
    }

    /// The steps that it takes.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The tiles that can be walked to from any of `sources`, those included. It is much quicker
    /// than [`distances`](Self::distances), as it counts no steps.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor: Floor = "2 3\n-#-\n#--".parse()?;
    /// let player = [Position::new(0, 0)];
    /// assert_eq!(Walker::new(Moves::King).reachable(&floor, player)?.count(), 4);
    /// assert_eq!(Walker::new(Moves::Rook).reachable(&floor, player)?.count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reachable(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = Position>,
    ) -> Result<TileSet, WalkError> {
        let mut tiles = TileSet::default();
        self.reachable_into(floor, sources, &mut tiles)?;
        Ok(tiles)
    }

    /// As [`reachable`](Self::reachable), overwriting `tiles`, which takes the floor's size.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances).
    pub fn reachable_into(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = Position>,
        tiles: &mut TileSet,
    ) -> Result<(), WalkError> {
        tiles.clear();
        self.sow(floor, sources)?;
        self.wave.load(floor, self.area(floor, u32::MAX)?)?;
        tiles.bits.reset(floor.rows(), floor.columns())?;
        self.wave.flood(self.moves, &self.seeds, &mut tiles.bits);
        Ok(())
    }

    /// The firm tiles, grouped by which can reach which.
    ///
    /// # Errors
    ///
    /// If the floor has more than [`MAX_TILES`](Self::MAX_TILES), or memory runs out.
    pub fn regions(&mut self, floor: &Floor) -> Result<Regions, WalkError> {
        let mut regions = Regions::new();
        self.regions_into(floor, &mut regions)?;
        Ok(regions)
    }

    /// As [`regions`](Self::regions), overwriting `regions`.
    ///
    /// # Errors
    ///
    /// As for [`regions`](Self::regions).
    pub fn regions_into(&mut self, floor: &Floor, regions: &mut Regions) -> Result<(), WalkError> {
        regions.fill(floor, self.moves)
    }

    /// Checks the sources, and makes them the seeds of a search.
    fn sow(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = impl Into<Source>>,
    ) -> Result<(), WalkError> {
        self.seeds.clear();
        for (owner, source) in sources.into_iter().enumerate() {
            let Source { position, start } = source.into();
            floor.bits.check(position)?;
            if floor.is_dark(position) {
                return Err(WalkError::DarkSource { position });
            }
            let owner = u32::try_from(owner).map_err(|_| WalkError::TooLarge {
                tiles: owner as u64,
            })?;
            memory::push(
                &mut self.seeds,
                Seed {
                    value: start,
                    owner,
                    tile: position,
                },
            )?;
        }
        Ok(())
    }

    /// The rectangle within `steps` of the seeds.
    fn area(&self, floor: &Floor, steps: u32) -> Result<Area, WalkError> {
        let area = Area::around(floor, self.seeds.iter().map(|seed| seed.tile), steps);
        check_area(area.rows.len(), area.columns.len())?;
        Ok(area)
    }
}

impl fmt::Debug for Walker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walker")
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}

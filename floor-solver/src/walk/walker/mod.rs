//! The one type that answers every question about walking.

mod routes;

use alloc::vec::Vec;
use core::fmt;

use self::routes::RouteBuffers;
use super::engine::wave::{Wave, Window};
use super::flee::Refuge;
use super::{FleeMap, Moves, Regions, WalkError, WalkMap};
use crate::support::memory;
use crate::{Floor, Position, TileSet};

/// Answers questions about walking with one kind of [`Moves`].
///
/// It holds buffers and nothing of any floor, so one walker serves floors that differ or change.
/// After an error, an answer that was to be overwritten is empty.
#[derive(Clone, Default)]
pub struct Walker {
    moves: Moves,
    sources: Vec<Position>,
    wave: Wave,
    refuges: Vec<Refuge>,
    routes: RouteBuffers,
}

impl Walker {
    /// The most tiles that a floor can have to be walked on: 2³¹, or 46,340 on each side. For
    /// [`distances`](Self::distances) with a range, only the rectangle within range counts.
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

    /// The steps from every tile to the nearest of `sources`.
    ///
    /// With a `range`, tiles more steps away than that have no distance, and the cost follows the
    /// rectangle within range instead of the floor.
    ///
    /// # Errors
    ///
    /// If a source is dark or outside the floor, if the walk could cover more than
    /// [`MAX_TILES`](Self::MAX_TILES), or if memory runs out. Where tiles can break under the
    /// sources, filter them with [`Floor::is_firm`].
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let exits = [Position::new(0, 0), Position::new(0, 6)];
    /// let map = Walker::new(Moves::Rook).distances(&Floor::new(1, 7)?, exits, Some(2))?;
    /// assert_eq!(map.get(Position::new(0, 4)), Some(2));
    /// assert_eq!(map.get(Position::new(0, 3)), None);
    /// # Ok::<(), floor_solver::walk::WalkError>(())
    /// ```
    pub fn distances(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = Position>,
        range: Option<u32>,
    ) -> Result<WalkMap, WalkError> {
        let mut map = WalkMap::new();
        self.distances_into(floor, sources, range, &mut map)?;
        Ok(map)
    }

    /// As [`distances`](Self::distances), overwriting `map`.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances).
    pub fn distances_into(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = Position>,
        range: Option<u32>,
        map: &mut WalkMap,
    ) -> Result<(), WalkError> {
        map.clear();
        let range = range.unwrap_or(u32::MAX);
        self.start_wave(floor, sources, range)?;
        map.fill(floor, &mut self.wave, self.moves, range, None)
    }

    /// Which way to run from the sources of `threat`, within its range and by its moves.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn flee_map(&mut self, threat: &WalkMap) -> Result<FleeMap, WalkError> {
        let mut map = FleeMap::new();
        self.flee_map_into(threat, &mut map)?;
        Ok(map)
    }

    /// As [`flee_map`](Self::flee_map), overwriting `map`.
    ///
    /// # Errors
    ///
    /// As for [`flee_map`](Self::flee_map).
    pub fn flee_map_into(&mut self, threat: &WalkMap, map: &mut FleeMap) -> Result<(), WalkError> {
        map.fill(threat, &mut self.wave, &mut self.refuges)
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
        self.start_wave(floor, sources, u32::MAX)?;
        tiles.bits.reset(floor.rows(), floor.columns())?;
        self.wave.flood(self.moves);
        let wave = &self.wave;
        (wave.window()).write(&mut tiles.bits, |block| wave.passed(block));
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

    fn start_wave(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = Position>,
        range: u32,
    ) -> Result<(), WalkError> {
        self.sources.clear();
        for position in sources {
            floor.bits.check(position)?;
            if floor.is_dark(position) {
                return Err(WalkError::DarkSource { position });
            }
            memory::push(&mut self.sources, position)?;
        }
        let window = Window::around(floor, &self.sources, range);
        self.wave.load(floor, window)?;
        self.wave.start_from(&self.sources);
        Ok(())
    }
}

impl fmt::Debug for Walker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walker")
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}

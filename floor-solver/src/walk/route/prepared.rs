use alloc::vec::Vec;
use core::fmt;

use super::{RouteOptions, Shape};
use crate::grid::words::BITS;
use crate::support::memory;
use crate::walk::engine::routing::{
    Area, IndexError, LiveRegions, Obstacles, Scans, Spot, SubgoalGraph, Terrain,
};
use crate::walk::error::check_area;
use crate::walk::{Moves, Regions, WalkError};
use crate::{Floor, Position, SizeError, Solver, Tile};

/// A floor that is kept ready for routes, and edited in place. A [`Router`](super::Router) finds
/// the routes, and any number of threads may do so at once.
///
/// It knows its regions, so a goal that is cut off needs no search.
///
/// ```
/// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
/// use floor_solver::{Floor, Position, Tile};
///
/// let mut field = PreparedFloor::new(Floor::new(2, 5)?, Moves::Rook)?;
/// let (gate, keep) = (Position::new(0, 0), Position::new(0, 4));
/// for tower in [Position::new(0, 2), Position::new(1, 2)] {
///     if !field.would_cut(&[tower], &[gate], keep)? {
///         field.set(tower, Tile::Dark)?;
///     }
/// }
/// let route = Router::new().route(&field, gate, [keep], &RouteOptions::new())?;
/// assert_eq!(route.unwrap().steps(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PreparedFloor {
    floor: Floor,
    moves: Moves,
    /// The unit's rows and columns.
    unit: Spot,
    /// For a large unit, firm where its top left tile may be. What follows is made from this.
    places: Option<Floor>,
    scans: Scans,
    regions: LiveRegions,
    index: Option<SubgoalGraph>,
    /// A hash of the size, the unit and the tiles, by which a paused search knows its floor.
    fingerprint: u64,
    /// The tiles that `would_cut` has darkened for the moment.
    on_trial: Vec<Position>,
}

impl PreparedFloor {
    /// The most rows, and the most columns, of a unit.
    pub const MAX_UNIT_SIDE: usize = 64;

    /// Prepares `floor` for units of one tile.
    ///
    /// # Errors
    ///
    /// If the floor has more than [`Walker::MAX_TILES`](crate::walk::Walker::MAX_TILES), or memory
    /// runs out.
    pub fn new(floor: Floor, moves: Moves) -> Result<Self, WalkError> {
        Self::for_unit(floor, moves, 1, 1)
    }

    /// Prepares `floor` for units of `rows × columns` tiles.
    ///
    /// A unit's position, and each tile of its routes, is that of its top left tile. It reaches a
    /// goal when any of its body covers it, so it can chase a target whose own tile it could not
    /// stand on. Edits are to the floor's own tiles.
    ///
    /// # Errors
    ///
    /// If a side of the unit is 0 or more than [`MAX_UNIT_SIDE`](Self::MAX_UNIT_SIDE), and as for
    /// [`new`](Self::new).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
    /// use floor_solver::{Floor, Position};
    ///
    /// let hall = PreparedFloor::for_unit(Floor::new(2, 6)?, Moves::King, 2, 2)?;
    /// let (ogre, in_the_corner) = (Position::new(0, 0), Position::new(1, 5));
    /// let route = Router::new().route(&hall, ogre, [in_the_corner], &RouteOptions::new())?;
    /// assert_eq!(route.unwrap().tiles().last(), Some(&Position::new(0, 4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_unit(
        floor: Floor,
        moves: Moves,
        rows: usize,
        columns: usize,
    ) -> Result<Self, WalkError> {
        check_area(floor.rows(), floor.columns())?;
        if rows.min(columns) == 0 || rows.max(columns) > Self::MAX_UNIT_SIDE {
            return Err(WalkError::UnitSize { rows, columns });
        }
        let fitting = || (Solver::new().with_max_threads(1)).fitting_tiles(&floor, rows, columns);
        let places = (rows * columns > 1).then(fitting).transpose()?;
        let places = places.map(|tiles| Floor::from(!tiles));
        let ground = Obstacles::of(places.as_ref().unwrap_or(&floor));
        let mut regions = Regions::new();
        regions.fill(ground.floor, moves)?;
        let sizes = [floor.rows(), floor.columns(), rows, columns].map(|side| side as u64);
        let words = (0..)
            .zip(floor.as_words())
            .map(|(index, &word)| hash(index, word));
        Ok(Self {
            moves,
            unit: Spot::new(rows as i32, columns as i32),
            scans: Scans::from_words(ground.size(), |row, word| ground.free_word(row, word))?,
            regions: LiveRegions::new(
                moves.on_squares().unwrap_or_default(),
                ground.size(),
                regions.runs_by_row(),
            )?,
            index: None,
            fingerprint: words.fold(sizes.into_iter().fold(0, hash), |all, word| all ^ word),
            on_trial: Vec::new(),
            places,
            floor,
        })
    }

    /// The tiles as they are now.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// Gives the floor back.
    pub fn into_floor(self) -> Floor {
        self.floor
    }

    /// The steps that it is prepared for.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Lays `tile` at `position`, and returns the tile that was there. A change drops the index.
    ///
    /// # Errors
    ///
    /// If `position` is outside the floor, or memory runs out. Nothing has changed then.
    pub fn set(&mut self, position: Position, tile: Tile) -> Result<Tile, WalkError> {
        self.floor.bits.check(position)?;
        if self.floor.get(position) == Some(tile) {
            return Ok(tile);
        }
        self.reserve(position)?;
        self.index = None;
        Ok(self.flip(position))
    }

    /// Whether a [`Router`](super::Router) with the default options finds a route from `from` to
    /// `goal`. None does if either is dark or outside the floor.
    ///
    /// A [large unit](Self::for_unit) must fit at `from`, and need only cover `goal`.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor};
    /// use floor_solver::{Floor, Position};
    ///
    /// let hall = PreparedFloor::for_unit(Floor::new(2, 6)?, Moves::King, 2, 2)?;
    /// let (ogre, corner) = (Position::new(0, 0), Position::new(1, 5));
    /// assert!(hall.connects(ogre, corner) && !hall.connects(corner, ogre));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn connects(&self, from: Position, goal: Position) -> bool {
        let region = |tile| {
            self.floor.bits.check(tile).ok()?;
            self.regions.label(Spot::of(tile))
        };
        region(from).is_some_and(|home| match self.places {
            None => region(goal) == Some(home),
            Some(_) => self.can_cover(home, goal),
        })
    }

    /// Whether the unit covers `goal` from some place in a region.
    fn can_cover(&self, region: u64, goal: Position) -> bool {
        let is_inside = |place| self.regions.label(place) == Some(region);
        self.floor.is_firm(goal) && self.places_over(goal).tiles().any(is_inside)
    }

    /// Whether, with `darkened` dark, one of `starts` would not [connect](Self::connects) to `goal`.
    ///
    /// It makes the edit and takes it back, so the floor and its index are as they were.
    ///
    /// # Errors
    ///
    /// If a tile is outside the floor, or memory runs out.
    pub fn would_cut(
        &mut self,
        darkened: &[Position],
        starts: &[Position],
        goal: Position,
    ) -> Result<bool, WalkError> {
        for &tile in darkened.iter().chain(starts).chain([&goal]) {
            self.floor.bits.check(tile)?;
        }
        memory::reserve(&mut self.on_trial, darkened.len())?;
        let tried = darkened.iter().try_for_each(|&tile| {
            if self.floor.is_firm(tile) {
                self.reserve(tile)?;
                self.flip(tile);
                self.on_trial.push(tile);
            }
            Ok(())
        });
        let is_cut = !starts.iter().all(|&start| self.connects(start, goal));
        while let Some(tile) = self.on_trial.pop() {
            self.flip(tile);
        }
        tried.map(|()| is_cut)
    }

    /// Builds an index that makes routes several times quicker, unless there is one. The next
    /// change drops it, and routes are then as quick as before.
    ///
    /// Routes over costs, round blocked tiles or to more than 16 goal tiles do not use it. Nor do
    /// [any-angle](Shape::AnyAngle) routes, unless the floor's moves are octile.
    ///
    /// # Errors
    ///
    /// If a side of the floor is longer than 65,535, if more than 2²³ firm tiles lie at the corner
    /// of an obstacle, or if memory runs out.
    pub fn build_index(&mut self) -> Result<(), WalkError> {
        if self.index.is_none() {
            self.index = Some(SubgoalGraph::new(
                &self.scans,
                self.moves.on_squares().unwrap_or_default(),
            )?);
        }
        Ok(())
    }

    /// The bytes that the index takes, or `None` if there is none.
    pub fn index_bytes(&self) -> Option<usize> {
        self.index.as_ref().map(SubgoalGraph::bytes)
    }

    /// The places of the unit whose body would cover `position`.
    fn places_over(&self, position: Position) -> Area {
        let Area { first, last } = Area::covering(Spot::of(position), self.unit);
        let first = Spot::new(first.row.max(0), first.column.max(0));
        Area { first, last }
    }

    fn reserve(&mut self, position: Position) -> Result<(), SizeError> {
        let rows = self.places_over(position).first.row as usize..position.row + 1;
        self.regions.reserve(rows, self.unit.column as usize)
    }

    /// Makes a firm tile dark or a dark tile firm, and returns what it was.
    fn flip(&mut self, position: Position) -> Tile {
        let was = self.floor.get(position).unwrap_or_default();
        let (index, bit) = (self.word_of(position), 1 << (position.column % BITS));
        let word = &mut self.floor.bits.words_mut()[index];
        self.fingerprint ^= hash(index as u64, *word) ^ hash(index as u64, *word ^ bit);
        *word ^= bit;
        for place in self.places_over(position).tiles() {
            let (first, last) = (place, place + self.unit - Spot::ONE);
            let is_firm = |tile: Spot| self.floor.is_firm(tile.position());
            let fits = || Area { first, last }.tiles().all(is_firm);
            if self.scans.is_firm(place) != (was == Tile::Dark && fits()) {
                self.scans.flip(place);
                self.regions.flip(place);
                let index = self.word_of(place.position());
                if let Some(places) = &mut self.places {
                    places.bits.words_mut()[index] ^= 1 << (place.column as usize % BITS);
                }
            }
        }
        was
    }

    fn word_of(&self, position: Position) -> usize {
        position.row * self.floor.bits.stride() + position.column / BITS
    }

    /// Whether the regions alone show that there is no route of any kind.
    #[inline]
    pub(super) fn rules_out(
        &self,
        from: Position,
        to: Position,
        options: &RouteOptions<'_>,
    ) -> bool {
        let must_stand_on_goal =
            self.places.is_none() && !options.wishes.beside && !options.wishes.or_closest;
        must_stand_on_goal && !self.connects(from, to)
    }

    #[inline]
    pub(super) fn check_sizes(&self, options: &RouteOptions<'_>) -> Result<(), SizeError> {
        if let Some(blocked) = options.blocked {
            self.floor.bits.check_same_size(&blocked.bits)?;
        }
        options
            .costs
            .map_or(Ok(()), |costs| costs.check_covers(&self.floor))
    }

    pub(super) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub(super) fn terrain<'a>(&'a self, options: &RouteOptions<'a>) -> Terrain<'a> {
        // No moves join what a king's do not, and a rook's join the same tiles as octile ones.
        let moves = match options.shape {
            Shape::Runs | Shape::NearLine => self.moves,
            Shape::AnyAngle => Moves::Octile,
        };
        Terrain {
            floor: self.places.as_ref().unwrap_or(&self.floor),
            moves: moves.on_squares().unwrap_or_default(),
            unit: self.unit,
            scans: Some(&self.scans),
            regions: Some(&self.regions),
            graph: self.index.as_ref().filter(|_| moves == self.moves),
            blocked: options.blocked,
            costs: options.costs,
        }
    }
}

/// Zobrist's hash of a word at its place, by the finaliser of `SplitMix64`.
fn hash(place: u64, word: u64) -> u64 {
    let mix = |bits: u64| {
        let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ bits >> 31
    };
    mix(mix(!place) ^ word)
}

impl From<IndexError> for WalkError {
    fn from(error: IndexError) -> Self {
        match error {
            IndexError::TooLarge => Self::TooLargeToIndex,
            IndexError::Size(error) => error.into(),
        }
    }
}

impl fmt::Debug for PreparedFloor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedFloor")
            .field("floor", &self.floor)
            .field("moves", &self.moves)
            .field("index_bytes", &self.index_bytes())
            .finish_non_exhaustive()
    }
}

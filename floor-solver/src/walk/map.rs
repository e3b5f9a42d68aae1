use alloc::vec::Vec;
use core::fmt;
use core::ops::Index;

use super::engine::area::{Place, SIDE};
use super::engine::field::{Field, UNREACHED};
use super::engine::gait::CostBounds;
use super::engine::ground::Body;
use super::{FlowField, crowd};
use crate::grid::check_size;
use crate::{DistanceMap, Position, SizeError, TileSet};

/// How far each tile is from its nearest source, from [`Walker::distances`] or [`Walker::map`].
///
/// It answers for the floor as it was when the map was made. It takes four bytes for each tile of
/// the blocks of 8 × 8 that it reaches or borders, or five with costs.
///
/// [`Walker::map`]: super::Walker::map
/// [`Walker::distances`]: super::Walker::distances
///
/// ```
/// use floor_solver::walk::{Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// let floor: Floor = "2 5
///     -#-#-
///     ---#-".parse()?;
/// let map = Walker::new(Moves::Rook).distances(&floor, [Position::new(0, 0)], None)?;
/// assert_eq!(map.get(Position::new(0, 2)), Some(4));
/// assert_eq!(map.get(Position::new(0, 4)), None);
/// assert_eq!(map.farthest(), Some(Position::new(0, 2)));
/// assert_eq!(map.step_toward(Position::new(0, 2)), Some(Position::new(1, 2)));
/// assert_eq!(map.reachable()?.count(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct WalkMap {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) field: Field,
    pub(super) sources: Vec<Position>,
    pub(super) chaser: Body,
    pub(super) costs: CostBounds,
}

impl WalkMap {
    /// What indexing and [`to_grid`](Self::to_grid) give for a tile that has no distance.
    pub const UNREACHED: u32 = UNREACHED;

    /// A map of no tiles, to be filled by [`Walker::distances_into`](super::Walker::distances_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// The rows of the floor.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The columns of the floor.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The distance from the nearest source to `position`, which by default is in steps. `None` if
    /// the tile is dark, cut off, out of range or outside the floor.
    #[inline]
    pub fn get(&self, position: Position) -> Option<u32> {
        self.field.get(position)
    }

    /// The first step back along the cheapest way from a source to `from`, with ties broken as
    /// [`Moves`](super::Moves) says. `None` where that way starts, and wherever [`get`](Self::get)
    /// is `None`.
    ///
    /// Going back, a unit so pays the cost of each tile that it leaves, where a
    /// [`Router`](super::Router) charges the tile entered. With one source and steps of one length,
    /// the same ways are cheapest. Otherwise the two may choose differently.
    pub fn step_toward(&self, from: Position) -> Option<Position> {
        let here = self.get(from)?;
        let step = self.field.steps(from).find(|step| step.total == here);
        step.map(|step| step.tile)
    }

    /// Every neighbour of `from` that is nearer to a source, best first, starting with
    /// [`step_toward`](Self::step_toward). A unit whose way is taken can try the next.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let map = Walker::new(Moves::Rook).distances(&Floor::new(2, 2)?, [Position::new(0, 0)], None)?;
    /// let other_goblin = Position::new(0, 1);
    /// let step = map.steps_toward(Position::new(1, 1)).find(|&tile| tile != other_goblin);
    /// assert_eq!(step, Some(Position::new(1, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps_toward(&self, from: Position) -> impl Iterator<Item = Position> {
        let steps = self
            .get(from)
            .map(|_| self.field.descents(from, |step| step.total));
        steps.into_iter().flatten()
    }

    /// The next step for a unit in a crowd, so that one map serves them all. It is a step toward a
    /// source, or a sidestep if that gets round the tiles that are occupied.
    ///
    /// It looks four steps ahead, and gives `None` if no nearer tile is free within those: the unit
    /// waits its turn. While the others stand still, a unit never steps back and forth. `from` may
    /// be occupied, or even dark on the map's floor. A source that is occupied is not stepped on.
    ///
    /// For a large unit, `is_occupied` is given the place of its top left tile, and should say
    /// whether any tile of its body there is another's.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let map = Walker::new(Moves::Rook).distances(&Floor::new(2, 5)?, [Position::new(0, 0)], None)?;
    /// let goblins = [Position::new(0, 2), Position::new(0, 3)];
    /// let step = map.step_around(goblins[1], |tile| goblins.contains(&tile));
    /// assert_eq!(step, Some(Position::new(1, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_around(
        &self,
        from: Position,
        is_occupied: impl FnMut(Position) -> bool,
    ) -> Option<Position> {
        crowd::step_around(&self.field, from, is_occupied)
    }

    /// The tile with the greatest distance; of several, the first in reading order. `None` if
    /// there was no source.
    pub fn farthest(&self) -> Option<Position> {
        self.field.greatest().map(|(_, tile)| tile)
    }

    /// The tiles that have a distance, each with it, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Position, u32)> + Clone {
        self.field.iter()
    }

    /// The tiles that have a distance. With a range, that is where a unit at the source can go in
    /// one turn, unless the map is [for a chaser](super::MapOptions::for_chaser).
    ///
    /// # Errors
    ///
    /// If memory runs out, or the map has never been filled.
    pub fn reachable(&self) -> Result<TileSet, SizeError> {
        let mut tiles = TileSet::default();
        self.reachable_into(&mut tiles)?;
        Ok(tiles)
    }

    /// As [`reachable`](Self::reachable), overwriting `tiles`, which takes the floor's size.
    ///
    /// # Errors
    ///
    /// As for [`reachable`](Self::reachable).
    pub fn reachable_into(&self, tiles: &mut TileSet) -> Result<(), SizeError> {
        tiles.bits.reset(self.rows, self.columns)?;
        for block in self.field.blocks() {
            let corner = self.field.area.position(Place { block, bit: 0 });
            let reached = self.field.reached(block).to_le_bytes();
            for (row, reached) in (corner.row..self.rows).zip(reached) {
                tiles.bits.row_mut(row)[corner.column / 64] |=
                    u64::from(reached) << (corner.column % 64);
            }
        }
        Ok(())
    }

    /// A copy that covers the whole floor and reads as slices, a row at a time or all at once.
    /// A tile that has no distance holds [`UNREACHED`](Self::UNREACHED).
    ///
    /// # Errors
    ///
    /// As for [`reachable`](Self::reachable).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, WalkMap, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor: Floor = "2 3\n-#-\n---".parse()?;
    /// let grid = Walker::new(Moves::Rook).distances(&floor, [Position::new(0, 0)], None)?.to_grid()?;
    /// assert_eq!(grid.row(0), Some(&[0, WalkMap::UNREACHED, 4][..]));
    /// assert_eq!(grid.as_slice()[3..], [1, 2, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_grid(&self) -> Result<DistanceMap<u32>, SizeError> {
        let mut grid = DistanceMap::new();
        self.grid_into(&mut grid)?;
        Ok(grid)
    }

    /// As [`to_grid`](Self::to_grid), overwriting `grid`.
    ///
    /// # Errors
    ///
    /// As for [`reachable`](Self::reachable).
    pub fn grid_into(&self, grid: &mut DistanceMap<u32>) -> Result<(), SizeError> {
        grid.clear();
        check_size(self.rows, self.columns)?;
        let tiles = grid.reshape_to(self.rows, self.columns)?;
        tiles.fill(UNREACHED);
        for block in self.field.blocks() {
            let corner = self.field.area.position(Place { block, bit: 0 });
            let rows = tiles[corner.row * self.columns..].chunks_exact_mut(self.columns);
            for (row, values) in rows.zip(self.field.values(block).chunks_exact(SIDE)) {
                for (tile, &value) in row[corner.column..].iter_mut().zip(values) {
                    *tile = value;
                }
            }
        }
        Ok(())
    }

    /// The direction of [`step_toward`](Self::step_toward) from every tile of the floor. Over
    /// costs, its ways are the cheapest for a unit that pays for the tiles that it leaves.
    ///
    /// # Errors
    ///
    /// As for [`reachable`](Self::reachable).
    pub fn flow_field(&self) -> Result<FlowField, SizeError> {
        let mut flow = FlowField::new();
        self.flow_field_into(&mut flow)?;
        Ok(flow)
    }

    /// As [`flow_field`](Self::flow_field), overwriting `flow`.
    ///
    /// # Errors
    ///
    /// As for [`reachable`](Self::reachable).
    pub fn flow_field_into(&self, flow: &mut FlowField) -> Result<(), SizeError> {
        flow.fill(self.rows, self.columns, &self.field)
    }

    /// Becomes a map of no tiles, and keeps its buffers.
    pub(super) fn clear(&mut self) {
        (self.rows, self.columns) = (0, 0);
        self.field.clear();
        self.sources.clear();
    }
}

/// As [`WalkMap::get`], with [`WalkMap::UNREACHED`] for `None`. It panics outside the floor.
impl Index<Position> for WalkMap {
    type Output = u32;

    #[inline]
    #[track_caller]
    fn index(&self, position: Position) -> &u32 {
        let Self { rows, columns, .. } = *self;
        assert!(
            position.row < rows && position.column < columns,
            "{position} is outside the {rows} × {columns} map"
        );
        self.field.value(position)
    }
}

impl fmt::Debug for WalkMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WalkMap")
            .field("rows", &self.rows)
            .field("columns", &self.columns)
            .field("moves", &self.field.gait.moves)
            .field("farthest", &self.farthest())
            .finish_non_exhaustive()
    }
}

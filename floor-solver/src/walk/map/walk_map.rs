use alloc::vec::Vec;
use core::fmt;
use core::ops::Index;

use super::FlowField;
use crate::grid::check_size;
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::walk::engine::field::{Edge, Field, Seed, UNREACHED};
use crate::walk::engine::layout::{SIDE, read_block, write_block};
use crate::walk::ground::Lengths;
use crate::walk::{Route, WalkError};
use crate::{DistanceMap, Position, SizeError, TileSet};

/// The cost of walking between each tile and its nearest source, from [`Walker::distances`] or
/// [`Walker::map`]. It leads either toward its sources or away from them.
///
/// It answers for the ground as it was when the map was made. It reserves address space for the
/// rectangle that is within range, and touches only the blocks of 8 × 8 that it reaches or borders.
///
/// [`Walker::map`]: crate::walk::Walker::map
/// [`Walker::distances`]: crate::walk::Walker::distances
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
    pub(crate) field: Field,
    /// The field's values rounded up to the caller's unit, where that is not their own.
    rounded: Vec<u32>,
    pub(super) seeds: Vec<Seed>,
    /// The sources' tiles, by the seeds' owners.
    pub(super) goals: Vec<Position>,
    pub(super) cost_bounds: (u8, u8),
    /// Whether the ground had steps that cannot be walked back.
    pub(super) is_directed: bool,
}

impl WalkMap {
    /// What indexing and [`to_grid`](Self::to_grid) give for a tile that has no cost.
    pub const UNREACHED: u32 = UNREACHED;

    /// A map of no tiles, to be filled by [`Walker::distances_into`](crate::walk::Walker::distances_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// The rows of the floor.
    pub fn rows(&self) -> usize {
        self.field.rule.board.rows()
    }

    /// The columns of the floor.
    pub fn columns(&self) -> usize {
        self.field.rule.board.columns()
    }

    /// The [`cost`](Self::cost) of `position` as a whole number. Only diagonals of √2 make it round
    /// up, so it is always the least whole range that takes the tile in.
    #[inline]
    pub fn get(&self, position: Position) -> Option<u32> {
        Some(self.wholes()[self.field.reached_cell(position)?])
    }

    /// The cost of the way between `position` and the nearest source. `None` if the tile is dark,
    /// cut off, out of range or outside the floor.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let map = Walker::new(Moves::Octile).distances(&Floor::new(2, 2)?, [Position::new(0, 0)], None)?;
    /// assert!((map.cost(Position::new(1, 1)).unwrap() - 1.41421).abs() < 1e-5);
    /// assert_eq!(map.get(Position::new(1, 1)), Some(2));
    /// # Ok::<(), floor_solver::walk::WalkError>(())
    /// ```
    #[inline]
    pub fn cost(&self, position: Position) -> Option<f64> {
        Some(f64::from(self.field.get(position)?) / f64::from(self.field.rule.lengths.scale))
    }

    /// The next tile on the cheapest way between `from` and a source, with ties broken as
    /// [`Moves`](crate::walk::Moves) says. `None` where that way ends, and wherever
    /// [`get`](Self::get) is `None`.
    ///
    /// On a map toward its sources it is the step to take. On one away from them it is the tile
    /// that a unit from the source comes by.
    pub fn step_toward(&self, from: Position) -> Option<Position> {
        Some(self.field.ways_back(from).next()?.0)
    }

    /// The route between `tile` and its nearest source, in the direction that the map leads. `None`
    /// wherever [`get`](Self::get) is `None`.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let (knight, hovered) = (Position::new(0, 0), Position::new(0, 2));
    /// let turn = Walker::new(Moves::King).map(&Floor::new(3, 3)?, [knight], &MapOptions::new())?;
    /// assert_eq!(turn.route(hovered)?.unwrap().tiles(), [knight, Position::new(0, 1), hovered]);
    /// # Ok::<(), floor_solver::walk::WalkError>(())
    /// ```
    pub fn route(&self, tile: Position) -> Result<Option<Route>, WalkError> {
        let mut route = Route::new();
        Ok(self.route_into(tile, &mut route)?.then_some(route))
    }

    /// As [`route`](Self::route), overwriting `route`. Returns whether there is one.
    ///
    /// # Errors
    ///
    /// As for [`route`](Self::route).
    pub fn route_into(&self, tile: Position, route: &mut Route) -> Result<bool, WalkError> {
        route.clear(self.field.rule.board.moves());
        if self.field.get(tile).is_none() {
            return Ok(false);
        }
        route.follow(&self.field, tile)?;
        let end = route.tiles().last().copied();
        let is_end =
            |seed: &&Seed| Some(seed.tile) == end && self.field.get(seed.tile) == Some(seed.value);
        route.goal = match self.field.rule.is_backward {
            true => self
                .seeds
                .iter()
                .find(is_end)
                .map(|seed| self.goals[seed.owner as usize]),
            false => end,
        };
        Ok(true)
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
        let (field, here) = (&self.field, self.field.get(from));
        let rank = move |edge: Edge| {
            (Some(field.values[edge.cell]) < here).then_some(field.values[edge.cell] + edge.price)
        };
        ranked(field, from, self.step_toward(from).is_some(), rank)
    }

    /// The best step toward a source that is not occupied, for units that take turns. With `None`
    /// the unit waits. Units that must get past each other need a [`Crowd`](crate::walk::Crowd).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let map = Walker::new(Moves::King).distances(&Floor::new(2, 5)?, [Position::new(0, 0)], None)?;
    /// let goblins = [Position::new(0, 2), Position::new(0, 3)];
    /// let step = map.step_around(goblins[1], |tile| goblins.contains(&tile));
    /// assert_eq!(step, Some(Position::new(1, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_around(
        &self,
        from: Position,
        mut is_occupied: impl FnMut(Position) -> bool,
    ) -> Option<Position> {
        self.steps_toward(from).find(|&tile| !is_occupied(tile))
    }

    /// The tile with the greatest cost; of several, the first in reading order. `None` if
    /// there was no source.
    pub fn farthest(&self) -> Option<Position> {
        self.field.greatest().map(|(_, tile)| tile)
    }

    /// The tiles that have a cost, each with it, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Position, u32)> + Clone {
        (self.field.iter()).map(|(tile, cell)| (tile, self.wholes()[cell]))
    }

    /// The tiles that have a cost. On a map away from one source with a range, that is where a
    /// unit there can go in one turn.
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
        tiles.bits.reset(self.rows(), self.columns())?;
        for (block, corner) in self.field.blocks() {
            for (row, reached) in
                (corner.row..self.rows()).zip(self.field.reached(block).to_le_bytes())
            {
                tiles.bits.row_mut(row)[corner.column / 64] |=
                    u64::from(reached) << (corner.column % 64);
            }
        }
        Ok(())
    }

    /// A copy that covers the whole floor and reads as slices, a row at a time or all at once.
    /// A tile that has no cost holds [`UNREACHED`](Self::UNREACHED).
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
        check_size(self.rows(), self.columns())?;
        let tiles = grid.reshape_to(self.rows(), self.columns())?;
        tiles.fill(UNREACHED);
        for (block, corner) in self.field.blocks() {
            let rows = tiles[corner.row * self.columns()..].chunks_exact_mut(self.columns());
            for (row, first) in rows.zip(self.field.layout.rows_of(block)) {
                for (tile, cell) in row[corner.column..].iter_mut().zip(first..first + SIDE) {
                    *tile = *self.whole_at(cell);
                }
            }
        }
        Ok(())
    }

    /// The direction of [`step_toward`](Self::step_toward) from every tile of the floor. For units
    /// to follow it, make the map [toward its sources](crate::walk::MapOptions::toward_sources).
    ///
    /// # Errors
    ///
    /// If the map leads away from its sources over one-way steps or links, so that its ways cannot
    /// be walked back, and as for [`reachable`](Self::reachable).
    pub fn flow_field(&self) -> Result<FlowField, WalkError> {
        let mut flow = FlowField::new();
        self.flow_field_into(&mut flow)?;
        Ok(flow)
    }

    /// As [`flow_field`](Self::flow_field), overwriting `flow`.
    ///
    /// # Errors
    ///
    /// As for [`flow_field`](Self::flow_field).
    pub fn flow_field_into(&self, flow: &mut FlowField) -> Result<(), WalkError> {
        flow.clear();
        self.check_way_back()?;
        Ok(flow.fill(&self.field).inspect_err(|_| flow.clear())?)
    }

    /// Refuses a map whose ways cannot be walked back.
    pub(crate) fn check_way_back(&self) -> Result<(), WalkError> {
        if self.is_directed && !self.field.rule.is_backward {
            return Err(WalkError::conflict(
                "a flow field or a crowd over one-way steps",
                "a map away from its sources: use `toward_sources`",
            ));
        }
        Ok(())
    }

    /// Becomes a map of no tiles, and keeps its buffers.
    pub(crate) fn clear(&mut self) {
        self.field.clear();
        self.seeds.clear();
    }

    /// Works out the whole costs, once the field is final.
    pub(super) fn round(&mut self) -> Result<(), SizeError> {
        if self.field.rule.lengths.scale != 1 {
            memory::grow(&mut self.rounded, self.field.layout.cell_count())?;
            round(&self.field, self.field.explored.blocks(), &mut self.rounded);
        }
        Ok(())
    }

    /// Works out the whole costs again where the field has changed.
    pub(super) fn round_blocks(&mut self, blocks: &[u32]) {
        if self.field.rule.lengths.scale != 1 {
            round(&self.field, blocks, &mut self.rounded);
        }
    }

    #[inline(always)]
    fn wholes(&self) -> &[u32] {
        match self.field.rule.lengths.scale {
            1 => &self.field.values,
            _ => &self.rounded,
        }
    }

    #[inline(always)]
    fn whole_at(&self, cell: usize) -> &u32 {
        match self.field.values[cell] < self.field.rule.beyond {
            true => &self.wholes()[cell],
            false => &UNREACHED,
        }
    }
}

fn round(field: &Field, blocks: &[u32], rounded: &mut [u32]) {
    vectorised!(simd::detect(), {
        for &block in blocks {
            let rows = field.layout.rows_of(block as usize);
            let mut values = read_block(&field.values, rows);
            values
                .iter_mut()
                .for_each(|value| *value = value.div_ceil(Lengths::TRUE.scale));
            write_block(rounded, rows, &values);
        }
    });
}

/// The steps from `from` that have a rank, least first. There are none unless it `goes_on`.
pub(super) fn ranked<R: Ord + Copy>(
    field: &Field,
    from: Position,
    goes_on: bool,
    rank: impl Fn(Edge) -> Option<R> + Copy,
) -> impl Iterator<Item = Position> {
    let after = move |last: Option<(R, usize, Position)>| {
        let steps = field.predecessors(from).enumerate();
        let ranks = steps.filter_map(|(order, (tile, edge))| Some((rank(edge)?, order, tile)));
        ranks.filter(|&step| Some(step) > last).min()
    };
    let mut last = None;
    core::iter::from_fn(move || {
        let step = goes_on.then(|| after(last))??;
        last = Some(step);
        Some(step.2)
    })
}

/// As [`WalkMap::get`], with [`WalkMap::UNREACHED`] for `None`. It panics outside the floor.
impl Index<Position> for WalkMap {
    type Output = u32;

    #[inline]
    #[track_caller]
    fn index(&self, position: Position) -> &u32 {
        let (rows, columns) = (self.rows(), self.columns());
        assert!(
            position.row < rows && position.column < columns,
            "{position} is outside the {rows} × {columns} map"
        );
        (self.field.cell(position)).map_or(&UNREACHED, |cell| self.whole_at(cell))
    }
}

impl fmt::Debug for WalkMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WalkMap")
            .field("board", &self.field.rule.board)
            .field("is_toward_sources", &self.field.rule.is_backward)
            .field("farthest", &self.farthest())
            .finish_non_exhaustive()
    }
}

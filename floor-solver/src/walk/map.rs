use alloc::vec::Vec;
use core::fmt;

use super::engine::wave::{Counts, Place, Wave, Window};
use super::{Moves, WalkError};
use crate::grid::words::Ones;
use crate::support::memory;
use crate::{Floor, Position, SizeError, TileSet};

/// The steps from each tile to its nearest source, from [`Walker::distances`].
///
/// It answers for the floor as it was when the map was made. It takes two bytes for each tile of
/// the rectangle within range of the sources, or four if a distance passes 65,535.
///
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
    rows: usize,
    columns: usize,
    pub(super) moves: Moves,
    pub(super) window: Window,
    /// For each block of the window, the tiles that have a distance.
    pub(super) reached: Vec<u64>,
    /// Never cleared: a count means nothing unless its tile is in `reached`.
    pub(super) counts: Counts,
    farthest: Option<Position>,
}

impl WalkMap {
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

    /// The steps between `position` and the nearest source, which is itself at 0. `None` if the
    /// tile is dark, cut off, out of range or outside the floor.
    #[inline]
    pub fn get(&self, position: Position) -> Option<u32> {
        self.at(self.window.place(position)?)
    }

    /// A neighbour of `from` that is one step nearer to a source, with ties broken as [`Moves`]
    /// says. `None` on a source, and wherever [`get`](Self::get) is `None`.
    pub fn step_toward(&self, from: Position) -> Option<Position> {
        self.steps_toward(from).next()
    }

    /// Every neighbour of `from` that is one step nearer to a source, starting with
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
        let nearer = self.get(from).and_then(|steps| steps.checked_sub(1));
        self.neighbours(from)
            .filter(move |&tile| nearer.is_some() && self.get(tile) == nearer)
    }

    /// The tile with the greatest distance; of several, the first in reading order. `None` if
    /// there was no source.
    pub fn farthest(&self) -> Option<Position> {
        self.farthest
    }

    /// The tiles that have a distance, each with it, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Position, u32)> + Clone {
        self.window.rows.clone().flat_map(move |row| {
            self.window.columns.clone().filter_map(move |column| {
                let tile = Position::new(row, column);
                Some((tile, self.get(tile)?))
            })
        })
    }

    /// The tiles that have a distance. With a range, that is where a unit can go in one turn.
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
        self.window
            .write(&mut tiles.bits, |block| self.reached[block]);
        Ok(())
    }

    #[inline]
    pub(super) fn at(&self, place: Place) -> Option<u32> {
        (self.reached[place.block] >> place.bit & 1 == 1).then(|| self.counts.get(place))
    }

    /// The map stands in for the floor. That loses no step toward or away from a source, since a
    /// firm tile beside such a diagonal is no farther than its farther end, and so in range.
    #[inline]
    pub(super) fn neighbours(&self, from: Position) -> impl Iterator<Item = Position> {
        let steps = self.moves.neighbours(from, |tile| self.get(tile).is_some());
        steps.map(|(_, tile)| tile)
    }

    /// Becomes a map of no tiles, and keeps its buffers.
    pub(super) fn clear(&mut self) {
        (self.rows, self.columns) = (0, 0);
        (self.window, self.farthest) = (Window::default(), None);
    }

    /// Runs a wave that is loaded and started, as far as `range` or until it passes `goal`.
    pub(super) fn fill(
        &mut self,
        floor: &Floor,
        wave: &mut Wave,
        moves: Moves,
        range: u32,
        goal: Option<Position>,
    ) -> Result<(), WalkError> {
        self.clear();
        memory::resize(&mut self.reached, wave.window().block_count())?;
        self.counts.reset(wave.window().block_count())?;
        let goal = goal.and_then(|goal| wave.window().place(goal));
        let greatest = wave.count(moves, 0..=range, goal, &mut self.counts)?;
        for (block, reached) in self.reached.iter_mut().enumerate() {
            *reached = wave.passed(block);
        }
        (self.rows, self.columns) = (floor.rows(), floor.columns());
        (self.moves, self.window) = (moves, wave.window().clone());
        self.farthest = (wave.last_blocks())
            .filter_map(|block| {
                let mut places = Ones(self.reached[block]).map(|bit| Place { block, bit });
                places.find(|&place| self.at(place) == greatest)
            })
            .map(|place| self.window.position(place))
            .min();
        Ok(())
    }

    /// `clone_from` that can fail.
    pub(super) fn copy_from(&mut self, source: &Self) -> Result<(), SizeError> {
        self.clear();
        memory::resize(&mut self.reached, source.reached.len() as u64)?;
        self.reached.copy_from_slice(&source.reached);
        self.counts.copy_from(&source.counts)?;
        (self.rows, self.columns, self.moves) = (source.rows, source.columns, source.moves);
        (self.window, self.farthest) = (source.window.clone(), source.farthest);
        Ok(())
    }
}

impl fmt::Debug for WalkMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WalkMap")
            .field("rows", &self.rows)
            .field("columns", &self.columns)
            .field("moves", &self.moves)
            .field("farthest", &self.farthest)
            .finish_non_exhaustive()
    }
}

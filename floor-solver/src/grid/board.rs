//! Which tiles are neighbours, whatever lies on them.

use super::{Direction, Moves, Position, SizeError, check_size};
use crate::{Edge, Edges};

/// The shape of a world: its size, its moves, the edges that wrap, and its levels.
///
/// The levels of a building lie one below the other on a single floor, so costs, tile sets and
/// positions need nothing new. No step leads from one level to the next.
///
/// ```
/// use floor_solver::walk::Moves;
/// use floor_solver::{Board, Direction, Edges, Position};
///
/// let tower = Board::new(3 * 10, 8, Moves::Rook)?.with_levels(3)?.with_edges(Edges::WRAP)?;
/// let attic = tower.on_level(2, Position::new(0, 5)).unwrap();
/// assert_eq!(attic, Position::new(20, 5));
/// let north = tower.step(attic, Direction::Up).unwrap();
/// assert_eq!(tower.level_of(north), (2, Position::new(9, 5)));
/// # Ok::<(), floor_solver::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    columns: usize,
    level_rows: usize,
    moves: Moves,
    edges: Edges,
}

/// Why a [`Board`] cannot have the shape asked for.
///
/// ```
/// use floor_solver::{Board, walk::Moves};
///
/// let error = Board::new(10, 4, Moves::King)?.with_levels(3).unwrap_err();
/// assert_eq!(error.to_string(), "10 rows cannot be split into 3 levels of one size");
/// # Ok::<(), floor_solver::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The levels do not share the rows equally.
    #[error("{rows} rows cannot be split into {levels} levels of one size")]
    Levels {
        /// The rows of all the levels together.
        rows: usize,
        /// The levels asked for.
        levels: usize,
    },
    /// Two shifted lines of hexes, or two unshifted ones, would meet at an edge or between levels.
    #[error("these hexes need an even number of {lines} to wrap or to stack levels, not {count}")]
    OddHexes {
        /// `"rows"` or `"columns"`.
        lines: &'static str,
        /// How many of them a level has.
        count: usize,
    },
    /// No floor has this size.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl Board {
    /// One level, with no edge that wraps.
    ///
    /// # Errors
    ///
    /// If no [`Floor`](super::Floor) has this size.
    pub fn new(rows: usize, columns: usize, moves: Moves) -> Result<Self, BoardError> {
        check_size(rows, columns)?;
        Ok(Self::flat(rows, columns, moves))
    }

    pub(crate) const fn flat(rows: usize, columns: usize, moves: Moves) -> Self {
        Self {
            rows,
            columns,
            level_rows: rows,
            moves,
            edges: Edges::SAFE,
        }
    }

    /// Makes the first row or column of each level follow the last, where `edges` wrap. An edge
    /// that is safe or dark cannot be crossed.
    ///
    /// # Errors
    ///
    /// If hexes would wrap around an odd number of their shifted lines.
    pub fn with_edges(self, edges: Edges) -> Result<Self, BoardError> {
        Self { edges, ..self }.checked()
    }

    /// Splits the rows into levels of one size. Level 0 has the first rows.
    ///
    /// # Errors
    ///
    /// If `levels` does not divide the rows, or a level of pointy hexes would have an odd number.
    pub fn with_levels(self, levels: usize) -> Result<Self, BoardError> {
        let rows = self.rows;
        if !rows.is_multiple_of(levels) {
            return Err(BoardError::Levels { rows, levels });
        }
        let level_rows = rows / levels;
        Self { level_rows, ..self }.checked()
    }

    fn checked(self) -> Result<Self, BoardError> {
        let (lines, count) = match self.moves {
            Moves::Hex(layout) if layout.is_pointy() => {
                let repeats = self.wraps_rows() || self.levels() > 1;
                ("rows", if repeats { self.level_rows } else { 0 })
            }
            Moves::Hex(_) if self.wraps_columns() => ("columns", self.columns),
            _ => ("", 0),
        };
        match count % 2 {
            0 => Ok(self),
            _ => Err(BoardError::OddHexes { lines, count }),
        }
    }

    /// The rows of all the levels together.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of levels, at least 1.
    pub fn levels(&self) -> usize {
        self.rows / self.level_rows
    }

    /// The steps that a unit can take.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// What lies past the edges of each level.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// The position in the whole world of a tile of one level, or `None` if there is no such tile.
    pub fn on_level(&self, level: usize, tile: Position) -> Option<Position> {
        (level < self.levels() && tile.row < self.level_rows && tile.column < self.columns)
            .then(|| Position::new(level * self.level_rows + tile.row, tile.column))
    }

    /// The level that a position is on, and its row and column within that level.
    pub fn level_of(&self, position: Position) -> (usize, Position) {
        let (level, row) = (
            position.row / self.level_rows,
            position.row % self.level_rows,
        );
        (level, Position::new(row, position.column))
    }

    /// The neighbour of `tile` in one direction. `None` if the moves have no such step from there,
    /// or it leads off the board.
    #[inline]
    pub fn step(&self, tile: Position, direction: Direction) -> Option<Position> {
        (self.contains(tile) && self.moves.has_step(tile, direction))
            .then(|| self.offset(tile, direction.rows(), direction.columns()))?
    }

    /// The tiles one step from `tile`, in the order of [`Direction::ALL`].
    pub fn neighbours(&self, tile: Position) -> impl Iterator<Item = Position> + Clone + use<> {
        let board = *self;
        (Direction::ALL.into_iter()).filter_map(move |direction| board.step(tile, direction))
    }

    /// The fewest steps between two tiles with nothing in the way. `None` unless both are on one
    /// level.
    pub fn distance(&self, from: Position, to: Position) -> Option<u64> {
        let is_level = self.level_of(from).0 == self.level_of(to).0;
        let steps = self
            .offsets(from, to)
            .map(|offset| self.moves.steps_over(offset));
        steps
            .min()
            .filter(|_| is_level && self.contains(from) && self.contains(to))
    }

    #[inline]
    pub(crate) fn contains(&self, tile: Position) -> bool {
        tile.row < self.rows && tile.column < self.columns
    }

    #[inline]
    pub(crate) fn level_rows(&self) -> usize {
        self.level_rows
    }

    #[inline]
    pub(crate) fn wraps_rows(&self) -> bool {
        self.edges.top_bottom == Edge::Wrap
    }

    #[inline]
    pub(crate) fn wraps_columns(&self) -> bool {
        self.edges.left_right == Edge::Wrap
    }

    /// Whether it is one level, with no edge that wraps.
    #[inline]
    pub(crate) fn is_flat(&self) -> bool {
        self.level_rows == self.rows && !self.wraps_rows() && !self.wraps_columns()
    }

    /// The row so many below `row` on its level.
    #[inline(always)]
    pub(crate) fn row_at(&self, row: usize, down: isize) -> Option<usize> {
        let top = row - self.row_in_level(row);
        Some(top + along(row - top, down, self.level_rows, self.wraps_rows())?)
    }

    /// How far a row of the board is below the top of its level.
    #[inline(always)]
    pub(crate) fn row_in_level(&self, row: usize) -> usize {
        match self.level_rows == self.rows {
            true => row,
            false => row % self.level_rows,
        }
    }

    /// The tile so many rows down and columns right of `tile`, on its level.
    #[inline(always)]
    pub(crate) fn offset(&self, tile: Position, down: isize, right: isize) -> Option<Position> {
        let column = along(tile.column, right, self.columns, self.wraps_columns())?;
        Some(Position::new(self.row_at(tile.row, down)?, column))
    }

    /// The [lattice](Moves::lattice) offsets from one tile to another: the direct one, and those
    /// across the edges that wrap.
    #[inline]
    pub(crate) fn offsets(&self, from: Position, to: Position) -> impl Iterator<Item = (i64, i64)> {
        let images = |from: usize, to: usize, side: usize, wraps: bool| {
            let other = to as i64
                + if to < from {
                    side as i64
                } else {
                    -(side as i64)
                };
            [to as i64, other].into_iter().take(1 + usize::from(wraps))
        };
        let rows = images(from.row, to.row, self.level_rows, self.wraps_rows());
        let columns = images(from.column, to.column, self.columns, self.wraps_columns());
        let (moves, start) = (
            self.moves,
            self.moves.lattice(from.row as i64, from.column as i64),
        );
        rows.flat_map(move |row| {
            columns.clone().map(move |column| {
                let end = moves.lattice(row, column);
                (end.0 - start.0, end.1 - start.1)
            })
        })
    }
}

#[inline(always)]
fn along(at: usize, by: isize, side: usize, wraps: bool) -> Option<usize> {
    match at.wrapping_add_signed(by) {
        there if there < side => Some(there),
        _ => wraps.then(|| (at as i64 + by as i64).rem_euclid(side as i64) as usize),
    }
}

//! The rows and columns of a board.

use std::fmt;

use jigsaw_catalog::Jigsaw;

use crate::{Direction, PictureError, Position};

/// Fewer of the picture's own pixels than this across a piece show nothing to go by.
pub(crate) const SMALLEST_PIECE: usize = 8;

/// Why there can be no such board, or none for this picture.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The number of pieces is out of range.
    #[error("a puzzle has from 4 to {} pieces, not {}", BoardSize::MAX_PIECES, .0)]
    Count(usize),
    /// The grid is outside the limits of [`BoardSize`].
    #[error(
        "a board has 2 to {} rows and columns and at most {} pieces, not {rows} × {columns}",
        BoardSize::MAX_SIDE,
        BoardSize::MAX_PIECES
    )]
    Size {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// The pieces would be mere dots.
    #[error(
        "a picture of {width} × {height} pixels is too small for {pieces} pieces, which need {SMALLEST_PIECE} pixels a side each"
    )]
    TooSmall {
        /// The picture's width.
        width: usize,
        /// The picture's height.
        height: usize,
        /// The pieces asked for.
        pieces: usize,
    },
    /// No picture has this size.
    #[error(transparent)]
    Picture(#[from] PictureError),
}

/// A grid that the game can play: at least 2 × 2, at most 128 a side and 4,096 pieces.
///
/// ```
/// use puzzle_game::BoardSize;
///
/// let size = BoardSize::new(7, 8)?;
/// assert_eq!((size.pieces(), size.jigsaw().border()), (56, 26));
/// assert!(BoardSize::new(1, 8).is_err());
/// # Ok::<(), puzzle_game::BoardError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BoardSize(Jigsaw);

impl BoardSize {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 128;
    /// The most pieces.
    pub const MAX_PIECES: usize = 4096;

    /// The board with these rows and columns.
    ///
    /// # Errors
    /// If it is outside the limits.
    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        let sides = 2..=Self::MAX_SIDE;
        let allowed =
            sides.contains(&rows) && sides.contains(&columns) && rows * columns <= Self::MAX_PIECES;
        let jigsaw = Jigsaw::new(rows as u64, columns as u64).filter(|_| allowed);
        jigsaw.map(Self).ok_or(BoardError::Size { rows, columns })
    }

    /// The pieces from top to bottom.
    pub fn rows(self) -> usize {
        self.0.rows() as usize
    }

    /// The pieces from left to right.
    pub fn columns(self) -> usize {
        self.0.columns() as usize
    }

    /// The pieces in all.
    pub fn pieces(self) -> usize {
        self.0.pieces() as usize
    }

    /// The same grid with all seven of its attributes.
    pub fn jigsaw(self) -> Jigsaw {
        self.0
    }

    /// The next cell in a direction, or `None` at the board's edge.
    ///
    /// ```
    /// use puzzle_game::{BoardSize, Direction, Position};
    ///
    /// let (size, cursor) = (BoardSize::new(2, 3)?, Position::new(1, 1));
    /// assert_eq!(size.neighbour(cursor, Direction::East), Some(Position::new(1, 2)));
    /// assert_eq!(size.neighbour(cursor, Direction::South), None);
    /// # Ok::<(), puzzle_game::BoardError>(())
    /// ```
    pub fn neighbour(self, cell: Position, direction: Direction) -> Option<Position> {
        direction.neighbour(cell, self.rows(), self.columns())
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.rows())
            .flat_map(move |row| (0..self.columns()).map(move |column| Position::new(row, column)))
    }
}

/// Writes `rows × columns`.
impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

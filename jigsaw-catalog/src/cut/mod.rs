//! Choosing a grid for a picture, and the pixels of each piece.

mod guess;
mod rank;
#[cfg(feature = "serde")]
mod serde;

use alloc::vec::Vec;
use core::fmt;

pub use guess::{FinishedSize, guess};
use rank::{Ranking, Shortfall, spread};

use crate::{Fact, Facts, InferError, Jigsaw};

/// The size of a picture in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// Pixels from left to right.
    pub width: u32,
    /// Pixels from top to bottom.
    pub height: u32,
}

impl Size {
    /// A size of `width` × `height` pixels.
    #[must_use]
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }
}

/// The place of a piece, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Pieces above this one.
    pub row: usize,
    /// Pieces to the left of this one.
    pub column: usize,
}

impl Position {
    /// The place at `row` and `column`.
    #[must_use]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// Writes `row 2, column 3`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// The pixels of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Pixels to the left of the piece.
    pub x: u32,
    /// Pixels above the piece.
    pub y: u32,
    /// Pixels across the piece; at least 1.
    pub width: u32,
    /// Pixels down the piece; at least 1.
    pub height: u32,
}

/// How many pieces to cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PieceCount {
    /// This many, however oblong that makes them.
    Exactly(u32),
    /// This many or a few more.
    AtLeast(u32),
    /// About this many.
    About(u32),
}

/// Why a picture cannot be cut as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CutError {
    /// The count is 0, or must be met exactly and is 1 or a prime.
    #[error("no grid with at least 2 rows and 2 columns has {pieces} pieces")]
    NoGrid {
        /// The count asked for.
        pieces: u32,
    },
    /// Some piece would be less than a pixel wide or high.
    #[error("a picture of {} × {} pixels is too small for that many pieces", .picture.width, .picture.height)]
    PictureTooSmall {
        /// The picture's size.
        picture: Size,
    },
}

/// A picture divided into a grid of rectangles that tile it exactly.
///
/// The widths of any two pieces differ by at most a pixel, and so do their heights.
///
/// ```
/// use jigsaw_catalog::{Cut, PieceCount, Position, Rect, Size};
///
/// let cut = Cut::choose(Size::new(1600, 1200), PieceCount::About(50))?;
/// assert_eq!((cut.rows(), cut.columns()), (6, 8));
/// let piece = cut.piece(Position::new(1, 2));
/// assert_eq!(piece, Some(Rect { x: 400, y: 200, width: 200, height: 200 }));
/// # Ok::<(), jigsaw_catalog::CutError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cut {
    picture: Size,
    /// Has no more rows or columns than the picture has pixels.
    jigsaw: Jigsaw,
}

impl Cut {
    /// Cuts a picture into a grid of your own choice.
    ///
    /// # Errors
    /// [`CutError::PictureTooSmall`] if a piece would have no pixels.
    pub fn new(picture: Size, jigsaw: Jigsaw) -> Result<Self, CutError> {
        if jigsaw.rows() > picture.height.into() || jigsaw.columns() > picture.width.into() {
            return Err(CutError::PictureTooSmall { picture });
        }
        Ok(Self { picture, jigsaw })
    }

    /// The best grid for a picture: the first of [`ranked`](Self::ranked).
    ///
    /// # Errors
    /// As for [`ranked`](Self::ranked).
    pub fn choose(picture: Size, count: PieceCount) -> Result<Self, CutError> {
        Self::ranked(picture, count, 1).map(|cuts| cuts[0])
    }

    /// The best grids for a picture, best first, each with at least 2 rows and 2 columns.
    ///
    /// Missing the count by 1% weighs as much as pieces 2% out of square. Ties break the same way
    /// on every platform. `limit` is brought within 1 to 1,000.
    ///
    /// # Errors
    /// [`CutError`] if no grid has the count, or none that has it fits the picture's pixels.
    ///
    /// ```
    /// use jigsaw_catalog::{Cut, PieceCount, Size};
    ///
    /// let cuts = Cut::ranked(Size::new(700, 500), PieceCount::Exactly(1000), 2)?;
    /// assert_eq!(cuts[0].jigsaw().to_string(), "25 × 40");
    /// assert_eq!(cuts[1].jigsaw().to_string(), "20 × 50");
    /// # Ok::<(), jigsaw_catalog::CutError>(())
    /// ```
    pub fn ranked(picture: Size, count: PieceCount, limit: usize) -> Result<Vec<Self>, CutError> {
        let (PieceCount::Exactly(pieces) | PieceCount::AtLeast(pieces) | PieceCount::About(pieces)) =
            count;
        let limit = limit.max(1);
        let ranking = Ranking {
            width: picture.width.into(),
            height: picture.height.into(),
            max_rows: picture.height.into(),
            max_columns: picture.width.into(),
            pieces: pieces.into(),
            weight: 2,
            shortfall: Shortfall::Accepted,
        };
        let grids = match count {
            _ if pieces == 0 => return Err(CutError::NoGrid { pieces }),
            PieceCount::About(_) => ranking.best(limit),
            PieceCount::AtLeast(_) => Ranking {
                shortfall: Shortfall::Refused,
                ..ranking
            }
            .best(limit),
            PieceCount::Exactly(_) => match Facts::from_iter([Fact::Pieces(pieces.into())]).infer()
            {
                Ok(only) => ranking.best_of([only.jigsaw()].into_iter(), limit),
                Err(InferError::Insufficient(several)) => {
                    ranking.best_of(several.candidates(), limit)
                }
                Err(_) => return Err(CutError::NoGrid { pieces }),
            },
        };
        if grids.is_empty() {
            return Err(CutError::PictureTooSmall { picture });
        }
        Ok(grids
            .into_iter()
            .map(|jigsaw| Self { picture, jigsaw })
            .collect())
    }

    /// The size of the picture.
    #[must_use]
    pub fn picture(self) -> Size {
        self.picture
    }

    /// The grid, with its seven attributes.
    #[must_use]
    pub fn jigsaw(self) -> Jigsaw {
        self.jigsaw
    }

    /// The number of pieces from top to bottom.
    #[must_use]
    pub fn rows(self) -> usize {
        self.jigsaw.rows() as usize
    }

    /// The number of pieces from left to right.
    #[must_use]
    pub fn columns(self) -> usize {
        self.jigsaw.columns() as usize
    }

    /// The average piece's long side over its short side; 1 is square.
    #[must_use]
    pub fn piece_stretch(self) -> f64 {
        let Size { width, height } = self.picture;
        spread(
            f64::from(width) * self.rows() as f64,
            f64::from(height) * self.columns() as f64,
        )
    }

    /// The pixels of one piece, or `None` outside the grid.
    #[must_use]
    pub fn piece(self, position: Position) -> Option<Rect> {
        (position.row < self.rows() && position.column < self.columns())
            .then(|| self.rect(position))
    }

    /// Every piece with its pixels, in reading order.
    pub fn pieces(self) -> impl Iterator<Item = (Position, Rect)> + Clone {
        (0..self.rows())
            .flat_map(move |row| (0..self.columns()).map(move |column| Position { row, column }))
            .map(move |position| (position, self.rect(position)))
    }

    /// The x and y of a piece's top left corner. The row and the column may be one past the last.
    pub(crate) fn corner(self, Position { row, column }: Position) -> (u32, u32) {
        let line = |index: usize, parts: u64, pixels: u32| {
            (index as u64 * u64::from(pixels) / parts) as u32
        };
        (
            line(column, self.jigsaw.columns(), self.picture.width),
            line(row, self.jigsaw.rows(), self.picture.height),
        )
    }

    fn rect(self, position: Position) -> Rect {
        let (x, y) = self.corner(position);
        let (right, bottom) = self.corner(Position::new(position.row + 1, position.column + 1));
        Rect {
            x,
            y,
            width: right - x,
            height: bottom - y,
        }
    }
}

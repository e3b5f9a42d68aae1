//! From a picture of any size to equal square pieces.

use std::collections::BTreeMap;

use jigsaw_catalog::{PieceCount, Size};

use crate::board_size::{BoardError, BoardSize, SMALLEST_PIECE};
use crate::{Picture, Position, picture};

const CLASSIC_ROWS: usize = 7;
const CLASSIC_COLUMNS: usize = 8;
const CLASSIC_PIECE: usize = 100;
const LARGEST_PIECE: usize = 200;
/// Every graphics card takes a texture this wide.
const LONGEST_SIDE: usize = 2048;
/// A table keeps a photo's own pixels up to this many a side, and this many in all.
const LONGEST_TABLE_SIDE: usize = 8192;
const MOST_TABLE_PIXELS: usize = 32_000_000;
/// With this many pixels across a piece, cropping to whole pixels loses at most 2% of a side.
const CROPPED_PIECE: usize = 50;
/// Cropping a share of the picture is as bad as missing the count by this many times that share.
const CROPPING_WEIGHT: i32 = 3;

/// How to choose the grid for a picture.
///
/// ```
/// use puzzle_game::{BoardSize, Cutting};
///
/// assert_eq!(Cutting::Classic.board_size(4000, 3000), BoardSize::new(6, 8));
/// assert_eq!(Cutting::About(1000).board_size(4000, 3000), BoardSize::new(27, 36));
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cutting {
    /// Pieces of 100 pixels, from the picture scaled to fit in 800 × 700.
    #[default]
    Classic,
    /// About this many pieces: from 4 to [`BoardSize::MAX_PIECES`].
    About(usize),
}

impl Cutting {
    /// The grid of square pieces for a picture of this size. Cropping little comes before meeting
    /// a count closely. The choice may improve between releases, so game IDs hold the grid itself.
    ///
    /// # Errors
    /// If the count is out of range, or the picture is too small for it.
    pub fn board_size(self, width: usize, height: usize) -> Result<BoardSize, BoardError> {
        picture::check_size(width, height)?;
        let (candidates, pieces) = match self {
            Self::Classic => (classic_sizes(), CLASSIC_ROWS * CLASSIC_COLUMNS),
            Self::About(pieces @ 4..=BoardSize::MAX_PIECES) => {
                (sizes_near(pieces, width, height), pieces)
            }
            Self::About(pieces) => return Err(BoardError::Count(pieces)),
        };
        let cost = |size: &BoardSize| {
            let cropping = mismatch(width * size.rows(), height * size.columns());
            match self {
                Self::Classic => cropping,
                Self::About(_) => cropping.powi(CROPPING_WEIGHT) * mismatch(size.pieces(), pieces),
            }
        };
        let best = candidates
            .into_iter()
            .min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let best = best.ok_or(BoardError::TooSmall {
            width,
            height,
            pieces,
        })?;
        own_pixels_a_piece(width, height, best).map(|_| best)
    }
}

/// How many times the larger is the smaller.
fn mismatch(a: usize, b: usize) -> f64 {
    a.max(b) as f64 / a.min(b) as f64
}

/// Every grid that touches a limit of the classic board.
fn classic_sizes() -> Vec<BoardSize> {
    let wide = (2..=CLASSIC_ROWS).map(|rows| BoardSize::new(rows, CLASSIC_COLUMNS));
    let tall = (2..CLASSIC_COLUMNS).map(|columns| BoardSize::new(CLASSIC_ROWS, columns));
    wide.chain(tall).flatten().collect()
}

/// The catalog's best grid, and those of its runners-up that are near enough to the count.
fn sizes_near(pieces: usize, width: usize, height: usize) -> Vec<BoardSize> {
    // A panorama longer than any board is ranked as the part of it that can be played.
    let stretch = (BoardSize::MAX_SIDE.pow(2) / pieces).min(BoardSize::MAX_SIDE / 2);
    let picture = Size::new(
        width.min(height * stretch) as u32,
        height.min(width * stretch) as u32,
    );
    let ranked = jigsaw_catalog::Cut::ranked(picture, PieceCount::About(pieces as u32), 40)
        .unwrap_or_default();
    let playable = ranked
        .iter()
        .flat_map(|cut| BoardSize::new(cut.rows(), cut.columns()));
    // Small grids are few, so one of the right shape may be far from the count.
    let slack = pieces / if pieces < 100 { 4 } else { 8 };
    let near = |(rank, size): (usize, BoardSize)| {
        (rank == 0 || size.pieces().abs_diff(pieces) <= slack).then_some(size)
    };
    playable.enumerate().filter_map(near).collect()
}

fn own_pixels_a_piece(width: usize, height: usize, size: BoardSize) -> Result<usize, BoardError> {
    Some(usize::min(width / size.columns(), height / size.rows()))
        .filter(|&side| side >= SMALLEST_PIECE)
        .ok_or(BoardError::TooSmall {
            width,
            height,
            pieces: size.pieces(),
        })
}

/// The pixels across a piece, when the picture has `available` to give.
pub(crate) fn piece_side(size: BoardSize, available: usize) -> usize {
    if classic_sizes().contains(&size) {
        CLASSIC_PIECE
    } else {
        (LONGEST_SIDE / size.rows().max(size.columns()))
            .min(LARGEST_PIECE)
            .min(available)
    }
}

pub(crate) fn cut_out(picture: &Picture, size: BoardSize) -> Result<Picture, BoardError> {
    let side = piece_side(
        size,
        own_pixels_a_piece(picture.width(), picture.height(), size)?,
    );
    Ok(picture.resized(size.columns() * side, size.rows() * side)?)
}

/// The pixels across a piece of built-in art on a table.
pub(crate) fn drawn_table_side(size: BoardSize) -> usize {
    let by_area = (MOST_TABLE_PIXELS / 4 / size.pieces()).isqrt();
    let by_length = LONGEST_TABLE_SIDE / size.rows().max(size.columns());
    by_area.min(by_length).min(3 * LARGEST_PIECE)
}

/// Like `cut_out`, but for a table, which can be zoomed.
pub(crate) fn cut_out_in_detail(picture: &Picture, size: BoardSize) -> Result<Picture, BoardError> {
    let own = own_pixels_a_piece(picture.width(), picture.height(), size)?;
    let side = own
        .min(LONGEST_TABLE_SIDE / size.rows().max(size.columns()))
        .min((MOST_TABLE_PIXELS / size.pieces()).isqrt());
    let (width, height) = (size.columns() * side, size.rows() * side);
    if side < own || side < CROPPED_PIECE {
        return Ok(picture.resized(width, height)?);
    }
    // Scaling by a hair would blur every pixel.
    let (left, top) = (
        (picture.width() - width) / 2,
        (picture.height() - height) / 2,
    );
    let rows = (top..top + height).map(|row| &picture.row(row)[left * 3..][..width * 3]);
    Ok(Picture::from_rgb(
        width,
        height,
        rows.collect::<Vec<_>>().concat(),
    )?)
}

/// Numbers the pieces of a picture that divides exactly, giving equal pixels equal numbers.
pub(crate) fn looks(picture: &Picture, size: BoardSize) -> Vec<u16> {
    let side = picture.width() / size.columns();
    let mut numbers = BTreeMap::new();
    let look = |cell: Position| {
        let line = |row| &picture.row(cell.row * side + row)[cell.column * side * 3..][..side * 3];
        let unused = numbers.len() as u16;
        *numbers
            .entry((0..side).map(line).collect::<Vec<_>>())
            .or_insert(unused)
    };
    size.cells().map(look).collect()
}

//! Picture files, as bytes in memory: PNG, JPEG, BMP, GIF and WebP, and the scrambled PNG.
//!
//! ```
//! use puzzle_game::{Art, SortMethod, codec};
//!
//! let picture = Art::Lion.draw(64, 48)?;
//! let scrambled = codec::scramble(&codec::encode(&picture)?, 7)?;
//! assert!(codec::decode(&scrambled)?.order.is_some());
//!
//! let (restored, _) = codec::sort(&scrambled, SortMethod::Merge)?;
//! assert_eq!(codec::decode(&restored)?.picture, picture);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod jpeg;
mod raster;
mod row_chunk;

use crate::{Picture, PictureError, RowOrder, SortError, SortMethod, Tally};
use raster::Raster;

/// Why a picture file cannot be read or written.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodecError {
    /// The bytes are in none of the five formats.
    #[error("this is not a PNG, JPEG, BMP, GIF or WebP picture")]
    UnknownFormat,
    /// The file is cut short or corrupt, or uses a variant that the decoder lacks.
    #[error("the picture is damaged or unreadable: {0}")]
    Damaged(String),
    /// The picture is empty or enormous.
    #[error(transparent)]
    Size(#[from] PictureError),
    /// There is nothing to sort by.
    #[error(
        "the picture has no row numbers: it was never scrambled, or an editor has dropped them"
    )]
    NotScrambled,
    /// The row numbers are in a later version of the format.
    #[error("the picture was scrambled by a newer release (format version {0})")]
    NewerVersion(u8),
    /// The row numbers do not fit the picture.
    #[error("the scrambled picture is damaged: {0}")]
    RowNumbers(#[from] SortError),
    /// The PNG encoder failed.
    #[error("the picture cannot be written as PNG: {0}")]
    Encoding(String),
}

/// What a picture file holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded {
    /// The upright picture, as a viewer would show it.
    pub picture: Picture,
    /// The true number of each row, if the file is a scrambled PNG.
    pub order: Option<RowOrder>,
}

/// Reads a picture, telling its format from the content. Of an animation, it takes the first frame.
///
/// # Errors
/// If the file is in another format, is damaged, or is past the limits of [`Picture`]. The size
/// is checked before any pixel is decoded.
pub fn decode(file: &[u8]) -> Result<Decoded, CodecError> {
    let (raster, order) = read(file)?;
    Ok(Decoded {
        picture: raster.into_picture()?,
        order,
    })
}

/// Writes an ordinary PNG.
///
/// # Errors
/// If the encoder fails.
pub fn encode(picture: &Picture) -> Result<Vec<u8>, CodecError> {
    Raster::from_picture(picture).to_png(None)
}

/// Turns a picture file into a scrambled PNG, keeping its size, depth, transparency and colour
/// profile. A picture that is scrambled already keeps its true row numbers.
///
/// # Errors
/// As for [`decode`].
pub fn scramble(file: &[u8], seed: u64) -> Result<Vec<u8>, CodecError> {
    let (mut raster, earlier) = read(file)?;
    if let Some(earlier) = earlier {
        raster.gather_rows(&earlier.sorted_places(SortMethod::Merge).0);
    }
    let order = RowOrder::shuffled(raster.height(), seed);
    raster.gather_rows(order.numbers());
    raster.to_png(Some(&order))
}

/// Turns a scrambled PNG into an ordinary one, and counts the work.
///
/// # Errors
/// As for [`decode`], and if the picture is not scrambled.
pub fn sort(file: &[u8], method: SortMethod) -> Result<(Vec<u8>, Tally), CodecError> {
    let (mut raster, order) = read(file)?;
    let (places, tally) = order.ok_or(CodecError::NotScrambled)?.sorted_places(method);
    raster.gather_rows(&places);
    Ok((raster.to_png(None)?, tally))
}

fn read(file: &[u8]) -> Result<(Raster, Option<RowOrder>), CodecError> {
    let order = row_chunk::find(file)?;
    let raster = Raster::read(file)?;
    if let Some(order) = &order {
        order.check_height(raster.height())?;
    }
    Ok((raster, order))
}

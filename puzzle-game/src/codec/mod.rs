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

mod chunks;
mod error;
mod jpeg;
mod picture_file;
mod raster;
mod read;
mod write;

use std::io::{self, Cursor};

use crate::{Picture, RowOrder, SortMethod, Tally};
pub use error::CodecError;
pub use picture_file::PictureFile;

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
/// If the file is in another format, is damaged, or is past the limits of [`Picture`], or if
/// memory runs out. The size is checked before any pixel is decoded.
pub fn decode(file: &[u8]) -> Result<Decoded, CodecError> {
    let file = PictureFile::read(Cursor::new(file))?;
    Ok(Decoded {
        picture: file.to_picture()?,
        order: file.order().cloned(),
    })
}

/// Writes an ordinary PNG.
///
/// # Errors
/// If the encoder fails.
pub fn encode(picture: &Picture) -> Result<Vec<u8>, CodecError> {
    let mut info = png::Info::with_size(picture.width() as u32, picture.height() as u32);
    info.color_type = png::ColorType::Rgb;
    in_memory(|out| write::png(out, info, [], |row, line| line.extend(picture.row(row))))
}

/// Turns a picture file into a scrambled PNG, keeping its size, depth, transparency and colour
/// profile. A picture that is scrambled already keeps its true row numbers.
///
/// # Errors
/// As for [`decode`].
pub fn scramble(file: &[u8], seed: u64) -> Result<Vec<u8>, CodecError> {
    let mut file = PictureFile::read(Cursor::new(file))?;
    file.scramble(seed);
    in_memory(|out| file.write_png(out))
}

/// Turns a scrambled PNG into an ordinary one, and counts the work.
///
/// # Errors
/// As for [`decode`], and if the picture is not scrambled.
pub fn sort(file: &[u8], method: SortMethod) -> Result<(Vec<u8>, Tally), CodecError> {
    let mut file = PictureFile::read(Cursor::new(file))?;
    let tally = file.sort(method)?;
    Ok((in_memory(|out| file.write_png(out))?, tally))
}

fn in_memory(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<Vec<u8>, CodecError> {
    let mut file = Vec::new();
    write(&mut file).map_err(|error| CodecError::Encoding(error.to_string()))?;
    Ok(file)
}

//! Why a picture file cannot be read or written.

use std::fmt::Display;
use std::io;

use crate::{PictureError, SortError};

/// Why a picture file cannot be read or written.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodecError {
    /// The bytes are in none of the five formats.
    #[error("this is not a PNG, JPEG, BMP, GIF or WebP picture")]
    UnknownFormat,
    /// The file is cut short or corrupt, or reading it failed.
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
    /// The file may be sound, but uses a variant of its format that the decoder lacks.
    #[error("this kind of picture is unsupported ({0}); save it as a PNG or an ordinary JPEG")]
    Unsupported(String),
    /// There is no room for the pixels.
    #[error("there is not enough memory for the picture")]
    OutOfMemory,
}

impl CodecError {
    pub(super) fn cut_short() -> Self {
        Self::Damaged("the file ends too soon".into())
    }

    pub(super) fn from_io(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::cut_short(),
            io::ErrorKind::OutOfMemory => Self::OutOfMemory,
            _ => Self::Damaged(one_line(error)),
        }
    }

    pub(super) fn from_image(error: image::ImageError) -> Self {
        match error {
            image::ImageError::IoError(error) => Self::from_io(error),
            image::ImageError::Unsupported(variant) => Self::Unsupported(one_line(variant)),
            other => Self::Damaged(one_line(other)),
        }
    }

    pub(super) fn from_png(error: png::DecodingError) -> Self {
        match error {
            png::DecodingError::IoError(error) => Self::from_io(error),
            other => Self::Damaged(one_line(other)),
        }
    }
}

fn one_line(error: impl Display) -> String {
    let text = error.to_string().replace(char::is_control, " ");
    text.trim().into()
}

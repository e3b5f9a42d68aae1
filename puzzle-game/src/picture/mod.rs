//! Pictures as plain pixels.

mod scale;

use std::fmt;

use crate::Position;

/// An opaque picture: red, green and blue bytes for each pixel, in reading order.
///
/// ```
/// use puzzle_game::{Picture, Position};
///
/// let flag = Picture::from_rgb(2, 1, vec![255, 0, 0, 0, 0, 255])?;
/// assert_eq!(flag.pixel(Position::new(0, 1)), Some([0, 0, 255]));
/// assert_eq!(flag.resized(200, 100)?.width(), 200);
/// # Ok::<(), puzzle_game::PictureError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    rgb: Vec<u8>,
}

/// Why pixels do not make a [`Picture`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The width or the height is zero.
    #[error("the picture has no pixels")]
    Empty,
    /// The picture is past [`Picture::MAX_SIDE`] or [`Picture::MAX_PIXELS`].
    #[error(
        "the picture is too large: {width} × {height} pixels, where the limits are {} a side and {} megapixels",
        Picture::MAX_SIDE,
        Picture::MAX_PIXELS / 1_000_000
    )]
    TooLarge {
        /// Its width in pixels.
        width: usize,
        /// Its height in pixels.
        height: usize,
    },
    /// The bytes do not match the size.
    #[error("the picture needs {expected} bytes, but {found} were given")]
    WrongLength {
        /// The bytes that the size calls for.
        expected: usize,
        /// The bytes given.
        found: usize,
    },
}

impl Picture {
    /// The greatest width or height.
    pub const MAX_SIDE: usize = 32_768;
    /// The greatest number of pixels.
    pub const MAX_PIXELS: usize = 128_000_000;

    /// Takes three bytes a pixel.
    ///
    /// # Errors
    /// If the size is zero or past the limits, or does not match the bytes.
    pub fn from_rgb(width: usize, height: usize, rgb: Vec<u8>) -> Result<Self, PictureError> {
        check_length(check_size(width, height)? * 3, rgb.len())?;
        Ok(Self { width, height, rgb })
    }

    /// Takes four bytes a pixel, not premultiplied. Transparent parts show a white backdrop, or a
    /// slate one if the rest is so pale that it would vanish on white.
    ///
    /// # Errors
    /// If the size is zero or past the limits, or does not match the bytes.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Self, PictureError> {
        check_length(check_size(width, height)? * 4, rgba.len())?;
        let mut rgb = rgba.to_vec();
        flatten(&mut rgb);
        Ok(Self { width, height, rgb })
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every pixel in reading order, three bytes each.
    pub fn as_rgb(&self) -> &[u8] {
        &self.rgb
    }

    /// One pixel's red, green and blue, or `None` outside the picture.
    pub fn pixel(&self, at: Position) -> Option<[u8; 3]> {
        (at.row < self.height && at.column < self.width)
            .then(|| self.rgb.as_chunks().0[at.row * self.width + at.column])
    }

    /// Scales the picture to a new size without stretching it. If the shapes differ, the excess
    /// is cropped equally from two opposite edges.
    ///
    /// # Errors
    /// If the new size is zero or past the limits.
    pub fn resized(&self, width: usize, height: usize) -> Result<Self, PictureError> {
        check_size(width, height)?;
        Ok(scale::cover(self, width, height))
    }

    pub(crate) fn row(&self, row: usize) -> &[u8] {
        &self.rgb[row * self.width * 3..][..self.width * 3]
    }

    /// The picture made of these rows, which must be as many as its own.
    pub(crate) fn with_rows(&self, rows: &[u32]) -> Self {
        let rows: Vec<&[u8]> = rows.iter().map(|&row| self.row(row as usize)).collect();
        Self {
            rgb: rows.concat(),
            ..*self
        }
    }

    /// 64-bit FNV-1a of the pixels. Saves name their picture by it.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.rgb.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} × {})", self.width, self.height)
    }
}

/// Returns the number of pixels.
pub(crate) fn check_size(width: usize, height: usize) -> Result<usize, PictureError> {
    if width == 0 || height == 0 {
        Err(PictureError::Empty)
    } else if width.max(height) > Picture::MAX_SIDE || width * height > Picture::MAX_PIXELS {
        Err(PictureError::TooLarge { width, height })
    } else {
        Ok(width * height)
    }
}

/// Turns four bytes a pixel into three, over the backdrop that [`Picture::from_rgba`] describes.
pub(crate) fn flatten(bytes: &mut Vec<u8>) {
    let backdrop = if is_pale(bytes.as_chunks().0) {
        [52, 58, 70]
    } else {
        [255; 3]
    };
    let pixels = bytes.len() / 4;
    for at in 0..pixels {
        let pixel = bytes.as_chunks::<4>().0[at].map(u32::from);
        bytes.as_chunks_mut().0[at] = [0, 1, 2].map(|channel| {
            let mixed = pixel[channel] * pixel[3] + backdrop[channel] * (255 - pixel[3]);
            ((mixed + 127) / 255) as u8
        });
    }
    bytes.truncate(pixels * 3);
    bytes.shrink_to_fit();
}

fn check_length(expected: usize, found: usize) -> Result<(), PictureError> {
    if expected == found {
        Ok(())
    } else {
        Err(PictureError::WrongLength { expected, found })
    }
}

fn is_pale(pixels: &[[u8; 4]]) -> bool {
    let (mut light, mut weight) = (0, 0);
    for &[red, green, blue, alpha] in pixels {
        light += u64::from(red.min(green).min(blue)) * u64::from(alpha);
        weight += u64::from(alpha);
    }
    light > weight * 200
}

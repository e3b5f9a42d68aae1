//! The one copy of a file's pixels, at its own depth, so that scrambling loses nothing.

use image::metadata::Orientation;
use png::{BitDepth, ColorType};

use super::CodecError;
use crate::{Picture, picture};

pub(super) struct Raster {
    /// As stored, before any turning.
    width: usize,
    height: usize,
    pub(super) colour: ColorType,
    pub(super) depth: BitDepth,
    /// Rows as PNG stores them: 16-bit samples are big-endian.
    pub(super) samples: Vec<u8>,
    pub(super) profile: Option<Vec<u8>>,
    /// Applied as rows are read, since turning would take a second copy.
    orientation: Orientation,
}

impl Raster {
    /// Zeros, for a decoder to fill.
    pub(super) fn new(
        width: u32,
        height: u32,
        colour: ColorType,
        depth: BitDepth,
    ) -> Result<Self, CodecError> {
        let (width, height) = (width as usize, height as usize);
        let pixels = picture::check_size(width, height)?;
        let mut raster = Self {
            width,
            height,
            colour,
            depth,
            samples: Vec::new(),
            profile: None,
            orientation: Orientation::NoTransforms,
        };
        let length = pixels * raster.pixel_bytes();
        raster.samples = room_for(length)?;
        raster.samples.resize(length, 0);
        Ok(raster)
    }

    /// Takes what a file says of its pixels. Broken metadata is no reason to refuse sound ones.
    pub(super) fn describe(&mut self, profile: Option<Vec<u8>>, exif: Option<&[u8]>) {
        // A CMYK profile does not describe the pixels once they are RGB.
        let space: &[u8] = match self.colour {
            ColorType::Grayscale | ColorType::GrayscaleAlpha => b"GRAY",
            _ => b"RGB ",
        };
        self.profile = profile.filter(|profile| profile.get(16..20) == Some(space));
        // Many writers carry this prefix over from JPEG.
        let exif = exif.map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
        let orientation = exif.and_then(Orientation::from_exif_chunk);
        self.orientation = orientation.unwrap_or(Orientation::NoTransforms);
    }

    pub(super) fn pixel_bytes(&self) -> usize {
        self.colour.samples() * (self.depth as usize / 8)
    }

    pub(super) fn stored_height(&self) -> usize {
        self.height
    }

    pub(super) fn is_turned(&self) -> bool {
        self.orientation != Orientation::NoTransforms
    }

    fn is_on_its_side(&self) -> bool {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        matches!(
            self.orientation,
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH
        )
    }

    /// Of the upright picture.
    pub(super) fn width(&self) -> usize {
        if self.is_on_its_side() {
            self.height
        } else {
            self.width
        }
    }

    /// Of the upright picture.
    pub(super) fn height(&self) -> usize {
        if self.is_on_its_side() {
            self.width
        } else {
            self.height
        }
    }

    /// Moves each stored row to the place that `numbers` gives it. Each place must appear once.
    pub(super) fn put_rows_in_order(&mut self, numbers: &[u32]) {
        let (length, mut numbers) = (self.width * self.pixel_bytes(), numbers.to_vec());
        for place in 0..numbers.len() {
            while numbers[place] as usize != place {
                let home = numbers[place] as usize;
                let (above, below) = self.samples.split_at_mut(home * length);
                above[place * length..][..length].swap_with_slice(&mut below[..length]);
                numbers.swap(place, home);
            }
        }
    }

    /// Appends a row of the upright picture.
    pub(super) fn append_row(&self, row: usize, out: &mut Vec<u8>) {
        use Orientation::*;
        let (size, last_row, last_column) = (self.pixel_bytes(), self.height - 1, self.width - 1);
        let (across, down) = (1, self.width as isize);
        let (first_row, first_column, step) = match self.orientation {
            NoTransforms => (row, 0, across),
            FlipVertical => (last_row - row, 0, across),
            FlipHorizontal => (row, last_column, -across),
            Rotate180 => (last_row - row, last_column, -across),
            Rotate90FlipH => (0, row, down),
            Rotate270 => (0, last_column - row, down),
            Rotate90 => (last_row, row, -down),
            Rotate270FlipH => (last_row, last_column - row, -down),
        };
        let first = first_row * self.width + first_column;
        if step == across {
            out.extend_from_slice(&self.samples[first * size..][..self.width() * size]);
        } else {
            for column in 0..self.width() as isize {
                let pixel = first.wrapping_add_signed(column * step);
                out.extend_from_slice(&self.samples[pixel * size..][..size]);
            }
        }
    }

    /// The picture made of these upright rows, which must be as many as its own.
    pub(super) fn to_picture(&self, rows: &[u32]) -> Result<Picture, CodecError> {
        let (width, height) = (self.width(), self.height());
        let has_alpha = matches!(self.colour, ColorType::GrayscaleAlpha | ColorType::Rgba);
        let mut bytes = room_for(width * height * (3 + usize::from(has_alpha)))?;
        // Where each of red, green, blue and alpha has its high byte in a pixel.
        let samples: &[usize] = match self.colour {
            ColorType::Grayscale => &[0, 0, 0],
            ColorType::GrayscaleAlpha => &[0, 0, 0, 1],
            ColorType::Rgba => &[0, 1, 2, 3],
            _ => &[0, 1, 2],
        };
        let sample_bytes = self.depth as usize / 8;
        let mut line = Vec::new();
        for &row in rows {
            if sample_bytes == 1 && self.colour.samples() == samples.len() {
                self.append_row(row as usize, &mut bytes);
                continue;
            }
            line.clear();
            self.append_row(row as usize, &mut line);
            for pixel in line.chunks_exact(self.pixel_bytes()) {
                bytes.extend(samples.iter().map(|sample| pixel[sample * sample_bytes]));
            }
        }
        if has_alpha {
            picture::flatten(&mut bytes);
        }
        Ok(Picture::from_rgb(width, height, bytes)?)
    }
}

/// An empty buffer that can hold this many bytes.
pub(super) fn room_for(bytes: usize) -> Result<Vec<u8>, CodecError> {
    /// The codecs abort if their own buffers fail, so there must be room left for those.
    const SPARE_BYTES: usize = 4 << 20;

    let (mut buffer, mut spare) = (Vec::new(), Vec::<u8>::new());
    let reserved = (buffer.try_reserve_exact(bytes)).and(spare.try_reserve_exact(SPARE_BYTES));
    std::hint::black_box(spare);
    reserved
        .map(|()| buffer)
        .map_err(|_| CodecError::OutOfMemory)
}

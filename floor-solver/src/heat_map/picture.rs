use alloc::vec::Vec;
use core::fmt;
use std::io::{self, Write};

use super::palette::{self, Colour};
use crate::SizeError;
use crate::format::png_io_error;
use crate::support::memory;

/// A drawn heat map, in 8-bit sRGB.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

/// Some pixels of a picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangle {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Picture {
    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height as u32
    }

    /// Three bytes for each pixel in reading order, with no padding: ready to be a texture.
    pub fn as_rgb(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// Writes the picture as a PNG, and flushes `out`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width(), self.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        let mut writer = encoder.write_header().map_err(png_io_error)?;
        writer
            .write_image_data(self.as_rgb())
            .map_err(png_io_error)?;
        writer.finish().map_err(png_io_error)
    }

    /// A white picture.
    pub(super) fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let mut pixels = memory::zeroed(width as u64 * height as u64)?;
        pixels.fill(palette::WHITE);
        Ok(Self {
            width,
            height,
            pixels,
        })
    }

    pub(super) fn fill(&mut self, area: Rectangle, colour: Colour) {
        for y in area.top..area.top + area.height {
            self.pixels[y * self.width + area.left..][..area.width].fill(colour);
        }
    }

    /// Paints a smooth ring of the given radii around the middle of `area`, as far as the picture goes.
    pub(super) fn ring(&mut self, area: Rectangle, inner: f64, outer: f64, colour: Colour) {
        let middle = |start: usize, length: usize| start as f64 + (length as f64 - 1.0) / 2.0;
        let (middle_x, middle_y) = (middle(area.left, area.width), middle(area.top, area.height));
        let span = |middle: f64, end: usize| {
            (middle - outer) as usize..end.min((middle + outer) as usize + 2)
        };
        for y in span(middle_y, self.height) {
            for x in span(middle_x, self.width) {
                let radius = (x as f64 - middle_x).hypot(y as f64 - middle_y);
                let cover = ((radius - inner).min(outer - radius) + 0.5).clamp(0.0, 1.0);
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel = palette::blend(*pixel, colour, cover);
            }
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture")
            .field("width", &self.width)
            .field("height", &self.height)
            .finish_non_exhaustive()
    }
}

//! A picture file, from reading it to writing it again.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, BufRead, Seek, Write};

use image::ImageFormat;
use png::{BitDepth, ColorType};

use super::chunks::{self, Chunks};
use super::raster::Raster;
use super::{CodecError, read, write};
use crate::{Picture, RowOrder, SortMethod, Tally};

/// A picture file being scrambled or sorted, which holds one copy of the pixels and neither file.
/// Use it in place of [`scramble`](super::scramble) and [`sort`](super::sort) for large pictures.
///
/// ```
/// use std::io::Cursor;
/// use puzzle_game::{Art, SortMethod, codec};
///
/// let original = codec::encode(&Art::Owl.draw(64, 48)?)?;
/// let mut file = codec::PictureFile::read(Cursor::new(&original))?;
/// assert_eq!(file.left_out(), None);
/// file.scramble(7);
/// file.sort(SortMethod::Merge)?;
///
/// let mut restored = Vec::new();
/// file.write_png(&mut restored)?;
/// assert_eq!(restored, original);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PictureFile {
    /// Always in order. The rows are shuffled only on their way out.
    raster: Raster,
    chunks: Chunks,
}

impl PictureFile {
    /// Reads a file that is at its start.
    ///
    /// # Errors
    /// As for [`decode`](super::decode).
    pub fn read(mut file: impl BufRead + Seek) -> Result<Self, CodecError> {
        let format = read::format(&mut file)?;
        let mut chunks = match format {
            ImageFormat::Png => Chunks::read(&mut file)?,
            _ => Chunks {
                left_out: Some("its own format, for PNG"),
                ..Chunks::default()
            },
        };
        let mut raster = read::pixels(file, format)?;
        if let Some(order) = &mut chunks.order {
            // The numbers are of the rows as stored, whichever way a viewer is told to turn them.
            order.check_height(raster.stored_height())?;
            raster.put_rows_in_order(order.numbers());
            if raster.height() != raster.stored_height() {
                *order = RowOrder::shuffled(raster.height(), 0);
            }
        }
        if raster.is_turned() {
            // The pixels' shape may have turned too.
            chunks
                .carried
                .retain(|chunk| chunk.name != png::chunk::pHYs);
        }
        if chunks.has_profile && raster.profile.is_none() {
            chunks.left_out.get_or_insert("its colour profile");
        }
        Ok(Self { raster, chunks })
    }

    /// Something of the file that [`write_png`](Self::write_png) would not keep, in words such as
    /// "its other frames". If there is nothing, the file can be replaced without loss.
    pub fn left_out(&self) -> Option<&str> {
        self.chunks.left_out
    }

    /// Shuffles the rows. A picture that is scrambled already keeps its true row numbers.
    pub fn scramble(&mut self, seed: u64) {
        self.chunks.order = Some(RowOrder::shuffled(self.raster.height(), seed));
    }

    /// Puts the rows in order, and counts the work that takes by this method.
    ///
    /// # Errors
    /// If the picture is not scrambled.
    pub fn sort(&mut self, method: SortMethod) -> Result<Tally, CodecError> {
        let order = self.chunks.order.take().ok_or(CodecError::NotScrambled)?;
        Ok(order.sorted_places(method).1)
    }

    /// Writes the upright picture, with its row numbers if it is scrambled.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let raster = &self.raster;
        // Some viewers clip 16-bit grey to white, but show the same levels in colour rightly. A
        // grey profile, though, is valid only for grey.
        let as_colour = (raster.colour, raster.depth) == (ColorType::Grayscale, BitDepth::Sixteen)
            && raster.profile.is_none();
        let mut info = png::Info::with_size(raster.width() as u32, raster.height() as u32);
        info.color_type = if as_colour {
            ColorType::Rgb
        } else {
            raster.colour
        };
        info.bit_depth = raster.depth;
        info.icc_profile = raster.profile.as_deref().map(Cow::Borrowed);
        let (rows, numbers) = (self.rows(), self.order().map(chunks::of_rows));
        let chunks = self.chunks.carried.iter().chain(&numbers);
        write::png(out, info, chunks, |place, line| {
            raster.append_row(rows[place] as usize, line);
            if as_colour {
                let levels = line.as_chunks::<2>().0.iter();
                *line = levels.flat_map(|&level| [level; 3]).flatten().collect();
            }
        })
    }

    pub(super) fn order(&self) -> Option<&RowOrder> {
        self.chunks.order.as_ref()
    }

    pub(super) fn to_picture(&self) -> Result<Picture, CodecError> {
        self.raster.to_picture(&self.rows())
    }

    /// The true number of the row at each place.
    fn rows(&self) -> Cow<'_, [u32]> {
        let in_order = || (0..self.raster.height() as u32).collect();
        self.order()
            .map_or_else(in_order, |order| order.numbers().into())
    }
}

impl fmt::Debug for PictureFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "PictureFile({} × {})",
            self.raster.width(),
            self.raster.height()
        )
    }
}

//! PNG masks.

use alloc::string::ToString;
use alloc::vec::Vec;
use std::io::Cursor;

use png::{BitDepth, ColorType, DecodingError, Info, Limits, Transformations};

use super::Greys;
use crate::format::level::Job;
use crate::format::level::grid::Grid;
use crate::format::{ParseError, ParseErrorKind, Reader};
use crate::grid::words::{self, BITS};
use crate::support::memory;
use crate::support::simd::{self, vectorised};

/// The seven sweeps of an interlaced picture: the first row and the step between rows, then the
/// same for columns.
const ADAM7: [[usize; 4]; 7] = [
    [0, 8, 0, 8],
    [0, 8, 4, 8],
    [4, 8, 0, 4],
    [0, 4, 2, 4],
    [2, 4, 0, 2],
    [0, 2, 1, 2],
    [1, 2, 0, 1],
];

type Decoder<'a> = png::Reader<Cursor<&'a [u8]>>;

/// The widest mask that can be written has rows of 256 MiB. The rest is for the other chunks.
const MAX_BYTES: usize = 257 << 20;

/// Deflate packs no tighter than this.
const BEST_RATIO: u64 = 1032;

/// The pixels of a row that are turned into greys at a time. It is a multiple of a word's.
const PIECE: usize = 4096;

pub(super) fn read(file: &[u8], job: Job<'_>, greys: &mut Greys) -> Result<Grid, ParseError> {
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(file), Limits { bytes: MAX_BYTES });
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(refused)?;
    let (rows, columns) = (header.height as usize, header.width as usize);
    let mut grid = Grid::new(job, Reader::DEFAULT_MAX_TILES);
    grid.resize(rows, columns)?;
    // The decoder makes room for a row before it has seen one.
    if columns as u64 * header.bits_per_pixel() as u64 / 8 > file.len() as u64 * BEST_RATIO {
        return Err(damaged("it ends early"));
    }
    if !have_table(header) {
        decoder.set_transformations(Transformations::EXPAND);
    }
    let mut decoder = decoder.read_info().map_err(refused)?;
    let mut pixels = Pixels::of(decoder.info(), decoder.output_color_type().0, greys)?;
    if decoder.info().interlaced {
        read_interlaced(&mut decoder, &mut pixels, &mut grid)?;
    } else {
        for _ in 0..rows {
            pixels.pack(next_row(&mut decoder)?, columns, &mut grid.words)?;
        }
    }
    pixels.finish()?;
    // The checksum of the pixels comes after them.
    decoder.finish().map_err(refused)?;
    Ok(grid)
}

/// Turns decoded rows into bits.
struct Pixels<'a> {
    greys: &'a mut Greys,
    /// The bits of a pixel. Those with a table stay packed as in the file, so wide rows stay small.
    bits: usize,
    /// The grey and the sort of each value of a pixel, unless pixels are samples.
    table: Vec<(u8, u8)>,
    /// Each byte is its own grey, and is opaque.
    is_grey: bool,
    piece: Vec<u8>,
    /// If samples have 16 bits, room for those of a piece at 8.
    narrowed: Option<Vec<u8>>,
    /// At one bit a pixel, a word of tiles for each of the two values, and how many pixels have it.
    tiles_of_bit: [u64; 2],
    pixels_of_bit: [u64; 2],
}

fn have_table(info: &Info<'_>) -> bool {
    info.color_type.samples() == 1 && info.bit_depth != BitDepth::Sixteen
}

impl<'a> Pixels<'a> {
    fn of(info: &Info<'_>, decoded: ColorType, greys: &'a mut Greys) -> Result<Self, ParseError> {
        let (bits, colours) = match have_table(info) {
            true => (info.bit_depth as usize, colours(info)?),
            false => (8 * decoded.samples(), Vec::new()),
        };
        let table = Vec::from_iter(colours.into_iter().map(greys.mixer()));
        let is_own_grey = |(&(grey, sort), value)| (grey, sort & super::greys::CLEAR) == (value, 0);
        let mut darks = Vec::new();
        greys.pack(
            &[0, 1].map(|value| table.get(value).map_or(0, |pixel| pixel.0)),
            0,
            &mut darks,
        )?;
        Ok(Self {
            is_grey: table.len() == 256 && table.iter().zip(0..=u8::MAX).all(is_own_grey),
            greys,
            bits,
            table,
            piece: alloc::vec![0; PIECE],
            narrowed: (info.bit_depth == BitDepth::Sixteen)
                .then(|| alloc::vec![0; PIECE * bits / 8]),
            tiles_of_bit: [0, 1].map(|value| (darks[0] >> value & 1).wrapping_neg()),
            pixels_of_bit: [0; 2],
        })
    }

    /// Appends the words for a row of `count` pixels.
    fn pack(&mut self, row: &[u8], count: usize, words: &mut Vec<u64>) -> Result<(), ParseError> {
        if self.bits == 1 {
            return self.pack_bits(row, count, words);
        } else if self.is_grey {
            return Ok(self.greys.pack(row, 1, words)?);
        }
        let (bits, table) = (self.bits, &self.table);
        let stored_bits = bits << u8::from(self.narrowed.is_some());
        for (index, bytes) in row.chunks(PIECE * stored_bits / 8).enumerate() {
            let bytes = (self.narrowed.as_mut()).map_or(bytes, |room| narrow(bytes, room));
            let (piece, mix) = (
                &mut self.piece[..PIECE.min(count - index * PIECE)],
                self.greys.mixer(),
            );
            let sorts = vectorised!(
                simd::detect(),
                match bits {
                    8 if !table.is_empty() =>
                        fill(piece, bytes, |[value]| table[usize::from(value)]),
                    8 => fill(piece, bytes, |[v]| mix([v, v, v, u8::MAX])),
                    16 => fill(piece, bytes, |[v, alpha]| mix([v, v, v, alpha])),
                    24 => fill(piece, bytes, |[r, g, b]| mix([r, g, b, u8::MAX])),
                    32 => fill(piece, bytes, mix),
                    _ => (0..)
                        .step_by(bits)
                        .zip(&mut *piece)
                        .fold(0, |sorts, (at, grey)| {
                            let pixel = table[usize::from(bytes[at / 8] << (at % 8) >> (8 - bits))];
                            *grey = pixel.0;
                            sorts | pixel.1
                        }),
                }
            );
            self.greys.sorts |= sorts;
            self.greys.pack(piece, 1, words)?;
        }
        Ok(())
    }

    /// At one bit a pixel, each of the two colours is judged once for all its pixels.
    fn pack_bits(
        &mut self,
        row: &[u8],
        count: usize,
        words: &mut Vec<u64>,
    ) -> Result<(), ParseError> {
        let (start, stride) = (words.len(), words::stride(count));
        memory::reserve_within(words, stride, usize::MAX)?;
        words.resize(start + stride, 0);
        let words = &mut words[start..];
        bytemuck::cast_slice_mut(words)[..row.len()].copy_from_slice(row);
        let ones = vectorised!(simd::detect(), {
            for word in &mut *words {
                *word = u64::from_be(*word).reverse_bits();
            }
            words[stride - 1] &= words::last_word_mask(count);
            words::count_ones(words)
        });
        self.pixels_of_bit[0] += count as u64 - ones;
        self.pixels_of_bit[1] += ones;
        let [of_zero, of_one] = self.tiles_of_bit;
        for word in &mut *words {
            *word = *word & of_one | !*word & of_zero;
        }
        words[stride - 1] &= words::last_word_mask(count);
        Ok(())
    }

    /// Tells the greys of the pixels that [`pack_bits`](Self::pack_bits) has counted.
    fn finish(self) -> Result<(), ParseError> {
        for (&(grey, sort), pixels) in self.table.iter().zip(self.pixels_of_bit) {
            self.greys.pack(&[grey], pixels, &mut Vec::new())?;
            self.greys.sorts |= if pixels > 0 { sort } else { 0 };
        }
        Ok(())
    }
}

/// Samples of 16 bits at 8. Only 0 becomes 0, so that a picture of low values is not taken for black.
fn narrow<'a>(bytes: &[u8], room: &'a mut [u8]) -> &'a [u8] {
    vectorised!(simd::detect(), {
        for (sample, &[high, low]) in room.iter_mut().zip(bytes.as_chunks().0) {
            *sample = high.max(low.min(1));
        }
    });
    &room[..bytes.len() / 2]
}

/// Gives each pixel of `N` bytes its grey, and returns all their sorts.
#[inline(always)]
fn fill<const N: usize>(greys: &mut [u8], bytes: &[u8], judge: impl Fn([u8; N]) -> (u8, u8)) -> u8 {
    let mut sorts = 0;
    for (grey, &pixel) in greys.iter_mut().zip(bytes.as_chunks().0) {
        let sort;
        (*grey, sort) = judge(pixel);
        sorts |= sort;
    }
    sorts
}

/// The colour and the alpha of each value that a pixel of one sample can have.
fn colours(info: &Info<'_>) -> Result<Vec<[u8; 4]>, ParseError> {
    let last = u8::MAX >> (8 - info.bit_depth as usize);
    let alphas = info.trns.as_deref().unwrap_or_default();
    if info.color_type != ColorType::Indexed {
        let colour = |level| {
            let grey = level * (u8::MAX / last);
            let is_clear = alphas.first() == Some(&level);
            [grey, grey, grey, if is_clear { 0 } else { u8::MAX }]
        };
        return Ok((0..=last).map(colour).collect());
    }
    let palette = info.palette.as_deref();
    let (palette, _) = palette
        .ok_or_else(|| damaged("it has no palette"))?
        .as_chunks();
    // As in other decoders, too many alphas count for nothing, and a missing colour is black.
    let alphas = Some(alphas).filter(|alphas| alphas.len() <= palette.len());
    let colour = |index| {
        let [red, green, blue] = palette.get(index).copied().unwrap_or_default();
        let alpha = alphas.and_then(|alphas| alphas.get(index).copied());
        [red, green, blue, alpha.unwrap_or(u8::MAX)]
    };
    Ok((0..=last.into()).map(colour).collect())
}

fn read_interlaced(
    decoder: &mut Decoder<'_>,
    pixels: &mut Pixels<'_>,
    grid: &mut Grid,
) -> Result<(), ParseError> {
    let stride = words::stride(grid.columns);
    let most = grid.rows.saturating_mul(stride);
    let mut sweep = Vec::new();
    for [first_row, row_step, first_column, column_step] in ADAM7 {
        let columns = (first_column..grid.columns).step_by(column_step);
        for row in (first_row..grid.rows).step_by(row_step) {
            if columns.len() == 0 {
                break;
            }
            sweep.clear();
            pixels.pack(next_row(decoder)?, columns.len(), &mut sweep)?;
            let missing = (row + 1)
                .saturating_mul(stride)
                .saturating_sub(grid.words.len());
            memory::reserve_within(&mut grid.words, missing, most)?;
            grid.words.resize(grid.words.len() + missing, 0);
            for (index, column) in columns.clone().enumerate() {
                grid.words[row * stride + column / BITS] |=
                    u64::from(words::bit(&sweep, index)) << (column % BITS);
            }
        }
    }
    Ok(())
}

fn next_row<'a>(decoder: &'a mut Decoder<'_>) -> Result<&'a [u8], ParseError> {
    let row = decoder.next_row().map_err(refused)?;
    row.map(|row| row.data())
        .ok_or_else(|| damaged("its pixels end early"))
}

fn refused(error: DecodingError) -> ParseError {
    match error {
        DecodingError::IoError(_) => damaged("it ends early"),
        DecodingError::LimitsExceeded => ParseErrorKind::UnsupportedFormat {
            name: "a PNG with a row or a chunk over 256 MiB",
        }
        .nowhere(),
        error => damaged(error.to_string().trim_end_matches('.')),
    }
}

fn damaged(reason: &str) -> ParseError {
    ParseError::damaged("PNG", reason)
}

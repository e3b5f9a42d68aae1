//! PNG masks. A pixel is dark when, laid over white, it is darker than a threshold.

use alloc::string::ToString;
use alloc::vec::Vec;
use std::io::Cursor;

use png::{BitDepth, ColorType, DecodingError, Info, Limits, Transformations};

use super::grey::{self, Greys};
use super::raster::Raster;
use crate::Floor;
use crate::format::{ParseError, ParseErrorKind};
use crate::grid::words::{self, BITS};
use crate::support::memory;

/// One of the seven sweeps of an interlaced picture.
struct Pass {
    first_row: usize,
    row_step: usize,
    first_column: usize,
    column_step: usize,
}

const ADAM7: [Pass; 7] = {
    const fn pass(
        first_row: usize,
        row_step: usize,
        first_column: usize,
        column_step: usize,
    ) -> Pass {
        Pass {
            first_row,
            row_step,
            first_column,
            column_step,
        }
    }
    [
        pass(0, 8, 0, 8),
        pass(0, 8, 4, 8),
        pass(4, 8, 0, 4),
        pass(0, 4, 2, 4),
        pass(2, 4, 0, 2),
        pass(0, 2, 1, 2),
        pass(1, 2, 0, 1),
    ]
};

type Decoder<'a> = png::Reader<Cursor<&'a [u8]>>;

/// The widest mask that can be written has rows of 256 MiB. The rest is for the other chunks.
const MAX_BYTES: usize = 257 << 20;

/// Deflate packs no tighter than this.
const BEST_RATIO: u64 = 1032;

pub(in crate::format) fn decode(
    file: &[u8],
    max_tiles: u64,
    greys: &mut Greys,
) -> Result<Raster, ParseError> {
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(file), Limits { bytes: MAX_BYTES });
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(refused)?;
    let (rows, columns) = (header.height as usize, header.width as usize);
    if rows.max(columns) > Floor::MAX_SIDE {
        return Err(ParseErrorKind::SideTooLong.nowhere());
    }
    let mut raster = Raster::new(rows, columns, max_tiles).map_err(ParseErrorKind::nowhere)?;
    // The decoder makes room for a row before it has seen one.
    if columns as u64 * header.bits_per_pixel() as u64 / 8 > file.len() as u64 * BEST_RATIO {
        return Err(damaged("it ends early"));
    }
    if !Pixels::have_table(header) {
        decoder.set_transformations(Transformations::normalize_to_color8());
    }
    let mut decoder = decoder.read_info().map_err(refused)?;
    let pixels = Pixels::of(decoder.info(), decoder.output_color_type().0)?;
    let is_dark = |row: &[u8], index| greys.is_dark(pixels.grey(row, index));
    if decoder.info().interlaced {
        read_interlaced(&mut decoder, &mut raster, is_dark)?;
    } else {
        read_in_order(&mut decoder, &mut raster, is_dark)?;
    }
    // The checksum of the pixels comes after them.
    decoder.finish().map_err(refused)?;
    Ok(raster)
}

/// How a decoded row holds its pixels.
enum Pixels {
    /// Packed as in the file, which keeps a wide mask's rows small.
    Indices { bits: usize, greys: Vec<u8> },
    /// So many bytes to a pixel.
    Samples(usize),
}

impl Pixels {
    fn have_table(info: &Info<'_>) -> bool {
        info.color_type.samples() == 1 && info.bit_depth != BitDepth::Sixteen
    }

    fn of(info: &Info<'_>, decoded: ColorType) -> Result<Self, ParseError> {
        if !Self::have_table(info) {
            return Ok(Self::Samples(decoded.samples()));
        }
        let (bits, alphas) = (
            info.bit_depth as usize,
            info.trns.as_deref().unwrap_or_default(),
        );
        let last = u8::MAX >> (8 - bits);
        let greys = if info.color_type == ColorType::Indexed {
            let palette = info.palette.as_deref();
            let (colours, _) = palette
                .ok_or_else(|| damaged("it has no palette"))?
                .as_chunks();
            // As in other decoders, too many alphas count for nothing, and a missing colour is black.
            let alphas = if alphas.len() <= colours.len() {
                alphas
            } else {
                &[]
            };
            let grey = |index| {
                let [red, green, blue] = colours.get(index).copied().unwrap_or_default();
                grey::of_pixel(&[
                    red,
                    green,
                    blue,
                    alphas.get(index).copied().unwrap_or(u8::MAX),
                ])
            };
            (0..=last.into()).map(grey).collect()
        } else {
            let opaque = |level| level * (u8::MAX / last);
            let grey = |level| {
                if alphas.first() == Some(&level) {
                    u8::MAX
                } else {
                    opaque(level)
                }
            };
            (0..=last).map(grey).collect()
        };
        Ok(Self::Indices { bits, greys })
    }

    #[inline]
    fn grey(&self, row: &[u8], index: usize) -> u8 {
        match *self {
            Self::Indices { bits, ref greys } => {
                let start = index * bits;
                greys[usize::from(row[start / 8] << (start % 8) >> (8 - bits))]
            }
            Self::Samples(samples) => grey::of_pixel(&row[index * samples..][..samples]),
        }
    }
}

fn read_in_order(
    decoder: &mut Decoder<'_>,
    raster: &mut Raster,
    mut is_dark: impl FnMut(&[u8], usize) -> bool,
) -> Result<(), ParseError> {
    let stride = words::stride(raster.columns);
    let most = raster.rows.saturating_mul(stride);
    while !raster.is_complete() {
        let pixels = next_row(decoder)?;
        memory::reserve_within(&mut raster.words, stride, most)?;
        while raster.room() > 0 {
            let (first, count) = (raster.column, raster.room().min(BITS));
            let bits = (first..first + count).rfold(0, |bits, index| {
                bits << 1 | u64::from(is_dark(pixels, index))
            });
            raster.push(bits, count);
        }
        raster.end_row();
    }
    Ok(())
}

fn read_interlaced(
    decoder: &mut Decoder<'_>,
    raster: &mut Raster,
    mut is_dark: impl FnMut(&[u8], usize) -> bool,
) -> Result<(), ParseError> {
    let stride = words::stride(raster.columns);
    let most = raster.rows.saturating_mul(stride);
    for pass in ADAM7
        .iter()
        .filter(|pass| pass.first_column < raster.columns)
    {
        for row in (pass.first_row..raster.rows).step_by(pass.row_step) {
            let pixels = next_row(decoder)?;
            let missing = (row + 1)
                .saturating_mul(stride)
                .saturating_sub(raster.words.len());
            memory::reserve_within(&mut raster.words, missing, most)?;
            raster.words.resize(raster.words.len() + missing, 0);
            let columns = (pass.first_column..raster.columns).step_by(pass.column_step);
            for (index, column) in columns.enumerate() {
                raster.words[row * stride + column / BITS] |=
                    u64::from(is_dark(pixels, index)) << (column % BITS);
            }
        }
    }
    raster.row = raster.rows;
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

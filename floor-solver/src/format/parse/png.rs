//! PNG masks. A pixel is dark when, laid over white, it is darker than mid-grey.

use alloc::string::ToString;
use std::io::Cursor;

use png::{DecodingError, Transformations};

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

pub(super) fn decode(file: &[u8], max_tiles: u64) -> Result<Raster, ParseError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(refused)?.size();
    let (rows, columns) = (height as usize, width as usize);
    if rows.max(columns) > Floor::MAX_SIDE {
        return Err(ParseErrorKind::SideTooLong.nowhere());
    }
    let mut raster = Raster::new(rows, columns, max_tiles).map_err(ParseErrorKind::nowhere)?;
    let mut decoder = decoder.read_info().map_err(refused)?;
    if decoder.info().interlaced {
        read_interlaced(&mut decoder, &mut raster)?;
    } else {
        read_in_order(&mut decoder, &mut raster)?;
    }
    // The checksum of the pixels comes after them.
    decoder.finish().map_err(refused)?;
    Ok(raster)
}

fn read_in_order(decoder: &mut Decoder<'_>, raster: &mut Raster) -> Result<(), ParseError> {
    let samples = decoder.output_color_type().0.samples();
    let stride = words::stride(raster.columns);
    let most = raster.rows.saturating_mul(stride);
    while !raster.is_complete() {
        let pixels = next_row(decoder)?;
        memory::reserve_within(&mut raster.words, stride, most)?;
        for word in pixels.chunks(BITS * samples) {
            let bits = word
                .chunks_exact(samples)
                .rfold(0, |bits, pixel| bits << 1 | u64::from(is_dark(pixel)));
            raster.push(bits, word.len() / samples);
        }
        raster.end_row();
    }
    Ok(())
}

fn read_interlaced(decoder: &mut Decoder<'_>, raster: &mut Raster) -> Result<(), ParseError> {
    let samples = decoder.output_color_type().0.samples();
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
            for (column, pixel) in columns.zip(pixels.chunks_exact(samples)) {
                raster.words[row * stride + column / BITS] |=
                    u64::from(is_dark(pixel)) << (column % BITS);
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

/// Takes grey or RGB samples, with or without alpha.
#[inline]
fn is_dark(pixel: &[u8]) -> bool {
    // Rec. 601 luma, in thousandths.
    let luma = |red: u8, green: u8, blue: u8| {
        299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)
    };
    let (luma, alpha) = match *pixel {
        [grey, alpha] => (luma(grey, grey, grey), alpha),
        [red, green, blue] => (luma(red, green, blue), u8::MAX),
        [red, green, blue, alpha] => (luma(red, green, blue), alpha),
        _ => return pixel[0] < 128,
    };
    const WHITE: u32 = 255_000;
    let ink = (WHITE - luma) * u32::from(alpha);
    ink > WHITE * 255 / 2
}

fn refused(error: DecodingError) -> ParseError {
    match error {
        DecodingError::IoError(_) => damaged("it ends early"),
        DecodingError::LimitsExceeded => ParseErrorKind::UnsupportedFormat {
            name: "a PNG with a row or a chunk over 64 MiB",
        }
        .nowhere(),
        error => damaged(error.to_string().trim_end_matches('.')),
    }
}

fn damaged(reason: &str) -> ParseError {
    let reason = reason.replace(char::is_control, "?");
    ParseErrorKind::Damaged {
        format: "PNG",
        reason,
    }
    .nowhere()
}

//! Floors with an answer drawn on them, for people to read.

use alloc::vec::Vec;
use std::io::{self, Write};

use super::print::{Glyphs, TextPrinter};
use super::writer::{batch_rows, io_error};
use crate::support::memory;
use crate::support::simd;
use crate::{Farthest, Floor, Position};

/// Writes the rows of `floor`, with no header and with each plate tile as `O`, and flushes `out`.
///
/// The marks mean nothing unless `farthest` was found on this floor.
///
/// # Errors
///
/// If `out` fails.
///
/// ```
/// use floor_solver::{Floor, format};
///
/// let floor: Floor = "2 3  #--  ---".parse()?;
/// let mut text = Vec::new();
/// format::write_plates(&mut text, &floor, &floor.farthest())?;
/// assert_eq!(text, b"#-O\n--O\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_plates(mut out: impl Write, floor: &Floor, farthest: &Farthest) -> io::Result<()> {
    let (rows, columns) = (floor.rows(), floor.columns());
    let mut printer = TextPrinter::new(simd::detect(), Glyphs::TEXT, rows, columns);
    let mut emit = |text: &mut [u8]| out.write_all(text);
    let stride = floor.bits.stride();
    let batch_rows = batch_rows(rows, stride);
    let mut marks = memory::zeroed((batch_rows * stride) as u64).map_err(io_error)?;
    for (index, dark) in floor.as_words().chunks(marks.len()).enumerate() {
        if let Some(plates) = farthest.plates() {
            marks.fill(0);
            plates.or_row_into(index * batch_rows, &mut marks);
        }
        printer.print(dark, Some(&marks), &mut emit)?;
    }
    printer.flush(&mut emit)?;
    out.flush()
}

/// Writes the rows of `floor`, with no header and with `route` drawn from `A` along `*` to `B`, and
/// flushes `out`.
///
/// # Errors
///
/// If `out` fails, or with [`InvalidInput`](io::ErrorKind::InvalidInput) if the route leaves the floor.
///
/// ```
/// use floor_solver::{Floor, Position, format};
///
/// let floor: Floor = "2 3  -#-  ---".parse()?;
/// let route = [Position::new(0, 0), Position::new(1, 1), Position::new(0, 2)];
/// let mut text = Vec::new();
/// format::write_route(&mut text, &floor, &route)?;
/// assert_eq!(text, b"A#B\n-*-\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_route(mut out: impl Write, floor: &Floor, route: &[Position]) -> io::Result<()> {
    let line_length = floor.columns() as u64 + 1;
    let mut marks = Vec::new();
    memory::reserve(&mut marks, route.len()).map_err(io_error)?;
    for &tile in route {
        floor
            .bits
            .check(tile)
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        let glyph = match Some(&tile) {
            tile if tile == route.first() => b'A',
            tile if tile == route.last() => b'B',
            _ => b'*',
        };
        marks.push(Mark {
            offset: tile.row as u64 * line_length + tile.column as u64,
            glyph,
        });
    }
    marks.sort_unstable_by_key(|mark| mark.offset);

    let (mut marks, mut start) = (marks.into_iter().peekable(), 0);
    let mut emit = |text: &mut [u8]| {
        let end = start + text.len() as u64;
        while let Some(mark) = marks.next_if(|mark| mark.offset < end) {
            text[(mark.offset - start) as usize] = mark.glyph;
        }
        start = end;
        out.write_all(text)
    };
    let mut printer = TextPrinter::new(simd::detect(), Glyphs::TEXT, floor.rows(), floor.columns());
    printer.print(floor.as_words(), None, &mut emit)?;
    printer.flush(&mut emit)?;
    out.flush()
}

/// A character to put in the text, so many bytes from its start.
struct Mark {
    offset: u64,
    glyph: u8,
}

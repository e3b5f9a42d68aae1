//! Floors with an answer drawn on them, for people to read.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use std::io::{self, Write};

use super::print::{Glyphs, TextPrinter};
use super::writer::{batch_rows, io_error};
use crate::sight::View;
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
pub fn write_route(out: impl Write, floor: &Floor, route: &[Position]) -> io::Result<()> {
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
        marks.push(Mark { tile, glyph });
    }
    marks.sort_unstable_by_key(|mark| mark.tile);
    write_marked(out, floor, marks.into_iter())
}

/// Writes the rows of `floor`, with no header, and flushes `out`. Of the tiles in `view`, each of
/// `viewers` is `A`, the other firm ones are `*`, and the dark ones are `X`.
///
/// # Errors
///
/// If `out` fails, or with [`InvalidInput`](io::ErrorKind::InvalidInput) if the view is of a floor
/// of another size.
///
/// ```
/// use floor_solver::sight::Sight;
/// use floor_solver::{Position, format};
///
/// let (sight, eye) = (Sight::new("1 5  --#-#".parse()?)?, [Position::new(0, 0)]);
/// let mut text = Vec::new();
/// format::write_view(&mut text, sight.floor(), &sight.view(eye)?, &eye)?;
/// assert_eq!(text, b"A*X-#\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_view(
    out: impl Write,
    floor: &Floor,
    view: &View,
    viewers: &[Position],
) -> io::Result<()> {
    (floor.bits.check_same_size(&view.tiles().bits)).map_err(io_error)?;
    let viewers = BTreeSet::from_iter(viewers);
    let glyph = |tile| match floor.is_dark(tile) {
        _ if viewers.contains(&tile) => b'A',
        true => b'X',
        false => b'*',
    };
    let mark = |tile| Mark {
        tile,
        glyph: glyph(tile),
    };
    write_marked(out, floor, view.iter().map(mark))
}

/// `marks` are on the floor, and in reading order.
fn write_marked(
    mut out: impl Write,
    floor: &Floor,
    marks: impl Iterator<Item = Mark>,
) -> io::Result<()> {
    let line_length = floor.columns() as u64 + 1;
    let offset = |mark: &Mark| mark.tile.row as u64 * line_length + mark.tile.column as u64;
    let (mut marks, mut start) = (marks.peekable(), 0);
    let mut emit = |text: &mut [u8]| {
        let end = start + text.len() as u64;
        while let Some(mark) = marks.next_if(|mark| offset(mark) < end) {
            text[(offset(&mark) - start) as usize] = mark.glyph;
        }
        start = end;
        out.write_all(text)
    };
    let mut printer = TextPrinter::new(simd::detect(), Glyphs::TEXT, floor.rows(), floor.columns());
    printer.print(floor.as_words(), None, &mut emit)?;
    printer.flush(&mut emit)?;
    out.flush()
}

/// A character to print in place of a tile.
struct Mark {
    tile: Position,
    glyph: u8,
}

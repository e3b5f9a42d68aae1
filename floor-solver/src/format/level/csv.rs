//! Grids of whole numbers, a row to a line.

use super::cells::{Cell, Grid, Sink, WITHOUT_FLIPS};
use crate::format::error::{ParseError, ParseErrorKind};
use crate::format::parse::whole::{self, Text};

/// In order of precedence: a file with semicolons may have decimal commas.
const SEPARATORS: [char; 4] = [';', '\t', ',', '|'];

pub(super) fn parse(text: &Text, grid: &mut Grid<impl Sink>) -> Result<(), ParseError> {
    let (separator, rows) = rows(text.as_str());
    let columns = rows.clone().next().map(|row| cells(row, separator).count());
    let columns = columns.ok_or(ParseErrorKind::Empty.nowhere())?;
    (grid.admit(rows.clone().count(), columns)).map_err(ParseErrorKind::nowhere)?;
    for row in rows {
        for cell in cells(row, separator) {
            number(cell)
                .ok_or_else(|| ParseErrorKind::not_a_number(cell))
                .and_then(|number| grid.push(Cell::Number(number)))
                .map_err(|kind| text.error_at(cell, kind))?;
        }
        grid.end_row().map_err(|kind| text.error_at(row, kind))?;
    }
    Ok(())
}

/// Whether the first line is a row of numbers that cannot be the header of floor text.
pub(super) fn is_likely(start: &str) -> bool {
    let (separator, mut rows) = rows(start);
    let Some(row) = rows.next() else {
        return false;
    };
    let least = if matches!(separator, None | Some('\t')) {
        3
    } else {
        2
    };
    let first_cells = cells(row, separator).take(least);
    first_cells.filter_map(number).count() == least
}

/// The separator, or `None` for blanks, and the lines that hold something, less their empty last cells.
fn rows(text: &str) -> (Option<char>, impl Iterator<Item = &str> + Clone) {
    let is_filler = |c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c);
    let rows = whole::lines(text)
        .map(move |line| line.trim_end_matches(is_filler))
        // Excel's way to name the separator.
        .filter(|row| !row.is_empty() && *row != "sep=");
    let first = rows.clone().next().unwrap_or_default().trim_start();
    let separator = SEPARATORS.into_iter().find(|&c| first.contains(c));
    (separator, rows)
}

fn cells(row: &str, separator: Option<char>) -> impl Iterator<Item = &str> {
    row.split(move |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator))
        .filter(move |cell| separator.is_some() || !cell.is_empty())
        .map(|cell| cell.trim().trim_matches('"').trim())
}

fn number(cell: &str) -> Option<i64> {
    // As `numpy.savetxt` and some spreadsheets write whole numbers.
    let decimal = || {
        let number = cell.parse::<f64>().ok()?;
        (number as i32 as f64 == number).then_some(number as i64)
    };
    let number = cell.parse().ok().or_else(decimal)?;
    // Tiled exports a flipped tile with its flags, as a signed or an unsigned number of 32 bits.
    let is_flipped = (i32::MIN.into()..=u32::MAX.into()).contains(&number)
        && number.unsigned_abs() > WITHOUT_FLIPS.into();
    Some(if is_flipped {
        number & i64::from(WITHOUT_FLIPS)
    } else {
        number
    })
}

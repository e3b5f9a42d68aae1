//! From a delimited file to cells.

use std::{borrow::ToOwned, string::String, vec::Vec};

use super::dialect::Dialect;
use super::encoding::Encoding;
use super::fields::{Fields, line_end};
use super::guard;
use crate::catalog::CatalogError;
use crate::catalog::sheet::cell::{Cell, Kind, Origin};
use crate::catalog::sheet::formula;
use crate::catalog::sheet::grid::{Row, Sheet};
use crate::catalog::sheet::limit::{Limit, check_cell};
use crate::catalog::sheet::place::Place;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// How much of a file is searched for its header.
const PROBE_BYTES: usize = 1 << 20;

/// Reads a file with the delimiter under which `rate` likes its first `probe_rows` rows best.
pub(in crate::catalog) fn read<R: Ord>(
    bytes: &[u8],
    encoding: Encoding,
    probe_rows: usize,
    rate: impl Fn(&Sheet) -> R,
) -> Result<(Sheet, Dialect), CatalogError> {
    let (encoding, text) = encoding.decode(bytes)?;
    let (stated, body) = split_sep_line(text.trim_start_matches('\u{feff}'));
    if body.trim().is_empty() {
        return Err(CatalogError::Empty);
    }
    let start = text.len() - body.len();
    let delimiter = match stated {
        Some(delimiter) => delimiter,
        None => best_delimiter(body, probe_rows, rate)?,
    };
    let mark = encoding_rs::Encoding::for_bom(bytes).map_or("", |_| "\u{feff}");
    let preamble = [mark, &text[..start]].concat();
    let mut first_line = Fields::new(&text, start, delimiter);
    first_line.by_ref().for_each(drop);
    let line_end = first_line.end.filter(|end| !end.is_empty()).unwrap_or("\n");
    let is_ascii = encoding == Encoding::default() && bytes.is_ascii();
    let sheet = parse(text, start, delimiter, usize::MAX)?;
    Ok((
        sheet,
        Dialect {
            encoding,
            preamble,
            line_end,
            is_ascii,
            ..Dialect::plain(delimiter)
        },
    ))
}

/// Among equals the first wins, which is the comma.
fn best_delimiter<R: Ord>(
    text: &str,
    rows: usize,
    rate: impl Fn(&Sheet) -> R,
) -> Result<u8, CatalogError> {
    let probe = &text[..text.floor_char_boundary(PROBE_BYTES)];
    let (mut best, mut best_rating) = (DELIMITERS[0], None);
    for delimiter in DELIMITERS {
        let rating = Some(rate(&parse(probe.to_owned(), 0, delimiter, rows)?));
        if rating > best_rating {
            (best, best_rating) = (delimiter, rating);
        }
    }
    Ok(best)
}

/// Takes off a first line such as `sep=;`, which tells Excel the delimiter.
fn split_sep_line(text: &str) -> (Option<u8>, &str) {
    let line = &text[..text.find(['\r', '\n']).unwrap_or(text.len())];
    match line.trim_matches('"').as_bytes() {
        [
            b's' | b'S',
            b'e' | b'E',
            b'p' | b'P',
            b'=',
            delimiter,
            rest @ ..,
        ] if delimiter.is_ascii() && *delimiter != b'"' && rest.iter().all(|b| b == delimiter) => {
            let end = line_end(&text.as_bytes()[line.len()..]);
            (
                Some(*delimiter),
                &text[line.len() + end.map_or(0, str::len)..],
            )
        }
        _ => (None, text),
    }
}

fn check_cell_count(text: &str, mut at: usize, delimiter: u8) -> Result<(), CatalogError> {
    let (mut row, mut count) = (0, 0);
    while at < text.len() {
        let mut fields = Fields::new(text, at, delimiter);
        for (column, field) in fields.by_ref().enumerate() {
            count += usize::from(!field.content().is_empty());
            check_cell(Place { row, column }, count)?;
        }
        (at, row) = (fields.at, row + 1);
    }
    Ok(())
}

fn parse(
    text: String,
    mut at: usize,
    delimiter: u8,
    most_rows: usize,
) -> Result<Sheet, CatalogError> {
    // A cell takes two bytes at least. Counting first refuses a file before it fills the memory.
    if text.len() / 2 >= Limit::CELLS.most {
        check_cell_count(&text, at, delimiter)?;
    }
    let (mut rows, mut cells) = (Vec::new(), Vec::new());
    // The text of cells with doubled quotes, which will follow that of the file.
    let mut unquoted = String::new();
    while at < text.len() && rows.len() < most_rows {
        let (mut fields, mut width) = (Fields::new(&text, at, delimiter), 0);
        for (column, field) in fields.by_ref().enumerate() {
            let place = Place {
                row: rows.len(),
                column,
            };
            check_cell(place, 0)?;
            width += 1;
            let mut span = field.content();
            let content = &text[span.clone()];
            if field.quoted.is_some() && content.contains('"') {
                let start = text.len() + unquoted.len();
                unquoted += &content.replace("\"\"", "\"");
                span = start..text.len() + unquoted.len();
            }
            span.start += usize::from(guard::is_guarded(content));
            let origin = (content.strip_prefix('='))
                .map_or(Origin::Typed, |text| formula::origin(text, place));
            if !span.is_empty() {
                cells.push(Cell::new(column, Kind::Untyped, span.into(), origin));
            }
        }
        rows.push(Row {
            cells: cells.clone(),
            line: (at..fields.at).into(),
            width,
        });
        cells.clear();
        at = fields.at;
    }
    let mut sheet = Sheet {
        has_formulas: rows
            .iter()
            .flat_map(|row| &row.cells)
            .any(|cell| cell.is_formula()),
        text,
        rows,
        ..Sheet::default()
    };
    sheet.text.reserve_exact(unquoted.len());
    sheet.text += &unquoted;
    Ok(sheet)
}

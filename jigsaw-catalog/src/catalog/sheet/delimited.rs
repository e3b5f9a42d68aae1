//! CSV and TSV. A cell that was not edited is written back byte for byte.
//!
//! A general CSV library cannot do that: it forgets blank lines, each cell's quoting and each
//! line's ending, and lets one unclosed quote swallow the rest of the file.

use std::{borrow::ToOwned, ops::Range, string::String, vec::Vec};

use super::encoding::{Encoding, without_mark};
use super::{Cell, Kind, Limit, LineEnd, Origin, Row, Sheet, formula};
use crate::catalog::CatalogError;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// How much of a file is searched for its header.
const PROBE_BYTES: usize = 1 << 20;

/// How a delimited file is written.
#[derive(Clone, Debug)]
pub(in crate::catalog) struct Dialect {
    encoding: Encoding,
    /// The byte order mark and the `sep=` line, if any.
    preamble: String,
    pub(in crate::catalog) delimiter: u8,
    line_end: LineEnd,
    quotes_all: bool,
    pub(in crate::catalog) decimal_comma: bool,
}

impl Dialect {
    pub(in crate::catalog) fn plain(delimiter: u8) -> Self {
        Self {
            encoding: Encoding::Utf8,
            preamble: String::new(),
            delimiter,
            line_end: LineEnd::Lf,
            quotes_all: false,
            decimal_comma: false,
        }
    }

    /// Quotes new cells if the file quotes its whole header.
    pub(in crate::catalog) fn follow_quoting_of(&mut self, sheet: &Sheet, header: usize) {
        self.quotes_all = sheet.rows[header].cells.iter().all(
            |cell| matches!(cell.origin, Origin::Verbatim(raw) if sheet.slice(raw).starts_with('"')),
        );
    }
}

/// Reads a file with the delimiter under which `rate` likes its first `probe_rows` rows best.
pub(in crate::catalog) fn read<R: Ord>(
    bytes: &[u8],
    probe_rows: usize,
    rate: impl Fn(&Sheet) -> R,
) -> Result<(Sheet, Dialect), CatalogError> {
    let (encoding, text) = Encoding::decode(bytes)?;
    let (stated, body) = split_sep_line(without_mark(&text));
    if body.trim().is_empty() {
        return Err(CatalogError::Empty);
    }
    let start = text.len() - body.len();
    let delimiter = match stated {
        Some(delimiter) => delimiter,
        None => best_delimiter(body, probe_rows, rate)?,
    };
    let preamble = text[..start].to_owned();
    let sheet = parse(text, start, delimiter, usize::MAX)?;
    let first_end = sheet.rows[0].end.filter(|&end| end != LineEnd::Missing);
    let line_end = first_end.unwrap_or(LineEnd::Lf);
    Ok((
        sheet,
        Dialect {
            encoding,
            preamble,
            line_end,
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
                &text[line.len() + end.map_or(0, |end| end.as_str().len())..],
            )
        }
        _ => (None, text),
    }
}

fn parse(
    text: String,
    mut at: usize,
    delimiter: u8,
    most_rows: usize,
) -> Result<Sheet, CatalogError> {
    let end_of_file = text.len();
    let mut sheet = Sheet {
        text,
        rows: Vec::new(),
    };
    let (mut cells, mut all_cells) = (Vec::new(), 0);
    while at < end_of_file && sheet.rows() < most_rows {
        let end = loop {
            let field = Field::scan(&sheet.text.as_bytes()[..end_of_file], at, delimiter);
            at = field.raw.end;
            cells.push(field.into_cell(&mut sheet));
            Limit::COLUMNS.check(cells.len())?;
            match line_end(&sheet.text.as_bytes()[at..end_of_file]) {
                Some(end) => break end,
                None => at += 1,
            }
        };
        at += end.as_str().len();
        all_cells += cells.len();
        sheet.rows.push(Row {
            cells: cells.clone(),
            end: Some(end),
        });
        cells.clear();
        Limit::ROWS.check(sheet.rows())?;
        Limit::CELLS.check(all_cells)?;
    }
    Ok(sheet)
}

fn line_end(rest: &[u8]) -> Option<LineEnd> {
    match rest {
        [] => Some(LineEnd::Missing),
        [b'\r', b'\n', ..] => Some(LineEnd::CrLf),
        [b'\r', ..] => Some(LineEnd::Cr),
        [b'\n', ..] => Some(LineEnd::Lf),
        _ => None,
    }
}

impl LineEnd {
    fn as_str(self) -> &'static str {
        match self {
            Self::Lf => "\n",
            Self::CrLf => "\r\n",
            Self::Cr => "\r",
            Self::Missing => "",
        }
    }
}

struct Field {
    raw: Range<usize>,
    /// What lies between its quotes, if it is properly quoted.
    quoted: Option<Range<usize>>,
}

impl Field {
    fn scan(bytes: &[u8], start: usize, delimiter: u8) -> Self {
        let ends_field = |byte: u8| byte == delimiter || byte == b'\n' || byte == b'\r';
        let find = |from: usize, wanted: &dyn Fn(u8) -> bool| {
            bytes[from..]
                .iter()
                .position(|&byte| wanted(byte))
                .map_or(bytes.len(), |at| from + at)
        };
        let after_spaces = |from| find(from, &|byte| byte != b' ' || byte == delimiter);
        let open = after_spaces(start);
        if bytes.get(open) == Some(&b'"') {
            let mut close = find(open + 1, &|byte| byte == b'"');
            while bytes.get(close + 1) == Some(&b'"') {
                close = find(close + 2, &|byte| byte == b'"');
            }
            // A quote that does not close at the end of a field was meant as an ordinary character.
            let end = (close < bytes.len()).then(|| after_spaces(close + 1));
            if let Some(end) = end.filter(|&end| bytes.get(end).is_none_or(|&b| ends_field(b))) {
                return Self {
                    raw: start..end,
                    quoted: Some(open + 1..close),
                };
            }
        }
        Self {
            raw: start..find(start, &ends_field),
            quoted: None,
        }
    }

    fn into_cell(self, sheet: &mut Sheet) -> Cell {
        let inner = self.quoted.clone().unwrap_or(self.raw.clone());
        let content = &sheet.text[inner.clone()];
        let mut origin = Origin::Verbatim(self.raw.into());
        let mut text = inner.into();
        if self.quoted.is_none() {
            // Copied as it is, an unclosed quote could pair up with one that is written later.
            if content.trim_start().starts_with('"') && content.matches('"').count() % 2 == 1 {
                origin = Origin::Loaded;
            }
        } else if content.contains('"') {
            text = sheet.store(content.replace("\"\"", "\""));
        }
        if formula::is_guarded(sheet.slice(text)) {
            text.start += 1;
        }
        Cell {
            text,
            kind: Kind::Untyped,
            origin,
        }
    }
}

/// Writes a sheet in the dialect that it was read in, or in a new one if `is_original` is false.
pub(in crate::catalog) fn write(
    sheet: &Sheet,
    dialect: &Dialect,
    is_original: bool,
) -> Result<Vec<u8>, CatalogError> {
    dialect
        .encoding
        .encode(to_text(sheet, dialect, is_original))
}

pub(in crate::catalog) fn to_text(sheet: &Sheet, dialect: &Dialect, is_original: bool) -> String {
    let mut out = String::with_capacity(sheet.text.len() + sheet.text.len() / 4);
    out += &dialect.preamble;
    for (index, row) in sheet.rows.iter().enumerate() {
        for (column, cell) in row.cells.iter().enumerate() {
            if column > 0 {
                out.push(dialect.delimiter.into());
            }
            let text = sheet.slice(cell.text);
            match cell.origin {
                Origin::Verbatim(raw) if is_original => out += sheet.slice(raw),
                _ if cell.kind == Kind::Number && dialect.decimal_comma && text.contains('.') => {
                    write_cell(&mut out, &text.replace('.', ","), dialect);
                }
                _ => write_cell(&mut out, text, dialect),
            }
        }
        out += match row.end.filter(|_| is_original) {
            Some(LineEnd::Missing) if index + 1 < sheet.rows() => dialect.line_end,
            Some(end) => end,
            None => dialect.line_end,
        }
        .as_str();
    }
    out
}

fn write_cell(out: &mut String, text: &str, dialect: &Dialect) {
    // Semicolons and tabs are always quoted, since a spreadsheet may split on them unasked.
    let is_special =
        |byte| matches!(byte, b'"' | b'\r' | b'\n' | b';' | b'\t') || byte == dialect.delimiter;
    let quote = if dialect.quotes_all || text.bytes().any(is_special) {
        "\""
    } else {
        ""
    };
    *out += quote;
    if formula::needs_guard(text) {
        out.push('\'');
    }
    for part in text.split_inclusive('"') {
        *out += part;
        if part.ends_with('"') {
            out.push('"');
        }
    }
    *out += quote;
}

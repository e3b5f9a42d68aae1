//! From cells to a delimited file.

use std::{string::String, vec::Vec};

use super::dialect::Dialect;
use super::fields::Fields;
use super::guard;
use crate::catalog::CatalogError;
use crate::catalog::sheet::cell::Kind;

use crate::catalog::sheet::grid::{Row, Sheet};
use crate::catalog::sheet::limit::Limit;

/// Writes a sheet in the dialect that it was read in, or in a new one if `is_original` is false.
pub(in crate::catalog) fn write(
    sheet: &Sheet,
    dialect: &Dialect,
    is_original: bool,
) -> Result<Vec<u8>, CatalogError> {
    sheet.check_size()?;
    // A few cells far apart, or one text in many cells, can make a vast file.
    let least_bytes = |row: &Row| {
        let texts = row.cells.iter().map(|cell| sheet.slice(cell.text).len());
        // A character of three bytes may take one in the file's encoding.
        usize::from(row.width).saturating_sub(1)
            + texts.sum::<usize>() / if is_original { 3 } else { 1 }
    };
    Limit::FILE_BYTES.check(
        sheet
            .rows
            .iter()
            .map(least_bytes)
            .fold(0, usize::saturating_add),
    )?;
    dialect
        .encoding
        .encode(to_text(sheet, dialect, is_original))
}

pub(in crate::catalog) fn to_text(sheet: &Sheet, dialect: &Dialect, is_original: bool) -> String {
    let mut out = String::with_capacity(sheet.text.len() + sheet.text.len() / 4);
    out += &dialect.preamble;
    for (index, row) in sheet.rows.iter().enumerate() {
        let line = if is_original {
            sheet.slice(row.line)
        } else {
            ""
        };
        let mut fields = Fields::new(line, 0, dialect.delimiter);
        let mut cells = row.cells.iter().peekable();
        for column in 0..row.width {
            if column > 0 {
                out.push(dialect.delimiter.into());
            }
            let cell = cells.next_if(|cell| cell.column == column);
            let field = fields.next().filter(|_| !line.is_empty());
            let is_edited = cell.is_some_and(|cell| cell.is_edited());
            let (kind, text) =
                cell.map_or((Kind::Text, ""), |cell| (cell.kind, sheet.slice(cell.text)));
            match field {
                Some(field) if !is_edited && !field.has_unclosed_quote(line) => {
                    out += &line[field.raw];
                }
                _ if is_original && is_edited && cell.is_some_and(|cell| cell.is_formula()) => {
                    let was_quoted = field.is_some_and(|field| field.quoted.is_some());
                    write_field(
                        &mut out,
                        "",
                        text,
                        was_quoted || needs_quotes(kind, text, dialect),
                    );
                }
                _ if kind == Kind::Number && dialect.decimal_comma => {
                    write_cell(&mut out, kind, &text.replace('.', ","), dialect);
                }
                _ => write_cell(&mut out, kind, text, dialect),
            }
        }
        out += match fields.end {
            Some("") if line.is_empty() || index + 1 < sheet.rows() => dialect.line_end,
            end => end.unwrap_or(dialect.line_end),
        };
    }
    out
}

fn write_cell(out: &mut String, kind: Kind, text: &str, dialect: &Dialect) {
    let guard = if guard::needs_guard(text) { "'" } else { "" };
    write_field(out, guard, text, needs_quotes(kind, text, dialect));
}

/// A spreadsheet may split on any common delimiter unasked. Only a figure's decimal comma is safe.
fn needs_quotes(kind: Kind, text: &str, dialect: &Dialect) -> bool {
    let is_special = |(at, byte): (usize, u8)| match byte {
        _ if byte == dialect.delimiter => true,
        b',' => kind == Kind::Text || !text[at + 1..].starts_with(|c: char| c.is_ascii_digit()),
        _ => b"\"\r\n;\t|".contains(&byte),
    };
    dialect.quotes_all || text.bytes().enumerate().any(is_special)
}

fn write_field(out: &mut String, guard: &str, text: &str, is_quoted: bool) {
    if !is_quoted {
        return out.extend([guard, text]);
    }
    out.extend(["\"", guard]);
    for part in text.split_inclusive('"') {
        *out += part;
        if part.ends_with('"') {
            out.push('"');
        }
    }
    out.push('"');
}

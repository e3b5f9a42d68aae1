//! From cells to a delimited file.

use std::{string::String, string::ToString, vec::Vec};

use super::dialect::Dialect;
use super::fields::Fields;
use super::guard;
use crate::catalog::CatalogError;
use crate::catalog::sheet::cell::{Kind, Origin};
use crate::catalog::sheet::formula::{self, Shift, Standpoint};
use crate::catalog::sheet::grid::{Row, Sheet};
use crate::catalog::sheet::limit::Limit;
use crate::catalog::sheet::place::Place;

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
            let is_edited = cell.is_some_and(|cell| cell.origin() == Origin::Edited);
            let field = fields.next().filter(|_| !line.is_empty() && !is_edited);
            match (field, cell) {
                (Some(field), Some(cell))
                    if cell.is_formula()
                        && !sheet.changes.is_empty()
                        && !field.has_unclosed_quote(line) =>
                {
                    let formula = follow_rows(sheet, index, sheet.slice(cell.text));
                    write_field(&mut out, "", &formula, field.quoted.is_some());
                }
                (Some(field), _) if !field.has_unclosed_quote(line) => out += &line[field.raw],
                (_, Some(cell)) if cell.kind == Kind::Number && dialect.decimal_comma => {
                    write_cell(&mut out, &sheet.slice(cell.text).replace('.', ","), dialect);
                }
                _ => write_cell(
                    &mut out,
                    cell.map_or("", |cell| sheet.slice(cell.text)),
                    dialect,
                ),
            }
        }
        out += match fields.end {
            Some("") if line.is_empty() || index + 1 < sheet.rows() => dialect.line_end,
            end => end.unwrap_or(dialect.line_end),
        };
    }
    out
}

/// Refuses a sheet that has lost a row which one of its formulas needs.
pub(in crate::catalog) fn check_formulas(sheet: &Sheet) -> Result<(), CatalogError> {
    let shift = Shift {
        worksheet: "",
        changes: &sheet.changes,
    };
    for (index, row) in sheet.rows.iter().enumerate() {
        for cell in row.cells.iter().filter(|cell| cell.is_formula()) {
            let old = sheet.slice(cell.text);
            if formula::has_broken(old, &follow_rows(sheet, index, old)) {
                let (row, column) = (shift.earlier_row(index).unwrap_or(index), cell.column());
                return Err(CatalogError::RowInUse {
                    cell: Place { row, column }.to_string(),
                });
            }
        }
    }
    Ok(())
}

/// A formula of the file, which is now in `row`, with its references where their rows have gone.
fn follow_rows(sheet: &Sheet, row: usize, formula: &str) -> String {
    let shift = Shift {
        worksheet: "",
        changes: &sheet.changes,
    };
    shift.formula(
        formula,
        Standpoint::Row(shift.earlier_row(row).unwrap_or(row)),
    )
}

fn write_cell(out: &mut String, text: &str, dialect: &Dialect) {
    // Semicolons and tabs are always quoted, since a spreadsheet may split on them unasked.
    let is_special =
        |byte| matches!(byte, b'"' | b'\r' | b'\n' | b';' | b'\t') || byte == dialect.delimiter;
    let guard = if guard::needs_guard(text) { "'" } else { "" };
    write_field(
        out,
        guard,
        text,
        dialect.quotes_all || text.bytes().any(is_special),
    );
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

//! A new xlsx file, for a sheet that did not come from one.

use std::{string::ToString, vec::Vec};

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::super::{Kind, Limit, Sheet};
use super::parts::damaged;
use crate::catalog::CatalogError;

/// Excel shows a longer number in scientific notation, which would spoil a barcode.
const LONGEST_NUMBER: usize = 11;

const WIDEST_COLUMN_PIXELS: u32 = 480;

pub(in crate::catalog) fn write(sheet: &Sheet, header: usize) -> Result<Vec<u8>, CatalogError> {
    build(sheet, header).map_err(|error| match error {
        XlsxError::MaxStringLengthExceeded => Limit::CELL_LENGTH.exceeded(),
        other => damaged(other),
    })
}

fn build(sheet: &Sheet, header: usize) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let worksheet = workbook.add_worksheet().set_name("Puzzles")?;
    worksheet.set_row_format(header as u32, &Format::new().set_bold())?;
    worksheet.set_freeze_panes(header as u32 + 1, 0)?;
    for (row, cells) in sheet.rows.iter().enumerate() {
        for cell in &cells.cells {
            let (row, column, text) = (row as u32, cell.column, sheet.slice(cell.text));
            let number = match cell.kind {
                Kind::Number => text.parse().ok(),
                Kind::Untyped => plain_number(text),
                _ => None,
            };
            match number {
                Some(number) => worksheet.write_number(row, column, number)?,
                None => worksheet.write_string(row, column, text)?,
            };
        }
    }
    worksheet
        .set_autofit_max_width(WIDEST_COLUMN_PIXELS)
        .autofit();
    workbook.save_to_buffer()
}

/// The number in a CSV cell, if storing it as one changes neither its look nor its meaning.
fn plain_number(text: &str) -> Option<f64> {
    let number = text
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite())?;
    let (whole, part) = text.split_once('.').unwrap_or((text, ""));
    let may_be_grouped = part.len() == 3;
    (whole.len() <= LONGEST_NUMBER && !may_be_grouped && number.to_string() == text)
        .then_some(number)
}

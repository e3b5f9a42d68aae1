//! A new xlsx file, for a sheet that did not come from one.

use std::{format, vec::Vec};

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use super::calendar::Calendar;
use super::number_format::Class;
use super::package::Package;
use super::parser::damaged;
use super::strings::checked;
use super::value::Value;
use crate::catalog::CatalogError;
use crate::catalog::sheet::grid::Sheet;
use crate::catalog::sheet::place::Place;

const WIDEST_COLUMN_PIXELS: u32 = 480;

/// A text to be stored as a number, with the decimal places that its format must show.
pub(in crate::catalog) struct Figure {
    pub(in crate::catalog) number: f64,
    pub(in crate::catalog) places: usize,
}

/// `figure` says, by row and column, which texts are numbers.
pub(in crate::catalog) fn write_new(
    sheet: &Sheet,
    header: usize,
    figure: impl Fn(usize, usize) -> Option<Figure>,
) -> Result<Vec<u8>, CatalogError> {
    sheet.check_size()?;
    for (row, cells) in sheet.rows.iter().enumerate() {
        for cell in &cells.cells {
            checked(
                sheet.slice(cell.text),
                Place {
                    row,
                    column: cell.column(),
                },
            )?;
        }
    }
    let bytes = build(sheet, header, figure).map_err(damaged)?;
    Package::open(bytes[..].into()).map(|_| bytes)
}

fn build(
    sheet: &Sheet,
    header: usize,
    figure: impl Fn(usize, usize) -> Option<Figure>,
) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With no time in it, the same sheet gives the same file, which then needs no backup.
    let timeless = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&timeless));
    let worksheet = workbook.add_worksheet().set_name("Puzzles")?;
    worksheet.set_row_format(header as u32, &Format::new().set_bold())?;
    worksheet.set_freeze_panes(header as u32 + 1, 0)?;
    for (row, cells) in (0..).zip(&sheet.rows) {
        for cell in &cells.cells {
            let (column, text) = (cell.column, sheet.slice(cell.text));
            let (value, places) = match figure(row as usize, cell.column()) {
                Some(Figure { number, places }) => (Value::Number(number), places),
                None => (Value::of(cell.kind, text, Calendar::From1900), 0),
            };
            match value {
                Value::Blank => continue,
                Value::Text(text) => worksheet.write_string(row, column, text)?,
                Value::Boolean(truth) => worksheet.write_boolean(row, column, truth)?,
                Value::Number(number) | Value::Date(number) | Value::Duration(number) => {
                    worksheet.write_number(row, column, number)?
                }
            };
            if places > 0 {
                let format = Format::new().set_num_format(format!("0.{}", "0".repeat(places)));
                worksheet.set_cell_format(row, column, &format)?;
            } else if let Some(format) = value.better_format(Class::General) {
                let format = Format::new().set_num_format_index(format);
                worksheet.set_cell_format(row, column, &format)?;
            }
        }
    }
    worksheet
        .set_autofit_max_width(WIDEST_COLUMN_PIXELS)
        .autofit();
    workbook.save_to_buffer()
}

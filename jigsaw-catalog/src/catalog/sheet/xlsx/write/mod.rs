//! A copy of a workbook with a sheet's changes worked in.
//!
//! A part that the changes do not touch is copied as it is, without being understood.

mod anchors;
mod cells;
mod columns;
mod draft;
mod formulas;
mod job;
mod parts;
mod ranges;
mod worksheet;

use std::vec::Vec;

use super::book::Book;
use crate::catalog::CatalogError;
use crate::catalog::sheet::cell::Origin;
use crate::catalog::sheet::grid::Sheet;
use cells::CellWriter;
use draft::Draft;
use job::Job;

/// `sheet` is what has become of the worksheet numbered `tab`, whose header is in row `header`.
pub(super) fn write(
    book: &Book,
    tab: usize,
    sheet: &Sheet,
    header: usize,
) -> Result<Vec<u8>, CatalogError> {
    let mut cells = sheet.rows.iter().flat_map(|row| &row.cells);
    if sheet.changes.is_empty() && cells.all(|cell| cell.origin() != Origin::Edited) {
        return Ok(book.bytes.to_vec());
    }
    sheet.check_size()?;
    let job = Job::new(book, tab, sheet, header)?;
    let (mut draft, mut cells) = (Draft::new(&book.package), CellWriter::new(book));
    worksheet::write_edited(&job, &mut cells, &mut draft)?;
    for other in (0..book.tabs.len()).filter(|&other| other != tab) {
        worksheet::write_other(&job, other, &mut draft)?;
    }
    cells.write_styles(&mut draft)?;
    parts::write(&job, &mut draft)?;
    draft.finish()
}

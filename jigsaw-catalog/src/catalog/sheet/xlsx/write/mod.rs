//! A copy of a workbook with a sheet's edited cells worked in. No row moves here.
//!
//! A part that the edits do not touch is copied as it is, without being understood.

mod cells;
mod columns;
mod worksheet;

use std::vec::Vec;

use super::book::Book;
use super::draft::Draft;
use super::rows::Item;
use super::stale::Stale;
use crate::catalog::CatalogError;
use crate::catalog::sheet::grid::Sheet;
use cells::CellWriter;

/// What every step of writing needs to know.
struct Job<'a> {
    book: &'a Book,
    /// The number of the worksheet that was edited.
    tab: usize,
    sheet: &'a Sheet,
    header: usize,
    stale: Stale,
    /// The columns whose headers are new, in order.
    new_columns: Vec<usize>,
}

/// `sheet` is what has become of the worksheet numbered `tab`, whose header is in row `header`.
pub(super) fn write(
    book: &Book,
    tab: usize,
    sheet: &Sheet,
    header: usize,
) -> Result<Vec<u8>, CatalogError> {
    if sheet.edits().next().is_none() {
        return Ok(book.bytes.to_vec());
    }
    sheet.check_size()?;
    let new_headers = sheet.rows[header]
        .cells
        .iter()
        .filter(|cell| cell.is_edited());
    let job = Job {
        book,
        tab,
        sheet,
        header,
        stale: Stale::find(book, tab, sheet, None)?,
        new_columns: new_headers.map(|cell| cell.column()).collect(),
    };
    let (mut draft, mut cells) = (Draft::new(&book.package), CellWriter::new(book));
    worksheet::write(&job, &mut cells, &mut draft)?;
    for other in
        (0..book.tabs.len()).filter(|&other| other != tab && job.stale.results.contains_key(&other))
    {
        draft.rewrite_worksheet(&book.tabs[other].path, |mut item, out| {
            if let Item::Row(row) = &mut item {
                for cell in &mut row.cells {
                    job.stale.forget(other, cell);
                }
            }
            item.write(out);
            Ok(true)
        })?;
    }
    cells.write_styles(&mut draft)?;
    columns::widen_tables(&job, &mut draft)?;
    draft.finish(book)
}

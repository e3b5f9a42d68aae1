//! What every step of writing needs to know.

use std::vec::Vec;

use crate::catalog::CatalogError;
use crate::catalog::sheet::cell::Origin;
use crate::catalog::sheet::formula::Shift;
use crate::catalog::sheet::grid::Sheet;
use crate::catalog::sheet::place::Area;
use crate::catalog::sheet::xlsx::book::Book;
use crate::catalog::sheet::xlsx::stale::Stale;
use crate::catalog::sheet::xlsx::tables::StoredTable;

pub(super) struct Job<'a> {
    pub(super) book: &'a Book,
    /// The number of the worksheet that has changed.
    pub(super) tab: usize,
    pub(super) sheet: &'a Sheet,
    pub(super) header: usize,
    pub(super) shift: Shift<'a>,
    pub(super) stale: Stale,
    pub(super) tables: Vec<StoredTable>,
    /// The columns whose headers are new, in order.
    pub(super) new_columns: Vec<usize>,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        book: &'a Book,
        tab: usize,
        sheet: &'a Sheet,
        header: usize,
    ) -> Result<Self, CatalogError> {
        let headers = sheet.rows[header].cells.iter();
        let new_headers = headers.filter(|cell| cell.origin() == Origin::Edited);
        Ok(Self {
            book,
            tab,
            sheet,
            header,
            shift: Shift {
                worksheet: &book.tabs[tab].name,
                changes: &sheet.changes,
            },
            stale: Stale::find(book, tab, sheet)?,
            tables: StoredTable::all_of(&mut book.package.clone(), &book.tabs[tab].path)?,
            new_columns: new_headers.map(|cell| cell.column()).collect(),
        })
    }

    pub(super) fn moves_rows(&self) -> bool {
        !self.shift.changes.is_empty()
    }

    /// A table or a filter with the new columns that stand right beside it. Sorting would
    /// otherwise tear them from their rows.
    pub(super) fn widen(&self, mut area: Area) -> Area {
        while area.top == self.header && self.new_columns.binary_search(&(area.right + 1)).is_ok() {
            area.right += 1;
        }
        area
    }
}

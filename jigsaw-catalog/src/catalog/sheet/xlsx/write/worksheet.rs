//! Copying a worksheet's XML with the edited cells worked in.

use std::{string::String, vec::Vec};

use super::cells::CellWriter;
use super::{Job, columns};
use crate::catalog::CatalogError;
use crate::catalog::sheet::place::{Area, Place};
use crate::catalog::sheet::xlsx::draft::Draft;
use crate::catalog::sheet::xlsx::element::Element;
use crate::catalog::sheet::xlsx::parser::damaged;
use crate::catalog::sheet::xlsx::rows::{Item, StoredRow};

pub(super) fn write<'a>(
    job: &'a Job<'a>,
    cells: &mut CellWriter<'a>,
    draft: &mut Draft,
) -> Result<(), CatalogError> {
    let mut splicer = Splicer {
        job,
        cells,
        column_styles: Vec::new(),
        above: None,
    };
    let mut runs = Vec::new();
    draft.rewrite_worksheet(&job.book.tabs[job.tab].path, |mut item, out| {
        match &mut item {
            Item::Other(element) if element.is("cols") => {
                runs.append(&mut element.children);
                return Ok(true);
            }
            Item::Other(element) if element.is("dimension") => cover_cells(job, element),
            Item::Other(element) if element.is("autoFilter") => columns::widen(job, element),
            Item::Other(_) => {}
            Item::RowsStart(element) => {
                splicer.cells.prefix = element.prefix().into();
                let mut widths = element.relative("cols");
                widths.children.append(&mut runs);
                columns::show_new(job, &mut widths);
                splicer.column_styles = columns::styles(&widths);
                if !widths.children.is_empty() {
                    widths.write(out);
                }
            }
            Item::Row(row) => splicer.new_rows_before(row.index, &row.element, out)?,
            Item::RowsEnd(element) => splicer.new_rows_before(job.sheet.rows(), element, out)?,
        }
        match item {
            Item::Row(row) => splicer.row(row, out)?,
            other => other.write(out),
        }
        Ok(true)
    })
}

/// Makes the worksheet's stated extent cover its cells, old and new.
fn cover_cells(job: &Job<'_>, dimension: &mut Element) {
    let old = dimension.get("ref").and_then(|name| Area::parse(&name));
    let last = job
        .sheet
        .edits()
        .fold(old.map(Area::last).unwrap_or_default(), |last, edit| {
            Area::between(last, edit).last()
        });
    dimension.set("ref", Area::between(Place::default(), last));
}

/// Merges the rows of the file with those of the sheet. Both are in reading order.
struct Splicer<'a, 'b> {
    job: &'a Job<'a>,
    cells: &'b mut CellWriter<'a>,
    column_styles: Vec<usize>,
    /// The row that was written last.
    above: Option<StoredRow>,
}

impl Splicer<'_, '_> {
    fn next_row(&self) -> usize {
        self.above.as_ref().map_or(0, |row| row.index + 1)
    }

    /// Writes the rows that the file does not have, in the namespace of `relative`.
    fn new_rows_before(
        &mut self,
        end: usize,
        relative: &Element,
        out: &mut String,
    ) -> Result<(), CatalogError> {
        let sheet = self.job.sheet;
        for index in self.next_row()..end.min(sheet.rows()) {
            if !sheet.rows[index].cells.is_empty() {
                self.row(
                    StoredRow {
                        index,
                        element: relative.relative("row"),
                        cells: Vec::new(),
                    },
                    out,
                )?;
            }
        }
        Ok(())
    }

    fn row(&mut self, mut stored: StoredRow, out: &mut String) -> Result<(), CatalogError> {
        let (job, row) = (self.job, stored.index);
        if row < self.next_row() || !stored.cells.is_sorted_by(|a, b| a.place < b.place) {
            return Err(damaged("its cells are out of order"));
        }
        // An optional hint at the row's width, which may no longer hold.
        stored.element.remove("spans");
        stored.element.set("r", row + 1);
        stored.element.write_start(out);
        let row_style = stored
            .element
            .number("s")
            .filter(|_| stored.element.flag("customFormat"));
        let cells = job.sheet.rows.get(row).map_or(&[][..], |row| &row.cells);
        let mut edits = cells.iter().filter(|cell| cell.is_edited()).peekable();
        // A new header takes the style of the one before it.
        let mut header_style = None;
        for old in stored.cells.iter_mut().map(Some).chain([None]) {
            let column = old.as_ref().map_or(usize::MAX, |cell| cell.place.column);
            let own_style = old
                .as_ref()
                .and_then(|cell| cell.element.number("s"))
                .unwrap_or(0);
            let mut is_replaced = false;
            while let Some(cell) = edits.next_if(|cell| cell.column() <= column) {
                let place = Place {
                    row,
                    column: cell.column(),
                };
                is_replaced = place.column == column;
                let style = (header_style.or(is_replaced.then_some(own_style)))
                    .or(row_style)
                    .or(self.column_styles.get(place.column).copied())
                    .unwrap_or(0);
                if let Some(formula) = job.sheet.formula(row, place.column) {
                    let above = self
                        .above
                        .as_ref()
                        .and_then(|above| above.cell(place.column));
                    self.cells.write_formula(
                        out,
                        place,
                        formula,
                        style,
                        above.map(|cell| &cell.element),
                    );
                } else {
                    self.cells
                        .write(out, place, cell.kind, job.sheet.slice(cell.text), style)?;
                }
            }
            if let Some(cell) = old.filter(|_| !is_replaced) {
                job.stale.forget(job.tab, cell);
                cell.element.write(out);
                if row == job.header && !cell.element.children.is_empty() {
                    header_style = Some(own_style);
                }
            }
        }
        stored.element.write_end(out);
        self.above = Some(stored);
        Ok(())
    }
}

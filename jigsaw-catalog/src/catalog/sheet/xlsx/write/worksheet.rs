//! Copying a worksheet's XML with the changes worked in.

use std::{string::String, vec::Vec};

use super::cells::CellWriter;
use super::draft::Draft;
use super::job::Job;
use super::{anchors, columns, formulas, ranges};
use crate::catalog::CatalogError;
use crate::catalog::sheet::cell::{Kind, Origin};
use crate::catalog::sheet::limit::Limit;
use crate::catalog::sheet::place::Place;
use crate::catalog::sheet::xlsx::element::Element;
use crate::catalog::sheet::xlsx::parser::damaged;
use crate::catalog::sheet::xlsx::rows::{Item, Items, StoredCell, StoredRow};

/// XML is compressed once there is this much of it.
const BATCH_BYTES: usize = 1 << 16;

/// Copies a worksheet that was not edited, if its formulas are affected.
pub(super) fn write_other(
    job: &Job<'_>,
    tab: usize,
    draft: &mut Draft,
) -> Result<(), CatalogError> {
    if !job.moves_rows() && !job.stale.results.contains_key(&tab) {
        return Ok(());
    }
    let (mut package, path) = (job.book.package.clone(), &job.book.tabs[tab].path);
    let (parser, root) = package.parse(path)?;
    let (mut items, mut out, mut has_changed) = (Items::new(parser), String::new(), false);
    draft.start(path)?;
    root.write_start(&mut out);
    while let Some(item) = items.read()? {
        match item {
            Item::Other(mut element) => {
                has_changed |= ranges::follow_from_afar(job, &mut element);
                element.write(&mut out);
            }
            Item::RowsStart(element) => element.write_start(&mut out),
            Item::RowsEnd(element) => element.write_end(&mut out),
            Item::Row(mut row) => {
                row.element.write_start(&mut out);
                for cell in &mut row.cells {
                    has_changed |= formulas::update(job, tab, cell, None)?;
                    cell.element.write(&mut out);
                }
                row.element.write_end(&mut out);
            }
        }
        if out.len() >= BATCH_BYTES {
            draft.pour(&mut out)?;
        }
    }
    items.finish()?;
    root.write_end(&mut out);
    draft.pour(&mut out)?;
    if has_changed {
        Ok(())
    } else {
        draft.keep(path)
    }
}

pub(super) fn write_edited<'a>(
    job: &'a Job<'a>,
    cells: &mut CellWriter<'a>,
    draft: &mut Draft,
) -> Result<(), CatalogError> {
    let (mut package, path) = (job.book.package.clone(), &job.book.tabs[job.tab].path);
    let (parser, root) = package.parse(path)?;
    cells.prefix = root.prefix().into();
    draft.start(path)?;
    let mut splicer = Splicer {
        job,
        cells,
        draft,
        out: String::new(),
        blank_row: root.relative("row"),
        column_styles: Vec::new(),
        next_row: 0,
        above: [None, None],
        removed: None,
    };
    root.write_start(&mut splicer.out);
    let (mut items, mut widths) = (Items::new(parser), root.relative("cols"));
    while let Some(item) = items.read()? {
        match item {
            Item::Other(mut element) if element.is("cols") => {
                widths.children.append(&mut element.children);
            }
            Item::Other(element) => splicer.other(element),
            Item::RowsStart(element) => {
                splicer.columns(&mut widths);
                element.write_start(&mut splicer.out);
            }
            Item::Row(row) => splicer.stored_row(row)?,
            Item::RowsEnd(element) => {
                splicer.new_rows_before(job.sheet.rows())?;
                element.write_end(&mut splicer.out);
            }
        }
    }
    root.write_end(&mut splicer.out);
    splicer.draft.pour(&mut splicer.out)
}

/// Merges the rows of the file with those of the sheet. Both are in reading order.
struct Splicer<'a, 'b> {
    job: &'a Job<'a>,
    cells: &'b mut CellWriter<'a>,
    draft: &'b mut Draft,
    out: String,
    blank_row: Element,
    column_styles: Vec<usize>,
    /// The first row that is yet to be written.
    next_row: usize,
    /// The last two rows of the file that were written, the nearer first.
    above: [Option<StoredRow>; 2],
    /// The row of the file that was last left out.
    removed: Option<StoredRow>,
}

/// What stands in a cell unless it was edited.
enum Backdrop<'a> {
    Stored(&'a StoredCell),
    /// The cell that a new row takes after.
    Model(&'a StoredCell),
}

impl Splicer<'_, '_> {
    fn other(&mut self, mut element: Element) {
        let job = self.job;
        match element.name() {
            "dimension" => ranges::follow_dimension(job, &mut element),
            "sheetViews" => {}
            "rowBreaks" => anchors::follow_page_breaks(job, &mut element),
            _ => {
                if !ranges::follow(job, &mut element) {
                    return;
                }
                anchors::follow_corners(job, &mut element);
            }
        }
        element.write(&mut self.out);
    }

    fn columns(&mut self, widths: &mut Element) {
        columns::show_new(self.job, widths);
        self.column_styles = columns::styles(widths);
        if !widths.children.is_empty() {
            widths.write(&mut self.out);
        }
    }

    fn stored_row(&mut self, mut row: StoredRow) -> Result<(), CatalogError> {
        let job = self.job;
        match job.shift.row(row.index) {
            None => {
                formulas::check_removal(job, &row)?;
                self.removed = Some(row);
            }
            // A sheet's own rows are within the limit, so this one is empty.
            Some(index) if index >= Limit::ROWS.most => {}
            Some(index) => {
                if index < self.next_row || !row.cells.is_sorted_by(|a, b| a.place < b.place) {
                    return Err(damaged("its cells are out of order"));
                }
                self.new_rows_before(index)?;
                for cell in &mut row.cells {
                    formulas::update(job, job.tab, cell, self.removed.as_ref())?;
                    if job.moves_rows() {
                        cell.element.set(
                            "r",
                            Place {
                                row: index,
                                ..cell.place
                            },
                        );
                    }
                }
                self.row(
                    index,
                    row.element.clone(),
                    row.cells.iter().map(Backdrop::Stored),
                )?;
                self.above = [Some(row), self.above[0].take()];
            }
        }
        Ok(())
    }

    /// Writes the rows that the file does not have. One that was inserted takes after the row above.
    fn new_rows_before(&mut self, end: usize) -> Result<(), CatalogError> {
        let job = self.job;
        let model = self.above[0].take();
        for index in self.next_row..end.min(job.sheet.rows()) {
            let is_inserted = job.shift.earlier_row(index).is_none();
            match model
                .as_ref()
                .filter(|model| is_inserted && model.index > job.header)
            {
                Some(model) => {
                    let mut element = model.element.clone();
                    element.remove("hidden");
                    element.remove("collapsed");
                    self.row(index, element, model.cells.iter().map(Backdrop::Model))?;
                }
                None if job.sheet.rows[index].cells.is_empty() => {}
                None => self.row(index, self.blank_row.clone(), [].into_iter())?,
            }
        }
        self.above[0] = model;
        Ok(())
    }

    fn row<'c>(
        &mut self,
        row: usize,
        mut element: Element,
        backdrops: impl Iterator<Item = Backdrop<'c>>,
    ) -> Result<(), CatalogError> {
        let job = self.job;
        // An optional hint at the row's width, which may no longer hold.
        element.remove("spans");
        element.set("r", row + 1);
        element.write_start(&mut self.out);
        let row_style = element.number("s").filter(|_| element.flag("customFormat"));
        let cells = job.sheet.rows.get(row).map_or(&[][..], |row| &row.cells);
        let mut edits = cells
            .iter()
            .filter(|cell| cell.origin() == Origin::Edited)
            .peekable();
        // A new header takes the style of the one before it.
        let mut header_style = None;
        for backdrop in backdrops.map(Some).chain([None]) {
            let stored = backdrop
                .as_ref()
                .map(|(Backdrop::Stored(cell) | Backdrop::Model(cell))| *cell);
            let column = stored.map_or(usize::MAX, |cell| cell.place.column);
            let own_style = stored
                .and_then(|cell| cell.element.number("s"))
                .unwrap_or(0);
            let mut is_edited = false;
            while let Some(cell) = edits.next_if(|cell| cell.column() <= column) {
                is_edited = cell.column() == column;
                let of_column = self.column_styles.get(cell.column()).copied();
                let style = (header_style.or(is_edited.then_some(own_style)))
                    .or(row_style)
                    .or(of_column);
                let (place, text) = (
                    Place {
                        row,
                        column: cell.column(),
                    },
                    job.sheet.slice(cell.text),
                );
                self.cells
                    .write(&mut self.out, place, cell.kind, text, style.unwrap_or(0))?;
            }
            match backdrop.filter(|_| !is_edited) {
                Some(Backdrop::Stored(cell)) => {
                    cell.element.write(&mut self.out);
                    if row == job.header && !cell.element.children.is_empty() {
                        header_style = Some(own_style);
                    }
                }
                Some(Backdrop::Model(cell)) => {
                    self.take_after(cell, Place { row, column }, own_style)?;
                }
                None => {}
            }
        }
        element.write_end(&mut self.out);
        self.next_row = row + 1;
        if self.out.len() >= BATCH_BYTES {
            self.draft.pour(&mut self.out)?;
        }
        Ok(())
    }

    fn take_after(
        &mut self,
        model: &StoredCell,
        place: Place,
        style: usize,
    ) -> Result<(), CatalogError> {
        let formula = formulas::fill_down(self.job, model, self.above[1].as_ref(), place);
        match formula.filter(|_| !self.job.sheet.is_covered(place.row, place.column)) {
            Some(formula) => self
                .cells
                .write_formula(&mut self.out, place, &formula, style),
            None if style > 0 => self
                .cells
                .write(&mut self.out, place, Kind::Text, "", style)?,
            None => {}
        }
        Ok(())
    }
}

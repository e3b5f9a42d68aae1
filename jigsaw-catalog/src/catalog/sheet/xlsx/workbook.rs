//! A workbook that was read, and the worksheet that was chosen from it.

use std::{borrow::Cow, sync::Arc, vec::Vec};

use super::book::Book;
use super::read::read_sheet;
use super::stale::Stale;
use super::{masks, shift, write};
use crate::catalog::CatalogError;
use crate::catalog::sheet::cell::{Cell, Kind, Span};
use crate::catalog::sheet::change::{Action, RowChange, in_the_way};
use crate::catalog::sheet::grid::{Row, Sheet};
use crate::catalog::sheet::place::{Area, Place};

/// An xlsx file, kept whole so that all that has not changed can be copied from it.
#[derive(Clone, Debug)]
pub(in crate::catalog) struct Workbook {
    book: Arc<Book>,
    /// The number of the chosen worksheet.
    tab: usize,
}

/// Reads the worksheet of this name, or else the first visible one whose first `probe_rows` rows
/// `rate` likes best.
pub(in crate::catalog) fn read<R: Ord>(
    bytes: &[u8],
    wanted: Option<&str>,
    probe_rows: usize,
    rate: impl Fn(&Sheet) -> R,
) -> Result<(Sheet, Workbook), CatalogError> {
    let book = Arc::new(Book::open(bytes)?);
    let tab = match wanted {
        Some(name) => named(&book, name)?,
        None => best(&book, probe_rows, rate)?,
    };
    Workbook::read_tab(book, tab, usize::MAX)
}

fn named(book: &Book, name: &str) -> Result<usize, CatalogError> {
    book.find(name)
        .ok_or_else(|| CatalogError::UnknownWorksheet {
            name: name.into(),
            known: book.tabs.iter().map(|tab| tab.name.clone()).collect(),
        })
}

fn best<R: Ord>(
    book: &Book,
    rows: usize,
    rate: impl Fn(&Sheet) -> R,
) -> Result<usize, CatalogError> {
    let hopeless = rate(&Sheet::default());
    let (mut best, mut best_rating) = (None, None);
    for (number, tab) in book
        .tabs
        .iter()
        .enumerate()
        .filter(|(_, tab)| !tab.is_hidden)
    {
        let rating = Some(rate(&read_sheet(book, tab, rows)?));
        if rating > best_rating {
            (best, best_rating) = (Some(number), rating);
        }
    }
    let hidden = book.tabs.iter().filter(|tab| tab.is_hidden);
    let hidden: Vec<_> = hidden.map(|tab| tab.name.clone()).collect();
    match best {
        Some(number) if best_rating > Some(hopeless) || hidden.is_empty() => Ok(number),
        _ => Err(CatalogError::NoVisibleWorksheet { hidden }),
    }
}

impl Workbook {
    fn read_tab(
        book: Arc<Book>,
        tab: usize,
        most_rows: usize,
    ) -> Result<(Sheet, Self), CatalogError> {
        Ok((
            read_sheet(&book, &book.tabs[tab], most_rows)?,
            Self { book, tab },
        ))
    }

    pub(in crate::catalog) fn worksheet(&self) -> &str {
        &self.book.tabs[self.tab].name
    }

    /// The name of each worksheet, and whether it is hidden.
    pub(in crate::catalog) fn worksheets(&self) -> impl Iterator<Item = (&str, bool)> {
        self.book
            .tabs
            .iter()
            .map(|tab| (tab.name.as_str(), tab.is_hidden))
    }

    /// The only extension under which Excel opens the file, such as `xlsm`.
    pub(in crate::catalog) fn extension(&self) -> &'static str {
        self.book.extension
    }

    /// Reads another worksheet, as far as its first `most_rows` rows.
    pub(in crate::catalog) fn read_worksheet(
        &self,
        name: &str,
        most_rows: usize,
    ) -> Result<(Sheet, Self), CatalogError> {
        Self::read_tab(self.book.clone(), named(&self.book, name)?, most_rows)
    }

    /// Takes the cells that are masked, or may be, out of `sheet`. Gives their rows and columns.
    pub(in crate::catalog) fn drop_masked(
        &self,
        sheet: &mut Sheet,
    ) -> Result<Vec<(usize, usize)>, CatalogError> {
        let masked = masks::masked(&self.book, &self.book.tabs[self.tab])?;
        let mut dropped = Vec::new();
        for (row, Row { cells, .. }) in sheet.rows.iter_mut().enumerate() {
            let is_masked = |cell: &mut Cell| {
                let place = Place {
                    row,
                    column: cell.column(),
                };
                masked.contains(&sheet.merges.at(place).map_or(place, Area::first))
            };
            dropped.extend(
                cells
                    .extract_if(.., is_masked)
                    .map(|cell| (row, cell.column())),
            );
        }
        Ok(dropped)
    }

    /// Blanks the results of the formulas that depend on what has changed, as writing will.
    pub(in crate::catalog) fn forget_stale_results(
        &self,
        sheet: &mut Sheet,
    ) -> Result<(), CatalogError> {
        let mut stale = Stale::find(&self.book, self.tab, sheet, None)?;
        for place in stale.results.remove(&self.tab).into_iter().flatten() {
            let origin = sheet.cell(place.row, place.column).origin();
            if sheet.is_formula(place.row, place.column) {
                sheet.put(
                    place.row,
                    Cell::new(place.column, Kind::Untyped, Span::default(), origin),
                );
            }
        }
        Ok(())
    }

    /// Changes a row of the file, and reads `sheet` from it again. After an error nothing has changed.
    pub(in crate::catalog) fn change_row(
        &mut self,
        sheet: &mut Sheet,
        change: &RowChange,
    ) -> Result<(), CatalogError> {
        let mut before = Cow::Borrowed(&*sheet);
        // A merged value stays with the rows below.
        for area in sheet.merges.iter().filter(|area| {
            change.action == Action::Remove && area.top == change.row && area.top < area.bottom
        }) {
            let cell = sheet.cell(area.top, area.left);
            if cell.is_formula() {
                return Err(in_the_way(format_args!("the merged formula in {area}")));
            }
            before.to_mut().extend_to(area.top + 2);
            before.to_mut().put(area.top + 1, cell.edited());
        }
        let reopen =
            |bytes: &[u8]| Self::read_tab(Arc::new(Book::open(bytes)?), self.tab, usize::MAX);
        let mut book = self.book.clone();
        if before.edits().next().is_some() {
            let (saved, workbook) = reopen(&self.write(&before, change.header)?)?;
            (before, book) = (Cow::Owned(saved), workbook.book);
        }
        let bytes = shift::shift(&book, self.tab, &before, change)?;
        let rows = sheet.rows().max(change.row + 1) - usize::from(change.action == Action::Remove);
        (*sheet, *self) = reopen(&bytes)?;
        sheet.extend_to(rows);
        Ok(())
    }

    /// The file with the changes that `sheet` has had since it was read.
    pub(in crate::catalog) fn write(
        &self,
        sheet: &Sheet,
        header: usize,
    ) -> Result<Vec<u8>, CatalogError> {
        write::write(&self.book, self.tab, sheet, header)
    }
}

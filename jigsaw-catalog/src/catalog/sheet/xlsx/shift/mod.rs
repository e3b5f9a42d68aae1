//! A copy of a workbook in which one row has come or gone.
//!
//! Rows move only past what is followed here by name. Anything else is refused as being in the way,
//! so a feature that we have never met cannot be damaged.

mod cell_pictures;
mod copies;
mod drawings;
mod parts;
mod ranges;
mod worksheet;

use std::{collections::BTreeSet, fmt::Display, string::String, vec::Vec};

use super::book::Book;
use super::draft::Draft;
use super::element::Element;
use super::stale::Stale;
use crate::catalog::CatalogError;
use crate::catalog::sheet::change::{RowChange, Standpoint, in_the_way};
use crate::catalog::sheet::grid::Sheet;

/// What every step needs to know.
struct Shift<'a> {
    book: &'a Book,
    /// The number of the worksheet that changes.
    tab: usize,
    sheet: &'a Sheet,
    change: &'a RowChange,
    stale: Stale,
    /// The texts that leave the list, in lower case.
    departing: BTreeSet<String>,
}

/// What the worksheets have shown of a row that is taken out.
#[derive(Default)]
struct Departure {
    /// In points.
    height: f64,
    /// The numbers of the shared strings that cells still have.
    strings: BTreeSet<usize>,
    /// The numbers of the rich values, such as pictures, that cells still have.
    rich_values: BTreeSet<usize>,
}

/// The new file. `sheet` is the worksheet numbered `tab`, with no edits.
pub(super) fn shift(
    book: &Book,
    tab: usize,
    sheet: &Sheet,
    change: &RowChange,
) -> Result<Vec<u8>, CatalogError> {
    let stale = Stale::find(book, tab, sheet, Some(change))?;
    let shift = Shift {
        book,
        tab,
        sheet,
        change,
        stale,
        departing: copies::departing_texts(sheet, change),
    };
    let mut draft = Draft::new(&book.package);
    let departure = shift.worksheets(&mut draft)?;
    shift.attachments(&mut draft, departure.height)?;
    shift.other_parts(&mut draft, &departure)?;
    if change.takes_out() {
        shift.drop_copies(&mut draft)?;
        cell_pictures::paint_over(&mut draft, &book.path, &departure.rich_values)?;
    }
    draft.finish(book)
}

impl Shift<'_> {
    /// For a formula that is in no cell.
    fn standpoint(&self, is_home: bool, is_per_row: bool) -> Standpoint<'_> {
        Standpoint {
            worksheet: &self.book.tabs[self.tab].name,
            is_home,
            is_per_row,
        }
    }

    /// Refuses to move rows past something that is not followed. Where none move, it is left alone.
    fn cannot_follow(&self, what: impl Display) -> Result<(), CatalogError> {
        if self.change.moves_rows() {
            Err(in_the_way(what))
        } else {
            Ok(())
        }
    }
}

/// Runs a change, and gives the IDs of the links that the element no longer uses.
fn lost_links(
    element: &mut Element,
    change: impl FnOnce(&mut Element) -> Result<(), CatalogError>,
) -> Result<Vec<String>, CatalogError> {
    let links = |element: &Element| -> BTreeSet<String> {
        let all = element.descendants().into_iter();
        all.flat_map(|inner| ["id", "embed", "link"].map(|name| inner.get(name)))
            .flatten()
            .map(String::from)
            .collect()
    };
    let before = links(element);
    change(element)?;
    Ok(before.difference(&links(element)).cloned().collect())
}

//! The XML of a worksheet, a row at a time.

use std::collections::HashMap;
use std::io::BufRead;
use std::{format, string::String, vec::Vec};

use super::element::Element;
use super::parser::{CELL_BYTES, ELEMENT_BYTES, Parser, damaged};
use crate::catalog::CatalogError;
use crate::catalog::sheet::formula;
use crate::catalog::sheet::limit::{Limit, check_cell};
use crate::catalog::sheet::place::{Area, Place};

/// The parts of a worksheet, in the order of its XML.
pub(super) enum Item {
    /// Anything before or after the rows, such as the merges.
    Other(Element),
    /// The element that holds the rows.
    RowsStart(Element),
    Row(StoredRow),
    RowsEnd(Element),
}

pub(super) struct StoredRow {
    pub(super) index: usize,
    /// Without its cells.
    pub(super) element: Element,
    pub(super) cells: Vec<StoredCell>,
}

impl Item {
    pub(super) fn write(&self, out: &mut String) {
        match self {
            Self::Other(element) => element.write(out),
            Self::RowsStart(element) => element.write_start(out),
            Self::RowsEnd(element) => element.write_end(out),
            Self::Row(row) => row.write(out),
        }
    }
}

impl StoredRow {
    /// In points, if it has a height of its own.
    pub(super) fn height(&self) -> Option<f64> {
        self.element.get("ht")?.parse().ok()
    }

    /// Whether it is hidden, or too low to show anything.
    pub(super) fn is_hidden(&self) -> bool {
        // Some programs leave out a height of 0.
        self.element.flag("hidden")
            || self
                .height()
                .map_or(self.element.flag("customHeight"), |points| points < 2.0)
    }

    pub(super) fn cell(&self, column: usize) -> Option<&StoredCell> {
        let found = self
            .cells
            .binary_search_by_key(&column, |cell| cell.place.column);
        Some(&self.cells[found.ok()?])
    }

    pub(super) fn write(&self, out: &mut String) {
        self.element.write_start(out);
        self.cells.iter().for_each(|cell| cell.element.write(out));
        self.element.write_end(out);
    }
}

pub(super) struct StoredCell {
    pub(super) place: Place,
    pub(super) element: Element,
    /// Spelled out for this cell, even if the file has it once for many.
    pub(super) formula: Option<String>,
    /// The cells that one formula fills, if this is among them.
    pub(super) array: Option<Area>,
}

impl StoredCell {
    pub(super) fn is_calculated(&self) -> bool {
        self.formula.is_some() || self.array.is_some()
    }

    /// Drops the stored value, and keeps any formula.
    pub(super) fn forget_value(&mut self) {
        self.element
            .children
            .retain(|child| !child.is("v") && !child.is("is"));
        self.element.remove("t");
        self.element.remove("vm");
    }

    /// The number of its shared string.
    pub(super) fn string(&self) -> Option<usize> {
        let value = self
            .element
            .child("v")
            .filter(|_| self.element.get("t").is_some_and(|kind| kind == "s"));
        value?.text.trim().parse().ok()
    }
}

pub(super) struct Items<R> {
    parser: Parser<R>,
    rows: Option<Element>,
    /// Where a row is if it does not say.
    next_row: usize,
    /// The first cell and the text of each formula that cells share.
    shared: HashMap<usize, (Place, String)>,
    spelled_bytes: usize,
    /// The arrays that reach down to the present row.
    arrays: Vec<Area>,
}

impl<R: BufRead> Items<R> {
    pub(super) fn new(parser: Parser<R>) -> Self {
        Self {
            parser,
            rows: None,
            next_row: 0,
            shared: HashMap::new(),
            spelled_bytes: 0,
            arrays: Vec::new(),
        }
    }

    pub(super) fn read(&mut self) -> Result<Option<Item>, CatalogError> {
        let Some(mut element) = self.parser.open()? else {
            return Ok(self.rows.take().map(Item::RowsEnd));
        };
        Ok(Some(if self.rows.is_some() && element.is("row") {
            Item::Row(self.row(element)?)
        } else if element.is("sheetData") {
            self.rows = Some(element.clone());
            Item::RowsStart(element)
        } else {
            self.parser.fill(&mut element, ELEMENT_BYTES)?;
            Item::Other(element)
        }))
    }

    pub(super) fn finish(self) -> Result<(), CatalogError> {
        self.parser.finish()
    }

    fn row(&mut self, element: Element) -> Result<StoredRow, CatalogError> {
        let stated = element.number("r").and_then(|number| number.checked_sub(1));
        let mut place = Place {
            row: stated.unwrap_or(self.next_row),
            column: 0,
        };
        check_cell(place, 0)?;
        self.arrays.retain(|area| area.bottom >= place.row);
        let mut cells = Vec::new();
        while let Some(mut cell) = self.parser.open_another()? {
            if let Some(name) = cell.get("r") {
                let unknown = || damaged(format!("there is no cell {name:.20}"));
                place = Place::parse(&name).ok_or_else(unknown)?;
            }
            match self.parser.fill(&mut cell, CELL_BYTES) {
                Err(_) if self.parser.is_overrun() => {
                    return Err(Limit::CELL_LENGTH.exceeded_at(place));
                }
                filled => filled?,
            }
            if cell.is("c") {
                check_cell(place, 0)?;
                Limit::COLUMNS.check_at(cells.len() + 1, place)?;
                cells.push(self.cell(place, cell)?);
                place.column += 1;
            }
        }
        self.next_row = place.row + 1;
        Ok(StoredRow {
            index: place.row,
            element,
            cells,
        })
    }

    fn cell(&mut self, place: Place, element: Element) -> Result<StoredCell, CatalogError> {
        let formula = element.child("f").map(|stored| self.formula(place, stored));
        self.spelled_bytes += formula.as_ref().map_or(0, String::len);
        Limit::UNPACKED_BYTES.check_at(self.spelled_bytes, place)?;
        let array = self
            .arrays
            .iter()
            .copied()
            .find(|area| area.contains(place));
        Ok(StoredCell {
            place,
            element,
            formula,
            array,
        })
    }

    fn formula(&mut self, place: Place, stored: &Element) -> String {
        match (stored.get("t").as_deref(), stored.number("si")) {
            (Some("shared"), Some(group)) if stored.text.is_empty() => {
                if let Some((first, text)) = self.shared.get(&group) {
                    return formula::copy(text, *first, place);
                }
            }
            (Some("shared"), Some(group)) => {
                self.shared.insert(group, (place, stored.text.clone()));
            }
            (Some("array" | "dataTable"), _) => {
                let area = stored.get("ref").and_then(|name| Area::parse(&name));
                self.arrays.extend(area.filter(|area| area.last() != place));
            }
            _ => {}
        }
        stored.text.clone()
    }
}

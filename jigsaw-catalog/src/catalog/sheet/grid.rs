//! The cells of one sheet. Only those that hold something take memory.

use std::fmt::{Display, Write};
use std::{
    collections::{BTreeSet, HashMap},
    string::String,
    vec::Vec,
};

use super::cell::{Cell, Kind, Origin, Span};
use super::limit::check_cell;
use super::place::{Area, Place};
use super::structure::{Merges, Table};
use crate::catalog::CatalogError;

/// A row that is edited usually gains this many cells. Doubling would waste more.
const ROW_GROWTH: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// In order of their columns.
    pub(super) cells: Vec<Cell>,
    /// The row's line in a CSV file, with its line end. Empty for a row from anywhere else.
    pub(super) line: Span,
    pub(super) width: u16,
}

/// Rows of cells whose text all lives in one buffer. Rows and columns count from 0.
#[derive(Clone, Debug, Default)]
pub(in crate::catalog) struct Sheet {
    pub(super) text: String,
    pub(super) rows: Vec<Row>,
    /// Whether the file says what each cell is, as a workbook does.
    pub(super) is_typed: bool,
    pub(super) symbols: Vec<String>,
    pub(super) hidden_columns: BTreeSet<usize>,
    pub(super) merges: Merges,
    pub(super) tables: Vec<Table>,
    pub(super) hidden_rows: BTreeSet<usize>,
    /// The formulas of a workbook, whose cells hold their results.
    pub(super) formulas: HashMap<Place, Span>,
    /// False spares a search of every cell.
    pub(super) has_formulas: bool,
}

impl Sheet {
    pub(in crate::catalog) fn rows(&self) -> usize {
        self.rows.len()
    }

    /// How many cells a row has, blank ones included.
    pub(in crate::catalog) fn width(&self, row: usize) -> usize {
        self.rows[row].width.into()
    }

    /// The columns that have a value or a formula in this row or below it, in order.
    pub(in crate::catalog) fn used_columns(&self, from_row: usize) -> Vec<usize> {
        let mut used = std::vec![false; usize::from(u16::MAX) + 1];
        for cell in self.rows.iter().skip(from_row).flat_map(|row| &row.cells) {
            used[cell.column()] = used[cell.column()] || self.is_used(cell);
        }
        (0..used.len()).filter(|&column| used[column]).collect()
    }

    /// A cell's text without the space around it. A merged value stands in each of its rows.
    pub(in crate::catalog) fn text(&self, row: usize, column: usize) -> &str {
        self.shown(&self.cell(row, column))
    }

    /// The column and text of each cell of a row that is not blank.
    pub(in crate::catalog) fn cells(
        &self,
        row: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, &str)> + Clone {
        (self.rows[row].cells.iter())
            .map(|cell| (cell.column(), self.shown(cell)))
            .filter(|(_, text)| !text.is_empty())
    }

    pub(in crate::catalog) fn kind(&self, row: usize, column: usize) -> Kind {
        self.cell(row, column).kind
    }

    /// The currency or `%` that a number is shown with. The text of 25% is `0.25`.
    pub(in crate::catalog) fn symbol(&self, row: usize, column: usize) -> Option<&str> {
        Some(&self.symbols[self.cell(row, column).symbol()?])
    }

    pub(in crate::catalog) fn is_formula(&self, row: usize, column: usize) -> bool {
        self.cell(row, column).is_formula()
    }

    /// The columns of a row that have a value or a formula.
    pub(in crate::catalog) fn used(&self, row: usize) -> impl Iterator<Item = usize> {
        let cells = self.rows.get(row).into_iter().flat_map(|row| &row.cells);
        cells
            .filter(|cell| self.is_used(cell))
            .map(|cell| cell.column())
    }

    pub(in crate::catalog) fn merge(&self, row: usize, column: usize) -> Option<Area> {
        self.merges.at(Place { row, column })
    }

    /// Whether a cell is part of a merge, and not its first.
    pub(in crate::catalog) fn is_covered(&self, row: usize, column: usize) -> bool {
        self.merge(row, column)
            .is_some_and(|area| area.first() != Place { row, column })
    }

    pub(in crate::catalog) fn is_hidden_row(&self, row: usize) -> bool {
        self.hidden_rows.contains(&row)
    }

    pub(in crate::catalog) fn is_hidden_column(&self, column: usize) -> bool {
        self.hidden_columns.contains(&column)
    }

    /// Whether this is the totals row of an Excel table.
    pub(in crate::catalog) fn is_table_totals(&self, row: usize) -> bool {
        (self.tables.iter()).any(|table| table.has_totals && table.area.bottom == row)
    }

    /// The rows of each table that lie between its header and its totals.
    pub(in crate::catalog) fn table_bodies(&self) -> impl Iterator<Item = Area> {
        self.tables.iter().map(|table| table.body())
    }

    /// Forgets the cells of each hidden column but the `wanted` ones.
    pub(in crate::catalog) fn redact(&mut self, wanted: impl Fn(usize) -> bool) {
        for Row { cells, .. } in &mut self.rows {
            cells.retain(|cell| {
                wanted(cell.column()) || !self.hidden_columns.contains(&cell.column())
            });
        }
    }

    /// Whether a value here would overwrite nothing, and be seen.
    pub(in crate::catalog) fn is_vacant(&self, row: usize, column: usize) -> bool {
        !(self.is_used(&self.cell(row, column))
            || self.is_covered(row, column)
            || self.is_hidden_column(column))
    }

    /// Lengthens a short row with empty cells, which in a CSV file are delimiters.
    pub(in crate::catalog) fn pad(&mut self, row: usize, width: usize) {
        let row = &mut self.rows[row];
        row.width = row.width.max(width.try_into().unwrap_or(u16::MAX));
    }

    /// The number under which a symbol is kept, if there is room for it.
    pub(super) fn symbol_number(&mut self, symbol: &str) -> Option<usize> {
        if !self.symbols.iter().any(|known| known == symbol) && self.symbols.len() < Cell::SYMBOLS {
            self.symbols.push(symbol.into());
        }
        self.symbols.iter().position(|known| known == symbol)
    }

    /// Gives a merge's value to each of its rows.
    pub(super) fn repeat_down(&mut self, area: Area) {
        let cell = self.cell(area.top, area.left).plain();
        for row in area.top + 1..self.rows().min(area.bottom + 1) {
            self.put(row, cell);
        }
    }

    /// Refuses a sheet that could not be read again.
    pub(super) fn check_size(&self) -> Result<(), CatalogError> {
        let mut count = 0;
        for (index, row) in self.rows.iter().enumerate() {
            count += row.cells.len();
            let last = Place {
                row: index,
                column: usize::from(row.width).saturating_sub(1),
            };
            check_cell(last, count)?;
        }
        Ok(())
    }

    fn is_used(&self, cell: &Cell) -> bool {
        cell.is_formula() || !self.shown(cell).is_empty()
    }

    fn shown(&self, cell: &Cell) -> &str {
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}');
        self.slice(cell.text).trim_matches(is_padding)
    }

    pub(super) fn cell(&self, row: usize, column: usize) -> Cell {
        let cells = self.rows.get(row).map_or(&[][..], |row| &row.cells);
        match cells.binary_search_by_key(&column, |cell| cell.column()) {
            Ok(index) => cells[index],
            Err(_) => Cell::new(column, Kind::Untyped, Span::default(), Origin::Typed),
        }
    }

    pub(super) fn put(&mut self, row: usize, cell: Cell) {
        self.pad(row, cell.column() + 1);
        self.has_formulas |= cell.is_formula();
        let cells = &mut self.rows[row].cells;
        match cells.binary_search_by_key(&cell.column, |cell| cell.column) {
            Ok(index) => cells[index] = cell,
            Err(index) => {
                if cells.len() == cells.capacity() {
                    cells.reserve_exact(ROW_GROWTH.max(cells.len() / 4));
                }
                cells.insert(index, cell);
            }
        }
    }

    pub(super) fn slice(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    pub(super) fn store(&mut self, value: impl Display) -> Span {
        let start = self.text.len();
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{value}");
        (start..self.text.len()).into()
    }
}

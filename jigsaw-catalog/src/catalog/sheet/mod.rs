//! Rows of cells, and the files that hold them. Nothing here knows about jigsaws.

pub(super) mod delimited;
mod encoding;
mod formula;
pub(super) mod xlsx_new;
mod xlsx_parts;
pub(super) mod xlsx_patch;
pub(super) mod xlsx_read;

use std::fmt::{Display, Write};
use std::{ops::Range, string::String, vec::Vec};

use super::CatalogError;

/// A bound on the size of a catalog.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub(super) most: usize,
    what: &'static str,
}

impl Limit {
    pub(super) const FILE_BYTES: Self = Self {
        most: 256 << 20,
        what: "bytes",
    };
    pub(super) const UNPACKED_BYTES: Self = Self {
        most: 1 << 30,
        what: "bytes once unpacked",
    };
    pub(super) const ROWS: Self = Self {
        most: 1 << 20,
        what: "rows",
    };
    pub(super) const COLUMNS: Self = Self {
        most: 1 << 14,
        what: "columns",
    };
    pub(super) const CELLS: Self = Self {
        most: 50_000_000,
        what: "cells",
    };
    pub(super) const CELL_LENGTH: Self = Self {
        most: 32_767,
        what: "characters in a cell",
    };

    pub(super) fn check(self, amount: usize) -> Result<(), CatalogError> {
        if amount > self.most {
            Err(self.exceeded())
        } else {
            Ok(())
        }
    }

    fn exceeded(self) -> CatalogError {
        CatalogError::TooLarge {
            what: self.what,
            limit: self.most,
        }
    }
}

/// Part of [`Sheet::text`], which the limits keep well under 4 GiB.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    start: u32,
    end: u32,
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
        }
    }
}

/// What a cell's text stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// From a CSV file, where nothing says.
    #[default]
    Untyped,
    Text,
    /// Written with a point and no grouping.
    Number,
    Date,
    /// A formula that shows nothing: blank, but not ours to fill.
    BlankFormula,
}

/// Where a cell came from, which decides how it is written.
#[derive(Clone, Copy, Debug, Default)]
enum Origin {
    /// This exact text of a CSV file, quotes and all.
    Verbatim(Span),
    /// A file, but it has no text there that could be copied.
    #[default]
    Loaded,
    Edited,
}

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    text: Span,
    kind: Kind,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineEnd {
    Lf,
    CrLf,
    Cr,
    /// The last line of a file may have none.
    Missing,
}

#[derive(Clone, Debug, Default)]
struct Row {
    cells: Vec<Cell>,
    /// As in the CSV file; `None` for a row from anywhere else.
    end: Option<LineEnd>,
}

/// Rows of cells whose text all lives in one buffer. Rows and columns count from 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    text: String,
    rows: Vec<Row>,
}

impl Sheet {
    pub(super) fn rows(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn width(&self, row: usize) -> usize {
        self.rows[row].cells.len()
    }

    /// The width of a row without the blank cells at its end.
    pub(super) fn used_width(&self, row: usize) -> usize {
        (0..self.width(row))
            .rfind(|&column| !self.is_vacant(row, column))
            .map_or(0, |last| last + 1)
    }

    /// A cell's text without the space around it; empty beyond the end of the row.
    pub(super) fn text(&self, row: usize, column: usize) -> &str {
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}');
        self.slice(self.cell(row, column).text)
            .trim_matches(is_padding)
    }

    pub(super) fn kind(&self, row: usize, column: usize) -> Kind {
        self.cell(row, column).kind
    }

    /// Whether writing here would overwrite nothing.
    pub(super) fn is_vacant(&self, row: usize, column: usize) -> bool {
        self.text(row, column).is_empty() && self.kind(row, column) != Kind::BlankFormula
    }

    pub(super) fn set(&mut self, row: usize, column: usize, kind: Kind, value: impl Display) {
        let text = self.store(value);
        self.put(
            row,
            column,
            Cell {
                text,
                kind,
                origin: Origin::Edited,
            },
        );
    }

    /// Lengthens a short row with empty cells.
    pub(super) fn pad(&mut self, row: usize, width: usize) {
        let cells = &mut self.rows[row].cells;
        if cells.len() < width {
            cells.reserve_exact(width - cells.len());
            cells.resize(width, Cell::default());
        }
    }

    pub(super) fn insert_row(&mut self, row: usize) {
        self.rows.insert(row, Row::default());
    }

    fn cell(&self, row: usize, column: usize) -> Cell {
        self.rows[row]
            .cells
            .get(column)
            .copied()
            .unwrap_or_default()
    }

    fn put(&mut self, row: usize, column: usize, cell: Cell) {
        let cells = &mut self.rows[row].cells;
        cells.resize(cells.len().max(column + 1), Cell::default());
        cells[column] = cell;
    }

    fn slice(&self, span: Span) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }

    fn store(&mut self, value: impl Display) -> Span {
        let start = self.text.len();
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{value}");
        (start..self.text.len()).into()
    }
}

/// A column's name in a spreadsheet: A, B, … Z, AA.
pub(super) fn column_letters(column: usize) -> String {
    rust_xlsxwriter::column_number_to_name(column as u16)
}

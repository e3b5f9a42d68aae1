//! Tables of any length, in aligned columns.
//!
//! comfy-table holds all that it lays out. So the rows are measured first, and then handed to it a
//! batch at a time with the widths fixed.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, Row, Width, presets};
use jigsaw_catalog::{Attribute, Jigsaw};
use safe_output::printable;
use unicode_width::UnicodeWidthStr;

use crate::screen;

/// The widest that a cell is shown.
const WIDEST: usize = 40;
/// The space between two columns.
const GAP: usize = 2;
const CELLS_IN_A_BATCH: usize = 10_000;

pub(crate) struct Table {
    columns: Vec<Column>,
}

struct Column {
    name: String,
    width: usize,
    is_numeric: bool,
}

impl Table {
    pub(crate) fn measure(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Self {
        let width = |text: &str| printable(text).width().clamp(1, WIDEST);
        let start = |name: String| Column {
            width: width(&name),
            name,
            is_numeric: true,
        };
        let mut columns: Vec<_> = header.into_iter().map(start).collect();
        for row in rows {
            for (column, text) in columns.iter_mut().zip(row) {
                column.width = column.width.max(width(&text));
                column.is_numeric &= text.bytes().all(|byte| b"0123456789.%".contains(&byte));
            }
        }
        Self { columns }
    }

    /// Prints the rows that were measured, with the columns that hold only numbers aligned right.
    pub(crate) fn print(
        &self,
        out: &mut impl Write,
        rows: impl Iterator<Item = Vec<String>>,
    ) -> io::Result<()> {
        let header = self.columns.iter().map(|column| column.name.clone());
        let mut rows = [header.collect()].into_iter().chain(rows).peekable();
        while rows.peek().is_some() {
            let mut batch = comfy_table::Table::new();
            // No printable text holds this delimiter, so a long cell is cut at its last letter that fits.
            batch
                .load_style(presets::NOTHING)
                .set_delimiter('\0')
                .set_truncation_indicator("…");
            for cells in rows
                .by_ref()
                .take(CELLS_IN_A_BATCH / self.columns.len() + 1)
            {
                let mut row = Row::from(cells.iter().map(printable));
                row.max_height(1);
                batch.add_row(row);
            }
            for (laid, column) in batch.column_iter_mut().zip(&self.columns) {
                let width = Width::Fixed((column.width + GAP) as u16);
                laid.set_padding((0, GAP as u16))
                    .set_constraint(ColumnConstraint::Absolute(width));
                if column.is_numeric {
                    laid.set_cell_alignment(CellAlignment::Right);
                }
            }
            batch
                .lines()
                .try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;
        }
        Ok(())
    }
}

/// Prints a table whose rows can be gone through twice.
pub(crate) fn print(
    out: &mut impl Write,
    header: Vec<String>,
    rows: impl Iterator<Item = Vec<String>> + Clone,
) -> io::Result<()> {
    Table::measure(header, rows.clone()).print(out, rows)
}

pub(crate) fn grid_header() -> Vec<String> {
    ["rows × columns", "pieces", "border", "inside", "format"]
        .map(String::from)
        .into()
}

pub(crate) fn grid_cells(grid: Jigsaw) -> Vec<String> {
    let attributes = [
        Attribute::Pieces,
        Attribute::Border,
        Attribute::Inside,
        Attribute::Format,
    ];
    [grid.to_string()]
        .into_iter()
        .chain(attributes.map(|attribute| screen::value(grid.fact(attribute))))
        .collect()
}

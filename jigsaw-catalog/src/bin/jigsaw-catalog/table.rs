//! Tables of any length, in aligned columns.
//!
//! comfy-table holds all that it lays out. So the rows are measured first, and then handed to it a
//! batch at a time with the widths fixed.

use std::io::{self, Write};

use comfy_table::{Cell, CellAlignment, ColumnConstraint, Row, Width, presets};
use jigsaw_catalog::{Attribute, Jigsaw};
use safe_output::printable;
use unicode_width::UnicodeWidthStr;

use crate::screen;

/// The widest that a cell is shown.
const WIDEST: usize = 40;
const NARROWEST_TEXT: usize = 16;
const NARROWEST_NAME: usize = 9;
/// A column of this importance or less is left out rather than cut any other short.
const DISPENSABLE: u8 = 2;
/// The space between two columns.
const GAP: usize = 2;
const CELLS_IN_A_BATCH: usize = 10_000;

pub(crate) struct Table {
    columns: Vec<Column>,
}

struct Column {
    name: String,
    /// The width of its cells, without the name.
    content: usize,
    width: usize,
    is_numeric: bool,
    is_shown: bool,
}

impl Column {
    /// The narrowest that is still of use. Numbers are never cut.
    fn narrowest(&self) -> usize {
        let content = if self.is_numeric {
            self.content
        } else {
            self.content.min(NARROWEST_TEXT)
        };
        content.max(self.width.min(NARROWEST_NAME))
    }
}

impl Table {
    pub(crate) fn measure(
        header: Vec<String>,
        rows: impl Iterator<Item = Vec<impl AsRef<str>>>,
    ) -> Self {
        let start = |name: String| Column {
            width: shown(&name).width().clamp(1, WIDEST),
            name,
            content: 0,
            is_numeric: true,
            is_shown: true,
        };
        let mut columns: Vec<_> = header.into_iter().map(start).collect();
        for row in rows {
            for (column, text) in columns.iter_mut().zip(row) {
                let text = text.as_ref();
                column.content = column.content.max(shown(text).width().min(WIDEST));
                column.width = column.width.max(column.content);
                column.is_numeric &= text.bytes().all(|byte| b"0123456789.%".contains(&byte));
            }
        }
        Self { columns }
    }

    pub(crate) fn align_right_from(&mut self, first: usize) {
        (self.columns.iter_mut().skip(first)).for_each(|column| column.is_numeric = true);
    }

    /// Leaves out the blank and the least important columns, and cuts long text short, until the
    /// table fits. Gives the names of those left out that hold something.
    pub(crate) fn fit(&mut self, width: usize, importance: impl Fn(usize) -> u8) -> Vec<String> {
        let columns = &mut self.columns;
        let room = width.saturating_add(GAP);
        let mut whole: usize = columns.iter().map(|column| column.width + GAP).sum();
        let mut least: usize = columns.iter().map(|column| column.narrowest() + GAP).sum();
        let mut order: Vec<_> = (0..columns.len()).rev().collect();
        order.sort_by_key(|&at| (columns[at].content > 0, importance(at)));
        order.pop();
        for at in order {
            let column = &mut columns[at];
            let is_dispensable = column.content == 0 || importance(at) <= DISPENSABLE;
            if room < if is_dispensable { whole } else { least } {
                column.is_shown = false;
                whole -= column.width + GAP;
                least -= column.narrowest() + GAP;
            }
        }
        for _ in room..whole {
            let has_slack = |column: &Column| column.width > column.narrowest();
            let shown = columns
                .iter_mut()
                .filter(|column| column.is_shown && column.width > 2);
            if let Some(widest) = shown.max_by_key(|column| (has_slack(column), column.width)) {
                widest.width -= 1;
            }
        }
        let left_out = columns
            .iter()
            .filter(|column| !column.is_shown && column.content > 0);
        left_out.map(|column| column.name.clone()).collect()
    }

    /// Prints the rows that were measured, with the columns that hold only numbers aligned right.
    pub(crate) fn print(
        &self,
        out: &mut impl Write,
        rows: impl Iterator<Item = Vec<impl AsRef<str>>>,
    ) -> io::Result<()> {
        let header = self.row(&Vec::from_iter(
            self.columns.iter().map(|column| &column.name),
        ));
        let mut rows = [header]
            .into_iter()
            .chain(rows.map(|cells| self.row(&cells)))
            .peekable();
        while rows.peek().is_some() {
            let mut batch = comfy_table::Table::new();
            // No printable text holds this delimiter, so a long cell is cut at its last letter that fits.
            batch
                .load_style(presets::NOTHING)
                .set_delimiter('\0')
                .set_truncation_indicator("…");
            batch.add_rows(
                rows.by_ref()
                    .take(CELLS_IN_A_BATCH / self.columns.len() + 1),
            );
            let columns = self.columns.iter().filter(|column| column.is_shown);
            for (laid, column) in batch.column_iter_mut().zip(columns) {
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

    fn row(&self, cells: &[impl AsRef<str>]) -> Row {
        let cells = cells
            .iter()
            .zip(&self.columns)
            .filter(|(_, column)| column.is_shown);
        let mut row = Row::from(cells.map(|(text, _)| Cell::new_owned(shown(text.as_ref()))));
        row.max_height(1);
        row
    }
}

/// More of a cell than any column has room for.
fn shown(text: &str) -> String {
    let end = text.char_indices().nth(8 * WIDEST);
    printable(end.map_or(text, |(end, _)| &text[..end]))
}

/// The width of the terminal, if that is where the output goes.
pub(crate) fn terminal_width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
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

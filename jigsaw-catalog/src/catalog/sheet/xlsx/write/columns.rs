//! The widths and styles of whole columns.

use std::vec::Vec;

use super::job::Job;
use crate::catalog::sheet::xlsx::element::Element;
use crate::catalog::sheet::xlsx::read::column_run;

/// A new column's width, in characters, follows its first rows within these bounds.
const NARROWEST: usize = 9;
const WIDEST: usize = 60;
const MEASURED_ROWS: usize = 1000;

/// Room for a filter's button.
const MARGIN: usize = 3;

/// Makes each new column visible, and wide enough for its text.
pub(super) fn show_new(job: &Job<'_>, columns: &mut Element) {
    for &column in &job.new_columns {
        let rows = (job.header..job.sheet.rows()).take(MEASURED_ROWS);
        let lengths = rows.map(|row| job.sheet.text(row, column).chars().take(WIDEST).count());
        let width = (lengths.max().unwrap_or(0) + MARGIN).clamp(NARROWEST, WIDEST);
        let own = single_out(columns, column);
        own.remove("hidden");
        own.set("width", width);
        own.set("customWidth", 1);
    }
}

/// Gives a column an element of its own, splitting the run that it was part of.
fn single_out(columns: &mut Element, column: usize) -> &mut Element {
    let at = columns
        .children
        .partition_point(|run| column_run(run).end <= column);
    let old = (columns.children.get(at)).filter(|run| column_run(run).contains(&column));
    let whole = old.map_or(column..column + 1, column_run);
    let (replaced, model) = (at..at + usize::from(old.is_some()), old.cloned());
    let model = model.unwrap_or_else(|| columns.relative("col"));
    let runs = [
        whole.start..column,
        column..column + 1,
        column + 1..whole.end,
    ];
    let runs = runs.into_iter().filter(|run| !run.is_empty());
    let runs = runs.map(|run| {
        model
            .clone()
            .with("min", run.start + 1)
            .with("max", run.end)
    });
    columns.children.splice(replaced, runs);
    &mut columns.children[at + usize::from(whole.start < column)]
}

/// The style of each column's empty cells.
pub(super) fn styles(columns: &Element) -> Vec<usize> {
    let mut styles = Vec::new();
    for element in &columns.children {
        let run = column_run(element);
        styles.resize(styles.len().max(run.start), 0);
        styles.resize(
            styles.len().max(run.end),
            element.number("style").unwrap_or(0),
        );
    }
    styles
}

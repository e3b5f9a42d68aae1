//! Whole columns: their widths and styles, and the tables and filters that take in new ones.

use std::vec::Vec;

use super::Job;
use crate::catalog::CatalogError;
use crate::catalog::sheet::formula;
use crate::catalog::sheet::place::Area;
use crate::catalog::sheet::xlsx::draft::Draft;
use crate::catalog::sheet::xlsx::element::Element;
use crate::catalog::sheet::xlsx::read::column_run;
use crate::catalog::sheet::xlsx::strings::encode;
use crate::catalog::sheet::xlsx::tables::StoredTable;

/// A new column's width, in characters, follows its first rows within these bounds.
const NARROWEST: usize = 9;
const WIDEST: usize = 60;
const MEASURED_ROWS: usize = 1000;

/// Room for a filter's button.
const MARGIN: usize = 3;

/// The name under which Excel keeps a copy of a filter's range.
const FILTER_NAME: &str = "_xlnm._FilterDatabase";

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

/// A table or a filter with the new columns that stand right beside it. Sorting would otherwise
/// tear them from their rows.
fn widened(job: &Job<'_>, mut area: Area) -> Area {
    while area.top == job.header && job.new_columns.binary_search(&(area.right + 1)).is_ok() {
        area.right += 1;
    }
    area
}

pub(super) fn widen(job: &Job<'_>, element: &mut Element) {
    if let Some(area) = element.get("ref").and_then(|name| Area::parse(&name)) {
        element.set("ref", widened(job, area));
    }
}

pub(super) fn widen_tables(job: &Job<'_>, draft: &mut Draft) -> Result<(), CatalogError> {
    let tab = &job.book.tabs[job.tab];
    for StoredTable { path, root, table } in StoredTable::all_of(&mut draft.package, &tab.path)? {
        // The columns of a table that a query fills are the query's.
        if !table.has_header
            || root
                .get("tableType")
                .is_some_and(|kind| kind != "worksheet")
        {
            continue;
        }
        draft.change(&path, |root| {
            widen(job, root);
            root.child_mut("autoFilter")
                .into_iter()
                .for_each(|filter| widen(job, filter));
            if let Some(columns) = root.child_mut("tableColumns") {
                let last_id = columns
                    .children
                    .iter()
                    .filter_map(|column| column.number("id"))
                    .max();
                for (column, id) in (table.area.right + 1..=widened(job, table.area).right).zip(1..)
                {
                    let name = encode(job.sheet.text(job.header, column)).replace('\n', "_x000a_");
                    let element = columns
                        .relative("tableColumn")
                        .with("id", last_id.unwrap_or(0).saturating_add(id));
                    columns.children.push(element.with("name", name));
                }
                columns.recount();
            }
            Ok(())
        })?;
    }
    draft.change(&job.book.path, |root| {
        root.for_each(&mut |name| {
            if name.is("definedName") && name.get("name").is_some_and(|name| name == FILTER_NAME) {
                name.text = formula::rewrite(&name.text, |worksheet, mut reference| {
                    let right = widened(job, reference.area()).right;
                    if let Some(column) = &mut reference.last.column
                        && worksheet == Some(&tab.name)
                    {
                        column.index = right;
                    }
                    Some(reference)
                });
            }
        });
        Ok(())
    })
}

//! The formulas in cells: kept true as rows move, and carried on into a new row.

use std::{format, string::String};

use super::job::Job;
use crate::catalog::CatalogError;
use crate::catalog::sheet::formula::{self, Mention, Standpoint, mentions};
use crate::catalog::sheet::place::{Area, Place};
use crate::catalog::sheet::xlsx::rows::{StoredCell, StoredRow};

/// A row's formula in a column.
fn formula_in(row: Option<&StoredRow>, column: usize) -> Option<(&str, Place)> {
    let cells = &row?.cells;
    let cell = &cells[cells
        .binary_search_by_key(&column, |cell| cell.place.column)
        .ok()?];
    Some((cell.formula.as_deref()?, cell.place))
}

/// The formula above a cell's, if the cell's is a copy of it.
fn model_of<'a>(cell: &StoredCell, above: Option<&'a StoredRow>) -> Option<(&'a str, Place)> {
    formula_in(above, cell.place.column)
        .filter(|&(model, at)| Some(formula::copy(model, at, cell.place)) == cell.formula)
}

/// Brings a cell's formula up to date, and says if that made a difference.
pub(super) fn update(
    job: &Job<'_>,
    tab: usize,
    cell: &mut StoredCell,
    removed: Option<&StoredRow>,
) -> Result<bool, CatalogError> {
    let is_stale = cell.is_calculated() && job.stale.contains(tab, cell.place);
    if is_stale {
        cell.element
            .children
            .retain(|child| !child.is("v") && !child.is("is"));
        cell.element.remove("t");
        cell.element.remove("vm");
    }
    let Some(old) = cell.formula.as_deref().filter(|_| job.moves_rows()) else {
        return Ok(is_stale);
    };
    let standpoint = |at: Place| {
        if tab == job.tab {
            Standpoint::Row(at.row)
        } else {
            Standpoint::Elsewhere
        }
    };
    let mut new = job.shift.formula(old, standpoint(cell.place));
    // A running total or count carries on from where the removed row did.
    if formula::has_broken(old, &new)
        && let Some((_, at)) = model_of(cell, removed)
        && at.row + 1 == cell.place.row
    {
        let bridged = formula::rewrite(old, |worksheet, reference| {
            let is_lost = job.shift.reaches(worksheet, standpoint(at))
                && job.shift.reference(reference, standpoint(at)).is_none();
            if is_lost {
                reference.copied(-1, 0)
            } else {
                Some(reference)
            }
        });
        new = job.shift.formula(&bridged, standpoint(cell.place));
    }
    if formula::has_broken(old, &new) {
        return Err(needed_by(job, tab, cell.place));
    }
    let has_changed = new != old;
    if let Some(stored) = cell.element.child_mut("f") {
        // Cells that shared a formula may no longer have the same one.
        if stored.get("t").is_some_and(|kind| kind == "shared") {
            ["t", "si", "ref"]
                .into_iter()
                .for_each(|name| stored.remove(name));
        }
        if let Some(area) = stored.get("ref").and_then(|name| Area::parse(&name))
            && tab == job.tab
            && let Some(area) = (job.shift.changes.iter())
                .try_fold(area, |area, change| change.move_area(area, false))
        {
            stored.set("ref", area);
        }
        stored.text = new;
    }
    Ok(is_stale || has_changed)
}

/// Refuses to remove a row that has a formula which fills other rows too.
pub(super) fn check_removal(job: &Job<'_>, row: &StoredRow) -> Result<(), CatalogError> {
    let fills_more = |cell: &&StoredCell| {
        cell.formula.is_some() && cell.array.is_some_and(|area| area.bottom > row.index)
    };
    (row.cells.iter().find(fills_more))
        .map_or(Ok(()), |cell| Err(needed_by(job, job.tab, cell.place)))
}

fn needed_by(job: &Job<'_>, tab: usize, place: Place) -> CatalogError {
    CatalogError::RowInUse {
        cell: format!("{}!{place}", job.book.tabs[tab].name),
    }
}

/// The formula for a new cell at `to`, if the column of `cell` above it is one of formulas.
pub(super) fn fill_down(
    job: &Job<'_>,
    cell: &StoredCell,
    above: Option<&StoredRow>,
    to: Place,
) -> Option<String> {
    let (old, at) = (cell.formula.as_deref()?, cell.place);
    let is_calculated = (job.tables.iter())
        .any(|stored| stored.table.body().contains(at) && stored.is_calculated(at.column));
    // Two equal constants, such as `TRUE()`, say nothing about the next row.
    let uses_cells = mentions(old).any(|mention| match mention {
        Mention::Cells { .. } | Mention::Table { .. } => true,
        Mention::Function(name) => name == "ROW",
        Mention::Name(_) => false,
    });
    let is_habit = uses_cells
        && (model_of(cell, above).is_some() || job.shift.row(at.row) == Some(job.header + 1))
        && !job.sheet.text(job.header, at.column).is_empty()
        && !formula::is_summary(old, at);
    // By now the element has the formula as it stands in the row's new place.
    let stored = cell
        .element
        .child("f")
        .filter(|stored| stored.get("ref").is_none())?;
    let from = Place {
        row: job.shift.row(at.row)?,
        ..at
    };
    (is_calculated || is_habit).then(|| formula::copy(&stored.text, from, to))
}

//! The other parts of a workbook that speak of the changed worksheet's cells.

use super::draft::Draft;
use super::job::Job;
use super::ranges::Anchor;
use super::{anchors, ranges};
use crate::catalog::CatalogError;
use crate::catalog::sheet::formula::{self, Standpoint};
use crate::catalog::sheet::place::Area;
use crate::catalog::sheet::xlsx::element::Element;
use crate::catalog::sheet::xlsx::package::{CONTENT_TYPES, relationships_path, resolve};
use crate::catalog::sheet::xlsx::strings::encode;
use crate::catalog::sheet::xlsx::tables::StoredTable;

/// The name under which Excel keeps a copy of a filter's range.
const FILTER_NAME: &str = "_xlnm._FilterDatabase";

/// The children of a workbook's main element that stand before `calcPr`.
const BEFORE_CALCULATION: [&str; 4] = [
    "sheets",
    "functionGroups",
    "externalReferences",
    "definedNames",
];

pub(super) fn write(job: &Job<'_>, draft: &mut Draft) -> Result<(), CatalogError> {
    draft.change(&job.book.path, |root| {
        let names = root
            .child_mut("definedNames")
            .map(|names| &mut names.children);
        names
            .into_iter()
            .flatten()
            .for_each(|name| follow_name(job, name));
        calculate_on_opening(root);
    })?;
    for stored in &job.tables {
        draft.change(&stored.path, |root| follow_table(job, stored, root))?;
    }
    if job.moves_rows() {
        follow_attachments(job, draft)?;
        follow_charts_and_pivots(job, draft)?;
        drop_calculation_order(job, draft)?;
    }
    Ok(())
}

fn calculate_on_opening(root: &mut Element) {
    if root.child("calcPr").is_none() {
        let before =
            (root.children.iter()).rposition(|child| BEFORE_CALCULATION.contains(&child.name()));
        root.children
            .insert(before.map_or(0, |at| at + 1), root.relative("calcPr"));
    }
    if let Some(settings) = root.child_mut("calcPr") {
        settings.set("fullCalcOnLoad", 1);
    }
}

fn follow_name(job: &Job<'_>, name: &mut Element) {
    let is_filter = name.get("name").is_some_and(|name| name == FILTER_NAME);
    name.text = formula::rewrite(&name.text, |worksheet, reference| {
        // Without `$`, a name means cells near the one that uses it.
        if !job.shift.reaches(worksheet, Standpoint::Elsewhere) || !reference.is_fixed() {
            return Some(reference);
        }
        let mut moved = job.shift.reference(reference, Standpoint::Elsewhere)?;
        let right = job.widen(moved.area()).right;
        if let Some(column) = moved.last.column.as_mut().filter(|_| is_filter) {
            column.index = right;
        }
        Some(moved)
    });
}

fn follow_table(job: &Job<'_>, stored: &StoredTable, root: &mut Element) {
    let changes = job.shift.changes.iter();
    let Some(mut table) = changes
        .copied()
        .try_fold(stored.table, |table, change| table.after(change))
    else {
        return;
    };
    let anchor = Anchor::of(job, &[stored.table.body()]);
    (root.children).retain_mut(|child| ranges::follow_within(job, child, anchor));
    // The columns of a table that a query fills are the query's.
    let is_ours = table.has_header && root.get("tableType").is_none_or(|kind| kind == "worksheet");
    if is_ours && let Some(columns) = root.child_mut("tableColumns") {
        let narrow = table.area;
        table.area = job.widen(narrow);
        let last_id = columns
            .children
            .iter()
            .filter_map(|column| column.number("id"))
            .max();
        for (column, id) in (narrow.right + 1..=table.area.right).zip(1..) {
            let name = encode(job.sheet.text(job.header, column)).replace('\n', "_x000a_");
            let element = columns
                .relative("tableColumn")
                .with("id", last_id.unwrap_or(0).saturating_add(id));
            columns.children.push(element.with("name", name));
        }
        columns.recount();
    }
    root.set("ref", table.area);
    if let Some(filter) = root.child_mut("autoFilter") {
        filter.set(
            "ref",
            Area {
                top: table.area.top,
                ..table.body()
            },
        );
    }
}

/// Comments and drawings.
fn follow_attachments(job: &Job<'_>, draft: &mut Draft) -> Result<(), CatalogError> {
    for link in draft.package.relationships(&job.book.tabs[job.tab].path)? {
        let path = &link.path;
        match link.kind.as_str() {
            _ if !draft.package.has(path) => {}
            "comments" | "threadedComment" => draft.change(path, |root| {
                let list = if root.is("comments") {
                    root.child_mut("commentList")
                } else {
                    Some(root)
                };
                if let Some(list) = list {
                    list.children
                        .retain_mut(|comment| ranges::follow(job, comment));
                }
            })?,
            "drawing" => draft.change(path, |root| anchors::follow_drawing(job, root))?,
            // Excel does not always write these as XML. Such a one stays, and its notes still move.
            "vmlDrawing" if draft.package.element(path).is_ok() => {
                draft.change(path, |root| anchors::follow_legacy_drawing(job, root))?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn follow_charts_and_pivots(job: &Job<'_>, draft: &mut Draft) -> Result<(), CatalogError> {
    for path in draft.package.of_type(".chart+xml")? {
        draft.change(&path, |root| {
            ranges::follow_from_afar(job, root);
        })?;
    }
    for path in draft.package.of_type(".pivotCacheDefinition+xml")? {
        draft.change(&path, |root| {
            if let Some(source) = root
                .child_mut("cacheSource")
                .and_then(|source| source.child_mut("worksheetSource"))
                && job
                    .shift
                    .reaches(source.get("sheet").as_deref(), Standpoint::Elsewhere)
            {
                ranges::follow(job, source);
            }
        })?;
    }
    Ok(())
}

/// Excel's list of the cells with formulas is damage if it is wrong, and made afresh if it is gone.
fn drop_calculation_order(job: &Job<'_>, draft: &mut Draft) -> Result<(), CatalogError> {
    let owner = &job.book.path;
    let Some(path) = draft.package.related(owner, "calcChain")?.pop() else {
        return Ok(());
    };
    let without = |attribute, owner| {
        let path = &path;
        move |root: &mut Element| {
            root.children.retain(|child| {
                child
                    .get(attribute)
                    .is_none_or(|target| resolve(owner, target.as_bytes()) != *path)
            });
        }
    };
    draft.change(CONTENT_TYPES, without("PartName", ""))?;
    draft.change(&relationships_path(owner), without("Target", owner))?;
    draft.leave_out(&path)
}

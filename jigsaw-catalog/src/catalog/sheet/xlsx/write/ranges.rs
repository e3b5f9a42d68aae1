//! What lies over a range of cells follows its rows: merges, links, filters, validations,
//! conditional formats and comments.

use std::{string::String, string::ToString, vec::Vec};

use super::job::Job;
use crate::catalog::sheet::formula::{self, Standpoint};
use crate::catalog::sheet::limit::Limit;
use crate::catalog::sheet::place::{Area, Place};
use crate::catalog::sheet::xlsx::element::Element;

/// These belong to their own cells. All else carries on into a row that is added below it.
const NOT_GROWING: [&str; 5] = [
    "mergeCell",
    "sparkline",
    "hyperlink",
    "comment",
    "threadedComment",
];

/// The elements whose text is a formula.
const FORMULAS: [&str; 6] = [
    "f",
    "formula",
    "formula1",
    "formula2",
    "calculatedColumnFormula",
    "totalsRowFormula",
];

/// Brings an element of the changed worksheet up to date, and says if anything is left of it.
pub(super) fn follow(job: &Job<'_>, element: &mut Element) -> bool {
    follow_within(job, element, Anchor::default())
}

/// Makes the worksheet's stated extent cover its cells, old and new.
pub(super) fn follow_dimension(job: &Job<'_>, element: &mut Element) {
    let old = areas_of(element).and_then(|areas| move_area(job, element, areas[0]));
    let old = old.map(Area::last).unwrap_or_default();
    let widths = (0..job.sheet.rows()).map(|row| job.sheet.width(row));
    let last = Place {
        row: old.row.max(job.sheet.rows().saturating_sub(1)),
        column: old.column.max(widths.max().unwrap_or(0).saturating_sub(1)),
    };
    element.set("ref", Area::between(Place::default(), last));
}

/// Brings an element of another worksheet up to date, where only formulas can be affected.
pub(super) fn follow_from_afar(job: &Job<'_>, element: &mut Element) -> bool {
    let mut has_changed = false;
    element.for_each(&mut |element| {
        has_changed |= change_formula(element, |text| {
            job.shift.formula(text, Standpoint::Elsewhere)
        });
    });
    has_changed
}

/// The cell that a range's formulas are written for. If it goes, another takes over.
#[derive(Clone, Copy, Default)]
pub(super) struct Anchor {
    pub(super) old: Place,
    /// As it was in the file.
    pub(super) successor: Place,
}

impl Anchor {
    pub(super) fn of(job: &Job<'_>, areas: &[Area]) -> Self {
        let survivor = |area: &Area| {
            let row = (area.top..=area.bottom).find(|&row| job.shift.row(row).is_some())?;
            Some(Place {
                row,
                ..area.first()
            })
        };
        let old = areas.first().map(|area| area.first()).unwrap_or_default();
        Self {
            old,
            successor: areas.iter().find_map(survivor).unwrap_or(old),
        }
    }
}

pub(super) fn follow_within(job: &Job<'_>, element: &mut Element, mut anchor: Anchor) -> bool {
    if let Some(old) = areas_of(element) {
        anchor = Anchor::of(job, &old);
        let new: Vec<_> = old
            .iter()
            .filter_map(|&area| move_area(job, element, area))
            .collect();
        if new.is_empty() {
            return false;
        }
        if new != old {
            set_areas(element, &new);
        }
    }
    if job.moves_rows() {
        change_formula(element, |text| {
            let text = formula::copy(text, anchor.old, anchor.successor);
            job.shift
                .formula(&text, Standpoint::Row(anchor.successor.row))
        });
    }
    let before = element.children.len();
    (element.children).retain_mut(|child| follow_within(job, child, anchor));
    if element.children.len() < before {
        element.recount();
    }
    // Excel takes an empty list for damage.
    before == 0 || !element.children.is_empty()
}

fn move_area(job: &Job<'_>, element: &Element, mut area: Area) -> Option<Area> {
    let is_filter = element.is("autoFilter");
    let grows = !NOT_GROWING.contains(&element.name()) && (is_filter || area.bottom > job.header);
    for change in job.shift.changes {
        area = change.move_area(area, grows)?;
    }
    area.bottom = area.bottom.min(Limit::ROWS.most - 1);
    let is_left =
        area.top <= area.bottom && !(element.is("mergeCell") && area.first() == area.last());
    is_left.then(|| if is_filter { job.widen(area) } else { area })
}

fn areas_of(element: &Element) -> Option<Vec<Area>> {
    let in_child = || Some(element.child("sqref")?.text.as_str().into());
    let names = (element.get("sqref").or_else(|| element.get("ref"))).or_else(in_child)?;
    let areas: Option<Vec<_>> = names.split_whitespace().map(formula::area_named).collect();
    areas.filter(|areas| !areas.is_empty())
}

fn set_areas(element: &mut Element, areas: &[Area]) {
    let names = areas
        .iter()
        .map(Area::to_string)
        .collect::<Vec<_>>()
        .join(" ");
    if let Some(name) = ["sqref", "ref"]
        .into_iter()
        .find(|name| element.get(name).is_some())
    {
        element.set(name, names);
    } else if let Some(child) = element.child_mut("sqref") {
        child.text = names;
    }
}

/// Changes the element's formula if it has one, and says if that made a difference.
fn change_formula(element: &mut Element, change: impl Fn(&str) -> String) -> bool {
    let attribute = match element.name() {
        // With an ID, the link leads to another file.
        "hyperlink" if element.get("id").is_none() => "location",
        "cfvo" => "val",
        name if FORMULAS.contains(&name) => {
            let new = change(&element.text);
            return std::mem::replace(&mut element.text, new) != element.text;
        }
        _ => return false,
    };
    let new = element
        .get(attribute)
        .and_then(|old| Some(change(&old)).filter(|new| *new != old));
    new.map(|new| element.set(attribute, new)).is_some()
}

//! What lies over a range of cells: merges, links, notes, filters, validations and conditional formats.

use std::{
    string::{String, ToString},
    vec::Vec,
};

use super::Shift;
use crate::catalog::CatalogError;
use crate::catalog::sheet::change::{Action, in_the_way};
use crate::catalog::sheet::formula;
use crate::catalog::sheet::place::{Area, Place};
use crate::catalog::sheet::xlsx::element::Element;

/// The features of a worksheet that follow their rows.
const FOLLOWED: &str = "dimension autoFilter sortState mergeCells hyperlinks ignoredErrors \
    conditionalFormatting conditionalFormattings dataValidations";

/// Those that have no rows, or have them in a part of their own.
const ROWLESS: &str = "sheetPr sheetViews sheetFormatPr cols sheetCalcPr sheetProtection phoneticPr \
    printOptions pageMargins pageSetup headerFooter colBreaks customProperties picture PLV \
    drawing legacyDrawing legacyDrawingHF tableParts";

/// These are part of a cell's content.
const ATTACHED: &str = "hyperlink comment threadedComment";

/// The elements whose text is a formula.
const FORMULAS: &str = "f formula formula1 formula2 calculatedColumnFormula totalsRowFormula";

fn is_among(element: &Element, names: &str) -> bool {
    names.split_whitespace().any(|name| element.is(name))
}

/// What a spreadsheet's user calls an element.
fn describe(element: &Element) -> String {
    match element.name() {
        "sparklineGroups" => "a sparkline".into(),
        "controls" | "AlternateContent" => "a tick box or another control".into(),
        "rowBreaks" => "a page break".into(),

        name => std::format!("a feature of the worksheet ({name})"),
    }
}

/// The cell that a range's formulas are written for, and the one that takes over if that goes.
pub(super) type Anchor = [Place; 2];

impl Shift<'_> {
    /// Brings a feature of the changed worksheet up to date, and says if anything is left of it.
    pub(super) fn follow_feature(&self, element: &mut Element) -> Result<bool, CatalogError> {
        if is_among(element, "extLst ext") {
            return retain(element, |child| self.follow_feature(child));
        }
        if is_among(element, FOLLOWED) {
            return self.follow(element, Anchor::default());
        }
        let is_above = |page_break: &Element| {
            page_break
                .number("id")
                .is_some_and(|row| row < self.change.row)
        };
        if !(is_among(element, ROWLESS)
            || (element.is("rowBreaks") && element.children.iter().all(is_above)))
        {
            self.cannot_follow(describe(element))?;
        }
        Ok(true)
    }

    /// Brings the formulas in an element of any other part up to date, and says if there were any to change.
    pub(super) fn follow_from_afar(
        &self,
        element: &mut Element,
        is_per_row: bool,
    ) -> Result<bool, CatalogError> {
        let from = self.standpoint(false, is_per_row);
        let mut has_changed =
            change_formula(element, |text| self.change.formula_after(text, from))?;
        for child in &mut element.children {
            has_changed |= self.follow_from_afar(child, is_per_row)?;
        }
        Ok(has_changed)
    }

    pub(super) fn anchor(&self, areas: &[Area]) -> Anchor {
        let survivor = |area: &Area| {
            let row = (area.top..=area.bottom).find(|&row| self.change.row_after(row).is_some())?;
            Some(Place {
                row,
                ..area.first()
            })
        };
        let old = areas.first().map(|area| area.first()).unwrap_or_default();
        [old, areas.iter().find_map(survivor).unwrap_or(old)]
    }

    /// Brings the ranges and formulas in an element up to date, and says if anything is left of it.
    pub(super) fn follow(
        &self,
        element: &mut Element,
        mut anchor: Anchor,
    ) -> Result<bool, CatalogError> {
        if let Some(old) = areas_of(element) {
            let is_beside = old[0].top == self.change.row && !self.change.owns(old[0].left);
            if is_beside && self.change.takes_out() && is_among(element, ATTACHED) {
                self.cannot_follow(format_args!(
                    "the note or link of {} beside the list",
                    old[0]
                ))?;
            }
            anchor = self.anchor(&old);
            let new: Vec<_> = old
                .iter()
                .filter_map(|&area| self.area_after(element, area))
                .collect();
            if new.is_empty() {
                element.children.clear();
                return Ok(false);
            }
            if new != old {
                set_areas(element, &new);
            }
        }
        change_formula(element, |text| {
            let text = formula::copy(text, anchor[0], anchor[1]);
            self.change
                .formula_after(&text, self.standpoint(true, true))
        })?;
        retain(element, |child| self.follow(child, anchor))
    }

    fn area_after(&self, element: &Element, area: Area) -> Option<Area> {
        let change = self.change;
        if is_among(element, ATTACHED) {
            let is_own =
                area.top == change.row && area.bottom == change.row && change.owns(area.left);
            return change
                .area_after(area, false)
                .filter(|_| !(is_own && change.takes_out()));
        }
        if element.is("mergeCell") {
            return change
                .area_after(area, false)
                .filter(|area| area.first() != area.last());
        }
        // An inserted row has the rules of the row above. A free one may have its own.
        let is_inherited = change.action == Action::Insert && area.bottom > change.header;
        let grows = change.spans_list(area)
            || (change.adjoins(area) && (is_inherited || element.is("autoFilter")));
        change.area_after(area, grows)
    }
}

/// Keeps the children that `is_left` says so of, and says if the element is left itself.
pub(super) fn retain(
    element: &mut Element,
    mut is_left: impl FnMut(&mut Element) -> Result<bool, CatalogError>,
) -> Result<bool, CatalogError> {
    let before = element.children.len();
    for mut child in std::mem::take(&mut element.children) {
        if is_left(&mut child)? {
            element.children.push(child);
        }
    }
    if element.children.len() < before {
        element.recount();
    }
    // Excel takes an empty list for damage.
    Ok(before == 0 || !element.children.is_empty())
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
fn change_formula(
    element: &mut Element,
    change: impl Fn(&str) -> Option<String>,
) -> Result<bool, CatalogError> {
    let attribute = match element.name() {
        // With an ID, the link leads to another file.
        "hyperlink" if element.get("id").is_none() => Some("location"),
        "cfvo" => Some("val"),
        _ if is_among(element, FORMULAS) => None,
        _ => return Ok(false),
    };
    let old = attribute.map_or(element.text.as_str().into(), |name| {
        element.get(name).unwrap_or_default()
    });
    let new = change(&old).ok_or_else(|| {
        in_the_way(format_args!(
            "the reference {old:.60} of a chart, a rule or a link"
        ))
    })?;
    let has_changed = new != old;
    match attribute {
        Some(name) if has_changed => element.set(name, new),
        Some(_) => {}
        None => element.text = new,
    }
    Ok(has_changed)
}

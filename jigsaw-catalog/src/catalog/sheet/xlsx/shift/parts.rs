//! The other parts of a workbook that speak of the changed worksheet's cells.

use std::{collections::BTreeSet, string::String, vec::Vec};

use super::ranges::retain;
use super::{Departure, Shift};
use crate::catalog::CatalogError;
use crate::catalog::sheet::change::in_the_way;
use crate::catalog::sheet::formula::{self, Mention};
use crate::catalog::sheet::place::Area;
use crate::catalog::sheet::structure::Table;
use crate::catalog::sheet::xlsx::draft::Draft;
use crate::catalog::sheet::xlsx::element::Element;
use crate::catalog::sheet::xlsx::parser::CELL_BYTES;
use crate::catalog::sheet::xlsx::tables::StoredTable;

/// The ends of the content types of parts whose references are not followed.
const UNFOLLOWED: [(&str, &str); 3] = [
    (".pivotCacheDefinition+xml", "a pivot table"),
    (".controlproperties+xml", "a tick box or another control"),
    (".chartex+xml", "a chart of a newer kind"),
];

impl Shift<'_> {
    pub(super) fn other_parts(
        &self,
        draft: &mut Draft,
        departure: &Departure,
    ) -> Result<(), CatalogError> {
        let book = self.book;
        for (ending, what) in UNFOLLOWED {
            for path in draft.package.of_type(ending)? {
                let root = draft.package.element(&path)?;
                if root
                    .descendants()
                    .into_iter()
                    .any(|element| self.is_named_in(element))
                {
                    self.cannot_follow(what)?;
                }
            }
        }
        draft.change(&book.path, |root| match root.child_mut("definedNames") {
            Some(names) => names
                .children
                .iter_mut()
                .try_for_each(|name| self.follow_name(name)),
            None => Ok(()),
        })?;
        for (tab, about) in book.tabs.iter().enumerate() {
            for stored in StoredTable::all_of(&mut draft.package, &about.path)? {
                draft.change(&stored.path, |root| {
                    if tab == self.tab {
                        self.follow_table(stored.table, root)
                    } else {
                        self.follow_from_afar(root, true).map(drop)
                    }
                })?;
            }
        }
        for path in draft.package.of_type(".chart+xml")? {
            draft.change(&path, |root| self.follow_from_afar(root, false))?;
        }
        // Excel's list of the cells with formulas is damage if it is wrong, and made afresh if it is gone.
        let links = draft.package.relationships(&book.path)?;
        let of_kind =
            |ending: &'static str| links.iter().filter(move |link| link.kind.ends_with(ending));
        draft.unlink(
            &book.path,
            &Vec::from_iter(of_kind("calcChain").map(|link| link.id.clone())),
        )?;
        // The cells of a macro sheet are not read, and may have any of the strings.
        let has_macro_sheets = of_kind("Macrosheet").next().is_some();
        if has_macro_sheets {
            self.cannot_follow("a macro sheet")?;
        }
        match draft.package.related(&book.path, "sharedStrings")?.pop() {
            Some(path) if self.change.takes_out() && !has_macro_sheets => {
                blank_strings(draft, &path, &departure.strings)
            }
            _ => Ok(()),
        }
    }

    fn is_named_in(&self, element: &Element) -> bool {
        let from = self.standpoint(false, false);
        let formulas =
            ["fmlaLink", "fmlaRange", "fmlaTxbx"].map(|name| element.get(name).unwrap_or_default());
        let mut mentions = formulas
            .iter()
            .map(|text| &**text)
            .chain([&*element.text])
            .flat_map(formula::mentions);
        from.reaches(element.get("sheet").as_deref())
            || mentions.any(|mention| matches!(mention, Mention::Cells { worksheet, .. } if from.reaches(worksheet.as_deref())))
    }

    fn follow_name(&self, name: &mut Element) -> Result<(), CatalogError> {
        let (from, mut is_broken) = (self.standpoint(false, true), false);
        name.text = formula::rewrite(&name.text, |worksheet, reference| {
            // Without `$`, a name means rows near the cell that uses it.
            if !from.reaches(worksheet) || !reference.has_fixed_rows() {
                return Some(reference);
            }
            let moved = self.change.reference_after(reference, from);
            is_broken |= moved.is_none();
            moved
        });
        if is_broken {
            return Err(in_the_way(format_args!(
                "the name {:?}",
                name.get("name").unwrap_or_default()
            )));
        }
        Ok(())
    }

    fn follow_table(&self, mut table: Table, root: &mut Element) -> Result<(), CatalogError> {
        let (change, anchor) = (self.change, self.anchor(&[table.body()]));
        let grows = !table.has_totals && change.adjoins(table.area);
        let area = change
            .area_after(table.body(), false)
            .and(change.area_after(table.area, grows));
        table.area = area.ok_or_else(|| in_the_way("a table that has no other row"))?;
        retain(root, |child| self.follow(child, anchor))?;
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
        Ok(())
    }
}

/// Empties the shared strings that are not in use. The others keep their numbers.
fn blank_strings(
    draft: &mut Draft,
    path: &str,
    in_use: &BTreeSet<usize>,
) -> Result<(), CatalogError> {
    let mut package = draft.package.clone();
    let ((mut parser, root), mut out, mut number) = (package.parse(path)?, String::new(), 0);
    draft.start(path)?;
    root.write_start(&mut out);
    while let Some(mut item) = parser.open()? {
        parser.fill(&mut item, CELL_BYTES)?;
        if item.is("si") && !in_use.contains(&number) {
            item.children = [item.relative("t")].into();
        }
        number += usize::from(item.is("si"));
        item.write(&mut out);
        draft.pour(&mut out)?;
    }
    root.write_end(&mut out);
    draft.pour(&mut out)
}

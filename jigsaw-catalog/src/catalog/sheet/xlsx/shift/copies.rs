//! The copies that a workbook keeps of its cells. Those of a row that is taken out go with it.

use std::{collections::BTreeSet, string::String};

use super::Shift;
use crate::catalog::CatalogError;
use crate::catalog::sheet::change::RowChange;
use crate::catalog::sheet::grid::Sheet;
use crate::catalog::sheet::xlsx::draft::Draft;
use crate::catalog::sheet::xlsx::element::Element;
use crate::catalog::sheet::xlsx::strings::decode;
use crate::catalog::sheet::xlsx::tables::StoredTable;

/// The ends of the content types of the parts, other than worksheets, whose copies can be dropped.
const COPYING: [&str; 6] = [
    ".chart+xml",
    ".chartex+xml",
    ".chartshapes+xml",
    ".drawing+xml",
    ".table+xml",
    ".namedsheetviews+xml",
];

/// The texts that leave their column with a row, in lower case.
pub(super) fn departing_texts(sheet: &Sheet, change: &RowChange) -> BTreeSet<String> {
    let is_last = |&(column, text): &(usize, &str)| {
        let mut others = (change.header + 1..sheet.rows()).filter(|&row| row != change.row);
        change.owns(column) && others.all(|row| sheet.text(row, column) != text)
    };
    let cells = change
        .takes_out()
        .then(|| sheet.cells(change.row))
        .into_iter()
        .flatten();
    cells
        .filter(is_last)
        .map(|(_, text)| text.to_lowercase())
        .collect()
}

impl Shift<'_> {
    /// Drops the copies outside the worksheets, or refuses if one must stay.
    pub(super) fn drop_copies(&self, draft: &mut Draft) -> Result<(), CatalogError> {
        let refuse = |what: &str| Err(CatalogError::KeptCopy { what: what.into() });
        if !draft
            .package
            .related(&self.book.path, "powerPivotData")?
            .is_empty()
        {
            return refuse("the workbook's data model");
        }
        for path in draft.package.of_type(".pivotCacheDefinition+xml")? {
            let root = draft.package.element(&path)?;
            let source = root.list("cacheSource").first();
            if !source.map_or(Ok(false), |source| self.is_untouched(draft, source))? {
                return refuse("a pivot table");
            }
        }
        for ending in COPYING {
            for path in draft.package.of_type(ending)? {
                draft.change(&path, |root| {
                    self.forget(root);
                    Ok(())
                })?;
            }
        }
        Ok(())
    }

    /// Whether a pivot table is known to draw on another file, or on a worksheet where nothing changes.
    fn is_untouched(&self, draft: &mut Draft, source: &Element) -> Result<bool, CatalogError> {
        let mut tab = source.get("sheet").and_then(|name| self.book.find(&name));
        if let Some(name) = source.get("name") {
            for (number, about) in self.book.tabs.iter().enumerate() {
                let tables = StoredTable::all_of(&mut draft.package, &about.path)?;
                tab = tab.or(tables
                    .iter()
                    .any(|table| table.is_called(&name))
                    .then_some(number));
            }
        }
        Ok(source.get("id").is_some()
            || tab.is_some_and(|tab| tab != self.tab && !self.stale.results.contains_key(&tab)))
    }

    /// Drops the copies within an element, and says if it is a filter's criterion of which nothing is left.
    pub(super) fn forget(&self, element: &mut Element) -> bool {
        let departs = |text: &str| self.departing.contains(&decode(text).trim().to_lowercase());
        let before = element.children.len();
        element.children.retain_mut(|child| !self.forget(child));
        // A spreadsheet makes a chart's cache afresh, unless its cells are in another file.
        if element
            .child("f")
            .is_some_and(|cells| !cells.text.contains('['))
        {
            let is_cache = |child: &Element| child.name().ends_with("Cache") || child.is("lvl");
            element.children.retain(|child| !is_cache(child));
        }
        // A text box or a label that shows a cell.
        if element.is("fld")
            && let Some(shown) = element.child_mut("t").filter(|shown| departs(&shown.text))
        {
            shown.text.clear();
        }
        match element.name() {
            "filter" | "customFilter" => {
                let is_bound = element
                    .get("operator")
                    .is_some_and(|operator| operator.contains("Than"));
                !is_bound
                    && element
                        .get("val")
                        .is_some_and(|value| departs(value.trim_matches('*')))
            }
            "filters" | "customFilters" | "filterColumn" => {
                before > 0 && element.children.is_empty() && !element.flag("blank")
            }
            _ => false,
        }
    }
}

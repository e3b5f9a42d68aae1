//! The tables of a worksheet, as their parts describe them.

use std::{string::String, vec::Vec};

use super::element::Element;
use super::package::Package;
use super::strings::decode;
use crate::catalog::CatalogError;
use crate::catalog::sheet::formula::TablePart;
use crate::catalog::sheet::place::Area;
use crate::catalog::sheet::structure::Table;

pub(super) struct StoredTable {
    pub(super) path: String,
    pub(super) root: Element,
    pub(super) table: Table,
}

impl StoredTable {
    pub(super) fn all_of(
        package: &mut Package,
        worksheet: &str,
    ) -> Result<Vec<Self>, CatalogError> {
        let mut all = Vec::new();
        for path in package.related(worksheet, "table")? {
            let root = package.element(&path)?;
            if let Some(area) = root.get("ref").and_then(|name| Area::parse(&name)) {
                let table = Table {
                    area,
                    has_header: root.number("headerRowCount") != Some(0),
                    has_totals: root.number("totalsRowCount").is_some_and(|count| count > 0),
                };
                all.push(Self { path, root, table });
            }
        }
        Ok(all)
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        (self.root.get("displayName")).is_some_and(|own| own.to_lowercase() == name.to_lowercase())
    }

    /// At least the cells that a formula in `row` means by a part of this table.
    pub(super) fn area_of(&self, part: &TablePart, row: usize) -> Area {
        let mut area = self.table.area;
        let position = |name: &String| {
            let is_named = |column: &Element| {
                (column.get("name"))
                    .is_some_and(|own| decode(&own).to_lowercase() == decode(name).to_lowercase())
            };
            Some(area.left + self.root.list("tableColumns").iter().position(is_named)?)
        };
        let ends =
            (part.columns.first().and_then(position)).zip(part.columns.last().and_then(position));
        if let Some((first, last)) = ends {
            (area.left, area.right) = (first.min(last), first.max(last));
        }
        if part.is_own_row {
            (area.top, area.bottom) = (row, row);
        } else if !part.has_keyword {
            area = Area {
                left: area.left,
                right: area.right,
                ..self.table.body()
            };
        }
        area
    }
}

//! The rows and cells of every worksheet.

use std::{format, string::String, vec::Vec};

use super::{Departure, Shift, lost_links};
use crate::catalog::CatalogError;
use crate::catalog::sheet::change::{Action, in_the_way};
use crate::catalog::sheet::limit::Limit;
use crate::catalog::sheet::place::Place;
use crate::catalog::sheet::xlsx::draft::Draft;
use crate::catalog::sheet::xlsx::rows::{Item, StoredCell, StoredRow};

/// In points.
const USUAL_HEIGHT: f64 = 15.0;

impl Shift<'_> {
    pub(super) fn worksheets(&self, draft: &mut Draft) -> Result<Departure, CatalogError> {
        let mut departure = Departure {
            height: USUAL_HEIGHT,
            ..Departure::default()
        };

        for (tab, about) in self.book.tabs.iter().enumerate() {
            let (is_home, mut new_row, mut links) = (tab == self.tab, None, Vec::new());
            draft.rewrite_worksheet(&about.path, |mut item, out| {
                let (mut has_changed, mut is_left) = (is_home, true);
                match &mut item {
                    Item::Other(element) if is_home => {
                        if let Some(height) = element.get("defaultRowHeight") {
                            departure.height = height.parse().unwrap_or(USUAL_HEIGHT);
                        }
                        if self.change.takes_out() {
                            self.forget(element);
                        }
                        links.extend(lost_links(element, |element| {
                            self.follow_feature(element).map(|kept| is_left = kept)
                        })?);
                    }
                    Item::Other(element) => has_changed = self.follow_from_afar(element, true)?,
                    Item::Row(row) => {
                        if is_home {
                            is_left = self.own_row(row, &mut new_row, &mut departure, out)?;
                        }
                        for cell in row.cells.iter_mut().filter(|_| is_left) {
                            has_changed |= self.follow_cell(tab, cell)?;
                            departure.strings.extend(cell.string());
                            departure.rich_values.extend(cell.element.number("vm"));
                        }
                    }
                    Item::RowsEnd(_) => new_row.take().iter().for_each(|row| row.write(out)),
                    Item::RowsStart(_) => {}
                }
                if is_left {
                    item.write(out);
                }
                Ok(has_changed)
            })?;
            draft.unlink(&about.path, &links)?;
        }

        Ok(departure)
    }

    /// Moves or empties a row, and says if it is left. `new_row` waits for its turn to be written.
    fn own_row(
        &self,
        row: &mut StoredRow,
        new_row: &mut Option<StoredRow>,
        departure: &mut Departure,
        out: &mut String,
    ) -> Result<bool, CatalogError> {
        let (change, index) = (self.change, row.index);
        match new_row.take() {
            Some(mut styled) if change.action == Action::Fill && index == change.row => {
                styled
                    .cells
                    .retain(|cell| row.cell(cell.place.column).is_none());
                row.cells.append(&mut styled.cells);
                row.cells.sort_by_key(|cell| cell.place);
            }
            waiting => waiting.iter().for_each(|row| row.write(out)),
        }
        if !change.takes_out() && index + 1 == change.row && index > change.header {
            *new_row = Some(self.styled_like(row));
        }
        if change.takes_out() && index == change.row {
            departure.height = row.height().unwrap_or(departure.height);
            for cell in &mut row.cells {
                let Place { row, column } = cell.place;
                if cell.array.is_some() {
                    self.cannot_follow(format_args!("the array formula in {}", cell.place))?;
                }
                if change.moves_rows()
                    || (change.owns(column) && self.sheet.is_own_value(row, column))
                {
                    cell.forget_value();
                    cell.element.children.clear();
                    cell.element.remove("cm");
                    cell.formula = None;
                }
            }
        }
        // A sheet's own rows are within the limit, so one that is pushed past it is empty.
        let moved = change
            .row_after(index)
            .filter(|&moved| moved < Limit::ROWS.most);
        row.element.set("r", moved.unwrap_or(index) + 1);
        Ok(moved.is_some())
    }

    /// An empty row for the list, with the looks of the one above it.
    fn styled_like(&self, above: &StoredRow) -> StoredRow {
        let (index, mut element) = (self.change.row, above.element.clone());
        if above.is_hidden() {
            ["hidden", "ht", "customHeight"]
                .into_iter()
                .for_each(|name| element.remove(name));
        }
        element.remove("collapsed");
        let own = above
            .cells
            .iter()
            .filter(|cell| self.change.owns(cell.place.column));
        let cells = own.filter_map(|cell| {
            let place = Place {
                row: index,
                ..cell.place
            };
            let element = cell
                .element
                .relative("c")
                .with("r", place)
                .with("s", cell.element.number("s")?);
            Some(StoredCell {
                place,
                element,
                formula: None,
                array: None,
            })
        });
        StoredRow {
            index,
            element: element.with("r", index + 1),
            cells: cells.collect(),
        }
    }

    /// Brings a cell's address and formula up to date, and says if that made a difference.
    fn follow_cell(&self, tab: usize, cell: &mut StoredCell) -> Result<bool, CatalogError> {
        let (change, is_stale, is_home) =
            (self.change, self.stale.forget(tab, cell), tab == self.tab);
        let (old_place, mut place) = (cell.place, cell.place);
        let name = || format!("{}!{old_place}", self.book.tabs[tab].name);
        let mut from = self.standpoint(false, false);
        if is_home {
            from = self.sheet.standpoint(from.worksheet, change, place);
            place.row = change.row_after(place.row).unwrap_or(place.row);
            cell.element.set("r", place);
        }
        let (Some(old), Some(stored)) = (&cell.formula, cell.element.child_mut("f")) else {
            return Ok(is_stale);
        };
        let new = change
            .cell_formula_after(old, from)
            .ok_or_else(|| in_the_way(format_args!("the formula in {}", name())))?;
        match stored.get("t").as_deref() {
            kind if cell.array.is_some() || kind == Some("dataTable") => {
                let last = cell.array.map_or(old_place.row, |area| area.bottom);
                if new != *old || (is_home && (last >= change.row || kind != Some("array"))) {
                    self.cannot_follow(format_args!("the array formula in {}", name()))?;
                }
                return Ok(is_stale);
            }
            Some("array") => stored.set("ref", place),
            // Cells that shared a formula may no longer have the same one.
            _ => ["t", "si", "ref"]
                .into_iter()
                .for_each(|name| stored.remove(name)),
        }
        let has_changed = new != *old;
        stored.text = new;
        Ok(is_stale || has_changed)
    }
}

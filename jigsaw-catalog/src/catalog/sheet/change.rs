//! One row that comes or goes, and where that takes the cells and references around it.

use std::{
    fmt::Display,
    string::{String, ToString},
    vec::Vec,
};

use super::cell::Kind;
use super::formula::{self, Mention, Reference};
use super::grid::{Row, Sheet};
use super::limit::Limit;
use super::place::{Area, Place};
use crate::catalog::CatalogError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Action {
    /// As a spreadsheet's Insert Row.
    Insert,
    /// A free row joins the list, and nothing moves.
    Fill,
    /// As a spreadsheet's Delete Row.
    Remove,
    /// A row loses its own values, and nothing moves.
    Empty,
}

#[derive(Clone, Debug)]
pub(in crate::catalog) struct RowChange {
    pub(in crate::catalog) action: Action,
    pub(in crate::catalog) row: usize,
    pub(in crate::catalog) header: usize,
    /// The list's own columns, in order.
    pub(in crate::catalog) columns: Vec<usize>,
    /// The list's first row, if the row is a new one at its end.
    pub(in crate::catalog) list_top: Option<usize>,
}

/// Where a formula stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standpoint<'a> {
    /// The name of the worksheet that changes.
    pub(super) worksheet: &'a str,
    /// Whether the formula is on that worksheet.
    pub(super) is_home: bool,
    /// Whether it is worked out for each row, so that only a range with `$` can be a total.
    pub(super) is_per_row: bool,
}

impl Standpoint<'_> {
    /// Whether a reference that names this worksheet, or none, means the one that changes.
    pub(super) fn reaches(self, named: Option<&str>) -> bool {
        named.map_or(self.is_home, |name| {
            name.to_lowercase() == self.worksheet.to_lowercase()
        })
    }
}

/// The refusal to move rows past something.
pub(in crate::catalog) fn in_the_way(what: impl Display) -> CatalogError {
    CatalogError::InTheWay {
        what: what.to_string(),
    }
}

impl RowChange {
    pub(in crate::catalog) fn moves_rows(&self) -> bool {
        matches!(self.action, Action::Insert | Action::Remove)
    }

    pub(in crate::catalog) fn takes_out(&self) -> bool {
        matches!(self.action, Action::Remove | Action::Empty)
    }

    /// Where a row goes, unless it is the one removed.
    pub(in crate::catalog) fn row_after(&self, row: usize) -> Option<usize> {
        match self.action {
            Action::Insert => Some(row + usize::from(row >= self.row)),
            Action::Remove => (row != self.row).then(|| row - usize::from(row > self.row)),
            Action::Fill | Action::Empty => Some(row),
        }
    }

    pub(in crate::catalog) fn owns(&self, column: usize) -> bool {
        self.columns.binary_search(&column).is_ok()
    }

    /// Whether an area ends right above a new row, in the list's columns.
    pub(super) fn adjoins(&self, area: Area) -> bool {
        let first = self.columns.partition_point(|&column| column < area.left);
        !self.takes_out()
            && area.bottom + 1 == self.row
            && self
                .columns
                .get(first)
                .is_some_and(|&column| column <= area.right)
    }

    /// Whether an area runs down the whole list, and ends right above its new row.
    pub(super) fn spans_list(&self, area: Area) -> bool {
        self.adjoins(area) && self.list_top.is_some_and(|top| area.top <= top)
    }

    /// Where an area goes, unless nothing is left of it. One that `grows` takes in the new row.
    pub(super) fn area_after(&self, area: Area, grows: bool) -> Option<Area> {
        let top = self.row_after(area.top).unwrap_or(area.top);
        let bottom = match self.row_after(area.bottom) {
            _ if grows => self.row,
            // A range to the end of the sheet stays one.
            _ if area.bottom + 1 >= Limit::ROWS.most => area.bottom,
            moved => moved.or(self.row.checked_sub(1))?,
        };
        (top <= bottom).then_some(Area {
            top,
            bottom,
            ..area
        })
    }

    /// As a spreadsheet would change it, except that a total over the list takes in a new row.
    pub(super) fn reference_after(
        &self,
        mut reference: Reference,
        from: Standpoint<'_>,
    ) -> Option<Reference> {
        let area = reference.area();
        let is_total = reference.is_range
            && self.spans_list(area)
            && (area.top < area.bottom || area.left == area.right)
            && (reference.has_fixed_rows() || !from.is_per_row);
        if let (Some(first), Some(last)) = (&mut reference.first.row, &mut reference.last.row) {
            let moved = self.area_after(area, is_total)?;
            let (top, bottom) = if first.index <= last.index {
                (first, last)
            } else {
                (last, first)
            };
            (top.index, bottom.index) = (moved.top, moved.bottom);
        }
        Some(reference)
    }

    /// A formula after the change, unless it would lose cells, or names them in a way that no
    /// spreadsheet follows.
    pub(super) fn formula_after(&self, text: &str, from: Standpoint<'_>) -> Option<String> {
        if self.pairs_list_with_other_cells(text, from) {
            return Self {
                list_top: None,
                ..self.clone()
            }
            .formula_after(text, from);
        }
        let mut is_broken = self.moves_rows()
            && formula::mentions(text).any(|mention| match mention {
                Mention::Cells {
                    worksheet: Some(name),
                    reference,
                    ..
                } => name.contains(':') && reference.area().bottom >= self.row,
                _ => false,
            });
        let moved = formula::rewrite(text, |worksheet, reference| {
            if !from.reaches(worksheet) {
                return Some(reference);
            }
            let moved = self.reference_after(reference, from);
            is_broken |= moved.is_none();
            moved
        });
        (!is_broken).then_some(moved)
    }

    /// Whether a formula such as `SUMPRODUCT(B2:B4,H7:H9)` needs the list to keep its length.
    fn pairs_list_with_other_cells(&self, text: &str, from: Standpoint<'_>) -> bool {
        let (mut has_pairs, mut heights) = (false, [Vec::new(), Vec::new()]);
        for mention in formula::mentions(text).take_while(|_| self.list_top.is_some()) {
            match mention {
                Mention::Function(name) => {
                    has_pairs |= name == "SUMPRODUCT" || name.ends_with("IFS");
                }
                Mention::Cells {
                    worksheet,
                    reference,
                    ..
                } if reference.is_range => {
                    let area = reference.area();
                    let is_list = from.reaches(worksheet.as_deref()) && self.spans_list(area);
                    heights[usize::from(is_list)].push(area.bottom - area.top);
                }
                _ => {}
            }
        }
        has_pairs && heights[0].iter().any(|height| heights[1].contains(height))
    }

    /// As [`formula_after`](Self::formula_after), for a cell. `INDIRECT` names its cells in text,
    /// which stays as it is while they move.
    pub(super) fn cell_formula_after(&self, text: &str, from: Standpoint<'_>) -> Option<String> {
        let is_indirect = |mention| matches!(mention, Mention::Function(name) if name.eq_ignore_ascii_case("INDIRECT"));
        self.formula_after(text, from)
            .filter(|_| !(self.moves_rows() && formula::mentions(text).any(is_indirect)))
    }
}

impl Sheet {
    /// Where the formula of one of this sheet's cells stands.
    pub(super) fn standpoint<'a>(
        &self,
        worksheet: &'a str,
        change: &RowChange,
        Place { row, column }: Place,
    ) -> Standpoint<'a> {
        let is_listed = change.owns(column)
            && change
                .list_top
                .is_some_and(|top| (top..change.row).contains(&row));
        // A range that ends in its own row is a running one, unless the row above has it too.
        let may_run = || row + 1 == change.row && !self.reaches_row(row - 1, column, row);
        Standpoint {
            worksheet,
            is_home: true,
            is_per_row: is_listed && (may_run() || self.is_filled_down(row, column)),
        }
    }

    /// Whether emptying a row takes this cell's content. Formulas that use other cells stay, and
    /// so does a value that other rows share.
    pub(in crate::catalog) fn is_own_value(&self, row: usize, column: usize) -> bool {
        !self.is_derived(row, column)
            && self
                .merge(row, column)
                .is_none_or(|area| area.top == area.bottom)
    }

    /// Changes a row of a text file. After an error nothing has changed.
    pub(in crate::catalog) fn change_row(
        &mut self,
        change: &RowChange,
    ) -> Result<(), CatalogError> {
        let mut rewritten = Vec::new();
        for row in (0..self.rows()).take_while(|_| self.has_formulas) {
            for column in self.used(row).filter(|_| change.row_after(row).is_some()) {
                let place = Place { row, column };
                let Some(old) = self.formula(row, column) else {
                    continue;
                };
                let new = change
                    .cell_formula_after(old, self.standpoint("", change, place))
                    .ok_or_else(|| in_the_way(format_args!("the formula in {place}")))?;
                rewritten.extend((new != old).then_some((place, new)));
            }
        }
        for (place, formula) in rewritten {
            self.put_formula(place, &formula);
        }
        let row = change.row;
        self.extend_to(row + usize::from(change.action != Action::Insert));
        match change.action {
            Action::Insert => self.rows.insert(row, Row::default()),
            Action::Remove => drop(self.rows.remove(row)),
            Action::Fill => {}
            Action::Empty => {
                let is_own =
                    |&column: &usize| change.owns(column) && self.is_own_value(row, column);
                for column in self.used(row).filter(is_own).collect::<Vec<_>>() {
                    self.rows[row].cells.retain(|cell| cell.column() != column);
                    self.set(row, column, Kind::Text, "");
                }
            }
        }
        Ok(())
    }
}

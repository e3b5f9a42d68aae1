//! The formulas in a sheet's cells.

use super::{Mention, Reference, copy, mentions, origin};
use crate::catalog::sheet::cell::{Cell, Kind, Origin, Span};
use crate::catalog::sheet::grid::Sheet;
use crate::catalog::sheet::place::Place;

impl Sheet {
    /// A cell's formula, without its `=`.
    pub(in crate::catalog::sheet) fn formula(&self, row: usize, column: usize) -> Option<&str> {
        let cell = Some(self.cell(row, column)).filter(|cell| cell.is_formula())?;
        if self.is_typed {
            Some(self.slice(*self.formulas.get(&Place { row, column })?))
        } else {
            self.slice(cell.text).strip_prefix('=')
        }
    }

    /// Whether this is a formula that sums up or counts other rows, and uses nothing of its own.
    pub(in crate::catalog) fn is_summary(&self, row: usize, column: usize) -> bool {
        self.cell(row, column).origin() == Origin::Summary
    }

    /// Whether a cell's value comes from other cells, unlike that of `=7*7` or `=TRUE()`.
    pub(in crate::catalog) fn is_derived(&self, row: usize, column: usize) -> bool {
        let uses_cells = |mention| match mention {
            Mention::Cells { .. } | Mention::Table { .. } => true,
            Mention::Function(name) => name.eq_ignore_ascii_case("ROW"),
            Mention::Name(_) => false,
        };
        self.is_formula(row, column)
            && self
                .formula(row, column)
                .is_none_or(|text| mentions(text).any(uses_cells))
    }

    /// Whether a formula is a copy of the one above or below it.
    pub(in crate::catalog) fn is_filled_down(&self, row: usize, column: usize) -> bool {
        (row > 0 && self.continues(row - 1, column)) || self.continues(row, column)
    }

    /// Whether a formula names this row among its cells, or names a table.
    pub(in crate::catalog) fn reaches_row(&self, row: usize, column: usize, wanted: usize) -> bool {
        mentions(self.formula(row, column).unwrap_or_default()).any(|mention| match mention {
            Mention::Cells { reference, .. } => {
                (reference.area().top..=reference.area().bottom).contains(&wanted)
            }
            other => matches!(other, Mention::Table { .. }),
        })
    }

    /// Whether this is a formula that no spreadsheet has worked out, as any in a text file is.
    pub(in crate::catalog) fn lacks_result(&self, row: usize, column: usize) -> bool {
        self.is_formula(row, column) && self.kind(row, column) == Kind::Untyped
    }

    /// Gives an empty cell the formula that runs down its column. The formula of a list's only row
    /// counts as one, unless it sums up other rows.
    pub(in crate::catalog) fn fill_down(&mut self, row: usize, column: usize, is_second: bool) {
        let (above, place) = (row - 1, Place { row, column });
        let runs_down =
            self.is_filled_down(above, column) || (is_second && !self.is_summary(above, column));
        let is_empty = !self.is_formula(row, column) && self.text(row, column).is_empty();
        if runs_down
            && is_empty
            && self.is_derived(above, column)
            && !self.is_covered(row, column)
            && let Some(model) = self.formula(above, column)
        {
            let formula = copy(model, Place { row: above, column }, place);
            // A range down to a fixed last row, such as `B4:B$4`, has no next step.
            let is_upside_down = |mention| matches!(mention, Mention::Cells { reference: Reference { first, last, .. }, .. } if first.row.map(|row| row.index) > last.row.map(|row| row.index));
            if !mentions(&formula).any(is_upside_down) {
                self.put_formula(place, &formula);
            }
        }
    }

    pub(in crate::catalog::sheet) fn put_formula(&mut self, place: Place, formula: &str) {
        let text = if self.is_typed {
            let span = self.store(formula);
            self.formulas.insert(place, span);
            Span::default()
        } else {
            self.store(format_args!("={formula}"))
        };
        let cell = Cell::new(place.column, Kind::Untyped, text, origin(formula, place));
        self.put(place.row, cell.edited());
    }

    /// Whether the cell below this one has a copy of its formula.
    fn continues(&self, row: usize, column: usize) -> bool {
        let [from, to] = [row, row + 1].map(|row| Place { row, column });
        let both = self.formula(row, column).zip(self.formula(row + 1, column));
        both.is_some_and(|(own, below)| copy(own, from, to) == below)
    }
}

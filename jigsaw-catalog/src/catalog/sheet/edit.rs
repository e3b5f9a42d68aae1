//! Changing a sheet's cells, with care for its formulas and merges.

use std::{collections::BTreeSet, fmt::Display, string::ToString};

use super::cell::{Cell, Kind, Origin};
use super::grid::{Row, Sheet};
use super::limit::Limit;
use super::place::Place;
use crate::catalog::CatalogError;

impl Sheet {
    /// Refuses a cell that [`set`](Self::set) would leave alone, or that other rows share.
    pub(in crate::catalog) fn check_writable(
        &self,
        row: usize,
        column: usize,
    ) -> Result<(), CatalogError> {
        let cell = Place { row, column }.to_string();
        match self.merge(row, column) {
            Some(area) if area.top < area.bottom || self.is_covered(row, column) => {
                Err(CatalogError::MergedCell {
                    cell,
                    merge: area.to_string(),
                })
            }
            _ if self.is_formula(row, column) => Err(CatalogError::FormulaCell { cell }),
            _ => Ok(()),
        }
    }

    /// The first column at or after `from` with no value, formula or merge from `header` down.
    /// A hidden one is the last resort, and is then shown.
    pub(in crate::catalog) fn free_column(
        &mut self,
        header: usize,
        from: usize,
    ) -> Result<usize, CatalogError> {
        let mut is_free = std::vec![true; Limit::COLUMNS.most];
        let merged = self.merges.iter().filter(|area| area.bottom >= header);
        let merged: BTreeSet<_> = merged.map(|area| (area.left, area.right)).collect();
        let used = self.used_columns(header).into_iter().map(|at| (at, at));
        for (left, right) in used.chain(merged) {
            if let Some(taken) = is_free.get_mut(left..=right) {
                taken.fill(false);
            }
        }
        let mut free = (from..is_free.len()).filter(|&column| is_free[column]);
        let visible = free.clone().find(|&column| !self.is_hidden_column(column));
        let column = (visible.or_else(|| free.next())).ok_or(Limit::COLUMNS.exceeded())?;
        self.hidden_columns.remove(&column);
        Ok(column)
    }

    /// Writes a value, unless the cell has a formula or is covered by a merge.
    pub(in crate::catalog) fn set(
        &mut self,
        row: usize,
        column: usize,
        kind: Kind,
        value: impl Display,
    ) {
        if self.is_formula(row, column) || self.is_covered(row, column) {
            return;
        }
        let cell = Cell::new(column, kind, self.store(value), Origin::Typed).edited();
        self.put(row, cell);
        if let Some(area) = self.merge(row, column) {
            self.repeat_down(area);
        }
    }

    /// Empties a cell, unless it has a formula or is covered by a merge.
    pub(in crate::catalog) fn clear(&mut self, row: usize, column: usize) {
        if !self.text(row, column).is_empty() {
            self.set(row, column, Kind::Text, "");
        }
    }

    /// The cells that differ from the file, in reading order.
    pub(super) fn edits(&self) -> impl Iterator<Item = Place> {
        self.rows
            .iter()
            .enumerate()
            .flat_map(|(row, Row { cells, .. })| {
                let edited = cells.iter().filter(|cell| cell.is_edited());
                edited.map(move |cell| Place {
                    row,
                    column: cell.column(),
                })
            })
    }

    /// Makes sure that the sheet has this many rows.
    pub(in crate::catalog) fn extend_to(&mut self, rows: usize) {
        self.rows.resize_with(self.rows().max(rows), Row::default);
    }
}

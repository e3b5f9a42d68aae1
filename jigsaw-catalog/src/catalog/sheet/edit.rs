//! Changing a sheet's cells and rows, with care for its formulas, merges and tables.

use std::{collections::BTreeSet, fmt::Display, string::ToString, vec::Vec};

use super::cell::{Cell, Kind, Origin};
use super::grid::{Row, Sheet};
use super::limit::Limit;
use super::place::{Area, Place, RowChange};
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
        let cell = Cell::new(column, kind, self.store(value), Origin::Edited);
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

    /// Makes room for a row that carries on from the one above it.
    pub(in crate::catalog) fn insert_row(&mut self, row: usize) {
        self.rows.resize_with(self.rows().max(row), Row::default);
        self.rows.insert(row, Row::default());
        self.record(RowChange::Inserted(row));
        let crossing = |area: &Area| area.top < row && row < area.bottom;
        for area in self.merges.iter().filter(crossing).collect::<Vec<_>>() {
            self.repeat_down(area);
        }
    }

    /// Takes a row out. A value that it shares with the rows below stays with them.
    /// A table cannot lose its only row, which is emptied instead.
    pub(in crate::catalog) fn remove_row(&mut self, row: usize) {
        if self
            .tables
            .iter()
            .any(|table| (table.body().top, table.body().bottom) == (row, row))
        {
            return (0..self.width(row)).for_each(|column| self.clear(row, column));
        }
        let starts_here = |area: &Area| area.top == row && row < area.bottom;
        for area in self.merges.iter().filter(starts_here).collect::<Vec<_>>() {
            if row + 1 < self.rows() {
                let cell = self.cell(row, area.left).with_origin(Origin::Edited);
                self.put(row + 1, cell);
            }
        }
        self.rows.remove(row);
        self.record(RowChange::Removed(row));
    }

    fn record(&mut self, change: RowChange) {
        self.changes.push(change);
        self.merges.follow(change);
        self.tables = self
            .tables
            .iter()
            .filter_map(|table| table.after(change))
            .collect();
    }
}

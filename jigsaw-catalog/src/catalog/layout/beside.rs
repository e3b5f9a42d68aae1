//! Which columns are the list's own, and which only stand beside it.

use std::vec::Vec;

use super::Role;
use super::columns::{Column, Layout};
use crate::Attribute;
use crate::catalog::sheet::Sheet;
use crate::catalog::text::meaning::Meaning;

impl Layout {
    pub(in crate::catalog) fn is_beside(&self, column: usize) -> bool {
        self.beside.binary_search(&column).is_ok()
    }

    /// The columns whose cells belong to the puzzle in their row, in order.
    pub(in crate::catalog) fn list_columns(&self) -> impl Iterator<Item = usize> {
        let columns = self.columns.iter().map(|column| column.index);
        columns.filter(|&column| !self.is_beside(column))
    }

    /// The cells of the list that the user wrote in a row.
    pub(in crate::catalog) fn own_cells<'a>(
        &'a self,
        sheet: &'a Sheet,
        row: usize,
    ) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        let is_ours = |column| {
            self.column(column)
                .is_some_and(|column| matches!(column.role, Role::Ours(_)))
        };
        sheet
            .cells(row)
            .filter(move |&(column, _)| !is_ours(column) && !self.is_beside(column))
    }

    /// Empty columns part the sheet into runs, and so does the title's header if it comes again.
    /// A run is the list's if it adds a column that we know, and another list if it repeats the
    /// title or the pieces. The columns of another list are forgotten.
    pub(super) fn set_apart(&mut self, sheet: &Sheet) {
        let header = |column: &Column| sheet.text(self.header, column.index);
        let title = self
            .columns
            .iter()
            .find(|column| column.meaning == Some(Meaning::Title));
        let repeats_title = |column: &Column| {
            title.is_some_and(|title| title.index < column.index && header(title) == header(column))
        };
        let is_ours = |column: &Column| matches!(column.role, Role::Ours(_));
        let (mut seen, mut foreign) = (Vec::new(), Vec::new());
        let mut last = None;
        for run in self
            .columns
            .chunk_by(|a, b| a.index + 1 == b.index && !repeats_title(b))
        {
            let is_new = |column: &Column| {
                column
                    .meaning
                    .is_some_and(|meaning| !seen.contains(&meaning))
            };
            let follows_gap = last
                .replace(run[run.len() - 1].index)
                .is_none_or(|last| last + 1 < run[0].index);
            let is_other_list = run.iter().any(|column| {
                (column.role == Role::Attribute(Attribute::Pieces) && !is_new(column))
                    || (follows_gap && repeats_title(column))
            });
            let is_own = !is_other_list
                && (!follows_gap || run.iter().any(|column| is_new(column) || is_ours(column)));
            // Version 0.1 added its columns right after another list.
            let is_completed = run.iter().any(is_ours);
            for column in run {
                let is_added =
                    is_ours(column) || (is_completed && is_new(column) && column.role != Role::Own);
                let is_named = !header(column).is_empty()
                    || column.role == Role::Overflow
                    || title.is_some_and(|title| column.index < title.index);
                if !(is_added || (is_own && is_named)) {
                    self.beside.push(column.index);
                    foreign.extend(is_other_list.then_some(column.index));
                }
            }
            if is_other_list {
                self.other_lists.push(run[0].index);
            } else {
                seen.extend(run.iter().filter_map(|column| column.meaning));
            }
        }
        self.columns
            .retain(|column| foreign.binary_search(&column.index).is_err());
    }
}

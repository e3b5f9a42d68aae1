//! Which rows below the header are puzzles.

use std::{collections::BTreeMap, format, vec::Vec};

use super::Layout;
use super::judge::{Judge, Reason, is_blank};
use super::label::mentions_mean;
use super::sums::Sum;
use crate::catalog::notice::{Notice, NoticeKind};
use crate::catalog::sheet::{Action, RowChange, Sheet};

/// More rows than this below the last totals are a section of the list.
pub(in crate::catalog) const LONGEST_FOOTER: usize = 10;

/// The rows that are singled out, by their indices.
#[derive(Clone, Debug, Default)]
pub(in crate::catalog) struct Rows(BTreeMap<usize, Reason>);

impl Rows {
    pub(in crate::catalog) fn survey(sheet: &Sheet, layout: &Layout) -> Self {
        let mut rows = Self::default();
        for row in layout.header + 1..sheet.rows() {
            if let Some(reason) = rows.judge(sheet, layout, row) {
                rows.0.insert(row, reason);
            }
        }

        for row in rows.footer(sheet, layout) {
            let is_used = |totals| {
                sheet
                    .used(row)
                    .any(|column| sheet.reaches_row(row, column, totals))
            };
            let follows_totals = rows.with(Reason::Totals).any(is_used);
            rows.0.insert(
                row,
                if follows_totals {
                    Reason::Totals
                } else {
                    Reason::Footer
                },
            );
        }
        rows
    }

    /// The few rows below the last totals that could be notes, or figures such as `Largest,2000`.
    fn footer(&self, sheet: &Sheet, layout: &Layout) -> Vec<usize> {
        let is_puzzle = &|row| self.is_puzzle(sheet, row);
        let Some(totals) = self.with(Reason::Totals).next_back() else {
            return Vec::new();
        };
        let below = (totals + 1..sheet.rows()).filter(|&row| is_puzzle(row));
        let is_footer = (layout.header + 1..totals).any(is_puzzle)
            && below.clone().nth(LONGEST_FOOTER).is_none();
        let judge = |row| Judge {
            sheet,
            layout,
            is_puzzle,
            row,
        };
        (below.filter(|&row| is_footer && judge(row).has_only_a_label())).collect()
    }

    pub(in crate::catalog) fn is_puzzle(&self, sheet: &Sheet, row: usize) -> bool {
        matches!(
            self.reason(row),
            None | Some(Reason::Doubted | Reason::Footer)
        ) && !is_blank(sheet, row)
    }

    pub(in crate::catalog) fn reason(&self, row: usize) -> Option<Reason> {
        self.0.get(&row).copied()
    }

    pub(in crate::catalog) fn with(
        &self,
        reason: Reason,
    ) -> impl DoubleEndedIterator<Item = usize> {
        (self.0.iter()).filter_map(move |(&row, &found)| (found == reason).then_some(row))
    }

    /// What a row would be taken for, given the rows above it.
    pub(in crate::catalog) fn judge(
        &self,
        sheet: &Sheet,
        layout: &Layout,
        row: usize,
    ) -> Option<Reason> {
        let is_puzzle = &|row| self.is_puzzle(sheet, row);
        Judge {
            sheet,
            layout,
            is_puzzle,
            row,
        }
        .reason()
    }

    /// The sums in rows of totals that are right, and that no formula keeps right.
    pub(in crate::catalog) fn typed_sums(&self, sheet: &Sheet, layout: &Layout) -> Vec<Sum> {
        // The mean of one figure is its sum too.
        let cells = (self.with(Reason::Totals))
            .filter(|&row| !sheet.cells(row).any(|(_, text)| mentions_mean(text)))
            .flat_map(|row| sheet.cells(row).map(move |(column, _)| (row, column)));
        cells
            .filter(|&(row, column)| !sheet.is_formula(row, column))
            .filter_map(|cell| Sum::find(sheet, layout, cell, |row| self.is_puzzle(sheet, row)))
            .collect()
    }

    /// Whether a puzzle could go into this row: it is free, and its formulas run down their columns.
    pub(in crate::catalog) fn can_take_a_puzzle(
        &self,
        sheet: &Sheet,
        layout: &Layout,
        row: usize,
    ) -> bool {
        let is_usual = |column| {
            layout.is_beside(column)
                || !sheet.is_derived(row, column)
                || sheet.is_filled_down(row, column)
                || row == layout.header + 1
        };
        (row >= sheet.rows()
            || matches!(self.judge(sheet, layout, row), None | Some(Reason::Free))
                && !self.is_puzzle(sheet, row))
            && !sheet.is_hidden_row(row)
            && sheet.used(row).all(is_usual)
    }

    pub(in crate::catalog) fn follow(
        &mut self,
        sheet: &Sheet,
        layout: &Layout,
        change: &RowChange,
    ) {
        if change.action != Action::Insert {
            self.0.remove(&change.row);
        }
        let below = self.0.split_off(&change.row).into_iter();
        self.0
            .extend(below.filter_map(|(row, reason)| Some((change.row_after(row)?, reason))));
        if change.action == Action::Empty && !is_blank(sheet, change.row) {
            self.0.insert(
                change.row,
                self.judge(sheet, layout, change.row)
                    .unwrap_or(Reason::Free),
            );
        }
    }

    pub(in crate::catalog) fn notices(&self) -> impl Iterator<Item = Notice> {
        let left_out = [
            (Reason::Totals, "taken for totals"),
            (Reason::Header, "taken for part of the header"),
            (Reason::Free, "where no puzzle has been entered"),
            (
                Reason::Undescribed,
                "with no title and nothing about pieces",
            ),
        ]
        .map(|(reason, why)| {
            Notice::about_rows(NoticeKind::LeftOut, self.with(reason), |rows| {
                format!("left out {rows}, {why}")
            })
        });
        let doubted = [
            (Reason::Doubted, "its pieces are the sum of those above"),
            (Reason::Footer, "it is called Total or stands below the totals"),
        ]
        .map(|(reason, why)| {
            Notice::about_rows(NoticeKind::Ambiguous, self.with(reason), |rows| {
                format!(
                    "counted {rows} as a puzzle, though {why}; to leave it out, make Total its only word"
                )
            })
        });
        left_out.into_iter().chain(doubted).flatten()
    }
}

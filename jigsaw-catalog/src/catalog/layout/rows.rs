//! Which rows below the header are puzzles.

use std::{
    collections::{BTreeMap, HashSet},
    format,
    vec::Vec,
};

use super::judge::{Judge, Reason, is_blank};
use super::sums::Sum;
use super::{Layout, Scale};
use crate::catalog::notice::{Notice, NoticeKind};
use crate::catalog::sheet::Sheet;

/// More rows than this below the last totals are a section of the list.
const LONGEST_FOOTER: usize = 10;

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
            rows.0.insert(row, Reason::Footer);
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
        let cells = (self.with(Reason::Totals))
            .flat_map(|row| sheet.cells(row).map(move |(column, _)| (row, column)));
        cells
            .filter(|&(row, column)| !sheet.is_formula(row, column))
            .filter_map(|cell| Sum::find(sheet, layout, cell, |row| self.is_puzzle(sheet, row)))
            .collect()
    }

    /// Names the rows of totals with a typed figure that is none of `sums`, such as an average.
    pub(in crate::catalog) fn about_other_figures(
        &self,
        sheet: &Sheet,
        sums: &[Sum],
    ) -> Option<Notice> {
        let kept: HashSet<_> = sums.iter().map(|sum| (sum.row, sum.column)).collect();
        let rows = self.with(Reason::Totals).filter(|&row| {
            sheet.cells(row).any(|(column, text)| {
                !sheet.is_formula(row, column)
                    && !kept.contains(&(row, column))
                    && Scale::of(text) != Scale::Text
            })
        });
        Notice::about_rows(NoticeKind::StaleTotals, rows, |rows| {
            format!(
                "check the totals in {rows}: a typed figure that was not the sum of its column is left as it was"
            )
        })
    }

    /// Names the totals that a new row may not have joined: the last ones if it stands below them,
    /// or the next ones if a formula there names its cells one by one.
    pub(in crate::catalog) fn about_new_row(
        &self,
        sheet: &Sheet,
        layout: &Layout,
        row: usize,
    ) -> Option<Notice> {
        let (totals, why) = match self.with(Reason::Totals).find(|&totals| totals > row) {
            Some(next) => {
                (layout.columns.iter()).find(|column| sheet.lists_its_terms(next, column.index))?;
                (
                    next,
                    "a formula that names its cells one by one does not take in the new puzzle",
                )
            }
            None => {
                let last = self.with(Reason::Totals).next_back()?;
                (layout.header + 1..last).find(|&row| self.is_puzzle(sheet, row))?;
                (last, "the new puzzle follows others below them")
            }
        };
        Notice::about_rows(NoticeKind::StaleTotals, [totals], |rows| {
            format!("check the totals in {rows}: {why}")
        })
    }

    pub(in crate::catalog) fn row_filled(&mut self, row: usize) {
        self.0.remove(&row);
    }

    pub(in crate::catalog) fn row_inserted(&mut self, row: usize) {
        let below = self.0.split_off(&row);
        self.0
            .extend(below.into_iter().map(|(row, reason)| (row + 1, reason)));
    }

    pub(in crate::catalog) fn row_removed(&mut self, row: usize) {
        self.0.remove(&row);
        let below = self.0.split_off(&row);
        self.0
            .extend(below.into_iter().map(|(row, reason)| (row - 1, reason)));
    }

    pub(in crate::catalog) fn notices(&self) -> impl Iterator<Item = Notice> {
        let left_out = [
            (Reason::Totals, "taken for totals"),
            (Reason::Header, "taken for part of the header"),
            (Reason::Unticked, "with no title and only unticked boxes"),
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

//! Which rows below the header are puzzles.

use std::{collections::BTreeMap, format, vec::Vec};

use super::judge::{Judge, Reason, is_blank};
use super::label::mentions_mean;
use super::sums::Sum;
use super::{Header, Layout};
use crate::catalog::notice::{Notice, NoticeKind};
use crate::catalog::sheet::{Action, RowChange, Sheet};
use crate::catalog::{CatalogError, Options, UnclearRows};

/// More rows than this below the last totals are a section of the list.
pub(in crate::catalog) const LONGEST_FOOTER: usize = 10;

/// The rows that are singled out, by their indices.
#[derive(Clone, Debug, Default)]
pub(in crate::catalog) struct Rows(BTreeMap<usize, Reason>);

impl Rows {
    pub(in crate::catalog) fn survey(sheet: &Sheet, layout: &Layout, options: &Options) -> Self {
        let mut rows = Self::default();
        for row in layout.header + 1..sheet.rows() {
            if let Some(reason) = rows.judge(sheet, layout, row).reason() {
                rows.0.insert(row, reason);
            }
        }

        rows.mark_unclear_totals(sheet, layout, options);
        rows.mark_lists_below(sheet, layout, options);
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

    fn mark_unclear_totals(&mut self, sheet: &Sheet, layout: &Layout, options: &Options) {
        let reason = match options.unclear_rows {
            None => Reason::MaybeTotal,
            Some(UnclearRows::Skip) => Reason::Totals,
            Some(UnclearRows::Count) => return,
        };
        for row in Vec::from_iter(self.with(Reason::Doubted)) {
            if self.judge(sheet, layout, row).is_unlike_a_puzzle() {
                self.0.insert(row, reason);
            }
        }
    }

    /// A header below a blank row, with or without a caption between them, starts another list. If it
    /// is the list's own header, that may be a further part of the list.
    fn mark_lists_below(&mut self, sheet: &Sheet, layout: &Layout, options: &Options) {
        let Some(first) = (layout.header + 1..sheet.rows()).find(|&row| self.is_puzzle(sheet, row))
        else {
            return;
        };
        let mut reason = None;
        for row in first + 1..sheet.rows() {
            if is_blank(sheet, row) {
                continue;
            }
            if is_blank(sheet, row - 1) {
                let is_caption = sheet.cells(row).nth(1).is_none() && row + 1 < sheet.rows();
                let header = row + usize::from(is_caption);
                if self.reason(header) == Some(Reason::Header) {
                    reason = match options.unclear_rows {
                        None => Some(Reason::MaybeOtherList),
                        Some(UnclearRows::Skip) => Some(Reason::OtherList),
                        Some(UnclearRows::Count) => None,
                    };
                    if is_caption && self.is_puzzle(sheet, row) {
                        self.0.insert(row, Reason::Header);
                    }
                } else if !sheet
                    .cells(header)
                    .any(|(_, text)| text.starts_with(char::is_numeric))
                    && Header::rate(sheet, header, options).is_some_and(Header::is_convincing)
                {
                    reason = Some(Reason::OtherList);
                }
            }
            if let Some(reason) =
                reason.filter(|&reason| reason == Reason::OtherList || self.is_puzzle(sheet, row))
            {
                self.0.insert(row, reason);
            }
        }
    }

    /// Refuses to change the pieces while a row, other than the changed one, may be their total: a total
    /// would have to follow, and a puzzle must not.
    pub(in crate::catalog) fn check_totals(
        &self,
        changed: Option<usize>,
    ) -> Result<(), CatalogError> {
        let mut others = self
            .with(Reason::MaybeTotal)
            .filter(|&row| Some(row) != changed);
        others.try_for_each(|row| self.check_clear(row))
    }

    /// Refuses a row that may be no puzzle.
    pub(in crate::catalog) fn check_clear(&self, row: usize) -> Result<(), CatalogError> {
        let why = match self.reason(row) {
            Some(Reason::MaybeTotal) => {
                "its pieces are the sum of those above; if it is a total, call it Total"
            }
            Some(Reason::MaybeOtherList) => {
                "it stands apart under a header of its own; if that is another list, give it its own sheet"
            }
            _ => return Ok(()),
        };
        Err(CatalogError::UnclearRow { row: row + 1, why })
    }

    /// The few rows below the last totals that could be notes, or figures such as `Largest,2000`.
    fn footer(&self, sheet: &Sheet, layout: &Layout) -> Vec<usize> {
        let is_puzzle = |row| self.is_puzzle(sheet, row);
        let Some(totals) = self.with(Reason::Totals).next_back() else {
            return Vec::new();
        };
        let below = (totals + 1..sheet.rows()).filter(|&row| is_puzzle(row));
        let is_footer = (layout.header + 1..totals).any(is_puzzle)
            && below.clone().nth(LONGEST_FOOTER).is_none();
        (below.filter(|&row| {
            is_footer
                && self.check_clear(row).is_ok()
                && self.judge(sheet, layout, row).has_only_a_label()
        }))
        .collect()
    }

    pub(in crate::catalog) fn is_puzzle(&self, sheet: &Sheet, row: usize) -> bool {
        matches!(
            self.reason(row),
            None | Some(
                Reason::Doubted | Reason::Footer | Reason::MaybeTotal | Reason::MaybeOtherList
            )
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

    /// Judges a row, given the rows above it.
    fn judge<'a>(&'a self, sheet: &'a Sheet, layout: &'a Layout, row: usize) -> Judge<'a> {
        Judge {
            sheet,
            layout,
            rows: self,
            row,
        }
    }

    /// Whether a puzzle in this row would not be read back as one for certain.
    pub(in crate::catalog) fn is_mistakable(
        &self,
        sheet: &Sheet,
        layout: &Layout,
        row: usize,
    ) -> bool {
        let judge = self.judge(sheet, layout, row);
        judge
            .reason()
            .is_some_and(|reason| reason != Reason::Doubted || judge.is_unlike_a_puzzle())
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
            || matches!(
                self.judge(sheet, layout, row).reason(),
                None | Some(Reason::Free)
            ) && !self.is_puzzle(sheet, row))
            && !sheet.is_hidden_row(row)
            && self.reason(row) != Some(Reason::OtherList)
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
                    .reason()
                    .unwrap_or(Reason::Free),
            );
        }
    }

    pub(in crate::catalog) fn notices(&self) -> impl Iterator<Item = Notice> {
        let left_out = [
            (Reason::Totals, "taken for totals"),
            (Reason::Header, "taken for part of the header"),
            (Reason::OtherList, "taken for another list"),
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
            (Reason::MaybeTotal, "its pieces are the sum of those above"),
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

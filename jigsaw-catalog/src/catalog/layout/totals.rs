//! Telling a row of totals by its figures, where no label gives it away.

use std::vec::Vec;

use super::Role;
use super::judge::{Judge, Reason, is_blank};
use super::label::{hints_at_total, mentions_total};
use super::sums::{Sum, number};
use crate::Attribute;
use crate::catalog::text::amount::Number;
use crate::catalog::text::meaning::Meaning;

/// A smaller number is too often the sum of those above it by chance: 1, 2, 3.
const LEAST_SUM: u64 = 10;

/// Five puzzles of 1000 pieces may well be followed by one of 5000.
const MOST_TERMS_BY_CHANCE: usize = 5;

impl Judge<'_> {
    fn sum(self, column: usize) -> Option<Sum> {
        let Self {
            sheet,
            layout,
            rows,
            row,
        } = self;
        number(sheet, row, column).filter(|&sum| sum >= Number::whole(LEAST_SUM))?;
        Sum::find(sheet, layout, (row, column), |row| {
            rows.is_puzzle(sheet, row)
        })
    }

    pub(super) fn pieces_column(self) -> Option<usize> {
        let box_count = || self.layout.with_meaning(Meaning::BoxCount);
        self.layout
            .position(Role::Attribute(Attribute::Pieces))
            .or_else(box_count)
    }

    pub(super) fn sums_pieces(self) -> bool {
        (self.pieces_column().and_then(|column| self.sum(column))).is_some_and(|sum| sum.terms > 1)
    }

    /// Whether a row with the sum of the pieces above it is unlike a puzzle that has so many by chance:
    /// it adds up many, or it lacks what they all have.
    pub(super) fn is_unlike_a_puzzle(self) -> bool {
        let sum = self.pieces_column().and_then(|column| self.sum(column));
        sum.is_some_and(|sum| {
            let has = |row, column| !self.sheet.text(row, column).is_empty();
            let puzzles = sum
                .covers
                .filter(|&row| self.rows.is_puzzle(self.sheet, row));
            let lacks =
                |column| !has(self.row, column) && puzzles.clone().all(|row| has(row, column));
            let mut own = self.layout.own().map(|column| column.index);
            sum.terms > MOST_TERMS_BY_CHANCE
                || own.any(|column| !self.layout.is_beside(column) && lacks(column))
        })
    }

    /// Whether the pieces are a formula over other rows, below pieces that are no formula.
    fn has_sum_formula(self) -> bool {
        let Self { sheet, row, .. } = self;
        self.pieces_column().is_some_and(|column| {
            let is_range = sheet.is_formula(row, column) && sheet.text(row, column).contains(':');
            (is_range || sheet.is_summary(row, column)) && !sheet.is_formula(row - 1, column)
        })
    }

    pub(super) fn untitled(self, has_unticked: bool) -> Option<Reason> {
        let describes = |&(column, text): &(usize, &str)| {
            let column = self.layout.column(column);
            let meaning = column.and_then(|column| column.meaning);
            // The formulas of an unused row show 0, or an error.
            (text != "0" && !text.starts_with(['#', '=']))
                && (meaning.is_some_and(|meaning| {
                    meaning.is_about_pieces() || meaning == Meaning::Barcode
                }) || column.is_some_and(|column| column.role == Role::Overflow))
        };
        let mut described = self.cells().filter(describes).peekable();
        if described.peek().is_none() {
            let has_sum = self.has_sum_formula()
                || self.cells().any(|(column, _)| self.sum(column).is_some());
            return Some(match (has_unticked, has_sum) {
                (false, true) => Reason::Totals,
                _ => Reason::Undescribed,
            });
        }
        let title = self.layout.with_meaning(Meaning::Title)?;
        let is_total = |(column, _)| {
            self.sum(column).is_some_and(|sum| {
                let is_titled = |row| !self.sheet.text(row, title).is_empty();
                let is_last = || self.ends_a_block() && sum.row > sum.covers.start;
                (sum.terms > 1 || is_last()) && sum.covers.clone().take(20).any(is_titled)
            })
        };
        described.all(is_total).then_some(Reason::Totals)
    }

    /// Any words may label a total, and a puzzle may have as many pieces as those above it together.
    /// So each figure must be a sum, and its label, a formula or a blank row must set the row apart.
    pub(super) fn with_label(self, label: &str) -> Option<Reason> {
        let Self { sheet, row, .. } = self;
        let is_hinted = hints_at_total(label);
        let is_last = self.ends_a_block() && row > self.layout.header + 2;
        if (is_hinted || is_last) && self.has_sum_formula() {
            return Some(Reason::Totals);
        }
        let figures = self
            .cells()
            .filter(|&(column, _)| number(sheet, row, column).is_some());
        let found: Vec<_> = figures
            .map(|(column, _)| (column, self.sum(column)))
            .collect();
        let sums: Vec<_> = found.iter().filter_map(|(_, sum)| sum.as_ref()).collect();
        let first = sums.first()?;
        let counts_them =
            |column| number(sheet, row, column) == Some(Number::whole(first.terms as u64));
        let mut attributes = self
            .cells()
            .filter(|&(column, _)| matches!(self.role(column), Some(Role::Attribute(_))));
        if !found
            .iter()
            .all(|(column, sum)| sum.is_some() || counts_them(*column))
            || attributes.any(|(column, _)| sums.iter().all(|sum| sum.column != column))
        {
            return None;
        }
        let is_apart = is_blank(sheet, row - 1) || sheet.is_formula(row, first.column);
        match is_last && first.terms > 1 {
            _ if is_hinted && (first.terms > 1 || mentions_total(label)) => Some(Reason::Totals),
            true if is_apart => Some(Reason::Totals),
            true => self.sums_pieces().then_some(Reason::Doubted),
            false => None,
        }
    }
}

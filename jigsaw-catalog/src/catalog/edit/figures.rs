//! Figures about the puzzles. A typed sum that was right is kept right where that is certain, and any
//! other figure that a change may have made stale is named.

use std::{collections::BTreeSet, format, string::String, vec::Vec};

use crate::catalog::layout::{Header, Reason, Scale, Sum, number};
use crate::catalog::notice::listed;
use crate::catalog::sheet::{Kind, RowChange, Sheet, cell_name};
use crate::catalog::text::amount::{Number, Written};
use crate::catalog::text::duration::{HOUR, seconds};
use crate::catalog::{Catalog, Notice, NoticeKind};

/// The typed figures of a catalog before a change.
pub(super) struct Figures {
    sums: Vec<Sum>,
    others: Vec<Figure>,
    /// Of each of the list's columns, if there are other figures.
    before: Vec<Statistics>,
}

struct Figure {
    /// `None` for the list's own.
    worksheet: Option<String>,
    row: usize,
    column: usize,
    value: f64,
    is_in_totals: bool,
}

/// A column's count, sum, mean, least and greatest.
type Statistics = [f64; 5];

impl Figure {
    /// Takes the one number in a text such as `3 puzzles`.
    fn read(sheet: &Sheet, row: usize, column: usize) -> Option<Self> {
        let text = Some(sheet.text(row, column)).filter(|_| !sheet.is_formula(row, column))?;
        let among_words = || Number::parse(Written::split(text)?.digits, None);
        let is_date = sheet.kind(row, column) == Kind::Date || Scale::of(text) == Scale::Dates;
        let value = amount(sheet, row, column)
            .or_else(among_words)
            .filter(|_| !is_date)?
            .to_f64();
        Some(Self {
            worksheet: None,
            row,
            column,
            value,
            is_in_totals: false,
        })
    }

    /// Whether it is this statistic, rounded to its own last place.
    fn is(&self, statistic: f64) -> bool {
        let mut places = [1.0, 10.0, 100.0].into_iter();
        self.value == statistic
            || places.any(|scale| (statistic * scale).round() / scale == self.value)
    }
}

fn amount(sheet: &Sheet, row: usize, column: usize) -> Option<Number> {
    number(sheet, row, column).or_else(|| seconds(sheet.text(row, column), HOUR))
}

impl Catalog {
    pub(super) fn figures(&self) -> Figures {
        let Self {
            sheet,
            layout,
            rows,
            ..
        } = self;
        let sums = rows.typed_sums(sheet, layout);
        let mut others = Vec::new();
        let singled_out = [
            Reason::Totals,
            Reason::Footer,
            Reason::Doubted,
            Reason::MaybeTotal,
            Reason::Undescribed,
        ]
        .map(|reason| rows.with(reason));
        let mut apart: Vec<_> = (0..layout.header)
            .chain(singled_out.into_iter().flatten())
            .collect();
        apart.sort_unstable();
        let whole = apart
            .iter()
            .flat_map(|&row| sheet.used(row).map(move |column| (row, column)));
        let rest = (layout.header..sheet.rows()).take_while(|_| !layout.beside.is_empty());
        let beside = (rest.filter(|row| apart.binary_search(row).is_err())).flat_map(|row| {
            sheet
                .used(row)
                .filter(|&column| layout.is_beside(column))
                .map(move |column| (row, column))
        });
        for (row, column) in whole.chain(beside) {
            let is_in_totals = rows.reason(row) == Some(Reason::Totals);
            if !sums
                .iter()
                .any(|sum| (sum.row, sum.column) == (row, column))
            {
                others.extend(Figure::read(sheet, row, column).map(|figure| Figure {
                    is_in_totals,
                    ..figure
                }));
            }
        }
        for (name, _, other) in self.neighbours() {
            if !Header::find(&other, &self.options).is_some_and(Header::is_convincing) {
                let cells = (0..other.rows())
                    .flat_map(|row| other.used(row).map(move |column| (row, column)));
                let figures = cells.filter_map(|(row, column)| Figure::read(&other, row, column));
                others.extend(figures.map(|figure| Figure {
                    worksheet: Some(name.into()),
                    ..figure
                }));
            }
        }
        let before = if others.is_empty() {
            Vec::new()
        } else {
            self.statistics()
        };
        Figures {
            sums,
            others,
            before,
        }
    }

    /// Adds the sums up again, and names the other figures that no longer hold.
    pub(super) fn refresh(&mut self, figures: Figures, change: Option<&RowChange>) {
        let (mut cells, mut rows, mut rewritten) = (Vec::new(), Vec::new(), Vec::new());
        for mut sum in figures.sums {
            change.into_iter().for_each(|change| sum.follow(change));
            let (row, column, sheet) = (sum.row, sum.column, &self.sheet);
            let is_puzzle = |row| self.rows.is_puzzle(sheet, row);
            match sum.again(sheet, &self.layout, &self.options, is_puzzle) {
                Some((new, true)) => {
                    let (cell, old) = (cell_name(row, column), sheet.text(row, column));
                    rewritten.push(format!("{cell} from {old} to {new}"));
                    self.sheet.set(row, column, sheet.kind(row, column), new);
                }
                Some((_, false)) => {
                    cells.push(cell_name(row, column));
                    rows.push(row);
                }
                None => {}
            }
        }
        if !rewritten.is_empty() {
            let message = format!("added up the totals again: {}", listed(rewritten.iter()));
            self.remark(Notice::new(NoticeKind::NewTotals, message));
        }
        let after = if figures.others.is_empty() {
            Vec::new()
        } else {
            self.statistics()
        };
        let columns = || {
            self.layout
                .list_columns()
                .zip(figures.before.iter().zip(&after))
        };
        let is_stale = |figure: &&Figure| {
            columns().any(|(column, (before, after))| {
                let was_right = |(&old, &new)| old != 0.0 && figure.is(old) && !figure.is(new);
                // Nothing tells what a figure among the totals stood for, so any change may spoil it.
                let is_spoilt = figure.is_in_totals && column == figure.column && before != after;
                let is_right = || {
                    before
                        .iter()
                        .zip(after)
                        .any(|(&old, &new)| figure.is(old) && figure.is(new))
                };
                before.iter().zip(after).any(was_right) || (is_spoilt && !is_right())
            })
        };
        for Figure {
            worksheet,
            row,
            column,
            ..
        } in figures.others.iter().filter(is_stale)
        {
            match (
                worksheet,
                change.map_or(Some(*row), |change| change.row_after(*row)),
            ) {
                (Some(name), _) => cells.push(format!("{name}!{}", cell_name(*row, *column))),
                (None, Some(row)) => {
                    cells.push(cell_name(row, *column));
                    rows.push(row);
                }
                (None, None) => {}
            }
        }
        rows.sort_unstable();
        rows.dedup();
        if !cells.is_empty() {
            let message = format!(
                "check the typed figures in {}, which this change may have made stale",
                listed(cells.iter())
            );
            self.remark(Notice::new(NoticeKind::StaleTotals, message).with_rows(rows));
        }
    }

    /// Names the formulas that leave out a new row: a total such as `B2+B3`, or a running one that
    /// goes on from the row above.
    pub(super) fn remark_on_formulas(&mut self, new: usize) {
        let (sheet, totals) = (&self.sheet, || self.rows.with(Reason::Totals));
        let next = totals().find(|&row| row > new);
        let follows_a_puzzle = new > self.layout.header + 1;
        let leaves_out = |row, column| {
            let is_concerned = (Some(row) == next && sheet.is_summary(row, column))
                || (follows_a_puzzle && sheet.reaches_row(row, column, new - 1));
            is_concerned && !sheet.reaches_row(row, column, new)
        };
        let rows: BTreeSet<_> = ((0..self.layout.header).chain(totals()).chain([new + 1]))
            .filter(|&row| sheet.used(row).any(|column| leaves_out(row, column)))
            .collect();
        let message =
            |rows: &str| format!("check {rows}: a formula there does not take in the new puzzle");
        self.remarks
            .extend(Notice::about_rows(NoticeKind::StaleTotals, rows, message));
    }

    fn statistics(&self) -> Vec<Statistics> {
        let of_column = |column| {
            let filled = self
                .puzzle_rows()
                .filter(|&row| !self.sheet.text(row, column).is_empty());
            let amounts: Vec<_> = filled
                .clone()
                .filter_map(|row| amount(&self.sheet, row, column))
                .collect();
            let sum = amounts
                .iter()
                .fold(Number::ZERO, |sum, &term| sum + term)
                .to_f64();
            let [least, greatest] = [amounts.iter().min(), amounts.iter().max()]
                .map(|end| end.map_or(0.0, |end| end.to_f64()));
            [
                filled.count() as f64,
                sum,
                sum / amounts.len().max(1) as f64,
                least,
                greatest,
            ]
        };
        self.layout.list_columns().map(of_column).collect()
    }
}

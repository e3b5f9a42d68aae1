//! Cells that hold the sum of other rows.

use std::{ops::Range, string::String, vec::Vec};

use super::{Layout, Ours, Role, Style};
use crate::Attribute;
use crate::catalog::Options;
use crate::catalog::record::Record;
use crate::catalog::sheet::{Action, Kind, RowChange, Sheet};
use crate::catalog::text::amount::{Number, Written};
use crate::catalog::text::duration::{self, HOUR};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::set::pieces_in_set;

/// A search gives up after this many rows in a run that are no puzzles.
pub(super) const LONGEST_GAP: usize = 50;

#[derive(Clone, Debug)]
pub(in crate::catalog) struct Sum {
    pub(in crate::catalog) row: usize,
    pub(in crate::catalog) column: usize,
    pub(super) covers: Range<usize>,
    /// How many numbers it adds up.
    pub(super) terms: usize,
}

impl Sum {
    /// The puzzles that a cell adds up: those above it, back to the header or to any row that is no
    /// puzzle. Right below the header, it is all those that follow.
    pub(super) fn find(
        sheet: &Sheet,
        layout: &Layout,
        (row, column): (usize, usize),
        is_puzzle: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let read = reader_for(sheet, row, column, &Style::TEXT);
        let target = read(sheet, row, column).filter(|&target| target > Number::ZERO)?;
        let is_first = row == layout.header + 1;
        let others = if is_first {
            sheet.rows() - row
        } else {
            row - layout.header
        };
        let is_pieces = layout.position(Role::Attribute(Attribute::Pieces)) == Some(column);
        // A sum that was typed before the gaps were filled leaves out the inferred pieces.
        let (mut all, mut stated, mut terms, mut gap) = (Number::ZERO, Number::ZERO, 0, 0);
        for step in 1..=others {
            let other = if is_first { row + step } else { row - step };
            if step == others || !is_puzzle(other) {
                if all == target || stated == target {
                    let covers = if is_first {
                        row + 1..other
                    } else {
                        other + 1..row
                    };
                    return Some(Self {
                        row,
                        column,
                        covers,
                        terms,
                    });
                }
                gap += 1;
            } else if let Some(term) = read(sheet, other, column) {
                let record = Record::parse(layout.our_text(sheet, other, Ours::Inferred));
                if !is_pieces
                    || record.is_none_or(|record| record.sources.contains(Attribute::Pieces))
                {
                    stated = stated + term;
                }
                (all, terms, gap) = (all + term, terms + 1, 0);
            }
            if stated > target || gap > LONGEST_GAP {
                break;
            }
        }
        None
    }

    /// A new row joins a sum that ends just above it.
    pub(in crate::catalog) fn follow(&mut self, change: &RowChange) {
        let after = |row| change.row_after(row).unwrap_or(row);
        let Range { start, end } = self.covers;
        let joins = change.action == Action::Fill && end == change.row;
        self.row = after(self.row);
        self.covers = if start == change.row {
            start
        } else {
            after(start)
        }..after(end) + usize::from(joins);
    }

    /// Adds the puzzles up again. If that gives another figure, here it is in the manner of the old
    /// one, and whether it is certain: no term is unknown, unclear or in another currency.
    pub(in crate::catalog) fn again(
        &self,
        sheet: &Sheet,
        layout: &Layout,
        options: &Options,
        is_puzzle: impl Fn(usize) -> bool,
    ) -> Option<(String, bool)> {
        let Self { row, column, .. } = *self;
        let rows: Vec<_> = self.covers.clone().filter(|&row| is_puzzle(row)).collect();
        let meaning = layout.column(column).and_then(|column| column.meaning);
        let style = match meaning {
            // A count has no decimals, whatever the other columns have.
            Some(Meaning::Attribute(_) | Meaning::BoxCount) => Style::TEXT,
            _ => Style::observe(sheet, column, rows.iter().copied().chain([row]), options),
        };
        let read = reader_for(sheet, row, column, &style);
        let terms = rows.iter().filter_map(|&other| read(sheet, other, column));
        let sum = terms.fold(Number::ZERO, |sum, term| sum + term);
        read(sheet, row, column).filter(|&old| old != sum)?;

        let is_unknown = |&other: &usize| {
            let has_digits = sheet.text(other, column).contains(char::is_numeric);
            sheet.lacks_result(other, column)
                || (has_digits && read(sheet, other, column).is_none())
        };
        let is_certain = style.units.len() < 2
            && style.doubted.is_none_or(|doubted| doubted == row)
            && !rows.iter().any(is_unknown);
        let old = sheet.text(row, column);
        let text = match number(sheet, row, column).and(Written::split(old)) {
            // A workbook's number has a point, whatever mark its texts have.
            Some(old) if sheet.kind(row, column) == Kind::Number => old.with(sum, '.'),
            Some(old) => old.with(sum, style.mark.unwrap_or('.')),
            None => {
                let clock = duration::to_clock(sum);
                let short = (clock.strip_suffix(":00"))
                    .filter(|_| duration::has_two_parts(old) && style.first_of_two == Some(HOUR));
                short.unwrap_or(&clock).into()
            }
        };
        Some((text, is_certain))
    }
}

/// A sum adds up numbers if it is one, and otherwise durations.
fn reader_for(
    sheet: &Sheet,
    row: usize,
    column: usize,
    style: &Style,
) -> impl Fn(&Sheet, usize, usize) -> Option<Number> + use<> {
    let (mark, first_of_two) = (style.mark, style.first_of_two.unwrap_or(HOUR));
    let is_number = number(sheet, row, column).is_some();
    move |sheet, row, column| {
        if is_number {
            number_with(sheet, row, column, mark)
        } else {
            duration::seconds(sheet.text(row, column), first_of_two)
        }
    }
}

pub(in crate::catalog) fn number(sheet: &Sheet, row: usize, column: usize) -> Option<Number> {
    number_with(sheet, row, column, None)
}

fn number_with(sheet: &Sheet, row: usize, column: usize, mark: Option<char>) -> Option<Number> {
    let (text, mark) = (
        sheet.text(row, column),
        if sheet.kind(row, column) == Kind::Number {
            Some('.')
        } else {
            mark
        },
    );
    let amount = Written::split(text)?
        .amount(mark)
        .map(|amount| amount.number);
    amount.or_else(|| pieces_in_set(text).map(Number::whole))
}

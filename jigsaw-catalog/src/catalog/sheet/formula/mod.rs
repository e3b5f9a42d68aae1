//! Keeping formulas true when they are copied or rows move. They are never worked out.

mod reference;
mod scan;

use std::fmt::Write;
use std::string::String;

pub(super) use reference::Reference;
pub(super) use scan::{Mention, TablePart, mentions};

use super::cell::Origin;
use super::limit::Limit;
use super::place::{Area, Place, RowChange};

/// What a reference to cells that are gone becomes.
const BROKEN: &str = "#REF!";

/// A formula with each reference as `change` gives it, from its worksheet and itself.
pub(super) fn rewrite(
    formula: &str,
    mut change: impl FnMut(Option<&str>, Reference) -> Option<Reference>,
) -> String {
    let (mut out, mut copied) = (String::new(), 0);
    for mention in mentions(formula) {
        if let Mention::Cells {
            worksheet,
            reference,
            span,
        } = mention
        {
            let changed = change(worksheet.as_deref(), reference);
            if changed != Some(reference) {
                out += &formula[copied..span.start];
                copied = span.end;
                // Writing to a string cannot fail.
                let _ = match changed {
                    Some(reference) => write!(out, "{reference}"),
                    None => out.write_str(BROKEN),
                };
            }
        }
    }
    out + &formula[copied..]
}

/// The formula of the cell `from` as it would be if it were copied to the cell `to`.
pub(super) fn copy(formula: &str, from: Place, to: Place) -> String {
    let down = to.row as isize - from.row as isize;
    let right = to.column as isize - from.column as isize;
    rewrite(formula, |_, reference| reference.copied(down, right))
}

/// The cells that a name such as `A1:C4` or `B:B` stands for.
pub(super) fn area_named(name: &str) -> Option<Area> {
    match mentions(name).next()? {
        Mention::Cells {
            reference, span, ..
        } if span.len() == name.len() => Some(reference.area()),
        _ => None,
    }
}

/// Whether a formula has lost cells in going from `before` to `after`.
pub(super) fn has_broken(before: &str, after: &str) -> bool {
    after.matches(BROKEN).count() > before.matches(BROKEN).count()
}

/// What kind of formula this is.
pub(super) fn origin(formula: &str, at: Place) -> Origin {
    let is_range = |mention| match mention {
        Mention::Cells { reference, .. } => reference.is_range,
        other => matches!(other, Mention::Table { .. }),
    };
    if !is_summary(formula, at) {
        Origin::Formula
    } else if mentions(formula).any(is_range) {
        Origin::Summary
    } else {
        Origin::Terms
    }
}

/// Whether a formula sums up other rows of its worksheet, and uses nothing of its own row.
pub(super) fn is_summary(formula: &str, at: Place) -> bool {
    let mut cells_summed = 0;
    for mention in mentions(formula) {
        match mention {
            Mention::Cells {
                worksheet: None,
                reference,
                ..
            } => {
                let area = reference.area();
                let is_running = reference.first.row.is_some_and(|row| row.is_fixed);
                if area.bottom == at.row && (area.top == at.row || is_running) {
                    return false;
                }
                cells_summed += if reference.is_range {
                    2
                } else {
                    usize::from(area.left == at.column)
                };
            }
            Mention::Table { part, .. } if part.is_own_row => return false,
            Mention::Table { .. } => cells_summed += 2,
            _ => {}
        }
    }
    cells_summed >= 2
}

/// Where a formula stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standpoint {
    /// On the worksheet whose rows change, in this row as it was before.
    Row(usize),
    Elsewhere,
}

/// The rows that came and went on one worksheet.
#[derive(Clone, Copy)]
pub(super) struct Shift<'a> {
    pub(super) worksheet: &'a str,
    pub(super) changes: &'a [RowChange],
}

impl Shift<'_> {
    /// Where a row of the file is now, unless it is gone.
    pub(super) fn row(self, row: usize) -> Option<usize> {
        (self.changes.iter()).try_fold(row, |row, change| change.move_row(row))
    }

    /// Where a row was in the file, unless it is new.
    pub(super) fn earlier_row(self, row: usize) -> Option<usize> {
        (self.changes.iter().rev()).try_fold(row, |row, change| change.undone().move_row(row))
    }

    pub(super) fn formula(self, formula: &str, from: Standpoint) -> String {
        rewrite(formula, |worksheet, reference| {
            if self.reaches(worksheet, from) {
                self.reference(reference, from)
            } else {
                Some(reference)
            }
        })
    }

    /// Whether a reference that names this worksheet, or none, means the one that changes.
    pub(super) fn reaches(self, worksheet: Option<&str>, from: Standpoint) -> bool {
        match worksheet {
            Some(name) => name.to_lowercase() == self.worksheet.to_lowercase(),
            None => from != Standpoint::Elsewhere,
        }
    }

    /// Unlike in a spreadsheet, a range down a list takes in a row that is added at its end.
    pub(super) fn reference(self, mut reference: Reference, from: Standpoint) -> Option<Reference> {
        let mut area = reference.area();
        let (Some(first), Some(last)) = (&mut reference.first.row, &mut reference.last.row) else {
            return Some(reference);
        };
        let is_running = from == Standpoint::Row(area.bottom)
            && !last.is_fixed
            && (first.is_fixed || area.top == area.bottom);
        let runs_down = area.top < area.bottom || area.left == area.right;
        for change in self.changes {
            area = change.move_area(area, reference.is_range && runs_down && !is_running)?;
        }
        (first.index, last.index) = (area.top, area.bottom.min(Limit::ROWS.most - 1));
        (area.top < Limit::ROWS.most).then_some(reference)
    }
}

#[cfg(test)]
mod tests;

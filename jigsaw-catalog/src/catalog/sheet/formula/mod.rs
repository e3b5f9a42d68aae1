//! What formulas mention, and how they are copied. They are never worked out.

mod cells;
mod reference;
mod scan;

use std::fmt::Write;
use std::string::String;

pub(super) use reference::Reference;
pub(super) use scan::{Mention, TablePart, mentions};

use super::cell::Origin;

use super::place::{Area, Place};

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

/// What kind of formula this is.
pub(super) fn origin(formula: &str, at: Place) -> Origin {
    if is_summary(formula, at) {
        Origin::Summary
    } else {
        Origin::Formula
    }
}

/// Whether a formula sums up other rows of its worksheet, and uses nothing of its own row.
fn is_summary(formula: &str, at: Place) -> bool {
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

#[cfg(test)]
mod tests;

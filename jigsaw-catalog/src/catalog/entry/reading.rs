//! What the cells of one row say, before anything is inferred.

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::boxed::could_be_printed;
use crate::catalog::cell::CellError;
use crate::catalog::layout::{Layout, Ours, Role};
use crate::catalog::notice::quoted;
use crate::catalog::record::Record;
use crate::catalog::sheet::{Kind, Sheet, column_letters};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::set::pieces_in_set;
use crate::{Attribute, Fact, Facts};

/// The most bad cells that an explanation names.
const MOST_PROBLEMS: usize = 7;

#[derive(Default)]
pub(super) struct Reading {
    pub(super) stated: Facts,
    /// What an earlier run filled in, which may be out of date.
    pub(super) filled: Facts,
    pub(super) box_count: Option<u64>,
    /// The pieces of a box of several puzzles.
    pub(super) set: Option<u64>,
    pub(super) problems: Vec<String>,
}

impl Reading {
    pub(super) fn of(sheet: &Sheet, layout: &Layout, row: usize) -> Self {
        let record = record(sheet, layout, row);
        let mut reading = Self {
            box_count: box_count(sheet, layout, row),
            ..Self::default()
        };
        for column in &layout.known {
            let text = || sheet.text(row, column.index);
            let (name, problem) = match column.role {
                Role::Overflow if !text().is_empty() => (
                    None,
                    String::from(
                        "it lies beyond the header, so the row may be shifted: quote any cell that \
                         holds a separator, or give this column a name",
                    ),
                ),
                Role::Attribute(attribute) => {
                    let read = layout
                        .habits
                        .read(attribute, sheet.kind(row, column.index), text());
                    let is_first = || layout.position(column.role) == Some(column.index);
                    let problem = match read {
Ok(Some(Fact::Pieces(count))) if is_implausible(sheet, layout, row, column.index, count) => {
    Some("that is too many for one puzzle: write a box of two like 500/1000, or give its rows too".into())
}
Err(_) if attribute == Attribute::Pieces && let Some(pieces) = pieces_in_set(text()) => {
    reading.set = Some(pieces);
    None
}
                        Ok(Some(fact))
                            if record.is_some_and(|record| record.covers(fact)) && is_first() =>
                        {
                            reading.filled.insert(fact);
                            None
                        }
                        Ok(Some(fact)) => reading
                            .state(fact)
                            .map(|earlier| format!("another column gives {earlier}")),
                        Ok(None) | Err(CellError::Format(_)) => None,
                        Err(error) => Some(error.to_string()),
                    };
                    let Some(problem) = problem else { continue };
                    (Some(attribute), problem)
                }
                _ => continue,
            };
            if reading.problems.len() < MOST_PROBLEMS {
                let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
                let (letters, text) = (column_letters(column.index), quoted(text()));
                (reading.problems).push(format!(
                    "row {}, column {letters}{name} has {text}, but {problem}",
                    row + 1
                ));
            }
        }
        reading
    }

    /// Adds a fact, or gives the earlier one that it contradicts.
    fn state(&mut self, fact: Fact) -> Option<Fact> {
        match (self.stated.get(fact.attribute()), fact) {
            (Some(earlier), _) if earlier == fact => {}
            // Of two columns of pieces, one may be from the box and one counted.
            (Some(Fact::Pieces(a)), Fact::Pieces(b))
                if could_be_printed(a, b) || could_be_printed(b, a) =>
            {
                let (printed, counted) = if could_be_printed(a, b) {
                    (a, b)
                } else {
                    (b, a)
                };
                (self.box_count, self.stated.pieces) =
                    (self.box_count.or(Some(printed)), Some(counted));
            }
            (Some(earlier), _) => return Some(earlier),
            (None, _) => self.stated.insert(fact),
        }
        None
    }
}

/// A record counts only while what it was inferred from is there. Once that has been deleted, the
/// inferred values are all that is left, and must not be cleared as out of date.
fn record(sheet: &Sheet, layout: &Layout, row: usize) -> Option<Record> {
    let record = Record::parse(layout.our_text(sheet, row, Ours::Inferred))?;
    let sources =
        || (record.sources.iter()).map(|attribute| layout.position(Role::Attribute(attribute)));
    let is_stated = |column| !sheet.text(row, column).is_empty();
    (sources().all(|column| column.is_some()) && sources().flatten().any(is_stated))
        .then_some(record)
}

pub(in crate::catalog) fn box_count(sheet: &Sheet, layout: &Layout, row: usize) -> Option<u64> {
    let column = layout.with_meaning(Meaning::BoxCount)?;
    match layout.habits.read(
        Attribute::Pieces,
        sheet.kind(row, column),
        sheet.text(row, column),
    ) {
        Ok(Some(Fact::Pieces(count))) => {
            Some(count).filter(|_| !is_implausible(sheet, layout, row, column, count))
        }
        _ => pieces_in_set(sheet.text(row, column)),
    }
}

/// Whether a count such as `412,236` is more likely two, which a workbook stores as one number.
/// Any other count in the row vouches for it.
fn is_implausible(sheet: &Sheet, layout: &Layout, row: usize, column: usize, count: u64) -> bool {
    let is_grouped = || {
        sheet.kind(row, column) == Kind::Number
            || !sheet.text(row, column).contains(&count.to_string())
    };
    let is_blank = |&other| {
        layout
            .text(sheet, row, Meaning::Attribute(other))
            .is_empty()
    };
    let others = [
        Attribute::Border,
        Attribute::Inside,
        Attribute::Rows,
        Attribute::Columns,
    ];
    count >= 100_000 && count % 1000 >= 100 && is_grouped() && others.iter().all(is_blank)
}

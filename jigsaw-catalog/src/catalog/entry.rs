//! One puzzle: what its row says, and what follows from that.

use std::fmt::{self, Write};
use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::Catalog;
use super::layout::Role;
use super::sheet::column_letters;
use super::words::Meaning;
use crate::{Attribute, Fact, Facts, InferError, Jigsaw, RatioReading, Solution};

/// The most characters of a bad cell that an explanation quotes.
const QUOTED: usize = 40;

/// The most bad cells that an explanation names.
const MOST_PROBLEMS: usize = 7;

/// A decimal this long is a computer's best try at a fraction, so its rounding is no news.
const FULL_PRECISION: u128 = 10u128.pow(13);

/// What came of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Inference {
    /// One jigsaw fits.
    Complete,
    /// Several grids fit.
    Insufficient,
    /// No grid fits, or none within 64 bits.
    Contradictory,
    /// A cell could not be understood.
    Unreadable,
}

impl Inference {
    /// All four.
    pub const ALL: [Self; 4] = [
        Self::Complete,
        Self::Insufficient,
        Self::Contradictory,
        Self::Unreadable,
    ];

    /// The word in the `inference` column.
    #[must_use]
    pub const fn key(self) -> &'static str {
        match self {
            Self::Complete => "complete",
            Self::Insufficient => "insufficient",
            Self::Contradictory => "contradictory",
            Self::Unreadable => "unreadable",
        }
    }

    pub(super) fn from_key(text: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|inference| text.eq_ignore_ascii_case(inference.key()))
    }
}

impl fmt::Display for Inference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

/// One puzzle of a [`Catalog`].
#[derive(Clone)]
pub struct Entry<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) index: usize,
    given: Facts,
    outcome: Outcome,
}

#[derive(Clone, Debug)]
enum Outcome {
    Inferred(Result<Solution, InferError>),
    Unreadable(Vec<String>),
}

impl<'a> Entry<'a> {
    pub(super) fn read(catalog: &'a Catalog, index: usize) -> Self {
        let Catalog {
            sheet,
            layout,
            strips,
            ..
        } = catalog;
        let (mut given, mut problems) = (Facts::default(), Vec::new());
        for (column, described) in layout.columns.iter().enumerate() {
            let text = || sheet.text(index, column);
            let problem = match described.role {
                Role::Overflow if !text().is_empty() => String::from(
                    "it lies beyond the header, so the row may be shifted: quote any cell that \
                     holds a separator, or give this column a name",
                ),
                Role::Attribute(attribute) => {
                    match layout
                        .habits
                        .read(attribute, sheet.kind(index, column), text())
                    {
                        Ok(None) => continue,
                        Ok(Some(fact)) => match given.get(attribute) {
                            Some(earlier) if earlier != fact => {
                                format!("another column gives {earlier}")
                            }
                            _ => {
                                given.insert(fact);
                                continue;
                            }
                        },
                        Err(error) => error.to_string(),
                    }
                }
                _ => continue,
            };
            if problems.len() < MOST_PROBLEMS {
                problems.push(describe(catalog, index, column, &problem));
            }
        }
        let outcome = if problems.is_empty() {
            Outcome::Inferred(given.infer_with(*strips))
        } else {
            Outcome::Unreadable(problems)
        };
        Self {
            catalog,
            index,
            given,
            outcome,
        }
    }

    /// The row's number as a spreadsheet shows it, counted from 1.
    #[must_use]
    pub fn row(&self) -> usize {
        self.index + 1
    }

    /// The puzzle's title; empty if it has none.
    #[must_use]
    pub fn title(&self) -> &'a str {
        let column = self.catalog.layout.with_meaning(Meaning::Title);
        column.map_or("", |column| self.catalog.sheet.text(self.index, column))
    }

    /// The facts that the row states readably.
    #[must_use]
    pub fn given(&self) -> &Facts {
        &self.given
    }

    /// The one jigsaw that fits the row, if it is [complete](Inference::Complete).
    #[must_use]
    pub fn jigsaw(&self) -> Option<Jigsaw> {
        match self.outcome {
            Outcome::Inferred(Ok(solution)) => Some(solution.jigsaw()),
            _ => None,
        }
    }

    /// An attribute as the row states it, or else as inferred.
    #[must_use]
    pub fn fact(&self, attribute: Attribute) -> Option<Fact> {
        self.given
            .get(attribute)
            .or_else(|| Some(self.jigsaw()?.fact(attribute)))
    }

    /// What came of the row.
    #[must_use]
    pub fn inference(&self) -> Inference {
        match self.outcome {
            Outcome::Inferred(Ok(_)) => Inference::Complete,
            Outcome::Inferred(Err(InferError::Insufficient(_))) => Inference::Insufficient,
            Outcome::Inferred(Err(_)) => Inference::Contradictory,
            Outcome::Unreadable(_) => Inference::Unreadable,
        }
    }

    /// Why the row is not complete, or how its aspect ratio was read; often empty for a complete row.
    #[must_use]
    pub fn explanation(&self) -> String {
        if let Some(settled) = self.settled_explanation() {
            return settled.into();
        }
        let mut text = String::new();
        let reading = match &self.outcome {
            Outcome::Unreadable(problems) => return problems.join("; "),
            Outcome::Inferred(Ok(solution)) => solution.ratio_reading(),
            Outcome::Inferred(Err(error)) => {
                text.reserve(160);
                let mut out = AsciiWriter(&mut text);
                // Writing to a string cannot fail.
                let _ = match error {
                    InferError::Insufficient(_) if self.given == Facts::default() => {
                        out.write_str("no attribute is given")
                    }
                    InferError::Insufficient(several) => write!(out, "{several}"),
                    InferError::Contradictory(conflict) => write!(out, "{conflict}"),
                    InferError::TooLarge => write!(out, "{error}"),
                };
                match error {
                    InferError::Insufficient(several) => several.ratio_reading(),
                    _ => None,
                }
            }
        };
        if let Some(reading) = reading.filter(|&reading| self.is_worth_saying(reading)) {
            let joint = if text.is_empty() { "" } else { "; " };
            text += &format!("{joint}{reading}");
        }
        text
    }

    /// The name and text of each of the user's own columns, the title among them.
    ///
    /// Names are unique, and differ from the attributes' keys, `inference` and `explanation`.
    pub fn own_columns(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let (Catalog { sheet, layout, .. }, row) = (self.catalog, self.index);
        (layout.columns.iter().enumerate())
            .filter(|(_, column)| matches!(column.role, Role::Own | Role::Overflow))
            .map(move |(index, column)| (column.name.as_str(), sheet.text(row, index)))
    }

    pub(super) fn pieces(&self) -> Option<u64> {
        self.given.pieces.or(self.jigsaw().map(Jigsaw::pieces))
    }

    /// Once a row's gaps are filled, nothing shows how its ratio was first read. So a row that was
    /// complete, and still is, keeps its explanation.
    fn settled_explanation(&self) -> Option<&'a str> {
        let Catalog { sheet, layout, .. } = self.catalog;
        self.jigsaw()?;
        let stated = |role| Some(sheet.text(self.index, layout.position(role)?));
        let has_gap = |attribute| {
            let column = layout.position(Role::Attribute(attribute));
            self.given.get(attribute).is_none()
                && column.is_none_or(|column| sheet.is_vacant(self.index, column))
        };
        let was_complete =
            Inference::from_key(stated(Role::Inference)?) == Some(Inference::Complete);
        stated(Role::Explanation)
            .filter(|_| was_complete && !Attribute::ALL.into_iter().any(has_gap))
    }

    fn is_worth_saying(&self, reading: RatioReading) -> bool {
        let decimal = self
            .given
            .aspect_ratio
            .and_then(|ratio| ratio.long_decimal());
        match reading {
            RatioReading::Exact => false,
            RatioReading::ExactButRoundedFitsMore => true,
            RatioReading::Rounded => decimal.is_some_and(|decimal| decimal.digits < FULL_PRECISION),
        }
    }
}

impl fmt::Debug for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("row", &self.row())
            .field("title", &self.title())
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}

fn describe(catalog: &Catalog, row: usize, column: usize, problem: &str) -> String {
    let text = catalog.sheet.text(row, column);
    let mut quoted: String = text
        .chars()
        .take(QUOTED)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    if text.chars().nth(QUOTED).is_some() {
        quoted += "...";
    }
    let name = match catalog.layout.columns[column].role {
        Role::Attribute(attribute) => format!(" ({attribute})"),
        _ => String::new(),
    };
    format!(
        "row {}, column {}{name} has \"{quoted}\", but {problem}",
        row + 1,
        column_letters(column)
    )
}

/// Keeps a plain ASCII file so, since Excel garbles UTF-8 that has no byte order mark.
struct AsciiWriter<'a>(&'a mut String);

impl Write for AsciiWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for c in text.chars() {
            match c {
                '×' => self.0.push('x'),
                '…' => self.0.push_str("..."),
                _ => self.0.push(c),
            }
        }
        Ok(())
    }
}

//! Counts and sums over some puzzles.

use std::{fmt, string::String, vec::Vec};

use crate::catalog::layout::Value;
use crate::catalog::text::amount::Number;
use crate::catalog::text::duration::to_clock;
use crate::catalog::{Entry, Notice, Totals};

const SECONDS: &str = "seconds";

/// Counts and sums, in all and by group. See [`View::stats`](super::View::stats).
#[derive(Clone, Debug)]
pub struct Stats {
    pub(super) all: Group,
    pub(super) breakdowns: Vec<Breakdown>,
    pub(super) notices: Vec<Notice>,
}

impl Stats {
    /// All the puzzles together.
    #[must_use]
    pub fn all(&self) -> &Group {
        &self.all
    }

    /// The groups by each column.
    #[must_use]
    pub fn breakdowns(&self) -> &[Breakdown] {
        &self.breakdowns
    }

    /// What the groups and sums assumed, and which cells they could not use.
    #[must_use]
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }
}

/// The puzzles, grouped by one column.
#[derive(Clone, Debug)]
pub struct Breakdown {
    pub(super) column: String,
    pub(super) groups: Vec<Group>,
}

impl Breakdown {
    /// The name of the column.
    #[must_use]
    pub fn column(&self) -> &str {
        &self.column
    }

    /// Numbers and dates in rising order, then text from the largest group down, then the blanks.
    #[must_use]
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }
}

/// One puzzle's share of a sum.
#[derive(Clone, Copy)]
pub(super) struct Term<'a> {
    /// Orders the sums as their columns are ordered.
    pub(super) place: usize,
    pub(super) column: &'a str,
    pub(super) value: Value,
}

/// The puzzles that have one value in a column.
#[derive(Clone, Debug, Default)]
pub struct Group {
    name: String,
    totals: Totals,
    sums: Vec<ColumnSum>,
}

impl Group {
    /// The value, as its first puzzle writes it; empty for the puzzles that have none.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The counts of its puzzles and their pieces.
    #[must_use]
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// A sum for each column of prices or durations, and each currency, that its puzzles have.
    #[must_use]
    pub fn sums(&self) -> &[ColumnSum] {
        &self.sums
    }

    pub(super) fn new(name: String) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    pub(super) fn include(&mut self, entry: &Entry<'_>, values: &[Term<'_>]) {
        self.totals.include(entry);
        for &Term {
            place,
            column,
            value,
        } in values
        {
            let (number, unit) = match value {
                Value::Amount(amount) => (amount.number, amount.unit),
                Value::Duration(seconds) => (seconds, Some(SECONDS)),
                Value::Date(_) => continue,
            };
            match (self.sums.iter_mut()).find(|sum| sum.column == column && sum.unit == unit) {
                Some(sum) => sum.number = sum.number + number,
                None => {
                    let at = self.sums.partition_point(|sum| sum.place <= place);
                    self.sums.insert(
                        at,
                        ColumnSum {
                            column: column.into(),
                            place,
                            unit,
                            number,
                        },
                    );
                }
            }
        }
    }
}

/// The sum of a column's values in one unit. It displays as `27.50 EUR` or `14:03:00`.
#[derive(Clone, Debug)]
pub struct ColumnSum {
    column: String,
    place: usize,
    unit: Option<&'static str>,
    number: Number,
}

impl ColumnSum {
    /// The name of the column.
    #[must_use]
    pub fn column(&self) -> &str {
        &self.column
    }

    /// A currency such as `EUR` or `$`, or `seconds` for durations; `None` for bare numbers.
    #[must_use]
    pub fn unit(&self) -> Option<&str> {
        self.unit
    }

    /// The sum in its [unit](Self::unit): added up in decimals, then rounded once to an `f64`.
    #[must_use]
    pub fn value(&self) -> f64 {
        self.number.to_f64()
    }
}

impl fmt::Display for ColumnSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.unit {
            Some(SECONDS) => f.write_str(&to_clock(self.number)),
            Some(unit) => write!(f, "{:.2} {unit}", self.number),
            None => write!(f, "{:.2}", self.number),
        }
    }
}

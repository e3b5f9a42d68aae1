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
#[derive(Clone, Debug, PartialEq)]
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
    /// `None` if it is not known.
    pub(super) value: Option<Value>,
}

/// The puzzles that have one value in a column.
#[derive(Clone, Debug, Default, PartialEq)]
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
                Some(Value::Amount(amount)) => (Some(amount.number), amount.unit),
                Some(Value::Duration(seconds)) => (Some(seconds), Some(SECONDS)),
                Some(_) => continue,
                None => (None, None),
            };
            let sum = ColumnSum {
                column: column.into(),
                place,
                unit,
                number,
            };
            // An unknown part could be in any currency, so one unknown sum stands for them all.
            if number.is_none() {
                self.sums.retain(|old| old.place != place);
            }
            match (self.sums.iter_mut())
                .find(|old| old.place == place && (old.unit == unit || old.number.is_none()))
            {
                Some(old) => old.number = old.number.zip(number).map(|(old, new)| old + new),
                None => self
                    .sums
                    .insert(self.sums.partition_point(|old| old.place <= place), sum),
            }
        }
    }
}

/// The sum of a column's values in one unit. It displays as `27.50 EUR`, `14:03:00` or `unknown`.
#[derive(Clone, Debug, PartialEq)]
pub struct ColumnSum {
    column: String,
    place: usize,
    unit: Option<&'static str>,
    number: Option<Number>,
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
    /// It is `None` if a part is not known, such as a formula that has no stored result.
    #[must_use]
    pub fn value(&self) -> Option<f64> {
        self.number.map(Number::to_f64)
    }
}

impl fmt::Display for ColumnSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(number) = self.number else {
            return f.write_str("unknown");
        };
        match self.unit {
            Some(SECONDS) => f.write_str(&to_clock(number)),
            Some(unit) => write!(f, "{number:.2} {unit}"),
            None => write!(f, "{number:.2}"),
        }
    }
}

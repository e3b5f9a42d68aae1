//! The types that a cell's value can have.

use crate::catalog::text::amount::{Amount, Number, Written};
use crate::catalog::text::date::{Date, Readings};
use crate::catalog::text::duration::{self, HOUR};
use crate::catalog::text::size::Measure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Scale {
    /// Text, among which any numbers are still numbers.
    Text,
    Amounts,
    Dates,
    Durations,
    /// A width and a height, or with `true` one of them.
    Sizes(bool),
}

impl Scale {
    pub(in crate::catalog) fn noun(self) -> &'static str {
        match self {
            Self::Text | Self::Amounts => "number",
            Self::Dates => "date",
            Self::Durations => "duration",
            Self::Sizes(_) => "size",
        }
    }

    /// The type of one text on its own.
    pub(in crate::catalog) fn of(text: &str) -> Self {
        // A 3D puzzle takes no three days, nor one of the 1980s half an hour.
        let is_label = ["d", "s"].iter().any(|letter| {
            text.trim_start_matches(char::is_numeric)
                .eq_ignore_ascii_case(letter)
        });
        if is_label || !text.contains(|c: char| c.is_ascii_digit()) {
            Self::Text
        } else if is_dotted_month(text) {
            Self::Dates
        } else if Written::split(text).is_some_and(|written| written.amount(None).is_some()) {
            Self::Amounts
        } else if duration::seconds(text, HOUR).is_some() {
            Self::Durations
        } else if Readings::of(text).is_some() {
            Self::Dates
        } else {
            Self::Text
        }
    }
}

/// `03.2024` is a month in German, and hardly ever a number.
fn is_dotted_month(text: &str) -> bool {
    text.split_once('.').is_some_and(|(month, year)| {
        month.len() <= 2 && is_year(year) && matches!(month.parse::<u8>(), Ok(1..=12))
    })
}

pub(super) fn is_year(text: &str) -> bool {
    text.len() == 4 && matches!(text.parse::<u16>(), Ok(1900..2100))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::catalog) enum Value {
    Amount(Amount),
    Date(Date),
    /// In seconds.
    Duration(Number),
    Size(Measure),
}

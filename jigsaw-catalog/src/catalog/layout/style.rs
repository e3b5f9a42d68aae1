//! How one of the user's columns writes its values, and reading them so.

use std::{format, vec::Vec};

use super::{Doubt, Scale, Value};
use crate::catalog::notice::{Notice, NoticeKind, quoted};
use crate::catalog::sheet::{Kind, Sheet};
use crate::catalog::text::amount::{Amount, Number, Written, unit_named};
use crate::catalog::text::date::{DateOrder, Readings};
use crate::catalog::text::duration::{self, HOUR, MINUTE};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::size::{Measure, unit_in};
use crate::catalog::text::words::{fold, words};

/// How a column writes its values.
#[derive(Clone, Debug)]
pub(in crate::catalog) struct Style {
    pub(in crate::catalog) scale: Scale,
    /// The decimal mark and the order of dates are `None` unless the cells or the user settle them.
    pub(in crate::catalog) mark: Option<char>,
    pub(in crate::catalog) order: Option<DateOrder>,
    /// The unit of a size that names none, in centimetres.
    pub(super) length_unit: Option<f64>,
    /// The unit of the 45 in `45:10`.
    pub(super) first_of_two: u32,
    /// Whether any duration is timed to the second. A workbook gives `2:14` as `2:14:00`.
    pub(super) is_precise: bool,
    /// Whether any duration has three parts, beside which a `2:30` is read as minutes.
    pub(in crate::catalog) has_seconds: bool,
    pub(in crate::catalog) units: Vec<&'static str>,
    /// Whether any cell is plain text.
    pub(in crate::catalog) has_text: bool,
    /// The first row that could be read in two ways.
    pub(in crate::catalog) doubted: Option<usize>,
    /// The first row such as `Mar 24`, which is read as a month though it could be a day.
    pub(super) doubted_year: Option<usize>,
    pub(super) first_amount: Option<usize>,
}

/// Nobody who writes 03.02.2025 puts the month first.
pub(super) fn dotted_order(text: &str) -> Option<DateOrder> {
    (!text.contains(['/', '-'])).then_some(DateOrder::DayFirst)
}

/// A date that has lost its format is a count of days, such as 45353. So is many an item number,
/// hence the header.
fn is_serial_date(header: &str, text: &str) -> bool {
    const WORDS: &str = "date bought purchased started finished completed fecha comprado terminado \
        datum kaufdatum gekauft fertig achete termine";
    let is_about_dates = |word| WORDS.split(' ').any(|known| known == word);
    matches!(text.parse::<u32>(), Ok(25_000..60_000)) && words(&fold(header)).any(is_about_dates)
}

/// Whether `45:10` would be more than a day if it began with hours.
pub(super) fn has_many_hours(text: &str) -> bool {
    duration::has_two_parts(text)
        && duration::seconds(text, HOUR) >= Some(Number::whole(24).times(HOUR))
}

impl Style {
    pub(in crate::catalog) const TEXT: Self = Self {
        scale: Scale::Text,
        mark: None,
        order: None,
        length_unit: None,
        first_of_two: HOUR,
        is_precise: false,
        has_seconds: false,
        units: Vec::new(),
        has_text: true,
        doubted: None,
        doubted_year: None,
        first_amount: None,
    };

    /// Reads a column as sizes, if its header means that. Bare sizes are in the unit of the header,
    /// or else in the only one that the cells name.
    pub(in crate::catalog) fn adopt_sizes<'a>(
        &mut self,
        meaning: Option<Meaning>,
        header: &str,
        cells: impl Iterator<Item = &'a str> + Clone,
    ) {
        let is_one_side = match meaning {
            Some(Meaning::Size | Meaning::TurnedSize) => false,
            Some(Meaning::Width | Meaning::Height | Meaning::Length) => true,
            _ => return,
        };
        let sizes = cells.filter(|text| Measure::parse(text, is_one_side, None).is_some());
        let mut units = sizes.clone().filter_map(unit_in);
        let only = units
            .next()
            .filter(|&first| units.all(|unit| unit == first));
        if sizes.clone().next().is_some() {
            (self.scale, self.doubted) = (Scale::Sizes(is_one_side), None);
            self.length_unit = unit_in(header).or(only);
        }
    }

    /// Takes in the currency of a header such as `Price (EUR)` or `Value €`, and gives it.
    pub(in crate::catalog) fn adopt_currency(&mut self, header: &str) -> Option<&'static str> {
        // Only in a price is `ft` or `pounds` sure to be money.
        let is_price = Meaning::of(header) == Some(Meaning::Price);
        let tokens = header.split(|c: char| c.is_whitespace() || "()（）[],_".contains(c));
        let unit = tokens
            .filter(|&word| is_price || !word.bytes().all(|byte| byte.is_ascii_alphabetic()))
            .find_map(unit_named)
            .filter(|&unit| unit != "%" && self.scale == Scale::Amounts)?;
        if !self.units.contains(&unit) {
            self.units.push(unit);
        }
        Some(unit)
    }

    /// The value of a text written in this style.
    pub(in crate::catalog) fn read(&self, text: &str) -> Option<Value> {
        match self.scale {
            Scale::Text | Scale::Amounts => {
                Written::split(text)?.amount(self.mark).map(Value::Amount)
            }
            Scale::Dates => {
                (Readings::of(text)?.in_order(dotted_order(text).or(self.order))).map(Value::Date)
            }
            Scale::Durations => duration::seconds(text, self.first_of_two).map(Value::Duration),
            Scale::Sizes(is_one_side) => {
                Measure::parse(text, is_one_side, self.length_unit).map(Value::Size)
            }
        }
    }

    /// As [`read`](Self::read), for a text that the user types.
    pub(in crate::catalog) fn read_typed(&self, text: &str) -> Option<Value> {
        match self.scale {
            Scale::Durations => {
                duration::seconds(text, self.first_of_typed(text)).map(Value::Duration)
            }
            _ => self.read(text),
        }
    }

    /// Beside a stopwatch's times, a typed `45:10` is minutes, and `2:30` is hours.
    fn first_of_typed(&self, text: &str) -> u32 {
        if self.is_precise && has_many_hours(text) {
            MINUTE
        } else {
            self.first_of_two
        }
    }

    /// What the column leaves open about a text, if anything.
    pub(in crate::catalog) fn doubt(&self, text: &str) -> Option<Doubt> {
        match self.scale {
            Scale::Text | Scale::Amounts => {
                let written = Written::split(text)
                    .filter(|written| written.is_ambiguous() && self.mark.is_none());
                written?.amount(None).map(|_| Doubt::DecimalMark)
            }
            Scale::Dates => Readings::of(text)
                .filter(|_| self.read(text).is_none())
                .map(|_| Doubt::DateOrder),
            Scale::Durations | Scale::Sizes(_) => None,
        }
    }

    /// Says what was assumed about a text that the user typed, if anything was.
    pub(in crate::catalog) fn about_typed(&self, text: &str) -> Option<Notice> {
        let is_unclear = duration::has_two_parts(text)
            && (self.is_precise || self.doubted.is_some() || has_many_hours(text));
        let (reading, advice) = match self.scale {
            Scale::Durations if is_unclear => (
                as_duration(self.first_of_typed(text)),
                "write it like 0:45:10 to be sure",
            ),
            Scale::Dates if Readings::of(text)?.year_could_be_day => {
                (AS_MONTH, "write the year in full")
            }
            _ => return None,
        };
        let message = format!("{} {reading}; {advice}", quoted(text));
        Some(Notice::new(NoticeKind::Ambiguous, message))
    }

    pub(in crate::catalog) fn cell(
        &self,
        sheet: &Sheet,
        row: usize,
        column: usize,
    ) -> Option<Value> {
        let text = sheet.text(row, column);
        if sheet.kind(row, column) != Kind::Number
            || !matches!(self.scale, Scale::Text | Scale::Amounts)
        {
            return self.read(text);
        }
        let number = Written::split(text)?.amount(Some('.'))?.number;
        let unit = sheet.symbol(row, column).and_then(unit_named);
        let number = number.times(if unit == Some("%") { 100 } else { 1 });
        Some(Value::Amount(Amount { number, unit }))
    }

    /// Says what was assumed, if anything was.
    pub(in crate::catalog) fn notice(
        &self,
        sheet: &Sheet,
        column: usize,
        name: &str,
    ) -> Option<Notice> {
        let serial =
            (self.first_amount).filter(|&row| is_serial_date(name, sheet.text(row, column)));
        let (row, reading) = match self.scale {
            Scale::Dates => (self.doubted_year?, AS_MONTH),
            Scale::Durations => (self.doubted?, as_duration(self.first_of_two)),
            _ => (
                serial?,
                "is read as a number; if it is a date, give it a date format in a spreadsheet",
            ),
        };
        let (name, text) = (quoted(name), quoted(sheet.text(row, column)));
        Notice::about_rows(NoticeKind::Ambiguous, [row], |row| {
            format!("in column {name}, a cell such as {text} ({row}) {reading}")
        })
    }
}

const AS_MONTH: &str = "is read as a month and a year, not as a day";

fn as_duration(first_of_two: u32) -> &'static str {
    match first_of_two {
        MINUTE => "is read as minutes and seconds",
        _ => "is read as hours and minutes",
    }
}

//! How one of the user's columns writes its values, and reading them so.

use std::{format, vec::Vec};

use super::{Doubt, Scale, Value};
use crate::catalog::notice::{Notice, NoticeKind, quoted};
use crate::catalog::sheet::{Kind, Sheet};
use crate::catalog::text::amount::{Amount, Number, Written, unit_named};
use crate::catalog::text::date::{Date, DateOrder, Readings};
use crate::catalog::text::duration::{self, HOUR};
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
    /// The unit of the 45 in `45:10`, if the cells or the user settle it.
    pub(in crate::catalog) first_of_two: Option<u32>,
    /// Whether any duration is timed to the second. A workbook gives `2:14` as `2:14:00`.
    pub(super) is_precise: bool,
    /// Whether any duration has three parts.
    pub(in crate::catalog) has_seconds: bool,
    pub(in crate::catalog) units: Vec<&'static str>,
    /// Whether any cell is plain text.
    pub(in crate::catalog) has_text: bool,
    /// The first row that could be read in two ways.
    pub(in crate::catalog) doubted: Option<usize>,
    pub(super) first_amount: Option<usize>,
}

/// Nobody who writes 03.02.2025 puts the month first, and only those who do write a day as `Mar 24`.
pub(super) fn date_in(text: &str, order: Option<DateOrder>) -> Option<Date> {
    let readings = Readings::of(text)?;
    if readings.year_could_be_day && order != Some(DateOrder::DayFirst) {
        return None;
    }
    let dotted = (!text.contains(['/', '-'])).then_some(DateOrder::DayFirst);
    readings.in_order(dotted.or(order))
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
        first_of_two: None,
        is_precise: false,
        has_seconds: false,
        units: Vec::new(),
        has_text: true,
        doubted: None,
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
            Scale::Dates => date_in(text, self.order).map(Value::Date),
            Scale::Durations => {
                duration::seconds(text, self.first_of_two.unwrap_or(HOUR)).map(Value::Duration)
            }
            Scale::Sizes(is_one_side) => {
                Measure::parse(text, is_one_side, self.length_unit).map(Value::Size)
            }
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
                .filter(|_| self.order.is_none() && self.read(text).is_none())
                .map(|_| Doubt::DateOrder),
            Scale::Durations => {
                let is_open = self.is_precise || self.doubted.is_some() || has_many_hours(text);
                (is_open && self.first_of_two.is_none() && duration::has_two_parts(text))
                    .then_some(Doubt::Clock)
            }
            Scale::Sizes(_) => None,
        }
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

    /// Names a date that seems to have lost its format.
    pub(in crate::catalog) fn notice(
        &self,
        sheet: &Sheet,
        column: usize,
        name: &str,
    ) -> Option<Notice> {
        let row =
            (self.first_amount).filter(|&row| is_serial_date(name, sheet.text(row, column)))?;
        let (name, text) = (quoted(name), quoted(sheet.text(row, column)));
        Notice::about_rows(NoticeKind::Ambiguous, [row], |row| {
            format!(
                "in column {name}, a cell such as {text} ({row}) is read as a number; if it is a date, give it a date format in a spreadsheet"
            )
        })
    }
}

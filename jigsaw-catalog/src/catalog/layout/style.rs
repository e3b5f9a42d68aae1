//! The type of one of the user's columns, settled from all its cells.

use std::{format, vec::Vec};

use super::Doubt;
use crate::catalog::notice::{Notice, NoticeKind, quoted};
use crate::catalog::sheet::{Kind, Sheet};
use crate::catalog::text::amount::{Amount, Number, Written, unit_named};
use crate::catalog::text::date::{Date, DateOrder, Readings};
use crate::catalog::text::duration::{self, HOUR, MINUTE};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::size::{Measure, unit_in};
use crate::catalog::text::words::{fold, means_unknown, words};
use crate::catalog::{DecimalMark, Options};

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

fn is_year(text: &str) -> bool {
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

/// How a column writes its values.
#[derive(Clone, Debug)]
pub(in crate::catalog) struct Style {
    pub(in crate::catalog) scale: Scale,
    /// The decimal mark and the order of dates are `None` unless the cells or the user settle them.
    pub(in crate::catalog) mark: Option<char>,
    pub(in crate::catalog) order: Option<DateOrder>,
    /// The unit of a size that names none, in centimetres.
    length_unit: Option<f64>,
    /// The unit of the 45 in `45:10`.
    first_of_two: u32,
    /// Whether any duration is timed to the second. A workbook gives `2:14` as `2:14:00`.
    is_precise: bool,
    /// Whether any duration has three parts, beside which a `2:30` is read as minutes.
    pub(in crate::catalog) has_seconds: bool,
    pub(in crate::catalog) units: Vec<&'static str>,
    /// Whether any cell is plain text.
    pub(in crate::catalog) has_text: bool,
    /// The first row that could be read in two ways.
    pub(in crate::catalog) doubted: Option<usize>,
    /// The first row such as `Mar 24`, which is read as a month though it could be a day.
    doubted_year: Option<usize>,
    first_amount: Option<usize>,
}

/// Nobody who writes 03.02.2025 puts the month first.
fn dotted_order(text: &str) -> Option<DateOrder> {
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
fn has_many_hours(text: &str) -> bool {
    duration::has_two_parts(text)
        && duration::seconds(text, HOUR) >= Some(Number::whole(24).times(HOUR))
}

/// What the cells of one type have shown.
#[derive(Default)]
struct Evidence {
    cells: usize,
    first: Option<usize>,
    /// For a point or a comma; for the day or the month first; for `1:02:33` or for a `45:10`.
    either: [bool; 2],
    first_unclear: Option<usize>,
}

impl Evidence {
    fn add(&mut self, row: usize, proof: Option<bool>, is_unclear: bool) {
        self.cells += 1;
        self.first.get_or_insert(row);
        if let Some(is_second) = proof {
            self.either[usize::from(is_second)] = true;
        }
        self.first_unclear = self.first_unclear.or(is_unclear.then_some(row));
    }

    fn settles<T>(&self, first: T, second: T) -> Option<T> {
        match self.either {
            [true, false] => Some(first),
            [false, true] => Some(second),
            _ => None,
        }
    }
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

    /// A column has the type that most of its cells have, if a third of them do.
    pub(in crate::catalog) fn observe(
        sheet: &Sheet,
        column: usize,
        rows: impl Iterator<Item = usize>,
        options: &Options,
    ) -> Self {
        let [mut amounts, mut dates, mut durations] = <[Evidence; 3]>::default();
        let (mut filled, mut units, mut is_long) = (0, Vec::new(), false);
        let (mut years, mut has_text, mut is_precise, mut doubted_year) = (0, false, false, None);
        for row in rows.filter(|&row| {
            !means_unknown(sheet.text(row, column)) && !sheet.lacks_result(row, column)
        }) {
            let (text, is_number) = (
                sheet.text(row, column),
                sheet.kind(row, column) == Kind::Number,
            );
            filled += 1;
            let scale = if is_number {
                Scale::Amounts
            } else {
                Scale::of(text)
            };
            match scale {
                Scale::Text | Scale::Sizes(_) => has_text = true,
                Scale::Amounts => {
                    years += usize::from(is_year(text));
                    let written = Written::split(text).filter(|_| !is_number);
                    let mark = written.and_then(Written::decimal_mark);
                    amounts.add(
                        row,
                        mark.map(|mark| mark == ','),
                        written.is_some_and(Written::is_ambiguous),
                    );
                    if let Some(Value::Amount(Amount {
                        unit: Some(unit), ..
                    })) = Self::TEXT.cell(sheet, row, column)
                        && !units.contains(&unit)
                    {
                        units.push(unit);
                    }
                }
                Scale::Dates => {
                    let readings = Readings::of(text);
                    let proof = readings.and_then(Readings::proven_order);
                    let is_unclear = readings
                        .is_some_and(|readings| readings.in_order(dotted_order(text)).is_none());
                    dates.add(
                        row,
                        proof.map(|order| order == DateOrder::MonthFirst),
                        is_unclear,
                    );
                    if readings.is_some_and(|readings| readings.year_could_be_day) {
                        doubted_year.get_or_insert(row);
                    }
                }
                Scale::Durations => {
                    let has_seconds = text.matches(':').count() == 2;
                    durations.add(
                        row,
                        has_seconds.then_some(false),
                        duration::has_two_parts(text),
                    );
                    is_long |= has_many_hours(text);
                    is_precise |= has_seconds && !text.ends_with(":00");
                }
            }
        }
        // Beside real dates, 2019 is a year.
        if dates.cells > 0 && years == amounts.cells {
            dates.cells += years;
        }
        let counted = [
            (Scale::Amounts, &amounts),
            (Scale::Durations, &durations),
            (Scale::Dates, &dates),
        ];
        let scale = (counted
            .into_iter()
            .max_by_key(|(_, evidence)| evidence.cells))
        .filter(|(_, evidence)| evidence.cells > 0 && 3 * evidence.cells >= filled)
        .map_or(Scale::Text, |(scale, _)| scale);
        let given_mark = options
            .decimal_mark
            .map(|mark| if mark == DecimalMark::Comma { ',' } else { '.' });
        let mark = amounts.settles('.', ',').or(given_mark);
        let order = dates
            .settles(DateOrder::DayFirst, DateOrder::MonthFirst)
            .or(options.date_order);
        let has_seconds = durations.either[0];
        Self {
            scale,
            mark,
            order,
            length_unit: None,
            // A stopwatch shows 45:10, and then 1:02:33.
            first_of_two: if has_seconds && durations.first_unclear.is_some() {
                MINUTE
            } else {
                HOUR
            },
            is_precise,
            has_seconds,
            units,
            has_text,
            first_amount: amounts.first.filter(|_| scale == Scale::Amounts),
            doubted_year: doubted_year.filter(|_| scale == Scale::Dates),
            doubted: match scale {
                Scale::Amounts => amounts.first_unclear.filter(|_| mark.is_none()),
                Scale::Dates => dates.first_unclear.filter(|_| order.is_none()),
                Scale::Durations => durations.first_unclear.filter(|_| has_seconds || is_long),
                Scale::Text | Scale::Sizes(_) => None,
            },
        }
    }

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

//! The type of one of the user's columns, settled from all its cells.

use std::{format, vec::Vec};

use crate::catalog::notice::{Notice, NoticeKind, quoted};
use crate::catalog::sheet::{Kind, Sheet};
use crate::catalog::text::amount::{Amount, Number, Written, unit_named};
use crate::catalog::text::date::{Date, DateOrder, Readings};
use crate::catalog::text::duration::{self, HOUR, MINUTE};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{fold, means_unknown, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Scale {
    /// Text, among which any numbers are still numbers.
    Text,
    Amounts,
    Dates,
    Durations,
}

impl Scale {
    pub(in crate::catalog) fn noun(self) -> &'static str {
        match self {
            Self::Text | Self::Amounts => "number",
            Self::Dates => "date",
            Self::Durations => "duration",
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Value {
    Amount(Amount),
    Date(Date),
    /// In seconds.
    Duration(Number),
}

/// How a column writes its values.
#[derive(Clone, Debug)]
pub(in crate::catalog) struct Style {
    pub(in crate::catalog) scale: Scale,
    pub(in crate::catalog) mark: Option<char>,
    /// `None` unless the user or the dates themselves settle it.
    pub(in crate::catalog) order: Option<DateOrder>,
    /// The order of the dates that could be read either way, if it is not settled.
    assumed_order: Option<DateOrder>,
    /// The unit of the 45 in `45:10`.
    first_of_two: u32,
    /// Whether any duration is timed to the second. A workbook gives `2:14` as `2:14:00`.
    is_precise: bool,
    /// Whether any duration has three parts, beside which a `2:30` is read as minutes.
    pub(in crate::catalog) has_seconds: bool,
    pub(in crate::catalog) units: Vec<&'static str>,
    /// Whether any cell is plain text.
    pub(in crate::catalog) has_text: bool,
    /// The first row whose reading rests on an assumption.
    doubted: Option<usize>,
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
        assumed_order: None,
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
        given_order: Option<DateOrder>,
    ) -> Self {
        let [mut amounts, mut dates, mut durations] = <[Evidence; 3]>::default();
        let (mut filled, mut units, mut only_dots, mut is_long) = (0, Vec::new(), true, false);
        let (mut years, mut has_text, mut is_precise, mut doubted_year) = (0, false, false, None);
        for row in rows.filter(|&row| !means_unknown(sheet.text(row, column))) {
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
                Scale::Text => has_text = true,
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
                    let is_unclear =
                        readings.is_some_and(|readings| readings.in_order(None).is_none());
                    dates.add(
                        row,
                        proof.map(|order| order == DateOrder::MonthFirst),
                        is_unclear,
                    );
                    if readings.is_some_and(|readings| readings.year_could_be_day) {
                        doubted_year.get_or_insert(row);
                    }
                    only_dots &= !is_unclear || dotted_order(text).is_some();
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
        let mark = amounts.settles('.', ',');
        let (is_open, has_seconds) = (dates.either == [false; 2], durations.either[0]);
        let by_dots =
            (is_open && only_dots && dates.first_unclear.is_some()).then_some(DateOrder::DayFirst);
        let order = given_order
            .or(dates.settles(DateOrder::DayFirst, DateOrder::MonthFirst))
            .or(by_dots);
        Self {
            scale,
            mark,
            order,
            assumed_order: is_open.then_some(DateOrder::DayFirst),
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
                Scale::Text => None,
            },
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
            Scale::Dates => Readings::of(text)?
                .in_order(self.order.or(self.assumed_order))
                .map(Value::Date),
            Scale::Durations => duration::seconds(text, self.first_of_two).map(Value::Duration),
        }
    }

    /// As [`read`](Self::read), for a text that the user types. The order of a date is assumed only
    /// where the column's is, which a notice then says.
    pub(in crate::catalog) fn read_typed(&self, text: &str) -> Option<Value> {
        match self.doubted {
            Some(_) if self.scale == Scale::Dates => self.read(text),
            _ => self.read_surely(text),
        }
    }

    /// As [`read`](Self::read), but the order of a date is never assumed.
    pub(in crate::catalog) fn read_surely(&self, text: &str) -> Option<Value> {
        match self.scale {
            Scale::Dates => {
                (Readings::of(text)?.in_order(self.order.or(dotted_order(text)))).map(Value::Date)
            }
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

    /// Whether the column leaves it open if a number such as `1.250` has decimals.
    pub(in crate::catalog) fn lacks_mark_for(&self, text: &str) -> bool {
        self.mark.is_none() && Written::split(text).is_some_and(Written::is_ambiguous)
    }

    /// Says what was assumed about a text that the user typed, if anything was.
    pub(in crate::catalog) fn about_typed(&self, text: &str) -> Option<Notice> {
        let is_unclear = duration::has_two_parts(text)
            && (self.is_precise || self.doubted.is_some() || has_many_hours(text));
        let (reading, advice) = match self.scale {
            Scale::Amounts if self.lacks_mark_for(text) => (AS_THOUSANDS, "add a 0 for decimals"),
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
            || matches!(self.scale, Scale::Dates | Scale::Durations)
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
        let row = serial.or(self.doubted).or(self.doubted_year)?;
        let (kind, reading) = match self.scale {
            _ if serial.is_some() => (
                NoticeKind::Ambiguous,
                "is read as a number; if it is a date, give it a date format in a spreadsheet",
            ),
            Scale::Dates if self.doubted.is_none() => (NoticeKind::Ambiguous, AS_MONTH),
            Scale::Dates if self.assumed_order.is_some() => (
                NoticeKind::DateOrder,
                "is read with the day first, though no date shows the order",
            ),
            Scale::Dates => (
                NoticeKind::DateOrder,
                "cannot be read, as some dates have the day first and some the month",
            ),
            Scale::Durations => (NoticeKind::Ambiguous, as_duration(self.first_of_two)),
            Scale::Amounts | Scale::Text => (NoticeKind::Ambiguous, AS_THOUSANDS),
        };
        let (name, text) = (quoted(name), quoted(sheet.text(row, column)));
        Notice::about_rows(kind, [row], |row| {
            format!("in column {name}, a cell such as {text} ({row}) {reading}")
        })
    }
}

const AS_THOUSANDS: &str = "is read as thousands, not as decimals";
const AS_MONTH: &str = "is read as a month and a year, not as a day";

fn as_duration(first_of_two: u32) -> &'static str {
    match first_of_two {
        MINUTE => "is read as minutes and seconds",
        _ => "is read as hours and minutes",
    }
}

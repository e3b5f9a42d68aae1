//! Dates, such as `28/11/2022`, `3. März 2025` or `Feb 3, 2025 2:30 PM`.

use std::{cmp::Ordering, fmt, string::String, vec::Vec};

use super::words::{fold, words};

const MONTHS: [&str; 12] = [
    "january enero januar janner janvier",
    "february febrero februar fevrier",
    "march marzo marz maerz mrz mars",
    "april abril avril",
    "may mayo mai",
    "june junio juni juin",
    "july julio juli juillet",
    "august agosto aout",
    "september septiembre setiembre septembre",
    "october octubre oktober octobre",
    "november noviembre novembre",
    "december diciembre dezember decembre",
];

const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday lunes martes \
    miercoles jueves viernes sabado domingo montag dienstag mittwoch donnerstag freitag samstag \
    sonntag lundi mardi mercredi jeudi vendredi samedi dimanche";

const FILLERS: &[&str] = &[
    "st", "nd", "rd", "th", "of", "at", "t", "de", "del", "o", "den", "um", "er", "le", "a",
];

/// Which comes first in a date such as `03/02/2025`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DateOrder {
    /// 3 February.
    DayFirst,
    /// 2 March.
    MonthFirst,
}

/// A year, a month, a day or a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::catalog) struct Date {
    /// The year, the month, the day and the second of the day, with 0 for those not known.
    parts: [u32; 4],
    known: u8,
}

impl Date {
    fn new(year: u32, month: u32, day: Option<u32>, second: Option<u32>) -> Option<Self> {
        let [month_8, day_8] = [month, day.unwrap_or(1)].map(i8::try_from);
        jiff::civil::Date::new(year.try_into().ok()?, month_8.ok()?, day_8.ok()?).ok()?;
        Some(Self {
            parts: [year, month, day.unwrap_or(0), second.unwrap_or(0)],
            known: 2 + u8::from(day.is_some()) + u8::from(day.and(second).is_some()),
        })
    }

    pub(in crate::catalog) fn year(self) -> Self {
        Self {
            parts: [self.parts[0], 0, 0, 0],
            known: 1,
        }
    }

    pub(in crate::catalog) fn month(self) -> Self {
        Self {
            parts: [self.parts[0], self.parts[1], 0, 0],
            known: self.known.min(2),
        }
    }

    pub(in crate::catalog) fn has_day(self) -> bool {
        self.known >= 3
    }

    /// A day in a pattern such as `%d.%m.%Y`.
    pub(in crate::catalog) fn written_as(self, pattern: &str) -> Option<String> {
        let [year, month, day, _] = self.parts;
        let date = jiff::civil::Date::new(year as i16, month as i8, day as i8).ok();
        jiff::fmt::strtime::format(pattern, date.filter(|_| self.known == 3)?).ok()
    }

    /// Before, within or after a period. A year cannot be placed against a day within it.
    pub(in crate::catalog) fn against(self, period: Self) -> Option<Ordering> {
        let shared = usize::from(self.known.min(period.known));
        let ordering = self.parts[..shared].cmp(&period.parts[..shared]);
        (ordering.is_ne() || self.known >= period.known).then_some(ordering)
    }
}

/// Writes as much of `2025-02-03 14:30:00` as is known.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, day, second] = self.parts;
        write!(f, "{year:04}")?;
        for part in [month, day].into_iter().filter(|&part| part > 0) {
            write!(f, "-{part:02}")?;
        }
        if self.known == 4 {
            write!(
                f,
                " {:02}:{:02}:{:02}",
                second / 3600,
                second / 60 % 60,
                second % 60
            )?;
        }
        Ok(())
    }
}

/// What a text means in either order. At least one is a date.
#[derive(Clone, Copy, Debug)]
pub(in crate::catalog) struct Readings {
    day_first: Option<Date>,
    month_first: Option<Date>,
    /// As in `Mar 24`. Excel's own `Mar-24` and `Mar '24` leave no doubt.
    pub(in crate::catalog) year_could_be_day: bool,
}

impl Readings {
    pub(in crate::catalog) fn of(text: &str) -> Option<Self> {
        const LONGEST: usize = 60;

        let text = fold(Some(text).filter(|text| text.len() <= LONGEST)?);
        let (text, second) = split_time(&text)?;
        let numbers: Vec<&str> = (text.split(|c: char| !c.is_ascii_digit()))
            .filter(|digits| !digits.is_empty())
            .collect();
        let mut month = None;
        for word in words(text) {
            match month_named(word) {
                // In `mar. 3 feb.`, the first is Tuesday.
                Some(named) => month = Some(named),
                None if FILLERS.contains(&word) || abbreviates(word, 2, WEEKDAYS) => {}
                None => return None,
            }
        }
        let date = |year: &str, month: u32, day: Option<&str>| {
            let day = day.map(|day| day.parse().unwrap_or(0));
            Date::new(full_year(year)?, month, day, second)
        };
        let numbered = |year, month: &str, day| date(year, month.parse().ok()?, day);
        let is_long = |digits: &str| digits.len() == 4;
        let mut year_could_be_day = false;
        let certain = match (month, &numbers[..]) {
            (Some(month), &[year]) if is_long(year) => date(year, month, None),
            // `24-Mar` is a day with no year, and `Set 12` is no September.
            (Some(month), &[year]) if text.ends_with(year) && !text.starts_with("set ") => {
                year_could_be_day = year <= "31" && !text.contains(['-', '\'', '’']);
                date(year, month, None)
            }
            (Some(month), &[year, day]) if is_long(year) => date(year, month, Some(day)),
            (Some(month), &[day, year]) => date(year, month, Some(day)),
            (None, &[year]) if is_long(year) && text == year => {
                numbered(year, "1", None).map(Date::year)
            }
            (None, &[year, month] | &[month, year]) if is_long(year) => numbered(year, month, None),
            (None, &[year, month, day]) if is_long(year) => numbered(year, month, Some(day)),
            (None, &[first, second, year]) if text.contains(['/', '.', '-']) => {
                let (day_first, month_first) = (
                    numbered(year, second, Some(first)),
                    numbered(year, first, Some(second)),
                );
                return day_first.or(month_first).map(|_| Self {
                    day_first,
                    month_first,
                    year_could_be_day,
                });
            }
            _ => None,
        };
        certain.map(|_| Self {
            day_first: certain,
            month_first: certain,
            year_could_be_day,
        })
    }

    /// The only order in which this is a date.
    pub(in crate::catalog) fn proven_order(self) -> Option<DateOrder> {
        match (self.day_first, self.month_first) {
            (Some(_), None) => Some(DateOrder::DayFirst),
            (None, Some(_)) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    /// The date, unless it depends on an order that is not known.
    pub(in crate::catalog) fn in_order(self, order: Option<DateOrder>) -> Option<Date> {
        match self.proven_order().or(order) {
            Some(DateOrder::DayFirst) => self.day_first,
            Some(DateOrder::MonthFirst) => self.month_first,
            None => self
                .day_first
                .filter(|_| self.day_first == self.month_first),
        }
    }
}

/// The text before a time of day, and that time in seconds. Any time zone is passed over.
fn split_time(text: &str) -> Option<(&str, Option<u32>)> {
    let Some(colon) = text.find(':') else {
        return Some((text, None));
    };
    let date = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    let time = &text[date.len()..];
    let end = time.find(|c: char| c != ':' && !c.is_ascii_digit());
    let (clock, rest) = time.split_at(end.unwrap_or(time.len()));
    let mut parts = clock
        .split(':')
        .map(|part| part.parse::<u8>().ok().map(u32::from));
    let (hour, minute, second) = (
        parts.next()??,
        parts.next()??,
        parts.next().unwrap_or(Some(0))?,
    );
    let hour = match words(rest).collect::<String>().as_str() {
        "am" => hour % 12,
        "pm" => hour % 12 + 12,
        _ => hour,
    };
    (hour < 24 && minute < 60 && second < 60)
        .then_some((date, Some(hour * 3600 + minute * 60 + second)))
}

/// Two digits stand for 1969 to 2068, as in POSIX.
fn full_year(digits: &str) -> Option<u32> {
    match (digits.len(), digits.parse().ok()?) {
        (2, year @ ..69) => Some(2000 + year),
        (2, year) => Some(1900 + year),
        (4, year @ 1700..) => Some(year),
        _ => None,
    }
}

fn month_named(word: &str) -> Option<u32> {
    let mut months = (1..)
        .zip(MONTHS)
        .filter(|(_, names)| abbreviates(word, 3, names));
    let (month, _) = months.next()?;
    months.next().is_none().then_some(month)
}

fn abbreviates(word: &str, shortest: usize, names: &str) -> bool {
    word.len() >= shortest && names.split_whitespace().any(|name| name.starts_with(word))
}

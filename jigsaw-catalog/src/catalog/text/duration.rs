//! Lengths of time, such as `2:14:33`, `2h 14m` or `1 Std. 30 Min.`

use std::{format, string::String, vec::Vec};

use super::amount::Number;
use super::words::fold;

pub(in crate::catalog) const MINUTE: u32 = 60;
pub(in crate::catalog) const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;

const UNITS: [(u32, &str); 5] = [
    (
        1,
        "s sec secs second seconds seg segundo segundos sek sekunde sekunden seconde secondes",
    ),
    (
        MINUTE,
        "m min mins minute minutes minuto minutos minuten mn",
    ),
    (
        HOUR,
        "h hr hrs hour hours hora horas std stunde stunden heure heures",
    ),
    (DAY, "d day days dia dias tag tage j jour jours"),
    (
        7 * DAY,
        "week weeks semana semanas woche wochen semaine semaines",
    ),
];

/// What the parts of a duration such as `45:10` are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clock {
    /// 45 hours and 10 minutes.
    HoursMinutes,
    /// 45 minutes and 10 seconds.
    MinutesSeconds,
}

impl Clock {
    pub(in crate::catalog) fn first_unit(self) -> u32 {
        match self {
            Self::HoursMinutes => HOUR,
            Self::MinutesSeconds => MINUTE,
        }
    }
}

/// The seconds in a text. `first_of_two` is the unit of the 45 in `45:10`.
pub(in crate::catalog) fn seconds(text: &str, first_of_two: u32) -> Option<Number> {
    const LONGEST: usize = 60;

    let folded = fold(Some(text).filter(|text| text.len() <= LONGEST)?);
    let mut rest = folded.strip_prefix("pt").unwrap_or(&folded);
    let (mut sum, mut last_unit) = (Number::ZERO, None);
    while !rest.is_empty() {
        let (digits, after) = take(rest, |c| c.is_ascii_digit() || ":.,".contains(c));
        let (name, after) = take(after.trim_start(), char::is_alphabetic);
        let named = UNITS
            .iter()
            .find(|(_, names)| names.split(' ').any(|known| known == name));
        let unit = match named {
            Some(&(unit, _)) => unit,
            None if !name.is_empty() => return None,
            None if digits.contains(':') => last_unit.map_or(first_of_two, |_| HOUR),
            // The 30 in `1h30`.
            None => last_unit.filter(|unit| [HOUR, MINUTE].contains(unit))? / 60,
        };
        sum = sum + clock(digits, unit)?;
        last_unit = Some(unit);
        rest = after.trim_start_matches([' ', '.', ',']);
        let joints = ["and ", "y ", "und ", "et "];
        rest = joints
            .iter()
            .find_map(|joint| rest.strip_prefix(joint))
            .unwrap_or(rest);
    }
    last_unit.map(|_| sum)
}

/// Whether a duration is as unclear as `45:10`.
pub(in crate::catalog) fn has_two_parts(text: &str) -> bool {
    text.matches(':').count() == 1 && !text.contains(char::is_alphabetic)
}

/// As `26:14:33`.
pub(in crate::catalog) fn to_clock(seconds: Number) -> String {
    let whole = seconds.to_f64().round() as u64;
    format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
}

fn clock(digits: &str, unit: u32) -> Option<Number> {
    let number = |text: &str| Number::parse(text, text.chars().find(|c| ".,".contains(*c)));
    let sixtieths = |text| number(text).filter(|&part| part < Number::whole(60));
    Some(match digits.split(':').collect::<Vec<_>>()[..] {
        [only] => number(only)?.times(unit),
        [first, second] => number(first)?.times(unit) + sixtieths(second)?.times(unit / 60),
        [hours, minutes, seconds] => {
            number(hours)?.times(HOUR) + sixtieths(minutes)?.times(MINUTE) + sixtieths(seconds)?
        }
        _ => return None,
    })
}

fn take(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}

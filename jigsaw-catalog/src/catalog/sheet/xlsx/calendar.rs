//! Dates and durations, which a workbook stores as numbers of days.

use std::{format, string::String};

use jiff::SignedDuration;
use jiff::civil::{DateTime, Time, date};

const SECONDS_A_DAY: f64 = 86_400.0;

/// Where a workbook starts counting days.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Calendar {
    From1900,
    From1904,
}

impl Calendar {
    /// Excel counts a 29 February 1900, so earlier days have an epoch of their own.
    fn epoch(self, is_before_march_1900: bool) -> DateTime {
        match self {
            Self::From1900 if is_before_march_1900 => date(1899, 12, 31),
            Self::From1900 => date(1899, 12, 30),
            Self::From1904 => date(1904, 1, 1),
        }
        .into()
    }

    pub(super) fn date_text(self, days: f64) -> Option<String> {
        let epoch = self.epoch((0.0..60.0).contains(&days));
        let since = SignedDuration::from_secs((days * SECONDS_A_DAY).round() as i64);
        let moment = epoch.checked_add(since).ok()?;
        (moment.year() > 0).then(|| moment_text(moment))
    }

    /// The number for a date's text, if the calendar reaches back so far.
    pub(super) fn date_days(self, text: &str) -> Option<f64> {
        let moment: DateTime = text.parse().ok()?;
        let since = moment.duration_since(self.epoch(moment.date() < date(1900, 3, 1)));
        Some(since.as_secs_f64() / SECONDS_A_DAY).filter(|&days| days >= 1.0)
    }
}

pub(super) fn moment_text(moment: DateTime) -> String {
    if moment.time() == Time::midnight() {
        format!("{}", moment.date())
    } else {
        format!("{} {:.0}", moment.date(), moment.time())
    }
}

pub(super) fn duration_text(days: f64) -> String {
    let seconds = (days.abs() * SECONDS_A_DAY).round() as u64;
    let sign = if days < 0.0 { "-" } else { "" };
    format!(
        "{sign}{:02}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

/// The number for a duration's text.
pub(super) fn duration_days(text: &str) -> Option<f64> {
    let (hours, rest) = text.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':')?;
    let part = |digits: &str| digits.parse::<u32>().ok().map(f64::from);
    Some((part(hours)? * 3600.0 + part(minutes)? * 60.0 + part(seconds)?) / SECONDS_A_DAY)
}

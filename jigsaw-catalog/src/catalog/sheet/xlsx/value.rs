//! What a cell's text is stored as in a workbook.

use super::calendar::{Calendar, duration_days};
use super::number_format::Class;
use crate::catalog::sheet::cell::Kind;

/// The General format shows a longer number in scientific notation, which would spoil a barcode.
const LONGEST_GENERAL: usize = 11;

/// A workbook keeps 15 digits of a whole number.
const LONGEST_NUMBER: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value<'a> {
    Blank,
    Text(&'a str),
    Number(f64),
    /// In days, as is a duration.
    Date(f64),
    Duration(f64),
    Boolean(bool),
}

impl<'a> Value<'a> {
    /// Whatever would lose something as a number stays text.
    pub(super) fn of(kind: Kind, text: &'a str, calendar: Calendar) -> Self {
        let is_code = text.bytes().all(|byte| byte.is_ascii_digit())
            && (text.len() > LONGEST_NUMBER || (text.len() > 1 && text.starts_with('0')));
        let typed = match kind {
            _ if text.is_empty() => Some(Self::Blank),
            Kind::Number if !is_code => finite(text).map(Self::Number),
            Kind::Date => calendar.date_days(text).map(Self::Date),
            Kind::Duration => duration_days(text).map(Self::Duration),
            Kind::Boolean => Some(Self::Boolean(text == "TRUE")),
            Kind::Number | Kind::Text | Kind::Untyped => None,
        };
        typed.unwrap_or(Self::Text(text))
    }

    /// The built-in format that the value needs, if one of this class would show it wrongly.
    pub(super) fn better_format(self, class: Class) -> Option<u8> {
        let is_long = |number: f64| number.abs() >= 10f64.powi(LONGEST_GENERAL as i32);
        match (self, class) {
            (Self::Blank, _)
            | (Self::Number(_), Class::Number)
            | (Self::Date(_), Class::Date)
            | (Self::Duration(_), Class::Time) => None,
            (Self::Date(days), _) => Some(if days.fract() == 0.0 { 14 } else { 22 }),
            (Self::Duration(_), _) => Some(46),
            (Self::Number(number), _) if is_long(number) => Some(1),
            (_, Class::Date | Class::Time) | (Self::Number(_), Class::Text) => Some(0),
            _ => None,
        }
    }
}

pub(super) fn finite(text: &str) -> Option<f64> {
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

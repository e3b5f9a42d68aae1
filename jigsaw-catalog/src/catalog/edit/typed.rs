//! Storing what the user typed as the number, date or duration that it is.

use std::{
    format,
    string::{String, ToString},
};

use crate::catalog::layout::{Scale, Style, Value};
use crate::catalog::notice::{Notice, NoticeKind, quoted};
use crate::catalog::sheet::Kind;
use crate::catalog::text::amount::Written;
use crate::catalog::text::duration::{has_two_parts, to_clock};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{means_unknown, tick};
use crate::catalog::{Catalog, Source};

/// So many of the latest values show a column's style, and adding stays quick however long it is.
const SAMPLE: usize = 1000;

/// A spreadsheet shows a longer number in scientific notation, which would spoil a code.
const LONGEST_NUMBER: usize = 11;

impl Catalog {
    pub(super) fn write_typed(&mut self, row: usize, column: usize, text: &str) {
        let rows = (self.layout.header + 1..self.sheet.rows())
            .rev()
            .take(SAMPLE);
        let rows = rows.filter(|&other| other != row && self.rows.is_puzzle(&self.sheet, other));
        let mut style = Style::observe(&self.sheet, column, rows.clone(), self.options.date_order);
        let has_values = rows
            .clone()
            .any(|other| !means_unknown(self.sheet.text(other, column)));
        let meaning = self.layout.column(column).and_then(|column| column.meaning);
        if meaning.is_some_and(Meaning::is_name) {
            style.scale = Scale::Text;
        } else if !has_values {
            style.scale = Scale::of(text.trim());
        }
        style.adopt_currency(self.sheet.text(self.layout.header, column));
        let value = style
            .read_surely(text.trim())
            .filter(|_| style.scale != Scale::Text);
        if value.is_none() && style.scale != Scale::Text && !means_unknown(text.trim()) {
            let advice = if style.scale == Scale::Dates {
                "; write one as 2025-12-31"
            } else {
                ""
            };
            let message = format!(
                "{} is stored as text, as it is no clear {}{advice}",
                quoted(text),
                style.scale.noun()
            );
            self.remark(Notice::new(NoticeKind::NotWritten, message));
        }
        let (kind, stored) = match (value, &self.source) {
            (Some(Value::Amount(_)), _) if is_code(text) => None,
            (Some(value @ Value::Duration(_)), Source::Delimited(_))
                if style.has_seconds && has_two_parts(text) =>
            {
                let notice = style.about_typed(text.trim());
                notice.into_iter().for_each(|notice| self.remark(notice));
                as_value(value, &style)
            }
            (value, Source::Delimited(_)) => value.and_then(|value| as_text(value, text, &style)),
            (Some(value), _) => {
                let stored = as_value(value, &style);
                let notice = match (value, &stored) {
                    (Value::Amount(_), None) => {
                        let message = format!(
                            "{} is stored as text, which a spreadsheet's sums leave out, as its unit is not the column's",
                            quoted(text)
                        );
                        Some(Notice::new(NoticeKind::NotWritten, message))
                    }
                    (_, Some(_)) => style.about_typed(text.trim()),
                    (_, None) => None,
                };
                notice.into_iter().for_each(|notice| self.remark(notice));
                stored
            }
            (None, _) => {
                tick(text).map(|is_ticked| (Kind::Boolean, is_ticked.to_string().to_uppercase()))
            }
        }
        .unwrap_or((Kind::Text, text.into()));
        self.sheet.set(row, column, kind, stored);
    }
}

/// Whether the digits themselves matter, as in `007`.
pub(super) fn is_code(text: &str) -> bool {
    text.starts_with('+')
        || Written::split(text).is_some_and(|Written { digits, .. }| {
            let whole = digits.split(['.', ',']).next().unwrap_or_default();
            whole.len() > LONGEST_NUMBER
                || (whole.len() > 1 && whole.starts_with('0'))
                || digits.contains(['e', 'E'])
        })
}

/// A price keeps its currency as text, unless that is the column's only one.
fn as_value(value: Value, style: &Style) -> Option<(Kind, String)> {
    match value {
        Value::Amount(amount) if style.units == ["%"] => {
            let is_share = amount.unit.is_none_or(|unit| unit == "%");
            is_share.then(|| (Kind::Number, amount.number.hundredth().to_string()))
        }
        Value::Amount(amount) => (amount.unit.is_none_or(|unit| style.units == [unit]))
            .then(|| (Kind::Number, amount.number.to_string())),
        Value::Date(date) => date.has_day().then(|| (Kind::Date, date.to_string())),
        Value::Duration(seconds) => Some((Kind::Duration, to_clock(seconds))),
    }
}

/// A CSV file takes the text as it is, but for a decimal mark that the column would not have.
fn as_text(value: Value, text: &str, style: &Style) -> Option<(Kind, String)> {
    let (kind, plain) = as_value(value, &Style::TEXT)?;
    let pointed = text.replace(',', ".");
    let has_decimals = Written::split(text).is_some_and(|written| written.decimal_mark().is_some());
    let is_plain_decimal = has_decimals && pointed.parse::<f64>().is_ok();
    match style.mark {
        Some(mark) if is_plain_decimal => {
            Some((Kind::Untyped, pointed.replace('.', &String::from(mark))))
        }
        None if is_plain_decimal && pointed == text => Some((Kind::Number, pointed)),
        _ => (plain == text && !text.contains('.')).then_some((kind, plain)),
    }
}

//! A new value written as the `models` in its column are, for a file that has only text.
//! Where a function gives nothing, the value is stored as it was typed.

use std::{
    format,
    string::{String, ToString},
};

use crate::catalog::DateOrder;
use crate::catalog::layout::{Doubt, Style, Value};
use crate::catalog::sheet::Kind;
use crate::catalog::text::amount::{Amount, Number, Written};
use crate::catalog::text::date::Date;
use crate::catalog::text::duration::{HOUR, has_two_parts, to_clock};
use crate::catalog::text::words::{ANSWERS, answer, is_among};

/// The column's own word for yes or no, if it holds nothing else.
pub(super) fn answer_like<'a>(
    truth: bool,
    mut models: impl Iterator<Item = &'a str> + Clone,
) -> Option<String> {
    let model = models
        .clone()
        .next()
        .filter(|_| models.clone().all(|text| answer(text).is_some()))?;
    if let Some(same) = models.find(|text| answer(text) == Some(truth)) {
        return Some(same.into());
    }
    let word = ANSWERS.iter().find(|pair| is_among(model, *pair))?[usize::from(!truth)];
    let capitals = if model.contains(char::is_lowercase) {
        usize::from(model.starts_with(char::is_uppercase))
    } else {
        word.len()
    };
    let cased = |(at, letter): (usize, char)| {
        if at < capitals {
            letter.to_ascii_uppercase()
        } else {
            letter
        }
    };
    Some(word.char_indices().map(cased).collect())
}

pub(super) fn amount_like<'a>(
    amount: Amount,
    typed: &str,
    style: &Style,
    models: impl Iterator<Item = &'a str>,
) -> Option<(Kind, String)> {
    // Where the column shows no decimal mark, a plain number gets that of the file.
    if style.mark.is_none() && style.units.is_empty() && amount.number.to_string() == typed {
        return Some((Kind::Number, typed.into()));
    }
    let is_alike = |own: Amount| {
        let has_its_unit =
            own.unit == amount.unit || (amount.unit.is_none() && style.units.len() < 2);
        has_its_unit && own.number.min(amount.number) >= Number::ZERO
    };
    let model = (models.filter_map(Written::split))
        .find(|model| model.amount(style.mark).is_some_and(is_alike))?;
    let mark = style.mark.or(Written::split(typed)?.decimal_mark());
    let text = model.with(amount.number, mark.unwrap_or('.'));
    style
        .doubt(&text)
        .is_none()
        .then_some((Kind::Untyped, text))
}

/// Tries the usual patterns until one gives back every model. The error has a model whose order of
/// day and month is not known.
pub(super) fn date_like<'a>(
    date: Date,
    style: &Style,
    models: impl Iterator<Item = &'a str> + Clone,
) -> Result<Option<String>, (Doubt, &'a str)> {
    const NAMED: [&str; 7] = [
        "%d-%b-%y",
        "%-d-%b-%y",
        "%d-%b-%Y",
        "%-d %b %Y",
        "%-d %B %Y",
        "%b %-d, %Y",
        "%B %-d, %Y",
    ];
    let models = models.take(20);
    if let Some(doubt) = models
        .clone()
        .find_map(|model| Some((style.doubt(model)?, model)))
        && date.has_day()
    {
        return Err(doubt);
    }
    let numbered = ["/", ".", "-"].into_iter().flat_map(|mark| {
        let is_month_first = style.order == Some(DateOrder::MonthFirst) && mark != ".";
        let [first, second] = if is_month_first {
            ["m", "d"]
        } else {
            ["d", "m"]
        };
        let forms = [["%", "%Y"], ["%-", "%Y"], ["%", "%y"], ["%-", "%y"]];
        let forms = forms.map(|[pad, year]| format!("{pad}{first}{mark}{pad}{second}{mark}{year}"));
        forms.into_iter().chain([format!("%Y{mark}%m{mark}%d")])
    });
    let gives_back = |pattern: &String| {
        let is_given = |model| matches!(style.read(model), Some(Value::Date(own)) if own.written_as(pattern).as_deref() == Some(model));
        models.clone().next().is_some() && models.clone().all(is_given)
    };
    let text = numbered
        .chain(NAMED.map(String::from))
        .find(gives_back)
        .and_then(|pattern| date.written_as(&pattern));
    // Two digits cannot hold every year.
    Ok(text.filter(|text| style.read(text) == Some(Value::Date(date))))
}

pub(super) fn duration_like<'a>(
    seconds: Number,
    style: &Style,
    mut models: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let (model, clock) = (
        models.next().filter(|model| model.contains(':'))?,
        to_clock(seconds),
    );
    let short = clock
        .strip_suffix(":00")
        .filter(|_| has_two_parts(model) && !style.has_seconds && style.first_of_two == Some(HOUR));
    Some(short.unwrap_or(&clock).into())
}

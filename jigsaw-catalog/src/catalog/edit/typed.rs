//! Storing what the user typed with the type and in the style of its column.

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::like::{amount_like, answer_like, date_like, duration_like};
use super::puzzle::OwnCell;
use crate::catalog::layout::{Reason, Scale, Style, Value};
use crate::catalog::notice::{Notice, NoticeKind, quoted};
use crate::catalog::sheet::Kind;
use crate::catalog::text::amount::Written;
use crate::catalog::text::duration::to_clock;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::set::pieces_in_set;
use crate::catalog::text::words::{answer, means_unknown, tick};
use crate::catalog::{Catalog, CatalogError, Source};

/// So many of the latest values show a column's style, and adding stays quick however long it is.
const SAMPLE: usize = 1000;

/// A spreadsheet shows a longer number in scientific notation, which would spoil a code.
const LONGEST_NUMBER: usize = 11;

/// A value that is ready for its cell.
pub(super) struct Typed {
    /// `None` for a column that must be added.
    pub(super) column: Option<usize>,
    pub(super) kind: Kind,
    pub(super) text: String,
    pub(super) notice: Option<Notice>,
}

impl Catalog {
    /// `own_row` is the row whose value is replaced, if any.
    pub(super) fn typed(
        &self,
        cell: &OwnCell,
        column: Option<usize>,
        own_row: Option<usize>,
    ) -> Result<Typed, CatalogError> {
        let Self { sheet, layout, .. } = self;
        let (text, index) = (cell.text.trim(), column.unwrap_or(usize::MAX));
        let header = column.map_or(cell.column.as_str(), |column| {
            sheet.text(layout.header, column)
        });
        let meaning = layout
            .column(index)
            .map_or_else(|| Meaning::of(header), |column| column.meaning);
        let stored = |(kind, text): (Kind, String), notice| Typed {
            column,
            kind,
            text,
            notice,
        };
        let as_text = |notice| stored((Kind::Text, cell.text.clone()), notice);
        let refusal = |why: &str| {
            Some(Notice::new(
                NoticeKind::NotWritten,
                format!("{} is stored as text, {why}", quoted(text)),
            ))
        };
        let is_set = matches!(meaning, Some(Meaning::Attribute(_) | Meaning::BoxCount))
            && pieces_in_set(text).is_some();
        if is_set || meaning.is_some_and(Meaning::is_name) || means_unknown(text) {
            return Ok(as_text(None));
        }

        let is_listed = |&row: &usize| {
            self.rows.is_puzzle(sheet, row) || self.rows.reason(row) == Some(Reason::Free)
        };
        let rows = (layout.header + 1..sheet.rows())
            .rev()
            .filter(is_listed)
            .take(SAMPLE);
        let rows: Vec<_> = rows
            .filter(|&row| !means_unknown(sheet.text(row, index)))
            .collect();
        let models = || rows.iter().map(|&row| sheet.text(row, index));
        let is_workbook = !matches!(self.source, Source::Delimited(_));
        if let Some(truth) = answer(text) {
            if rows
                .iter()
                .any(|&row| sheet.kind(row, index) == Kind::Boolean)
                || (rows.is_empty() && is_workbook && tick(text).is_some())
            {
                return Ok(stored(
                    (Kind::Boolean, truth.to_string().to_uppercase()),
                    None,
                ));
            }
            return Ok(answer_like(truth, models())
                .map_or_else(|| as_text(None), |word| stored((Kind::Text, word), None)));
        }

        let mut style = Style::observe(sheet, index, rows.iter().copied(), &self.options);
        if style.scale == Scale::Text
            && rows
                .iter()
                .all(|&row| Some(row) == own_row || sheet.lacks_result(row, index))
        {
            style.scale = Scale::of(text);
        }
        style.adopt_currency(header);
        if style.scale == Scale::Text || (is_code(text) && style.scale == Scale::Amounts) {
            return Ok(as_text(None));
        }
        match style.doubt(text) {
            Some(doubt) if is_workbook => return Err(doubt.error(header, text)),
            // In a text file it is read as its neighbours are, whichever way that is.
            Some(_) => return Ok(as_text(None)),
            None => {}
        }
        let Some(value) = style.read(text) else {
            return Ok(as_text(refusal(&format!(
                "as it is no clear {}",
                style.scale.noun()
            ))));
        };
        if is_workbook {
            return Ok(match (as_value(value, &style), value) {
                (Some(value), _) => stored(value, None),
                (None, Value::Amount(_)) => as_text(refusal(
                    "which a spreadsheet's sums leave out, as its unit is not the column's",
                )),
                (None, _) => as_text(None),
            });
        }
        let models = models().filter(|model| Scale::of(model) == style.scale);
        let like = match value {
            Value::Amount(amount) => amount_like(amount, text, &style, models),
            Value::Date(date) => date_like(date, &style, models)
                .map_err(|(doubt, model)| doubt.error(header, model))?
                .map(|text| (Kind::Untyped, text)),
            Value::Duration(seconds) => {
                duration_like(seconds, &style, models).map(|text| (Kind::Untyped, text))
            }
            Value::Size(_) => None,
        };
        Ok(stored(like.unwrap_or((Kind::Untyped, text.into())), None))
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
        Value::Size(_) => None,
    }
}

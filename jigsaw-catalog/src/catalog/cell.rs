//! From a cell to a fact, and back.

use std::{borrow::Cow, fmt, string::ToString};

use unicode_normalization::UnicodeNormalization;

use super::sheet::{Kind, Sheet};
use super::text::amount::without_unit;
use super::text::words::{Language, means_unknown};
use crate::{
    AspectRatio, Attribute, Fact, Facts, Jigsaw, ParseCountError, ParseFormatError, RatioError,
    parse_count,
};

/// A spreadsheet keeps 15 digits of a number.
const LARGEST_NUMBER: u64 = 999_999_999_999_999;

/// Why a cell holds no fact.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum CellError {
    #[error(transparent)]
    Count(#[from] ParseCountError),
    #[error(transparent)]
    Ratio(#[from] RatioError),
    #[error(transparent)]
    Format(#[from] ParseFormatError),
    #[error(
        "it looks like a date or a time, which a spreadsheet makes of 2/3 or 4:3, so enter it again as a decimal"
    )]
    Date,
    #[error(
        "it may mean thousands or three decimal places, as this sheet has both, so write the digits alone"
    )]
    AmbiguousMark,
    #[error("a spreadsheet rounds a number of more than 15 digits, so enter it as text")]
    Rounded,
}

/// How one sheet writes its values.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Habits {
    pub(super) language: Language,
    /// The mark in a count such as `1000.000`, which casts doubt on `25.000`.
    pub(super) three_places_after: Option<char>,
}

impl Habits {
    pub(super) fn read(
        self,
        attribute: Attribute,
        kind: Kind,
        text: &str,
    ) -> Result<Option<Fact>, CellError> {
        if means_unknown(text) {
            return Ok(None);
        }
        if matches!(kind, Kind::Date | Kind::Duration) {
            return Err(CellError::Date);
        }
        // Full-width digits become plain ones. Other compatibility forms, such as ² and ½, must not.
        let is_full_width = |c| matches!(c, '！'..='～');
        let text: Cow<'_, str> = if !text.is_ascii() && text.chars().all(is_full_width) {
            text.nfkc().collect()
        } else {
            text.into()
        };
        let count = || self.read_count(kind, &text);
        Ok(Some(match attribute {
            Attribute::Pieces => Fact::Pieces(count()?),
            Attribute::Border => Fact::Border(count()?),
            Attribute::Inside => Fact::Inside(count()?),
            Attribute::Rows => Fact::Rows(count()?),
            Attribute::Columns => Fact::Columns(count()?),
            Attribute::AspectRatio if looks_like_date(&text) => return Err(CellError::Date),
            Attribute::AspectRatio => Fact::AspectRatio(text.parse()?),
            Attribute::Format => Fact::Format(text.trim_end_matches('.').parse()?),
        }))
    }

    fn read_count(self, kind: Kind, text: &str) -> Result<u64, CellError> {
        if kind == Kind::Number {
            return match parse_count(text) {
                _ if text.contains('.') => Err(ParseCountError::Fractional.into()),
                Ok(count) if count > LARGEST_NUMBER => Err(CellError::Rounded),
                count => Ok(count?),
            };
        }
        let text = without_unit(text);
        let split = self
            .three_places_after
            .and_then(|mark| text.split_once(mark));
        if let Some((whole, "000")) = split
            && whole.len() <= 3
            && !whole.starts_with('0')
        {
            return Err(CellError::AmbiguousMark);
        }
        Ok(parse_count(text)?)
    }

    /// Writes a ratio as a decimal, because a spreadsheet would take `2/3` for a date.
    pub(super) fn write(self, sheet: &mut Sheet, row: usize, column: usize, fact: Fact) {
        let (kind, value): (Kind, &dyn fmt::Display) = match &fact {
            Fact::Pieces(count)
            | Fact::Border(count)
            | Fact::Inside(count)
            | Fact::Rows(count)
            | Fact::Columns(count) => (
                if *count > LARGEST_NUMBER {
                    Kind::Text
                } else {
                    Kind::Number
                },
                count,
            ),
            Fact::Format(format) => (Kind::Text, &self.language.name(*format)),
            Fact::AspectRatio(ratio) if ratio.long_decimal().is_some() => {
                // As a number, 1.60 would come back as 1.6, which is read more strictly.
                let survives = AspectRatio::try_from(ratio.to_f64()) == Ok(*ratio);
                (if survives { Kind::Number } else { Kind::Text }, ratio)
            }
            Fact::AspectRatio(ratio) if survives_as_f64(*ratio) => (Kind::Number, &ratio.to_f64()),
            Fact::AspectRatio(ratio) => (Kind::Text, ratio),
        };
        sheet.set(row, column, kind, value);
    }
}

/// Whether the grids of an exact ratio still fit it once it is printed as an `f64`. A vast one may
/// print with under two places, and so be taken as exact when it is not.
fn survives_as_f64(ratio: AspectRatio) -> bool {
    let sides = u64::try_from(ratio.denominator())
        .ok()
        .zip(u64::try_from(ratio.numerator()).ok());
    match sides.and_then(|(rows, columns)| Jigsaw::new(rows, columns)) {
        Some(unit) if unit.pieces() <= u32::MAX.into() => true,
        Some(unit) => ratio.to_f64().to_string().parse().is_ok_and(|printed| {
            let facts = [
                Fact::Rows(unit.rows()),
                Fact::Columns(unit.columns()),
                Fact::AspectRatio(printed),
            ];
            Facts::from_iter(facts).infer().is_ok()
        }),
        None => false,
    }
}

/// Such as `02/03/2025`, `2-Mar` or `4:03:00`.
fn looks_like_date(text: &str) -> bool {
    let has_month = text.split_once('-').is_some_and(|(a, b)| {
        let is_month = |word: &str| word.len() == 3 && word.chars().all(char::is_alphabetic);
        is_month(a) || is_month(b)
    });
    has_month
        || ['/', ':', '-']
            .into_iter()
            .any(|mark| text.matches(mark).count() == 2)
}

/// The decimal mark of a count that is plainly written to three places.
pub(super) fn three_place_mark(text: &str) -> Option<char> {
    let rest = text.strip_suffix("000")?;
    let whole = rest.strip_suffix(['.', ','])?;
    let is_plain = whole.len() > 3 && whole.bytes().all(|byte| byte.is_ascii_digit());
    rest.chars().next_back().filter(|_| is_plain)
}

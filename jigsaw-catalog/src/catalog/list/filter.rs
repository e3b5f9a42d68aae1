//! A filter, made ready for one catalog.

use std::{
    cmp::Ordering,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::field::{Datum, Field};
use super::guess::Guess;
use super::query::{Comparison, Filter};
use super::reader::Reader;
use crate::catalog::cell::{CellError, Habits};
use crate::catalog::layout::{Scale, Value};
use crate::catalog::notice::{Notice, NoticeKind, quoted};
use crate::catalog::record::is_true_of;
use crate::catalog::sheet::Kind;
use crate::catalog::text::amount::{Amount, Number};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{answer, fold, means_unknown};
use crate::catalog::{Catalog, CatalogError, Entry, Inference};
use crate::{Attribute, Fact};

pub(super) struct Test {
    pub(super) reader: Reader,
    comparison: Comparison,
    /// The filter's value as folded text; empty for a blank.
    text: String,
    value: Option<Value>,
    /// The value, if the field is an attribute.
    fact: Option<Fact>,
}

impl Test {
    /// The test for each catalog.
    pub(super) fn each(
        catalogs: &[Catalog],
        filter: &Filter,
        guess: &Guess,
    ) -> Result<Vec<Self>, CatalogError> {
        let readers = Reader::each(catalogs, &Field::named(catalogs, &filter.column)?, guess);
        let test = |mut reader: Reader| {
            if reader.style.scale != Scale::Text {
                guess.settle(&mut reader.style, &filter.column, [filter.value.as_str()]);
            }
            Self::new(catalogs, reader, filter).map_err(|cause| CatalogError::FilterValue {
                column: filter.column.clone(),
                value: filter.value.clone(),
                cause,
            })
        };
        readers.into_iter().map(test).collect()
    }

    fn new(catalogs: &[Catalog], reader: Reader, filter: &Filter) -> Result<Self, String> {
        let (comparison, typed) = (filter.comparison, filter.value.as_str());
        let is_a_format_text = || {
            let mut entries = catalogs.iter().flat_map(Catalog::entries);
            entries.any(|entry| {
                entry
                    .format_text()
                    .is_some_and(|text| fold(text) == fold(typed))
            })
        };
        let is_literal = comparison == Comparison::Contains || typed.is_empty();
        let fact = match reader.field {
            _ if is_literal => None,
            Field::Attribute(attribute) => {
                match Habits::default().read(attribute, Kind::Text, typed) {
                    Err(CellError::Format(_)) if is_a_format_text() => None,
                    read => read.map_err(|error| error.to_string())?,
                }
            }
            Field::Inference if Inference::from_key(typed).is_none() => {
                return Err("it is complete, insufficient, contradictory or unreadable".into());
            }
            _ => None,
        };
        let scale = reader.style.scale;
        let datum = fact.map(Datum::of_fact).or_else(|| {
            let datum =
                Datum::of_text(typed).filter(|_| scale == Scale::Text || !means_unknown(typed))?;
            Some(Datum {
                value: reader.style.read(typed),
                ..datum
            })
        });
        let value = datum.as_ref().and_then(|datum| datum.value);
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        let is_words = if is_equality {
            Scale::of(typed) != scale
        } else {
            reader.style.has_text && !typed.contains(char::is_numeric)
        };
        if value.is_none() && !is_literal && scale != Scale::Text && !is_words {
            let example = match scale {
                Scale::Dates => "2025-12-31, 2025-12 or 2025",
                Scale::Durations => "2:30:00 or 2h30",
                Scale::Sizes(false) => "70 x 50 cm",
                Scale::Sizes(true) => "70 cm",
                Scale::Amounts | Scale::Text => "12.50",
            };
            return Err(format!(
                "the column holds {}s, so write one like {example}",
                scale.noun()
            ));
        }
        let text = match datum {
            _ if is_literal => fold(typed),
            datum => datum
                .map(|datum| datum.folded(usize::MAX))
                .unwrap_or_default(),
        };
        Ok(Self {
            reader,
            comparison,
            text,
            value,
            fact,
        })
    }

    /// `None` if the cell cannot be compared with the value.
    pub(super) fn passes(&self, entry: &Entry<'_>) -> Option<bool> {
        let cell = self.reader.datum(entry);
        let word = (entry.format_text())
            .filter(|_| self.reader.field == Field::Attribute(Attribute::Format));
        if self.comparison == Comparison::Contains {
            let mut texts = cell.iter().map(|cell| &*cell.text).chain(word);
            return Some(texts.any(|text| fold(text).contains(&self.text)));
        }
        let ordering = match (&cell, self.text.is_empty()) {
            (None, true) => Some(Ordering::Equal),
            (None, false) if self.is_unreadable(entry) => return None,
            (None, false) | (Some(_), true) => None,
            (Some(cell), _) if self.is_same_answer(cell) => Some(Ordering::Equal),
            _ if self.rounds_to_ratio_of(entry)
                || word.is_some_and(|word| fold(word) == self.text) =>
            {
                Some(Ordering::Equal)
            }
            (Some(cell), false) => match self.compare(cell) {
                None if self.is_in_doubt(cell) => return None,
                ordering => ordering,
            },
        };
        Some(match self.comparison {
            Comparison::Equal | Comparison::Contains => ordering.is_some_and(Ordering::is_eq),
            Comparison::NotEqual => !ordering.is_some_and(Ordering::is_eq),
            Comparison::Less => ordering.is_some_and(Ordering::is_lt),
            Comparison::AtMost => ordering.is_some_and(Ordering::is_le),
            Comparison::Greater => ordering.is_some_and(Ordering::is_gt),
            Comparison::AtLeast => ordering.is_some_and(Ordering::is_ge),
        })
    }

    /// Whether it matters how the column's numbers or dates are read.
    pub(super) fn compares_values(&self) -> bool {
        self.value.is_some() && self.comparison != Comparison::Contains
    }

    /// The currency of a puzzle's price, if that is compared with a bare number other than 0.
    pub(super) fn assumed_currency(&self, entry: &Entry<'_>) -> Option<&'static str> {
        let is_bare = matches!(self.value, Some(Value::Amount(Amount { number, unit: None })) if number != Number::ZERO);
        (is_bare && self.compares_values() && !self.reader.style.units.is_empty())
            .then(|| self.reader.datum(entry)?.currency())?
    }

    /// Words that no cell has, sought among numbers or dates, are most often a typing mistake.
    pub(super) fn about_words(
        catalogs: &[Catalog],
        filter: &Filter,
        tests: &[Self],
    ) -> Option<Notice> {
        let typed = tests.iter().find(|test| {
            test.reader.style.scale != Scale::Text
                && test.value.is_none()
                && !test.text.is_empty()
                && test.comparison != Comparison::Contains
        })?;
        let on_finding = Some(filter.comparison != Comparison::NotEqual);
        let is_found = (catalogs.iter().zip(tests)).any(|(catalog, test)| {
            catalog
                .entries()
                .any(|entry| test.passes(&entry) == on_finding)
        });
        let (column, value) = (quoted(&filter.column), quoted(&filter.value));
        let noun = typed.reader.style.scale.noun();
        let message = format!(
            "column {column} holds {noun}s, but {value} is no {noun}, and no cell has that text"
        );
        (!is_found).then(|| Notice::new(NoticeKind::Unusable, message))
    }

    /// Lets `done=yes` find a ticked box, and `done=true` a typed `ja`.
    fn is_same_answer(&self, cell: &Datum<'_>) -> bool {
        answer(&self.text).is_some_and(|sought| answer(&cell.text) == Some(sought))
    }

    /// Whether a row is listed though its cell cannot be compared.
    pub(super) fn keeps_doubts(&self) -> bool {
        self.comparison == Comparison::NotEqual
    }

    fn compare(&self, cell: &Datum<'_>) -> Option<Ordering> {
        match (cell.value, self.value) {
            (Some(Value::Amount(a)), Some(Value::Amount(b))) => {
                // A bare price among several currencies could be in any of them.
                let is_alike =
                    b.unit.is_none() || a.unit == b.unit || self.reader.style.units.is_empty();
                is_alike.then(|| a.number.cmp(&b.number))
            }
            (Some(Value::Size(a)), Some(Value::Size(b))) => a.against(b),
            (Some(Value::Date(a)), Some(Value::Date(b))) => a.against(b),
            (Some(Value::Duration(a)), Some(Value::Duration(b))) => Some(a.cmp(&b)),
            (None, None) => Some(cell.folded(usize::MAX).cmp(&self.text)),
            _ => None,
        }
    }

    /// `gift` is plainly no price of 10, but is it less?
    fn is_in_doubt(&self, cell: &Datum<'_>) -> bool {
        let is_equality = matches!(self.comparison, Comparison::Equal | Comparison::NotEqual);
        let may_be_equal =
            self.reader.style.scale != Scale::Text && cell.text.contains(char::is_numeric);
        self.value.is_some() && (!is_equality || may_be_equal)
    }

    fn is_unreadable(&self, entry: &Entry<'_>) -> bool {
        matches!(self.reader.field, Field::Attribute(attribute) if !means_unknown(entry.text(Meaning::Attribute(attribute))))
            && entry.inference() == Inference::Unreadable
    }

    /// Lets `1.33` and `4:3` both find a 3 × 4 puzzle, however its own ratio is written.
    fn rounds_to_ratio_of(&self, entry: &Entry<'_>) -> bool {
        matches!((self.fact, entry.jigsaw()), (Some(ratio @ Fact::AspectRatio(_)), Some(grid)) if is_true_of(ratio, grid))
    }
}

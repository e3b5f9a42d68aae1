//! Filtering, sorting and totalling.

use std::{
    cmp::Ordering,
    collections::HashSet,
    string::{String, ToString},
    vec::Vec,
};

use super::cell::Habits;
use super::layout::{EXPLANATION, INFERENCE, Role};
use super::sheet::Kind;
use super::words::{Meaning, fold, squash};
use super::{Catalog, CatalogError, Comparison, Entry, Filter, Inference, Order, Query};
use crate::{Attribute, Fact, Facts, parse_count};

/// Sums over some puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    counts: [usize; Inference::ALL.len()],
    pieces: u128,
    without_pieces: usize,
}

impl Totals {
    /// How many puzzles there are.
    #[must_use]
    pub fn puzzles(&self) -> usize {
        self.counts.iter().sum()
    }

    /// How many puzzles came to this end.
    #[must_use]
    pub fn count(&self, inference: Inference) -> usize {
        self.counts[inference as usize]
    }

    /// The sum of their pieces, stated or inferred.
    #[must_use]
    pub fn pieces(&self) -> u128 {
        self.pieces
    }

    /// How many puzzles are left out of [`pieces`](Self::pieces) because theirs are not known.
    #[must_use]
    pub fn without_pieces(&self) -> usize {
        self.without_pieces
    }

    pub(super) fn include(&mut self, entry: &Entry<'_>) {
        self.counts[entry.inference() as usize] += 1;
        match entry.pieces() {
            Some(pieces) => self.pieces += u128::from(pieces),
            None => self.without_pieces += 1,
        }
    }
}

/// The answer to a [`Query`].
#[derive(Clone, Debug)]
pub struct Listing<'a> {
    entries: Vec<Entry<'a>>,
    duplicates: Vec<Vec<usize>>,
}

impl<'a> Listing<'a> {
    /// The puzzles that passed, in the order asked for.
    #[must_use]
    pub fn entries(&self) -> &[Entry<'a>] {
        &self.entries
    }

    /// Sums over those puzzles.
    #[must_use]
    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        self.entries.iter().for_each(|entry| totals.include(entry));
        totals
    }

    /// The groups of [`Catalog::duplicates`] to which a listed puzzle belongs.
    #[must_use]
    pub fn duplicates(&self) -> &[Vec<usize>] {
        &self.duplicates
    }
}

impl Catalog {
    /// The puzzles that a query asks for, with their totals and duplicates.
    ///
    /// # Errors
    /// If the query names an unknown column, or compares an attribute with nonsense.
    pub fn list(&self, query: &Query) -> Result<Listing<'_>, CatalogError> {
        let tests: Vec<_> = query
            .filters
            .iter()
            .map(|filter| Test::new(self, filter))
            .collect::<Result<_, _>>()?;
        let sorts: Vec<_> = query
            .sorts
            .iter()
            .map(|sort| Field::named(self, &sort.column))
            .collect::<Result<_, _>>()?;
        let mut duplicates = self.duplicates();
        let repeated: HashSet<usize> = duplicates.iter().flatten().copied().collect();

        let mut keyed: Vec<(Vec<Option<Value>>, Entry<'_>)> = self
            .entries()
            .filter(|entry| !query.only_duplicates || repeated.contains(&entry.row()))
            .filter(|entry| tests.iter().all(|test| test.passes(entry)))
            .map(|entry| {
                (
                    sorts.iter().map(|field| field.value(&entry)).collect(),
                    entry,
                )
            })
            .collect();
        keyed.sort_by(|(a, _), (b, _)| {
            let mut orderings = a
                .iter()
                .zip(b)
                .zip(&query.sorts)
                .map(|(pair, sort)| match pair {
                    (Some(a), Some(b)) if sort.order == Order::Ascending => a.order(b),
                    (Some(a), Some(b)) => b.order(a),
                    (a, b) => a.is_none().cmp(&b.is_none()),
                });
            orderings
                .find(|ordering| ordering.is_ne())
                .unwrap_or(Ordering::Equal)
        });
        let entries: Vec<_> = keyed.into_iter().map(|(_, entry)| entry).collect();

        let listed: HashSet<usize> = entries.iter().map(Entry::row).collect();
        duplicates.retain(|group| group.iter().any(|row| listed.contains(row)));
        Ok(Listing {
            entries,
            duplicates,
        })
    }
}

/// Something to filter or sort by. Ours exist even where the sheet has no column for them.
#[derive(Clone, Copy)]
enum Field {
    Attribute(Attribute),
    Inference,
    Explanation,
    Own(usize),
}

impl Field {
    fn named(catalog: &Catalog, name: &str) -> Result<Self, CatalogError> {
        let layout = &catalog.layout;
        match (Meaning::of(name), squash(name).as_str()) {
            (Some(Meaning::Attribute(attribute)), _) => Ok(Self::Attribute(attribute)),
            (_, INFERENCE) => Ok(Self::Inference),
            (_, EXPLANATION) => Ok(Self::Explanation),
            _ => layout.named(name).map(Self::Own).ok_or_else(|| {
                let own = layout
                    .columns
                    .iter()
                    .filter(|column| column.role == Role::Own);
                let ours = Attribute::ALL
                    .map(Attribute::key)
                    .into_iter()
                    .chain([INFERENCE, EXPLANATION]);
                let known = own
                    .map(|column| column.name.as_str())
                    .chain(ours.map(|key| key as &str));
                CatalogError::UnknownColumn {
                    name: name.into(),
                    known: known.map(String::from).collect(),
                }
            }),
        }
    }

    fn value(self, entry: &Entry<'_>) -> Option<Value> {
        match self {
            Self::Attribute(attribute) => entry.fact(attribute).map(Value::of_fact),
            Self::Inference => Value::of_text(entry.inference().key(), Kind::Text),
            Self::Explanation => Value::of_text(&entry.explanation(), Kind::Text),
            Self::Own(column) => {
                let sheet = &entry.catalog.sheet;
                Value::of_text(
                    sheet.text(entry.index, column),
                    sheet.kind(entry.index, column),
                )
            }
        }
    }
}

/// A cell that is not blank.
struct Value {
    text: String,
    number: Option<Number>,
}

/// The whole part is apart so that long counts and barcodes keep every digit.
#[derive(Clone, Copy)]
struct Number {
    whole: i128,
    fraction: f64,
}

impl Number {
    fn of_count(count: u64) -> Self {
        Self {
            whole: count.into(),
            fraction: 0.0,
        }
    }

    fn of_float(value: f64) -> Self {
        Self {
            whole: value.floor() as i128,
            fraction: value - value.floor(),
        }
    }

    /// Reads counts, and amounts such as `12,50 €` or `$1,299.99`.
    fn parse(text: &str, kind: Kind) -> Option<Self> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "$€£¥%".contains(c));
        if kind != Kind::Number
            && let Ok(count) = parse_count(text)
        {
            return Some(Self::of_count(count));
        }
        let (sign, digits) = text
            .strip_prefix('-')
            .map_or((1.0, text), |digits| (-1.0, digits));
        let (whole, part) = digits.rsplit_once(['.', ',']).unwrap_or((digits, "0"));
        // A date such as 24.12.2025 is no amount.
        let whole = parse_count(whole)
            .ok()
            .filter(|_| part.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(Self::of_float(
            sign * std::format!("{whole}.{part}").parse::<f64>().ok()?,
        ))
    }
}

impl Value {
    fn of_text(text: &str, kind: Kind) -> Option<Self> {
        (!text.is_empty()).then(|| Self {
            text: fold(text),
            number: Number::parse(text, kind),
        })
    }

    fn of_fact(fact: Fact) -> Self {
        let (text, number) = match fact {
            Fact::Pieces(count)
            | Fact::Border(count)
            | Fact::Inside(count)
            | Fact::Rows(count)
            | Fact::Columns(count) => (count.to_string(), Some(Number::of_count(count))),
            Fact::AspectRatio(ratio) => (
                ratio.to_f64().to_string(),
                Some(Number::of_float(ratio.to_f64())),
            ),
            Fact::Format(format) => (format.to_string(), None),
        };
        Self { text, number }
    }

    fn order(&self, other: &Self) -> Ordering {
        match (self.number, other.number) {
            (Some(a), Some(b)) => a
                .whole
                .cmp(&b.whole)
                .then(a.fraction.total_cmp(&b.fraction)),
            (None, None) => self.text.cmp(&other.text),
            (a, b) => a.is_none().cmp(&b.is_none()),
        }
    }
}

/// A filter, made ready for one catalog.
struct Test {
    field: Field,
    comparison: Comparison,
    value: Option<Value>,
    /// The value, if the field is an attribute.
    fact: Option<Fact>,
}

impl Test {
    fn new(catalog: &Catalog, filter: &Filter) -> Result<Self, CatalogError> {
        let Filter {
            column,
            comparison,
            value,
        } = filter;
        let field = Field::named(catalog, column)?;
        let nonsense = |cause| CatalogError::FilterValue {
            column: column.clone(),
            value: value.clone(),
            cause,
        };
        let fact = match field {
            _ if *comparison == Comparison::Contains || value.is_empty() => None,
            Field::Attribute(attribute) => Habits::default()
                .read(attribute, Kind::Text, value)
                .map_err(|error| nonsense(error.to_string()))?,
            Field::Inference if Inference::from_key(value).is_none() => {
                return Err(nonsense(
                    "it is complete, insufficient, contradictory or unreadable".into(),
                ));
            }
            _ => None,
        };
        let value = fact
            .map(Value::of_fact)
            .or_else(|| Value::of_text(value, Kind::Text));
        Ok(Self {
            field,
            comparison: *comparison,
            value,
            fact,
        })
    }

    fn passes(&self, entry: &Entry<'_>) -> bool {
        let cell = self.field.value(entry);
        let ordering = match (&cell, &self.value) {
            (None, None) => Some(Ordering::Equal),
            (Some(_), Some(_)) if self.rounds_to_ratio_of(entry) => Some(Ordering::Equal),
            (Some(a), Some(b)) if a.number.is_some() == b.number.is_some() => Some(a.order(b)),
            _ => None,
        };
        match self.comparison {
            Comparison::Equal => ordering.is_some_and(Ordering::is_eq),
            Comparison::NotEqual => !ordering.is_some_and(Ordering::is_eq),
            Comparison::Less => ordering.is_some_and(Ordering::is_lt),
            Comparison::AtMost => ordering.is_some_and(Ordering::is_le),
            Comparison::Greater => ordering.is_some_and(Ordering::is_gt),
            Comparison::AtLeast => ordering.is_some_and(Ordering::is_ge),
            Comparison::Contains => cell.is_some_and(|cell| {
                self.value
                    .as_ref()
                    .is_none_or(|value| cell.text.contains(&value.text))
            }),
        }
    }

    /// Lets `1.33` and `4:3` both find a 3 × 4 puzzle, however its own ratio is written.
    fn rounds_to_ratio_of(&self, entry: &Entry<'_>) -> bool {
        let (Some(ratio @ Fact::AspectRatio(_)), Some(jigsaw)) = (self.fact, entry.jigsaw()) else {
            return false;
        };
        Facts::from_iter([
            Fact::Rows(jigsaw.rows()),
            Fact::Columns(jigsaw.columns()),
            ratio,
        ])
        .infer()
        .is_ok()
    }
}

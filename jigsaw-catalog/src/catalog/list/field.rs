//! Something to filter, sort or group by. Ours exist even where the sheet has no column for them.

use std::{
    borrow::Cow,
    string::{String, ToString},
    vec::Vec,
};

use crate::catalog::layout::{Ours, Role, Value};
use crate::catalog::text::amount::{Amount, Number};
use crate::catalog::text::date::Date;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{fold, squash, start_of, tick};
use crate::catalog::{Catalog, CatalogError};
use crate::{Attribute, Fact};

/// Text is sorted and grouped by so many characters, so that long notes take little memory.
const LONGEST_KEY: usize = 200;

/// Where one catalog has a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Row,
    Worksheet,
    Attribute(Attribute),
    Inference,
    Explanation,
    LikelyGrid,
    Own(usize),
    /// Only another worksheet has it.
    Absent,
}

impl Field {
    /// The field of this name in each catalog.
    pub(super) fn named(catalogs: &[Catalog], name: &str) -> Result<Vec<Self>, CatalogError> {
        let fields: Vec<_> = catalogs
            .iter()
            .map(|catalog| Self::find(catalog, name))
            .collect();
        if !fields.is_empty() && fields.iter().all(|&field| field == Self::Absent) {
            let own = catalogs[0].layout.own().map(|column| column.name.clone());
            let ours = Attribute::ALL.map(Attribute::key).into_iter();
            let ours = ours.chain([Ours::Inference, Ours::Explanation].map(Ours::key));
            let known = own.chain(ours.map(String::from)).collect();
            return Err(CatalogError::UnknownColumn {
                name: name.into(),
                known,
            });
        }
        Ok(fields)
    }

    pub(super) fn find(catalog: &Catalog, name: &str) -> Self {
        let column = catalog.layout.named(&catalog.sheet, name);
        let is_exact = column.is_some_and(|column| column.name == name);
        match (Meaning::of(name), squash(name).as_str(), column) {
            (Some(Meaning::Attribute(attribute)), ..) if !is_exact => Self::Attribute(attribute),
            (_, "inference", _) => Self::Inference,
            (_, "explanation", _) => Self::Explanation,
            (.., Some(column)) => match column.role {
                Role::Attribute(attribute) => Self::Attribute(attribute),
                Role::Ours(Ours::LikelyGrid) => Self::LikelyGrid,
                _ => Self::Own(column.index),
            },
            (_, "row", _) => Self::Row,
            (_, "worksheet" | "sheet", _) => Self::Worksheet,
            (_, "likelygrid" | "guess", _) => Self::LikelyGrid,
            _ => Self::Absent,
        }
    }
}

/// A cell that is not blank.
pub(super) struct Datum<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) value: Option<Value>,
}

/// Numbers come first, then dates, then text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    /// With its currency, so that different ones are never equal.
    Number(Option<&'static str>, Number),
    Date(Date),
    Text(String),
}

impl<'a> Datum<'a> {
    pub(super) fn of_text(text: impl Into<Cow<'a, str>>) -> Option<Self> {
        Some(Self {
            text: text.into(),
            value: None,
        })
        .filter(|datum| !datum.text.is_empty())
    }

    pub(super) fn of_fact(fact: Fact) -> Self {
        match fact {
            Fact::Pieces(count)
            | Fact::Border(count)
            | Fact::Inside(count)
            | Fact::Rows(count)
            | Fact::Columns(count) => Self::of_number(count.to_string(), Number::whole(count)),
            Fact::AspectRatio(ratio) => {
                Self::of_number(ratio.to_f64().to_string(), Number::near(ratio.to_f64()))
            }
            Fact::Format(format) => Self {
                text: format.to_string().into(),
                value: None,
            },
        }
    }

    fn of_number(text: String, number: Number) -> Self {
        Self {
            text: text.into(),
            value: Some(Value::Amount(Amount { number, unit: None })),
        }
    }

    /// The text as it is compared. A tick is the same in every language.
    pub(super) fn folded(&self, most: usize) -> String {
        tick(&self.text).map_or_else(
            || fold(start_of(&self.text, most)),
            |is_ticked| is_ticked.to_string(),
        )
    }

    pub(super) fn currency(&self) -> Option<&'static str> {
        match self.value? {
            Value::Amount(amount) => amount.unit,
            _ => None,
        }
    }

    pub(super) fn key(&self) -> Key {
        match self.value {
            Some(Value::Amount(Amount { number, unit })) => Key::Number(unit, number),
            Some(Value::Duration(seconds)) => Key::Number(None, seconds),
            Some(Value::Size(size)) => Key::Number(None, Number::near(size.area())),
            Some(Value::Date(date)) => Key::Date(date),
            None => Key::Text(self.folded(LONGEST_KEY)),
        }
    }
}

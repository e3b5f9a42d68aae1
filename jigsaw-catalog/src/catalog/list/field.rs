//! Something to filter, sort or group by. Ours exist even where the sheet has no column for them.

use std::{
    borrow::Cow,
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::catalog::layout::{Ours, Role, Scale, Style, Value};
use crate::catalog::notice::{Notice, NoticeKind, listed, quoted};
use crate::catalog::text::amount::{Amount, Number};
use crate::catalog::text::date::Date;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{fold, means_unknown, squash, start_of, tick};
use crate::catalog::{Catalog, CatalogError, Entry};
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
    Number(Number),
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

    pub(super) fn key(&self) -> Key {
        match self.value {
            Some(Value::Amount(Amount { number, .. }) | Value::Duration(number)) => {
                Key::Number(number)
            }
            Some(Value::Date(date)) => Key::Date(date),
            None => Key::Text(self.folded(LONGEST_KEY)),
        }
    }
}

/// A field of one catalog, with its type settled.
#[derive(Clone, Debug)]
pub(super) struct Reader {
    pub(super) field: Field,
    pub(super) style: Style,
}

impl Reader {
    pub(super) fn each(catalogs: &[Catalog], fields: &[Field]) -> Vec<Self> {
        let pairs = catalogs.iter().zip(fields);
        pairs
            .map(|(catalog, &field)| Self::new(catalog, field))
            .collect()
    }

    pub(super) fn new(catalog: &Catalog, field: Field) -> Self {
        let Catalog {
            sheet,
            layout,
            options,
            ..
        } = catalog;
        let style = match field {
            Field::Own(column) if layout.with_meaning(Meaning::Title) != Some(column) => {
                Style::observe(sheet, column, catalog.puzzle_rows(), options.date_order)
            }
            _ => Style::TEXT,
        };
        Self { field, style }
    }

    pub(super) fn datum<'a>(&self, entry: &Entry<'a>) -> Option<Datum<'a>> {
        match self.field {
            Field::Row => Some(Datum::of_fact(Fact::Rows(entry.row() as u64))),
            Field::Worksheet => Datum::of_text(entry.worksheet()?),
            Field::Attribute(Attribute::Pieces) => {
                entry.pieces().map(Fact::Pieces).map(Datum::of_fact)
            }
            Field::Attribute(attribute) => {
                (entry.fact(attribute).map(Datum::of_fact)).or_else(|| {
                    Datum::of_text(
                        entry
                            .format_text()
                            .filter(|_| attribute == Attribute::Format)?,
                    )
                })
            }
            Field::Inference => Datum::of_text(entry.inference().key()),
            Field::Explanation => Datum::of_text(entry.explanation()),
            Field::LikelyGrid => Datum::of_text(entry.likely_grid()?.to_string()),
            Field::Own(column) => {
                let sheet = &entry.catalog.sheet;
                let text = sheet.text(entry.index, column);
                let is_blank =
                    text.is_empty() || (self.style.scale != Scale::Text && means_unknown(text));
                (!is_blank).then(|| Datum {
                    text: text.into(),
                    value: self.style.cell(sheet, entry.index, column),
                })
            }
            Field::Absent => None,
        }
    }

    /// Whether a cell lacks the type of its column.
    pub(super) fn is_misfit(&self, key: Option<&Key>) -> bool {
        self.style.scale != Scale::Text && matches!(key, Some(Key::Text(_)))
    }

    /// Warns if a field's prices are in several currencies, within a catalog or between them.
    pub(super) fn about_currencies(readers: &[&Self], catalogs: &[Catalog]) -> Option<Notice> {
        let prices = (readers.iter().zip(catalogs))
            .filter(|(reader, _)| reader.style.scale == Scale::Amounts);
        let units: BTreeSet<_> = prices
            .clone()
            .flat_map(|(reader, _)| &reader.style.units)
            .collect();
        let (reader, catalog) = prices.clone().next().filter(|_| units.len() > 1)?;
        let Field::Own(column) = reader.field else {
            return None;
        };
        let (name, units) = (
            quoted(&catalog.layout.column(column)?.name),
            listed(units.iter()),
        );
        let message = format!("column {name} mixes currencies ({units}), which are not converted");
        Some(Notice::new(NoticeKind::MixedCurrencies, message))
    }

    /// What was assumed about the column, and that these rows `fate` for want of its type.
    pub(super) fn notices(
        &self,
        catalog: &Catalog,
        misfits: Vec<usize>,
        fate: &str,
    ) -> Vec<Notice> {
        let Catalog { sheet, layout, .. } = catalog;
        let column = match self.field {
            Field::Own(column) => Some(column),
            Field::Attribute(attribute) => layout.position(Role::Attribute(attribute)),
            _ => None,
        };
        let Some(column) = column else {
            return Vec::new();
        };
        let header = sheet.text(layout.header, column);
        let (name, example) = (
            quoted(header),
            misfits.first().map(|&row| quoted(sheet.text(row, column))),
        );
        let such_as = if misfits.len() > 1 { "such as " } else { "" };
        let misfits = Notice::about_rows(NoticeKind::Unusable, misfits, |rows| {
            format!(
                "in column {name}, {rows} ({such_as}{}) {fate}",
                example.unwrap_or_default()
            )
        });
        [self.style.notice(sheet, column, header), misfits]
            .into_iter()
            .flatten()
            .collect()
    }
}

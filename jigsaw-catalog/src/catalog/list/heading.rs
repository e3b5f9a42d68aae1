//! The columns of a view, and the text of their cells.

use std::{
    borrow::Cow,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::field::{Datum, Field};
use crate::catalog::layout::{Style, Value};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::{Catalog, CatalogError, Entry};
use crate::{Attribute, Fact};

/// One column of a [`View`](super::View).
#[derive(Clone, Debug)]
pub struct Heading {
    name: String,
    /// In each catalog.
    pub(super) fields: Vec<Field>,
    importance: u8,
    /// Whether it may stand on a page to share: the query asks for it, or it says nothing private.
    pub(super) is_public: bool,
}

impl Heading {
    /// The user's header, or the name of an attribute.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// For the program's table alone, and not promised: the least important columns go first.
    #[doc(hidden)]
    #[must_use]
    pub fn importance(&self) -> u8 {
        self.importance
    }

    /// Whether it is a column of the user's own in any catalog.
    pub(super) fn is_own(&self) -> bool {
        self.fields
            .iter()
            .any(|field| matches!(field, Field::Own(_)))
    }

    /// Whoever filters or sorts by a column wants to see it.
    pub(super) fn promote_if(&mut self, fields: &[Field]) {
        if self.fields == fields {
            self.importance = self.importance.max(7);
        }
    }

    pub(super) fn chosen(catalogs: &[Catalog], name: &str) -> Result<Self, CatalogError> {
        let fields = Field::named(catalogs, name)?;
        let own = catalogs
            .iter()
            .zip(&fields)
            .find_map(|(catalog, &field)| match field {
                Field::Own(column) => catalog.layout.column(column),
                _ => None,
            });
        let name = own.map_or(name, |column| &column.name).into();
        Ok(Self {
            name,
            fields,
            importance: u8::MAX,
            is_public: true,
        })
    }

    /// The user's own columns of all the catalogs, between the row's number and ours.
    pub(super) fn all(catalogs: &[Catalog], has_guesses: bool) -> Vec<Self> {
        let ours = |name: &str, field, importance| Self {
            name: name.into(),
            fields: std::vec![field; catalogs.len()],
            importance,
            is_public: matches!(field, Field::Attribute(_) | Field::LikelyGrid),
        };
        let mut all =
            Vec::from_iter((catalogs.len() > 1).then(|| ours("worksheet", Field::Worksheet, 9)));
        all.push(ours("row", Field::Row, 9));
        for (at, catalog) in catalogs.iter().enumerate() {
            for column in catalog.layout.own() {
                let own = Field::Own(column.index);
                if at > 0 && all.iter().any(|heading| heading.fields[at] == own) {
                    continue;
                }
                let fields =
                    catalogs.iter().enumerate().map(|(other, catalog)| {
                        match Field::find(catalog, &column.name) {
                            _ if other == at => own,
                            found @ Field::Own(_) if other > at => found,
                            _ => Field::Absent,
                        }
                    });
                let fields: Vec<_> = if catalogs.len() == 1 {
                    [own].into()
                } else {
                    fields.collect()
                };
                let is_hidden = catalogs.iter().zip(&fields).any(|(catalog, field)| {
                    matches!(*field, Field::Own(column) if catalog.sheet.is_hidden_column(column))
                });
                let usual = [Meaning::Title, Meaning::Brand, Meaning::Year];
                let is_usual = usual
                    .iter()
                    .any(|&meaning| catalog.layout.with_meaning(meaning) == Some(column.index));
                all.push(Self {
                    name: column.name.clone(),
                    fields,
                    importance: match column.meaning {
                        Some(Meaning::Title) => 10,
                        Some(Meaning::Brand | Meaning::Status | Meaning::BoxCount) => 6,
                        Some(Meaning::Barcode) => 2,
                        _ => 4,
                    },
                    is_public: !is_hidden && is_usual,
                });
            }
        }
        let names = [
            "pieces", "border", "inside", "rows", "columns", "ratio", "format",
        ];
        let attributes = Attribute::ALL
            .into_iter()
            .zip(names)
            .zip([8, 1, 1, 5, 5, 1, 3]);
        all.extend(attributes.map(|((attribute, name), importance)| {
            ours(name, Field::Attribute(attribute), importance)
        }));
        all.extend(has_guesses.then(|| ours("likely grid", Field::LikelyGrid, 5)));
        all.push(ours("inference", Field::Inference, 3));
        all
    }

    /// A puzzle's cell as people read it. `sheet` says which of the catalogs it is in.
    pub(super) fn text<'a>(&self, sheet: usize, entry: &Entry<'a>) -> Cow<'a, str> {
        let text = |fact: Option<Fact>| {
            fact.map(|fact| Datum::of_fact(fact).text)
                .unwrap_or_default()
        };
        match self.fields[sheet] {
            Field::Row => entry.row().to_string().into(),
            Field::Worksheet => entry.worksheet().unwrap_or_default().into(),
            Field::Attribute(attribute) => match (entry.fact(attribute), entry.format_text()) {
                (Some(Fact::AspectRatio(ratio)), _) => {
                    let four_figures = format!("{:.3e}", ratio.to_f64()).parse();
                    four_figures.unwrap_or(ratio.to_f64()).to_string().into()
                }
                (Some(Fact::Format(format)), Some(word)) => format!("{word} ({format})").into(),
                (None, Some(word)) if attribute == Attribute::Format => word.into(),
                (fact, _) => text(fact),
            },
            Field::Inference => entry.inference().key().into(),
            Field::Explanation => entry.explanation().into(),
            Field::LikelyGrid => (entry.likely_grid())
                .map(|grid| format!("{grid}?"))
                .unwrap_or_default()
                .into(),
            Field::Own(column) => own_text(entry, column),
            Field::Absent => "".into(),
        }
    }
}

/// A workbook keeps the currency of a number apart from it.
fn own_text<'a>(entry: &Entry<'a>, column: usize) -> Cow<'a, str> {
    let (sheet, row) = (&entry.catalog.sheet, entry.index);
    let Some(symbol) = sheet.symbol(row, column) else {
        return sheet.text(row, column).into();
    };
    match Style::TEXT.cell(sheet, row, column) {
        Some(Value::Amount(amount)) if symbol == "%" => format!("{}%", amount.number).into(),
        Some(Value::Amount(amount)) => format!("{:.2} {symbol}", amount.number).into(),
        _ => sheet.text(row, column).into(),
    }
}

//! Reading a field's cells by the type of their column, and saying what that assumed.

use std::{collections::BTreeSet, format, string::ToString, vec::Vec};

use super::field::{Datum, Field, Key};
use crate::catalog::layout::{Role, Scale, Style, Value};
use crate::catalog::notice::{Notice, NoticeKind, listed, quoted};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::means_unknown;
use crate::catalog::{Catalog, Entry};
use crate::{Attribute, Fact};

/// A field of one catalog, with its type settled.
#[derive(Clone, Debug)]
pub(super) struct Reader {
    pub(super) field: Field,
    pub(super) style: Style,
    /// The currency of a bare number: that of the header, or else the cells' only one.
    usual_unit: Option<&'static str>,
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
        let mut style = match field {
            Field::Own(column) if layout.with_meaning(Meaning::Title) != Some(column) => {
                Style::observe(sheet, column, catalog.puzzle_rows(), options.date_order)
            }
            _ => Style::TEXT,
        };
        let named = match field {
            Field::Own(column) => style.adopt_currency(sheet.text(layout.header, column)),
            _ => None,
        };
        let only = style.units.first().filter(|_| style.units.len() == 1);
        Self {
            field,
            usual_unit: named.or(only.copied()),
            style,
        }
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
                let mut value = self.style.cell(sheet, entry.index, column);
                if let Some(Value::Amount(amount)) = &mut value
                    && self.style.scale == Scale::Amounts
                {
                    amount.unit = amount.unit.or(self.usual_unit);
                }
                (!is_blank).then(|| Datum {
                    text: text.into(),
                    value,
                })
            }
            Field::Absent => None,
        }
    }

    /// Whether a cell lacks the type of its column.
    pub(super) fn is_misfit(&self, key: Option<&Key>) -> bool {
        self.style.scale != Scale::Text && matches!(key, Some(Key::Text(_)))
    }

    /// Warns that sizes have no order but that of their text.
    pub(super) fn about_sizes(&self, catalog: &Catalog) -> Option<Notice> {
        let Field::Own(index) = self.field else {
            return None;
        };
        let column = catalog.layout.column(index)?;
        let is_size = matches!(column.meaning, Some(Meaning::Size | Meaning::TurnedSize));
        (is_size && self.style.scale == Scale::Text).then(|| {
            let message = format!(
                "column {} is ordered as text, so 121 x 80 comes before 49 x 36; columns of width and height are ordered as numbers",
                quoted(&column.name)
            );
            Notice::new(NoticeKind::Unusable, message)
        })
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

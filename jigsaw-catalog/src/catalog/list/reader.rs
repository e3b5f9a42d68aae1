//! Reading a field's cells by the type of their column, and saying what that assumed.

use std::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::field::{Datum, Field, Key};
use super::guess::Guess;
use crate::catalog::layout::{Role, Scale, Style, Value};
use crate::catalog::notice::{Notice, NoticeKind, quoted};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{UNKNOWN, is_among, means_unknown};
use crate::catalog::{Catalog, CatalogError, Entry};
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
    pub(super) fn each(catalogs: &[Catalog], fields: &[Field], guess: &Guess) -> Vec<Self> {
        let pairs = catalogs.iter().zip(fields);
        pairs
            .map(|(catalog, &field)| Self::new(catalog, field, guess))
            .collect()
    }

    fn new(catalog: &Catalog, field: Field, guess: &Guess) -> Self {
        let Catalog {
            sheet,
            layout,
            options,
            ..
        } = catalog;
        let (mut style, mut named) = (Style::TEXT, None);
        if let Field::Own(column) = field
            && layout.with_meaning(Meaning::Title) != Some(column)
        {
            let header = sheet.text(layout.header, column);
            let meaning = layout.column(column).and_then(|column| column.meaning);
            style = Style::observe(sheet, column, catalog.puzzle_rows(), options);
            style.adopt_sizes(
                meaning,
                header,
                catalog.puzzle_rows().map(|row| sheet.text(row, column)),
            );
            named = style.adopt_currency(header);
            let doubted = style.doubted.map(|row| sheet.text(row, column));
            guess.settle(&mut style, header, doubted);
        }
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

    /// Whether a cell stands for a figure that cannot be had: a formula with no result, an error,
    /// a `?`, or digits that are not understood. A word such as `gift` stands for none.
    pub(super) fn is_unknown(&self, entry: &Entry<'_>) -> bool {
        let (Field::Own(column), sheet) = (self.field, &entry.catalog.sheet) else {
            return false;
        };
        let text = sheet.text(entry.index, column);
        let is_figure = text.starts_with(['#', '?'])
            || text.contains(char::is_numeric)
            || is_among(text, UNKNOWN);
        sheet.lacks_result(entry.index, column)
            || (is_figure && self.style.cell(sheet, entry.index, column).is_none())
    }

    /// Whether a cell lacks the type of its column.
    pub(super) fn is_misfit(&self, key: Option<&Key>) -> bool {
        self.style.scale != Scale::Text && matches!(key, Some(Key::Text(_)))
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

/// Refuses to compare prices that are in several currencies.
pub(super) fn check_currencies(column: &str, units: BTreeSet<&str>) -> Result<(), CatalogError> {
    if units.len() < 2 {
        return Ok(());
    }
    Err(CatalogError::MixedCurrencies {
        column: column.into(),
        currencies: units.into_iter().map(String::from).collect(),
    })
}

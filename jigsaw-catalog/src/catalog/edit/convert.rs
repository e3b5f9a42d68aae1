//! Which texts of a CSV file become numbers in a workbook.
//!
//! A column is settled as a whole, since a spreadsheet's sum passes over text without a word.

use std::{collections::HashMap, string::ToString, vec::Vec};

use super::typed::is_code;
use crate::catalog::layout::{Scale, Style, Value};
use crate::catalog::sheet::Kind;
use crate::catalog::sheet::xlsx::{self, Figure};
use crate::catalog::text::amount::Written;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::{Catalog, CatalogError};
use crate::{Attribute, Fact};

/// A longer text may have more digits than a workbook keeps.
const LONGEST: usize = 14;

impl Catalog {
    pub(in crate::catalog) fn to_new_workbook(&self) -> Result<Vec<u8>, CatalogError> {
        let Self { sheet, layout, .. } = self;
        let styles: HashMap<_, _> = (layout.own())
            .filter(|column| !column.meaning.is_some_and(Meaning::is_name))
            .filter_map(|column| Some((column.index, self.style_of_numbers(column.index)?)))
            .collect();
        xlsx::write_new(sheet, layout.header, |row, column| {
            let (kind, text) = (sheet.kind(row, column), sheet.text(row, column));
            let meaning = layout.column(column).and_then(|column| column.meaning);
            match meaning {
                _ if !matches!(kind, Kind::Untyped | Kind::Text) || !is_bare(text) => None,
                // As a number, the ratio 1.60 would come back as 1.6, which is read more strictly.
                Some(Meaning::Attribute(Attribute::AspectRatio | Attribute::Format)) => {
                    plain(text).filter(|_| kind == Kind::Untyped)
                }
                _ if row <= layout.header => plain(text),
                Some(Meaning::Attribute(_) | Meaning::BoxCount) => self.count(text),
                _ => amount(styles.get(&column)?, text),
            }
        })
    }

    /// The style of a column, if all its amounts can be numbers: none has a currency, is a code
    /// such as `007`, or could be read in two ways.
    fn style_of_numbers(&self, column: usize) -> Option<Style> {
        let style = Style::observe(&self.sheet, column, self.puzzle_rows(), &self.options);
        let mut texts = self.puzzle_rows().map(|row| self.sheet.text(row, column));
        let fits = |text: &str| {
            style.read(text).is_none() || (is_bare(text) && amount(&style, text).is_some())
        };
        (matches!(style.scale, Scale::Amounts | Scale::Text) && texts.all(fits)).then_some(style)
    }

    fn count(&self, text: &str) -> Option<Figure> {
        match (self.layout.habits).read(Attribute::Pieces, Kind::Untyped, text) {
            Ok(Some(Fact::Pieces(count))) if text.len() <= LONGEST => Some(Figure {
                number: count as f64,
                places: 0,
            }),
            _ => plain(text),
        }
    }
}

/// Whether a text has nothing that a number could not keep.
fn is_bare(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'’-".contains(c);
    text.chars().all(is_part) && !is_code(text)
}

/// The number that a spreadsheet would show as just this text.
fn plain(text: &str) -> Option<Figure> {
    let number: f64 = text.parse().ok()?;
    let is_clear = !Written::split(text)?.is_ambiguous();
    (is_clear && number.to_string() == text).then_some(Figure { number, places: 0 })
}

fn amount(style: &Style, text: &str) -> Option<Figure> {
    plain(text).or_else(|| {
        let Value::Amount(amount) = style.read(text)? else {
            return None;
        };
        let written = Written::split(text)?;
        let mark = written.decimal_mark().or(style.mark);
        let part = mark.and_then(|mark| written.digits.rsplit_once(mark));
        (text.len() <= LONGEST && style.doubt(text).is_none()).then(|| Figure {
            number: amount.number.to_f64(),
            places: part.map_or(0, |(_, part)| part.len()),
        })
    })
}

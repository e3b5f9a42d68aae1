//! Finding the table in a sheet: its header, and what each column holds.

use std::collections::HashSet;
use std::{
    cmp::Reverse,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::cell::{Habits, three_place_mark};
use super::sheet::{Kind, Sheet, column_letters};
use super::words::{Language, Meaning, means_total, means_unit, squash};
use super::{CatalogError, Inference};
use crate::Attribute;

/// How many rows are searched for the header.
pub(super) const HEADER_ROWS: usize = 100;

pub(super) const INFERENCE: &str = "inference";
pub(super) const EXPLANATION: &str = "explanation";

/// Heads the cells of CSV rows that are longer than the header, so that they are still known to
/// be out of place once columns have been added after them.
pub(super) const OVERFLOW: &str = "(overflow)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Attribute(Attribute),
    Inference,
    Explanation,
    Overflow,
    /// The user's own.
    Own,
    /// No name and no values.
    Unused,
}

#[derive(Clone, Debug)]
pub(super) struct Column {
    pub(super) role: Role,
    pub(super) meaning: Option<Meaning>,
    /// The header, made unique among the user's columns and the nine keys of ours.
    pub(super) name: String,
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) header: usize,
    pub(super) columns: Vec<Column>,
    pub(super) habits: Habits,
}

/// The likeliest header, compared by how good it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Header {
    /// How many of the title and the attributes it names.
    pub(super) known: usize,
    row: Reverse<usize>,
    width: usize,
}

impl Header {
    pub(super) fn find(sheet: &Sheet) -> Option<Self> {
        let rate = |row| {
            let meanings =
                (0..sheet.width(row)).filter_map(|column| Meaning::of(sheet.text(row, column)));
            let named = meanings.fold(0u8, |named, meaning| match meaning {
                Meaning::Attribute(attribute) => named | 1 << attribute as u8,
                Meaning::Title => named | 1 << 7,
                Meaning::Brand | Meaning::Barcode => named,
            });
            Self {
                known: named.count_ones() as usize,
                row: Reverse(row),
                width: sheet.width(row),
            }
        };
        (0..sheet.rows().min(HEADER_ROWS))
            .map(rate)
            .max()
            .filter(|header| header.known > 0)
    }
}

impl Layout {
    /// In a delimited file, `cells_can_shift`: a stray delimiter moves the rest of its row along.
    pub(super) fn find(sheet: &Sheet, cells_can_shift: bool) -> Result<Self, CatalogError> {
        let header = Header::find(sheet).ok_or(CatalogError::NoHeader)?.row.0;
        let widths = (header..sheet.rows()).map(|row| sheet.used_width(row));
        let width = widths.fold(sheet.width(header), usize::max);

        let mut layout = Self {
            header,
            columns: Vec::new(),
            habits: Habits::default(),
        };
        for column in 0..width {
            let name = sheet.text(header, column);
            let meaning = Meaning::of(name);
            let role = match meaning {
                Some(Meaning::Attribute(attribute)) => Role::Attribute(attribute),
                _ if name == OVERFLOW || (cells_can_shift && column >= sheet.width(header)) => {
                    Role::Overflow
                }
                _ if name.is_empty() && layout.values(sheet, column).next().is_none() => {
                    Role::Unused
                }
                _ => Role::Own,
            };
            layout.columns.push(Column {
                role,
                meaning,
                name: name.into(),
            });
        }
        layout.claim_status_columns(sheet);
        layout.make_names_unique();
        layout.habits = layout.observe_habits(sheet);
        Ok(layout)
    }

    pub(super) fn position(&self, role: Role) -> Option<usize> {
        self.columns.iter().position(|column| column.role == role)
    }

    pub(super) fn with_meaning(&self, meaning: Meaning) -> Option<usize> {
        let outranks_name =
            |column: &Column| matches!(squash(&column.name).as_str(), "title" | "titulo");
        let mut found = self
            .columns
            .iter()
            .enumerate()
            .filter(|(_, column)| column.meaning == Some(meaning));
        let first = found.next()?;
        // A sheet with both `name` and `title` has its titles under the latter.
        Some(
            found
                .find(|(_, column)| outranks_name(column))
                .unwrap_or(first)
                .0,
        )
    }

    /// The column that a user means by this name.
    pub(super) fn named(&self, name: &str) -> Option<usize> {
        let squashed = squash(name);
        let find = |wanted: &dyn Fn(&Column) -> bool| {
            self.columns
                .iter()
                .position(|column| column.role != Role::Unused && wanted(column))
        };
        find(&|column| column.name == name)
            .or_else(|| find(&|column| !squashed.is_empty() && squash(&column.name) == squashed))
            .or_else(|| self.with_meaning(Meaning::of(name)?))
    }

    /// Adds a column at the right.
    pub(super) fn append(&mut self, sheet: &mut Sheet, role: Role, name: &str) -> usize {
        for (index, column) in self.columns.iter().enumerate() {
            if column.role == Role::Overflow && sheet.is_vacant(self.header, index) {
                sheet.set(self.header, index, Kind::Text, OVERFLOW);
            }
        }
        let index = self.columns.len();
        let taken = (0..index).map(|column| sheet.text(self.header, column).to_lowercase());
        sheet.set(
            self.header,
            index,
            Kind::Text,
            unique(name, &mut taken.collect()),
        );
        self.columns.push(Column {
            role,
            meaning: Meaning::of(name),
            name: name.into(),
        });
        index
    }

    /// Whether a row below the header has nothing in it, or only a Markdown fence or the like.
    pub(super) fn is_blank(&self, sheet: &Sheet, row: usize) -> bool {
        (0..sheet.width(row)).all(|column| matches!(sheet.text(row, column), "" | "```" | "\x1a"))
    }

    /// A second line of the header has nothing but units, such as `[pcs]` or `$`, and dashes.
    /// A title on its own, such as `(untitled)`, is a puzzle.
    pub(super) fn is_units(&self, sheet: &Sheet, row: usize) -> bool {
        if row != self.header + 1 {
            return false;
        }
        let title = self.with_meaning(Meaning::Title);
        let mut used = (0..sheet.width(row)).filter(|&column| !sheet.text(row, column).is_empty());
        used.clone().any(|column| Some(column) != title)
            && used.all(|column| means_unit(sheet.text(row, column)))
    }

    /// A row of totals is labelled so, and has no other words. It never gets an inference, so a
    /// row that has one is a puzzle called Total.
    pub(super) fn is_totals(&self, sheet: &Sheet, row: usize) -> bool {
        let mut texts = (0..sheet.width(row))
            .map(|column| sheet.text(row, column))
            .filter(|text| !text.is_empty());
        texts.next().is_some_and(means_total)
            && texts.all(|text| !text.contains(char::is_alphabetic))
    }

    /// Whether a column of the user's is named and placed as our `explanation` would be.
    pub(super) fn has_lookalike_explanation(&self, sheet: &Sheet) -> bool {
        self.position(Role::Inference).is_some_and(|inference| {
            (inference..self.columns.len()).any(|column| {
                self.columns[column].role == Role::Own
                    && copy_number(sheet.text(self.header, column), EXPLANATION).is_some()
            })
        })
    }

    /// The cells of a column that are not blank, below the header.
    pub(super) fn values<'a>(
        &self,
        sheet: &'a Sheet,
        column: usize,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        (self.header + 1..sheet.rows())
            .map(move |row| sheet.text(row, column))
            .filter(|text| !text.is_empty())
    }

    /// `inference` and `explanation` are rewritten on every run, so a column of the user's that
    /// happens to have such a name must not be taken for one of them.
    fn claim_status_columns(&mut self, sheet: &Sheet) {
        let has_formula =
            |column| (self.header..sheet.rows()).any(|row| sheet.is_formula(row, column));
        // Ours was named after any of the user's, so it has the highest number.
        let (header, width) = (self.header, self.columns.len());
        let called = |word, from| {
            (from..width).filter_map(move |column| {
                let number = copy_number(sheet.text(header, column), word)?;
                Some((Reverse(number), column))
            })
        };
        let inference = called(INFERENCE, 0)
            .filter(|&(_, column)| {
                let mut values = self.values(sheet, column);
                !has_formula(column) && values.all(|text| Inference::from_key(text).is_some())
            })
            .min()
            .map(|(_, column)| column);
        // Ours was also added after `inference`. One before it is the user's, even if ours is gone.
        let explanation = inference.and_then(|inference| {
            let (_, column) = called(EXPLANATION, inference).min()?;
            let is_blank = |column| self.values(sheet, column).next().is_none();
            (!has_formula(column) && (is_blank(column) || !is_blank(inference))).then_some(column)
        });
        for (column, role) in [
            (inference, Role::Inference),
            (explanation, Role::Explanation),
        ] {
            if let Some(column) = column {
                self.columns[column].role = role;
            }
        }
    }

    fn make_names_unique(&mut self) {
        let keys = Attribute::ALL
            .map(Attribute::key)
            .into_iter()
            .chain([INFERENCE, EXPLANATION]);
        let mut taken = keys.map(str::to_lowercase).collect();
        for (index, column) in self.columns.iter_mut().enumerate() {
            column.name = match column.role {
                Role::Attribute(attribute) => attribute.key().into(),
                Role::Inference => INFERENCE.into(),
                Role::Explanation => EXPLANATION.into(),
                Role::Own if !column.name.is_empty() => unique(&column.name, &mut taken),
                _ => unique(&format!("column {}", column_letters(index)), &mut taken),
            };
        }
    }

    fn observe_habits(&self, sheet: &Sheet) -> Habits {
        let language = self
            .position(Role::Attribute(Attribute::Format))
            .map(|column| {
                let name = squash(sheet.text(self.header, column));
                let is_spanish = matches!(name.as_str(), "formato" | "orientacion");
                let of_header = if is_spanish {
                    Language::Spanish
                } else {
                    Language::English
                };
                self.values(sheet, column)
                    .find_map(Language::of_format)
                    .unwrap_or(of_header)
            });
        let counts = Attribute::ALL[..5]
            .iter()
            .filter_map(|&count| self.position(Role::Attribute(count)));
        Habits {
            language: language.unwrap_or_default(),
            three_places_after: counts
                .flat_map(|column| self.values(sheet, column))
                .find_map(three_place_mark),
        }
    }
}

/// 1 if a header is `word`, or the number that [`unique`] has put after it.
fn copy_number(header: &str, word: &str) -> Option<usize> {
    if squash(header) == word {
        return Some(1);
    }
    let number = header.strip_prefix(word)?.strip_prefix(" (")?;
    number.strip_suffix(')')?.parse().ok()
}

/// `name`, or else `name (2)` and so on.
fn unique(name: &str, taken: &mut HashSet<String>) -> String {
    let mut candidate = name.to_string();
    let mut number = 1;
    while !taken.insert(candidate.to_lowercase()) {
        // After a few tries, jump ahead, so that thousands of equal headers stay quick.
        number = if number < 9 {
            number + 1
        } else {
            taken.len().max(number + 1)
        };
        candidate = format!("{name} ({number})");
    }
    candidate
}

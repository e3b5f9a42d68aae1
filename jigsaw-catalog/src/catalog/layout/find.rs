//! Working out the columns from the header and the cells below it, and adding to them.

use std::{format, string::String, vec::Vec};

use super::columns::{Column, Layout};
use super::ours::{copy_number, unique};
use super::{Header, Ours, Role};
use crate::Attribute;
use crate::catalog::CatalogError;
use crate::catalog::cell::{Habits, three_place_mark};
use crate::catalog::options::Options;
use crate::catalog::sheet::{Kind, Sheet, column_letters};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::Language;

/// Heads the cells of CSV rows that are longer than the header, so that they are still known to
/// be out of place once columns have been added after them.
const OVERFLOW: &str = "(overflow)";

/// Whatever lies beyond this many empty columns is a note beside the table, and no part of it.
const WIDEST_GAP: usize = 20;

impl Layout {
    /// In a delimited file, `cells_can_shift`: a stray delimiter moves the rest of its row along.
    pub(in crate::catalog) fn find(
        sheet: &Sheet,
        cells_can_shift: bool,
        options: &Options,
    ) -> Result<Self, CatalogError> {
        let header = Header::find(sheet, options)
            .ok_or(CatalogError::NoHeader)?
            .row();
        Ok(Self::with_header(sheet, header, cells_can_shift, options))
    }

    pub(in crate::catalog) fn with_header(
        sheet: &Sheet,
        header: usize,
        cells_can_shift: bool,
        options: &Options,
    ) -> Self {
        let mut layout = Self {
            header,
            ..Self::default()
        };
        let is_given = |meaning: &Meaning| {
            (sheet.cells(header)).any(|(_, text)| options.meaning_given_to(text) == Some(*meaning))
        };
        let given: Vec<_> = options
            .named
            .iter()
            .filter_map(|named| named.meaning)
            .filter(is_given)
            .collect();
        for index in sheet.used_columns(header) {
            let name = sheet.text(header, index);
            let meaning = (options.meaning_given_to(name))
                .or_else(|| Meaning::of(name).filter(|meaning| !given.contains(meaning)));
            let role = match meaning {
                Some(Meaning::Attribute(attribute)) => Role::Attribute(attribute),
                _ if name == OVERFLOW || (cells_can_shift && index >= sheet.width(header)) => {
                    Role::Overflow
                }
                _ => Role::Own,
            };
            if cells_can_shift
                || role != Role::Own
                || meaning.is_some()
                || index <= layout.end + WIDEST_GAP
            {
                layout.end = index + 1;
            }
            layout.columns.push(Column {
                index,
                role,
                meaning,
                name: name.into(),
            });
        }

        layout.claim_displaced_attributes(sheet, options);
        layout.claim_ours(sheet);
        layout.set_apart(sheet);
        layout.make_names_unique();
        let is_known = |column: &&Column| column.role != Role::Own || column.meaning.is_some();
        layout.known = layout.columns.iter().filter(is_known).cloned().collect();
        layout.habits = layout.observe_habits(sheet);
        layout
    }

    /// Refuses a column that the user has named, if the sheet or the vocabulary lacks it.
    pub(in crate::catalog) fn check_named(
        &self,
        sheet: &Sheet,
        options: &Options,
    ) -> Result<(), CatalogError> {
        const OTHERS: [&str; 10] = [
            "title",
            "brand",
            "barcode",
            "box count",
            "size",
            "width",
            "height",
            "status",
            "price",
            "year",
        ];

        let headers = || sheet.cells(self.header).map(|(_, text)| text);
        for named in &options.named {
            let (name, known) = if named.meaning.is_none() {
                let keys = Attribute::ALL.map(Attribute::key).into_iter().chain(OTHERS);
                (&named.holds, keys.map(String::from).collect())
            } else if headers().any(|header| named.matches(header)) {
                continue;
            } else {
                (&named.header, headers().map(String::from).collect())
            };
            return Err(CatalogError::UnknownColumn {
                name: name.clone(),
                known,
            });
        }
        Ok(())
    }

    /// Adds a column at the right of the table.
    pub(in crate::catalog) fn append(
        &mut self,
        sheet: &mut Sheet,
        role: Role,
        name: &str,
    ) -> Result<usize, CatalogError> {
        // An empty column keeps the new one from passing for part of what stands beside the list.
        let gap = (self.end.checked_sub(1))
            .is_some_and(|last| self.is_beside(last) && !sheet.text(self.header, last).is_empty());
        let index = sheet.free_column(self.header, self.end + usize::from(gap))?;
        for column in &self.known {
            if column.role == Role::Overflow && sheet.is_vacant(self.header, column.index) {
                sheet.set(self.header, column.index, Kind::Text, OVERFLOW);
            }
        }
        let mut taken = sheet
            .cells(self.header)
            .map(|(_, text)| text.to_lowercase())
            .collect();
        sheet.set(self.header, index, Kind::Text, unique(name, &mut taken));
        let column = Column {
            index,
            role,
            meaning: Meaning::of(name),
            name: name.into(),
        };
        self.known.push(column.clone());
        let at = self.columns.partition_point(|other| other.index < index);
        self.columns.insert(at, column);
        self.end = index + 1;
        Ok(index)
    }

    /// Where the user says that `Format` holds sizes, the formats were added as `format (2)`.
    fn claim_displaced_attributes(&mut self, sheet: &Sheet, options: &Options) {
        for attribute in Attribute::ALL {
            let (key, role) = (attribute.key(), Role::Attribute(attribute));
            let is_displaced = options.meaning_given_to(key).is_some()
                && self.columns.iter().all(|column| column.role != role);
            let is_copy = |column: &&mut Column| {
                copy_number(sheet.text(self.header, column.index), key) > Some(1)
            };
            if is_displaced && let Some(column) = self.columns.iter_mut().find(is_copy) {
                (column.role, column.meaning) = (role, Some(Meaning::Attribute(attribute)));
            }
        }
    }

    fn make_names_unique(&mut self) {
        let keys = Attribute::ALL.map(Attribute::key).into_iter();
        let keys = keys.chain([Ours::Inference.key(), Ours::Explanation.key()]);
        let mut taken = keys.map(str::to_lowercase).collect();
        for column in &mut self.columns {
            column.name = match column.role {
                Role::Attribute(attribute) => attribute.key().into(),
                Role::Ours(ours) => ours.key().into(),
                Role::Own if !column.name.is_empty() => unique(&column.name, &mut taken),
                _ => unique(
                    &format!("column {}", column_letters(column.index)),
                    &mut taken,
                ),
            };
        }
    }

    fn observe_habits(&self, sheet: &Sheet) -> Habits {
        let language = self
            .position(Role::Attribute(Attribute::Format))
            .and_then(|column| {
                let mut headers = sheet.cells(self.header).map(|(_, text)| text);
                (self.values(sheet, column).find_map(Language::of_format))
                    .or_else(|| headers.find_map(Language::of_header))
            });
        let counts =
            (Attribute::ALL[..5].iter()).filter_map(|&count| self.position(Role::Attribute(count)));
        Habits {
            language: language.unwrap_or_default(),
            three_places_after: counts
                .flat_map(|column| self.values(sheet, column))
                .find_map(three_place_mark),
        }
    }
}

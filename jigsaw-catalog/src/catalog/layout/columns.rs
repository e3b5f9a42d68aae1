//! The columns of the table, and how to find one by its role, meaning or name.

use std::{string::String, vec::Vec};

use super::Role;
use crate::catalog::cell::Habits;
use crate::catalog::sheet::Sheet;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::squash;

/// A column with a name or a value.
#[derive(Clone, Debug)]
pub(in crate::catalog) struct Column {
    pub(in crate::catalog) index: usize,
    pub(in crate::catalog) role: Role,
    pub(in crate::catalog) meaning: Option<Meaning>,
    /// The header, made unique among the user's columns and the nine keys of ours.
    pub(in crate::catalog) name: String,
}

#[derive(Clone, Debug, Default)]
pub(in crate::catalog) struct Layout {
    pub(in crate::catalog) header: usize,
    /// From left to right.
    pub(in crate::catalog) columns: Vec<Column>,
    /// The few columns that have a meaning or a role, which every row consults.
    pub(in crate::catalog) known: Vec<Column>,
    /// The first column to the right of the table.
    pub(in crate::catalog) end: usize,
    /// The columns that hold something, but not the values of the puzzle in the same row. In order.
    pub(in crate::catalog) beside: Vec<usize>,
    /// The first column of each other list that stands beside this one.
    pub(in crate::catalog) other_lists: Vec<usize>,
    pub(in crate::catalog) habits: Habits,
}

impl Layout {
    pub(in crate::catalog) fn position(&self, role: Role) -> Option<usize> {
        let mut known = self.known.iter();
        Some(known.find(|column| column.role == role)?.index)
    }

    pub(in crate::catalog) fn with_meaning(&self, meaning: Meaning) -> Option<usize> {
        let mut found = (self.known.iter()).filter(|column| column.meaning == Some(meaning));
        let first = found.next()?;
        // A sheet with both `name` and `title` has its titles under the latter.
        let outranks = |column: &&Column| {
            ["title", "titulo", "titel", "titre"].contains(&squash(&column.name).as_str())
        };
        Some(found.find(outranks).unwrap_or(first).index)
    }

    /// A row's text in the column with this meaning; empty if there is none.
    pub(in crate::catalog) fn text<'a>(
        &self,
        sheet: &'a Sheet,
        row: usize,
        meaning: Meaning,
    ) -> &'a str {
        (self.with_meaning(meaning)).map_or("", |column| sheet.text(row, column))
    }

    /// The column that a user means by this name.
    pub(in crate::catalog) fn named(&self, sheet: &Sheet, name: &str) -> Option<&Column> {
        let squashed = Some(squash(name)).filter(|squashed| !squashed.is_empty());
        let is_like = |text| {
            squashed
                .as_ref()
                .is_some_and(|squashed| squash(text) == *squashed)
        };
        let mut columns = self.columns.iter();
        (columns.clone().find(|column| column.name == name))
            .or_else(|| columns.clone().find(|column| is_like(&column.name)))
            .or_else(|| columns.find(|column| is_like(sheet.text(self.header, column.index))))
            .or_else(|| self.column(self.with_meaning(Meaning::of(name)?)?))
    }

    pub(in crate::catalog) fn column(&self, index: usize) -> Option<&Column> {
        let at = self
            .columns
            .binary_search_by_key(&index, |column| column.index);
        Some(&self.columns[at.ok()?])
    }

    pub(in crate::catalog) fn own(&self) -> impl Iterator<Item = &Column> {
        (self.columns.iter()).filter(|column| matches!(column.role, Role::Own | Role::Overflow))
    }

    /// The cells of a column that are not blank, below the header.
    pub(in crate::catalog) fn values<'a>(
        &self,
        sheet: &'a Sheet,
        column: usize,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        (self.header + 1..sheet.rows())
            .map(move |row| sheet.text(row, column))
            .filter(|text| !text.is_empty())
    }
}

//! Filling the gaps that the facts settle, and refreshing what was filled in before.

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::catalog::layout::{GUESS_MARK, Ours, Role};
use crate::catalog::notice::{Notice, NoticeKind, listed, quoted};
use crate::catalog::record::Record;
use crate::catalog::sheet::{Kind, Limit};
use crate::catalog::{Catalog, CatalogError, Entry, Totals};
use crate::{Attribute, Fact};

impl Catalog {
    /// Fills every gap that the facts settle, and says what came of each row.
    ///
    /// Missing attribute columns are added at the right, then `inference` and `explanation`, and
    /// `inferred` and `likelyGrid` once a row needs them. Values filled in earlier follow the stated
    /// ones. No cell of the user's is changed, and completing again changes nothing.
    ///
    /// # Errors
    /// [`CatalogError::TooLarge`] if there is no room for the new columns, and
    /// [`CatalogError::UnclearRow`] if a row may be no puzzle.
    pub fn complete(&mut self) -> Result<Totals, CatalogError> {
        self.puzzle_rows()
            .try_for_each(|row| self.rows.check_clear(row))?;
        let roles = Attribute::ALL.map(Role::Attribute).into_iter();
        let roles = roles.chain([Ours::Inference, Ours::Explanation].map(Role::Ours));
        self.check_room(
            roles
                .clone()
                .filter(|&role| self.layout.position(role).is_none())
                .count(),
        )?;
        for role in roles {
            self.ensure_column(role)?;
        }
        let mut totals = Totals::default();
        let puzzles: Vec<_> = self.puzzle_rows().collect();
        for &row in &puzzles {
            self.complete_row(row, true, &mut totals)?;
        }
        for row in puzzles {
            self.sheet.pad(row, self.layout.end);
        }
        self.remark_on_hidden_columns();
        Ok(totals)
    }

    /// `may_add_guess` lets a guess make its own column.
    pub(super) fn complete_row(
        &mut self,
        row: usize,
        may_add_guess: bool,
        totals: &mut Totals,
    ) -> Result<(), CatalogError> {
        let entry = Entry::read(self, row);
        totals.include(&entry);
        let (given, filled, jigsaw) = (*entry.given(), entry.filled, entry.jigsaw());
        let sources = entry.stated().iter().map(Fact::attribute).collect();
        let (inference, explanation, likely) =
            (entry.inference(), entry.explanation(), entry.likely_grid());

        let columns = Attribute::ALL.map(|attribute| {
            let column = self.layout.position(Role::Attribute(attribute))?;
            // A value in merged cells would be taken for a fact about each of their rows.
            let is_gap = given.get(attribute).is_none() && self.sheet.is_vacant(row, column);
            let is_ours = filled.contains(attribute) || is_gap;
            (is_ours && self.sheet.merge(row, column).is_none()).then_some((attribute, column))
        });
        let record = (jigsaw.filter(|_| columns.iter().any(Option::is_some)))
            .map(|grid| Record { grid, sources });
        if record.is_some() {
            self.ensure_column(Role::Ours(Ours::Inferred))?;
        }
        if likely.is_some() && may_add_guess {
            self.ensure_column(Role::Ours(Ours::LikelyGrid))?;
        }
        for (attribute, column) in columns.into_iter().flatten() {
            match jigsaw {
                _ if given.get(attribute).is_some() => {}
                Some(grid) => {
                    (self.layout.habits).write(&mut self.sheet, row, column, grid.fact(attribute));
                }
                None => self.sheet.clear(row, column),
            }
        }
        let guess = likely.map(|grid| format!("{} x {}{GUESS_MARK}", grid.rows(), grid.columns()));
        self.write_ours(row, Ours::Inference, inference.key());
        self.write_ours(row, Ours::Explanation, &explanation);
        self.write_ours(
            row,
            Ours::Inferred,
            &record.as_ref().map(Record::to_string).unwrap_or_default(),
        );
        self.write_ours(row, Ours::LikelyGrid, &guess.unwrap_or_default());
        Ok(())
    }

    /// A hidden column gets nothing new, except the record, without which the rest would mislead.
    pub(super) fn write_ours(&mut self, row: usize, ours: Ours, text: &str) {
        let Some(column) = self.layout.position(Role::Ours(ours)) else {
            return;
        };
        let old = self.sheet.text(row, column);
        let is_free = if old.is_empty() {
            ours == Ours::Inferred || !self.sheet.is_hidden_column(column)
        } else {
            ours.could_hold(old)
        };
        if old != text && is_free && self.sheet.merge(row, column).is_none() {
            self.sheet.set(row, column, Kind::Text, text);
        }
    }

    pub(super) fn ensure_column(&mut self, role: Role) -> Result<usize, CatalogError> {
        let name = match role {
            Role::Attribute(attribute) => attribute.key(),
            Role::Ours(ours) => ours.key(),
            Role::Own | Role::Overflow => unreachable!("only our own columns have a fixed name"),
        };
        if let Some(column) = self.layout.position(role) {
            return Ok(column);
        }
        let column = self.layout.append(&mut self.sheet, role, name)?;
        if let Role::Attribute(attribute) = role {
            self.void_records_from(attribute);
        }
        Ok(column)
    }

    /// What was inferred from a deleted column counts as stated, and stays so when it comes back blank.
    fn void_records_from(&mut self, attribute: Attribute) {
        for row in self.layout.header + 1..self.sheet.rows() {
            let record = Record::parse(self.layout.our_text(&self.sheet, row, Ours::Inferred));
            if record.is_some_and(|record| record.sources.contains(attribute)) {
                self.write_ours(row, Ours::Inferred, "");
            }
        }
    }

    pub(super) fn check_room(&self, more_columns: usize) -> Result<(), CatalogError> {
        Limit::COLUMNS.check(self.layout.end + more_columns)
    }

    fn remark_on_hidden_columns(&mut self) {
        let Self { sheet, layout, .. } = &*self;
        let hidden: Vec<String> = (layout.known.iter())
            .filter(|column| {
                matches!(column.role, Role::Attribute(_)) && sheet.is_hidden_column(column.index)
            })
            .map(|column| quoted(sheet.text(layout.header, column.index)))
            .collect();
        if !hidden.is_empty() {
            let message = format!(
                "the gaps in hidden columns are not filled: {}",
                listed(hidden.iter())
            );
            self.remark(Notice::new(NoticeKind::NotWritten, message));
        }
    }

    pub(super) fn remark(&mut self, notice: Notice) {
        if !self.remarks.contains(&notice) {
            self.remarks.push(notice);
        }
    }
}

//! Checking that a puzzle's values can go into its row, and putting them there.

use std::{format, vec::Vec};

use super::puzzle::{Correction, OwnCell, new_role};
use super::typed::Typed;
use crate::Fact;
use crate::catalog::layout::{Ours, Role};
use crate::catalog::notice::{Notice, NoticeKind, listed, quoted};
use crate::catalog::sheet::Kind;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::{Catalog, CatalogError, Source, Totals};

impl Catalog {
    /// Checks the values, and settles how those of the user's columns are stored in a new row or in `row`.
    pub(super) fn prepare(
        &self,
        values: &Correction,
        row: Option<usize>,
    ) -> Result<Vec<Typed>, CatalogError> {
        let own = values.own_columns(&self.sheet, &self.layout)?;
        let roles = values
            .facts
            .iter()
            .map(|fact| Role::Attribute(fact.attribute()));
        let roles = roles.chain([Role::Ours(Ours::Inferred)]);
        let title = values
            .title
            .as_ref()
            .map(|_| self.layout.with_meaning(Meaning::Title));
        let columns = roles
            .map(|role| self.layout.position(role))
            .chain(own.iter().copied())
            .chain(title);
        self.check_room(columns.filter(Option::is_none).count())?;
        let cells = values.own_cells.iter().zip(own);
        cells
            .map(|(cell, column)| self.typed(cell, column, row))
            .collect()
    }

    /// The columns, of those that exist, whose cells these values replace.
    fn targets(&self, values: &Correction, own: &[Typed]) -> Vec<usize> {
        let attributes = values
            .facts
            .iter()
            .map(Fact::attribute)
            .chain(values.withdrawn.iter());
        (attributes.map(|attribute| self.layout.position(Role::Attribute(attribute))))
            .chain(
                values
                    .title
                    .as_ref()
                    .map(|_| self.layout.with_meaning(Meaning::Title)),
            )
            .chain(own.iter().map(|typed| typed.column))
            .flatten()
            .collect()
    }

    pub(super) fn check_writable(
        &self,
        row: usize,
        values: &Correction,
        own: &[Typed],
    ) -> Result<(), CatalogError> {
        (self.targets(values, own).into_iter())
            .try_for_each(|column| self.sheet.check_writable(row, column))
    }

    pub(super) fn write(
        &mut self,
        row: usize,
        values: &Correction,
        own: Vec<Typed>,
        is_new: bool,
    ) -> Result<(), CatalogError> {
        for column in self.targets(values, &own) {
            if self.sheet.is_hidden_column(column) {
                let name = quoted(self.sheet.text(self.layout.header, column));
                self.remark(Notice::new(
                    NoticeKind::NotWritten,
                    format!("the column {name} is hidden, so its new value will not show"),
                ));
            }
        }
        if let Some(title) = &values.title {
            let column = match self.layout.with_meaning(Meaning::Title) {
                Some(column) => column,
                None => self.add_own_column("title")?,
            };
            self.sheet.set(row, column, Kind::Text, title);
        }
        for (OwnCell { column: name, .. }, typed) in values.own_cells.iter().zip(own) {
            let column = typed
                .column
                .map_or_else(|| self.add_own_column(name.trim()), Ok)?;
            self.sheet.set(row, column, typed.kind, typed.text);
            typed
                .notice
                .into_iter()
                .for_each(|notice| self.remark(notice));
        }
        for fact in values.facts.iter() {
            let role = Role::Attribute(fact.attribute());
            if self.layout.position(role).is_none() {
                self.announce_column(fact.attribute().key());
            }
            let column = self.ensure_column(role)?;
            self.layout.habits.write(&mut self.sheet, row, column, fact);
        }
        let is_puzzle = |sheet: &_, above| {
            row > self.layout.header + above && self.rows.is_puzzle(sheet, row - above)
        };
        if is_new && is_puzzle(&self.sheet, 1) {
            let is_second = !is_puzzle(&self.sheet, 2);
            (self.layout.list_columns())
                .for_each(|column| self.sheet.fill_down(row, column, is_second));
        }
        if let Source::Workbook(workbook) = &self.source {
            workbook.forget_stale_results(&mut self.sheet)?;
        }
        // Only an inference tells a puzzle called Total from a row of totals. And one with no
        // explanation of ours beside it would make the user's own pass for ours the next time.
        let is_mistakable = self.rows.is_mistakable(&self.sheet, &self.layout, row);
        let lacks_explanation = self
            .layout
            .position(Role::Ours(Ours::Explanation))
            .is_none();
        if is_mistakable
            || (lacks_explanation && self.layout.has_lookalike_explanation(&self.sheet))
        {
            self.ensure_column(Role::Ours(Ours::Inference))?;
            self.ensure_column(Role::Ours(Ours::Explanation))?;
        }
        let is_completed = self.layout.position(Role::Ours(Ours::Inference)).is_some();
        self.complete_row(row, is_completed, &mut Totals::default())?;
        self.sheet.pad(row, self.layout.end);
        Ok(())
    }

    fn add_own_column(&mut self, name: &str) -> Result<usize, CatalogError> {
        self.announce_column(name);
        self.layout.append(&mut self.sheet, new_role(name), name)
    }

    /// A new column often comes of a typing mistake, or of a header that was not understood.
    fn announce_column(&mut self, name: &str) {
        let others = listed(self.layout.own().map(|column| quoted(&column.name)));
        let mut message = format!("added a new column {}", quoted(name));
        if !others.is_empty() {
            message += &format!("; your own are {others}");
        }
        self.remark(Notice::new(NoticeKind::NewColumn, message));
    }
}

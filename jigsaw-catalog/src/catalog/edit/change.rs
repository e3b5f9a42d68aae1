//! Adding, correcting and removing one puzzle.

use std::{format, string::ToString, vec::Vec};

use super::puzzle::{Correction, NewPuzzle, OwnCell, new_role};
use crate::catalog::layout::{Ours, Reason, Role, Sum};
use crate::catalog::notice::{Notice, NoticeKind, listed, quoted};
use crate::catalog::record::Attributes;
use crate::catalog::sheet::{Kind, Limit, column_letters};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::{Catalog, CatalogError, Entry, Source, Totals};
use crate::{Attribute, Fact, Facts};

impl Catalog {
    /// Adds a puzzle below the last one, and fills in its gaps. Sums in rows of totals that were
    /// right include it. No other row changes.
    ///
    /// A column is added only for a value that the puzzle states, and for the record of what was
    /// inferred. Facts that contradict each other are recorded all the same, since not every puzzle
    /// is a grid: look at the entry to find out.
    ///
    /// # Errors
    /// If the title is blank, a column of [`NewPuzzle::with_column`] is not free text, or a limit is
    /// passed. The catalog is then unchanged.
    pub fn add(&mut self, puzzle: &NewPuzzle) -> Result<Entry<'_>, CatalogError> {
        let NewPuzzle(values) = puzzle;
        let own = self.prepare(values)?;
        let row = self.row_for_new_puzzle();
        let mut sums = self.rows.typed_sums(&self.sheet, &self.layout);
        // A row of unticked boxes was put there to be filled in.
        if self.rows.reason(row) == Some(Reason::Unticked)
            && self.check_writable(row, values, &own).is_ok()
        {
            self.rows.row_filled(row);
            sums.iter_mut().for_each(|sum| sum.row_filled(row));
        } else {
            Limit::ROWS.check(self.sheet.rows() + 1)?;
            self.sheet.insert_row(row);
            self.rows.row_inserted(row);
            sums.iter_mut().for_each(|sum| sum.row_inserted(row));
        }
        self.write(row, values, &own, &sums)
    }

    /// Changes the puzzle in the row with this number, and infers its other attributes afresh. Sums
    /// in rows of totals that were right stay right.
    ///
    /// Where all seven attributes count as stated, as in a sheet completed by version 0.1, new
    /// facts that settle a grid on their own replace them all.
    ///
    /// # Errors
    /// As for [`add`](Self::add), or if the row holds no puzzle, or a cell to be changed has a
    /// formula or is merged with other rows. The catalog is then unchanged.
    pub fn edit(&mut self, row: usize, correction: &Correction) -> Result<Entry<'_>, CatalogError> {
        let entry = self.entry(row)?;
        let (row, filled) = (entry.index, entry.filled);
        let mut values = correction.clone();
        if entry.states_everything() && values.facts.infer_with(self.options.strips).is_ok() {
            values.withdrawn = Attribute::ALL.into_iter().collect();
        }
        let own = self.prepare(&values)?;
        self.check_writable(row, &values, &own)?;
        let sums = self.rows.typed_sums(&self.sheet, &self.layout);

        if values.facts != Facts::default() || values.withdrawn != Attributes::default() {
            for column in &self.layout.known {
                if let Role::Attribute(attribute) = column.role
                    && (values.withdrawn.contains(attribute)
                        || (filled.contains(attribute)
                            && self.layout.position(column.role) == Some(column.index)))
                {
                    self.sheet.clear(row, column.index);
                }
            }
            self.write_ours(row, Ours::Inferred, "");
            self.write_ours(row, Ours::Explanation, "");
        }
        self.write(row, &values, &own, &sums)
    }

    /// Removes the puzzle in the row with this number, and moves the rows below it up. Sums in rows
    /// of totals that were right stay right.
    ///
    /// # Errors
    /// If the row holds no puzzle, or also holds a formula about other rows, which would be lost.
    ///
    /// ```
    /// use jigsaw_catalog::catalog::{Catalog, Options};
    ///
    /// let mut catalog = Catalog::from_bytes(b"title,pieces\nOwl,49\nFox,12\nTotal,61\n", &Options::new())?;
    /// catalog.remove(2)?;
    /// assert_eq!(catalog.to_text(), "title,pieces\nFox,12\nTotal,12\n");
    /// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
    /// ```
    pub fn remove(&mut self, row: usize) -> Result<(), CatalogError> {
        let row = self.entry(row)?.index;
        if let Some(column) =
            (self.layout.own()).find(|column| self.sheet.is_summary(row, column.index))
        {
            self.sheet.check_writable(row, column.index)?;
        }
        let mut sums = self.rows.typed_sums(&self.sheet, &self.layout);
        self.sheet.remove_row(row);
        self.rows.row_removed(row);
        sums.iter_mut().for_each(|sum| sum.row_removed(row));
        self.refresh(&sums);
        Ok(())
    }

    /// Below the last puzzle and whatever is merged with it, or else below the header.
    fn row_for_new_puzzle(&self) -> usize {
        let Some(last) = self.puzzle_rows().next_back() else {
            let mut rows = self.layout.header + 1..;
            return rows
                .find(|&row| self.rows.reason(row) != Some(Reason::Header))
                .unwrap_or_default();
        };
        let merges =
            (self.layout.columns.iter()).filter_map(|column| self.sheet.merge(last, column.index));
        merges.map(|area| area.bottom).fold(last, usize::max) + 1
    }

    /// Checks the values, and finds the user's columns among them.
    fn prepare(&self, values: &Correction) -> Result<Vec<Option<usize>>, CatalogError> {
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
        Ok(own)
    }

    /// The columns, of those that exist, whose cells these values replace.
    fn targets(&self, values: &Correction, own: &[Option<usize>]) -> Vec<usize> {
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
            .chain(own.iter().copied())
            .flatten()
            .collect()
    }

    fn check_writable(
        &self,
        row: usize,
        values: &Correction,
        own: &[Option<usize>],
    ) -> Result<(), CatalogError> {
        for column in self.targets(values, own) {
            if let Some(area) = self
                .sheet
                .merge(row, column)
                .filter(|area| area.top < area.bottom)
            {
                let cell = format!("{}{}", column_letters(column), row + 1);
                return Err(CatalogError::SharedCell {
                    cell,
                    merge: area.to_string(),
                });
            }
            self.sheet.check_writable(row, column)?;
        }
        Ok(())
    }

    fn write(
        &mut self,
        row: usize,
        values: &Correction,
        own: &[Option<usize>],
        sums: &[Sum],
    ) -> Result<Entry<'_>, CatalogError> {
        for column in self.targets(values, own) {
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
                None => self.layout.append(&mut self.sheet, Role::Own, "title")?,
            };
            self.sheet.set(row, column, Kind::Text, title);
        }
        for (OwnCell { column: name, text }, &column) in values.own_cells.iter().zip(own) {
            let column = column.map_or_else(|| self.add_own_column(name.trim()), Ok)?;
            self.write_typed(row, column, text);
        }
        for fact in values.facts.iter() {
            let column = self.ensure_column(Role::Attribute(fact.attribute()))?;
            self.layout.habits.write(&mut self.sheet, row, column, fact);
        }
        if let Source::Workbook(workbook) = &self.source {
            workbook.forget_stale_results(&mut self.sheet)?;
        }
        // Only an inference tells a puzzle called Total from a row of totals. And one with no
        // explanation of ours beside it would make the user's own pass for ours the next time.
        let is_mistakable = !matches!(
            self.rows.judge(&self.sheet, &self.layout, row),
            None | Some(Reason::Doubted)
        );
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
        self.refresh(sums);
        Ok(Entry::read(self, row))
    }

    /// A name that is not in the sheet is often a typing mistake, so this says that it was added.
    fn add_own_column(&mut self, name: &str) -> Result<usize, CatalogError> {
        let others = listed(self.layout.own().map(|column| quoted(&column.name)));
        let column = self.layout.append(&mut self.sheet, new_role(name), name)?;
        let message = format!(
            "added a new column {}; the others of your own are {others}",
            quoted(name)
        );
        self.remark(Notice::new(NoticeKind::NewColumn, message));
        Ok(column)
    }

    fn refresh(&mut self, sums: &[Sum]) {
        for sum in sums {
            sum.update(&mut self.sheet, |sheet, row| {
                self.rows.is_puzzle(sheet, row)
            });
        }
    }
}

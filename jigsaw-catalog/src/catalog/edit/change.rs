//! Adding, correcting and removing one puzzle.

use super::puzzle::{Correction, NewPuzzle};
use crate::catalog::layout::{Ours, Reason, Role, Sum};
use crate::catalog::record::Attributes;
use crate::catalog::sheet::{Limit, delimited};
use crate::catalog::{Catalog, CatalogError, Entry, Source};
use crate::{Attribute, Facts};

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
        let values = &puzzle.0.clone().with_size_placed(&self.layout);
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
        self.remark_on_other_figures(&sums);
        if let Some(notice) = self.rows.about_new_row(&self.sheet, &self.layout, row) {
            self.remark(notice);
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
        let mut values = correction.clone().with_size_placed(&self.layout);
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
    /// If the row holds no puzzle, or also holds a formula about other rows, which would be lost, or
    /// if a formula elsewhere [needs it](CatalogError::RowInUse). The catalog is then unchanged.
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
        let mut sheet = self.sheet.clone();
        sheet.remove_row(row);
        match &self.source {
            // Only writing visits every formula of every worksheet.
            Source::Workbook(workbook) => drop(workbook.write(&sheet, self.layout.header)?),
            Source::Delimited(_) => delimited::check_formulas(&sheet)?,
            Source::New => {}
        }
        // A table's only row is emptied, and stays.
        if sheet.rows() < self.sheet.rows() {
            self.rows.row_removed(row);
            sums.iter_mut().for_each(|sum| sum.row_removed(row));
        }
        self.sheet = sheet;
        self.remark_on_other_figures(&sums);
        self.refresh(&sums);
        Ok(())
    }

    fn remark_on_other_figures(&mut self, sums: &[Sum]) {
        if let Some(notice) = self.rows.about_other_figures(&self.sheet, sums) {
            self.remark(notice);
        }
    }

    /// Below the last puzzle above any footer, and whatever is merged with it, or else below the header.
    fn row_for_new_puzzle(&self) -> usize {
        let is_listed = |&row: &usize| self.rows.reason(row) != Some(Reason::Footer);
        let Some(last) = self.puzzle_rows().rfind(is_listed) else {
            let mut rows = self.layout.header + 1..;
            return rows
                .find(|&row| self.rows.reason(row) != Some(Reason::Header))
                .unwrap_or_default();
        };
        let merges =
            (self.layout.columns.iter()).filter_map(|column| self.sheet.merge(last, column.index));
        merges.map(|area| area.bottom).fold(last, usize::max) + 1
    }
}

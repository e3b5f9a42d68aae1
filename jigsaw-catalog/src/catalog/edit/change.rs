//! Adding, correcting and removing one puzzle.

use super::puzzle::{Correction, NewPuzzle};
use crate::catalog::layout::{Ours, Role};
use crate::catalog::record::Attributes;
use crate::catalog::{Catalog, CatalogError, Entry};
use crate::{Attribute, Facts};

impl Catalog {
    /// Adds a puzzle below the last one, and fills in its gaps. Totals over the whole list
    /// take it in. Where something is in the way of moving rows, it takes a free one.
    ///
    /// A column is added only for a value that the puzzle states, and for the record of what was
    /// inferred. Facts that contradict each other are recorded all the same, since not every puzzle
    /// is a grid: look at the entry to find out.
    ///
    /// # Errors
    /// If the title is blank, a column of [`NewPuzzle::with_column`] is not free text, a value can
    /// be read in two ways, or a limit is passed. Also if the list has [subtotals](CatalogError::Subtotals),
    /// or [no room](CatalogError::InTheWay). The catalog is then unchanged.
    pub fn add(&mut self, puzzle: &NewPuzzle) -> Result<Entry<'_>, CatalogError> {
        let values = &puzzle.values.clone().with_size_placed(&self.layout);
        let own = self.prepare(values, None)?;
        let figures = self.figures();
        let change = self.make_room(puzzle.below, |this, row| {
            this.check_writable(row, values, &own).is_ok()
        })?;
        self.write(change.row, values, own, true)?;
        self.refresh(figures, Some(&change));
        self.remark_on_formulas(change.row);
        Ok(Entry::read(self, change.row))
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
        let own = self.prepare(&values, Some(row))?;
        self.check_writable(row, &values, &own)?;
        if values.facts != Facts::default() {
            self.rows.check_totals(Some(row))?;
        }
        let figures = self.figures();
        self.has_lost_values = true;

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
        self.write(row, &values, own, false)?;
        self.refresh(figures, None);
        Ok(Entry::read(self, row))
    }

    /// Removes the puzzle in the row with this number, and moves the rows below it up. Where something
    /// is in the way of that, it empties the puzzle's own cells, and a [notice](Self::notices) says so.
    /// Sums in rows of totals that were right stay right.
    ///
    /// # Errors
    /// If the row holds no puzzle, or cannot be emptied because its title is a formula or is merged with
    /// other rows, or if [a copy would stay](CatalogError::KeptCopy) in the file. The catalog is then unchanged.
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
        let figures = self.figures();
        let change = self.take_out(row)?;
        self.has_lost_values = true;
        self.refresh(figures, Some(&change));
        Ok(())
    }
}

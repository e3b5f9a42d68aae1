//! Finding a catalog's puzzles.

use super::Entry;
use crate::catalog::layout::Reason;
use crate::catalog::{Catalog, CatalogError};

impl Catalog {
    /// The puzzles in the order of their rows. [`notices`](Self::notices) names the rows that hold
    /// something else.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.puzzle_rows().map(|row| Entry::read(self, row))
    }

    /// The puzzle in the row with this number, counted from 1 as a spreadsheet does.
    ///
    /// # Errors
    /// [`CatalogError::NoPuzzle`] if the row holds none.
    pub fn entry(&self, row: usize) -> Result<Entry<'_>, CatalogError> {
        let why = match row.wrapping_sub(1) {
            index if index >= self.sheet.rows() => "the sheet has no such row",
            index if index == self.layout.header => "it is the header",
            index if index < self.layout.header => "it is above the header",
            index if self.rows.is_puzzle(&self.sheet, index) => {
                return Ok(Entry::read(self, index));
            }
            index if self.rows.reason(index) == Some(Reason::Totals) => "it holds totals",
            _ => "it describes none",
        };
        Err(CatalogError::NoPuzzle { row, why })
    }
}

//! The other worksheets of a workbook.

use std::vec::Vec;

use super::layout::{HEADER_ROWS, Header, Layout};
use super::sheet::xlsx::Workbook;
use super::{Catalog, CatalogError, Source};

impl Catalog {
    /// This catalog and each other visible worksheet that holds puzzles, in the workbook's order.
    /// For a CSV file, that is this catalog alone.
    ///
    /// # Errors
    /// If another worksheet is damaged or passes a limit.
    pub fn into_worksheets(self) -> Result<Vec<Self>, CatalogError> {
        let (mut all, mut own_place) = (Vec::new(), 0);
        if let Source::Workbook(workbook) = &self.source {
            for (name, is_hidden) in workbook.worksheets() {
                if name == workbook.worksheet() {
                    own_place = all.len();
                } else if !is_hidden && self.other(workbook, name, HEADER_ROWS + 1)?.is_some() {
                    all.extend(self.other(workbook, name, usize::MAX)?);
                }
            }
        }
        all.insert(own_place, self);
        Ok(all)
    }

    /// The other visible worksheets that can be read and begin with puzzles.
    pub(super) fn other_worksheet_names(&self) -> Vec<&str> {
        let Source::Workbook(workbook) = &self.source else {
            return Vec::new();
        };
        (workbook.worksheets())
            .filter(|&(name, is_hidden)| !is_hidden && name != workbook.worksheet())
            .map(|(name, _)| name)
            .filter(|name| matches!(self.other(workbook, name, HEADER_ROWS + 1), Ok(Some(_))))
            .collect()
    }

    fn other(
        &self,
        workbook: &Workbook,
        name: &str,
        most_rows: usize,
    ) -> Result<Option<Self>, CatalogError> {
        let (sheet, workbook) = workbook.read_worksheet(name, most_rows)?;
        if !Header::find(&sheet, &self.options).is_some_and(Header::is_convincing) {
            return Ok(None);
        }
        let layout = Layout::find(&sheet, false, &self.options)?;
        let other = Self::assemble(sheet, layout, Source::Workbook(workbook), &self.options);
        let has_puzzles = other.puzzle_rows().next().is_some();
        Ok(has_puzzles.then_some(other))
    }
}

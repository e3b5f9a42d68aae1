//! Where a puzzle is among several catalogs, in eight bytes.

use crate::catalog::{Catalog, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    sheet: u32,
    index: u32,
}

impl Place {
    pub(super) fn all(catalogs: &[Catalog]) -> impl Iterator<Item = Self> {
        (0..).zip(catalogs).flat_map(|(sheet, catalog)| {
            (catalog.puzzle_rows()).map(move |index| Self {
                sheet,
                index: index as u32,
            })
        })
    }

    /// Which of the catalogs.
    pub(super) fn sheet(self) -> usize {
        self.sheet as usize
    }

    pub(super) fn index(self) -> usize {
        self.index as usize
    }

    pub(super) fn row(self) -> usize {
        self.index() + 1
    }

    pub(super) fn entry(self, catalogs: &[Catalog]) -> Entry<'_> {
        Entry::read(&catalogs[self.sheet()], self.index())
    }
}

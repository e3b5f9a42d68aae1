//! The answer to a query about one catalog, with its entries at hand.

use std::{slice, vec::Vec};

use super::{Place, Query, View};
use crate::catalog::{Catalog, CatalogError, Entry, Notice, Totals};

/// The answer to a [`Query`]. For several worksheets, or very many rows, use a [`View`].
#[derive(Clone, Debug)]
pub struct Listing<'a> {
    entries: Vec<Entry<'a>>,
    totals: Totals,
    duplicates: Vec<Vec<usize>>,
    notices: Vec<Notice>,
}

impl<'a> Listing<'a> {
    /// The puzzles that passed, in the order asked for.
    #[must_use]
    pub fn entries(&self) -> &[Entry<'a>] {
        &self.entries
    }

    /// Sums over those puzzles.
    #[must_use]
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The groups of [`Catalog::duplicates`] to which a listed puzzle belongs.
    #[must_use]
    pub fn duplicates(&self) -> &[Vec<usize>] {
        &self.duplicates
    }

    /// What the filters and sorts assumed, and which cells they could not compare.
    #[must_use]
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }
}

impl Catalog {
    /// The puzzles that a query asks for, with their totals and duplicates.
    ///
    /// # Errors
    /// If the query names an unknown column, or compares one with a value of the wrong type.
    pub fn list(&self, query: &Query) -> Result<Listing<'_>, CatalogError> {
        let view = View::new(slice::from_ref(self), query)?;
        let rows = |group: &Vec<Place>| group.iter().copied().map(Place::row).collect();
        let entries = view.entries().collect();
        Ok(Listing {
            entries,
            totals: view.totals(),
            duplicates: view.duplicates.iter().map(rows).collect(),
            notices: view.doubts,
        })
    }
}

//! How large a catalog may be.

use std::string::ToString;

use super::place::Place;
use crate::catalog::CatalogError;

/// A bound on the size of a catalog.
#[derive(Clone, Copy)]
pub(in crate::catalog) struct Limit {
    pub(in crate::catalog) most: usize,
    what: &'static str,
}

impl Limit {
    pub(in crate::catalog) const FILE_BYTES: Self = Self::new(256 << 20, "bytes");
    pub(in crate::catalog) const ROWS: Self = Self::new(1 << 20, "rows");
    pub(in crate::catalog) const COLUMNS: Self = Self::new(1 << 14, "columns");
    pub(in crate::catalog) const CELLS: Self = Self::new(50_000_000, "cells");
    pub(in crate::catalog) const CELL_LENGTH: Self = Self::new(32_767, "characters in a cell");
    pub(super) const UNPACKED_BYTES: Self = Self::new(1 << 30, "bytes once unpacked");

    const fn new(most: usize, what: &'static str) -> Self {
        Self { most, what }
    }

    pub(in crate::catalog) fn check(self, amount: usize) -> Result<(), CatalogError> {
        if amount > self.most {
            Err(self.exceeded())
        } else {
            Ok(())
        }
    }

    /// As [`check`](Self::check), naming the cell that passes the limit.
    pub(super) fn check_at(self, amount: usize, place: Place) -> Result<(), CatalogError> {
        if amount > self.most {
            Err(self.exceeded_at(place))
        } else {
            Ok(())
        }
    }

    pub(super) fn exceeded(self) -> CatalogError {
        CatalogError::TooLarge {
            what: self.what,
            limit: self.most,
        }
    }

    pub(super) fn exceeded_at(self, place: Place) -> CatalogError {
        CatalogError::TooLargeAt {
            cell: place.to_string(),
            what: self.what,
            limit: self.most,
        }
    }
}

/// Refuses a cell outside the grid, or the `count`th cell if that is one too many.
pub(super) fn check_cell(place: Place, count: usize) -> Result<(), CatalogError> {
    Limit::ROWS.check_at(place.row.saturating_add(1), place)?;
    Limit::COLUMNS.check_at(place.column.saturating_add(1), place)?;
    Limit::CELLS.check_at(count, place)
}

/// Whether a workbook's cell cannot hold this text. Excel counts UTF-16 units.
pub(super) fn is_too_long(text: &str) -> bool {
    let most = Limit::CELL_LENGTH.most;
    text.len() > most && text.encode_utf16().nth(most).is_some()
}

/// Refuses new text that a cell cannot hold.
pub(in crate::catalog) fn check_length(text: &str) -> Result<(), CatalogError> {
    if is_too_long(text) {
        Err(Limit::CELL_LENGTH.exceeded())
    } else {
        Ok(())
    }
}

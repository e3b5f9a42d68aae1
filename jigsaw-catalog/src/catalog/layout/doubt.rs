//! A value that can be read in two ways, where nothing in its column settles which.

use std::string::String;

use crate::catalog::CatalogError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Doubt {
    /// As in `03/02/2025`.
    DateOrder,
    /// As in `1.250`.
    DecimalMark,
}

impl Doubt {
    pub(in crate::catalog) fn error(self, column: &str, example: &str) -> CatalogError {
        let (column, example) = (String::from(column), String::from(example));
        match self {
            Self::DateOrder => CatalogError::UnknownDateOrder { column, example },
            Self::DecimalMark => CatalogError::UnknownDecimalMark { column, example },
        }
    }
}

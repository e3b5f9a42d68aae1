//! A value that can be read in two ways, where nothing in its column settles which.

use std::string::String;

use crate::catalog::CatalogError;
use crate::catalog::text::date::Readings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Doubt {
    /// As in `03/02/2025` or `Mar 24`.
    DateOrder,
    /// As in `1.250`.
    DecimalMark,
    /// As in `45:10`.
    Clock,
}

impl Doubt {
    pub(in crate::catalog) fn error(self, column: &str, example: &str) -> CatalogError {
        let (column, example) = (String::from(column), String::from(example));
        match self {
            Self::DateOrder
                if Readings::of(&example).is_some_and(|date| date.year_could_be_day) =>
            {
                CatalogError::UnknownYear { column, example }
            }
            Self::Clock => CatalogError::UnknownClock { column, example },
            Self::DateOrder => CatalogError::UnknownDateOrder { column, example },
            Self::DecimalMark => CatalogError::UnknownDecimalMark { column, example },
        }
    }
}

//! What to list, and in what order.

use std::{str::FromStr, string::String, vec::Vec};

/// How a [`Filter`] compares a cell with its value.
///
/// Numbers, prices, dates, durations and sizes compare as such, and text without regard to case or accents.
/// A year or a month stands for all its days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comparison {
    /// `=`. An empty value matches the cells that are blank or unknown.
    Equal,
    /// `!=`
    NotEqual,
    /// `~`: the cell contains the value.
    Contains,
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `>`
    Greater,
    /// `>=`
    AtLeast,
}

/// A condition on one column. Attributes count whether they are stated or inferred.
///
/// ```
/// use jigsaw_catalog::catalog::{Comparison, Filter};
///
/// assert_eq!("pieces >= 1000".parse(), Ok(Filter::new("pieces", Comparison::AtLeast, "1000")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub(super) column: String,
    pub(super) comparison: Comparison,
    pub(super) value: String,
}

impl Filter {
    /// A condition on the column of this name, in any case or spacing.
    #[must_use]
    pub fn new(column: &str, comparison: Comparison, value: &str) -> Self {
        Self {
            column: column.trim().into(),
            comparison,
            value: value.trim().into(),
        }
    }
}

impl FromStr for Filter {
    type Err = ParseFilterError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const SIGNS: [(&str, Comparison); 8] = [
            ("==", Comparison::Equal),
            ("!=", Comparison::NotEqual),
            ("<=", Comparison::AtMost),
            (">=", Comparison::AtLeast),
            ("=", Comparison::Equal),
            ("~", Comparison::Contains),
            ("<", Comparison::Less),
            (">", Comparison::Greater),
        ];
        let filter = text.char_indices().find_map(|(at, _)| {
            SIGNS.iter().find_map(|&(sign, comparison)| {
                Some(Self::new(
                    &text[..at],
                    comparison,
                    text[at..].strip_prefix(sign)?,
                ))
            })
        });
        filter
            .filter(|filter| !filter.column.is_empty())
            .ok_or(ParseFilterError)
    }
}

/// The text is no [`Filter`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a filter is a column, then one of = != ~ < <= > >=, then a value, as in brand=Acme")]
#[non_exhaustive]
pub struct ParseFilterError;

/// The direction of a sort. Either way, words among numbers or dates follow those, and blanks come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// Numbers from small to large, then text from A to Z.
    Ascending,
    /// The reverse.
    Descending,
}

/// Which puzzles to [list](crate::catalog::Catalog::list). By default all, in the order of their rows.
///
/// ```
/// use jigsaw_catalog::catalog::{Catalog, Options, Order, Query};
///
/// let csv = b"title,rows,columns\nOwl,7,7\nMap,20,20\nReef,30,50\n";
/// let catalog = Catalog::from_bytes(csv, &Options::new())?;
/// let query = Query::new().filter("format=square".parse()?).sort("pieces", Order::Descending);
/// let view = catalog.list(&query)?;
/// assert_eq!(view.entries().next().unwrap().title(), "Map");
/// assert_eq!(view.totals().pieces(), 449);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub(super) filters: Vec<Filter>,
    pub(super) sorts: Vec<Sort>,
    pub(super) only_duplicates: bool,
    pub(super) shown: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sort {
    pub(super) column: String,
    pub(super) order: Order,
}

impl Query {
    /// Every puzzle, in the order of the rows.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps only the puzzles that also pass this filter.
    #[must_use]
    pub fn filter(mut self, filter: Filter) -> Self {
        self.filters.push(filter);
        self
    }

    /// Sorts by a column. Each later call breaks the ties of those before it.
    #[must_use]
    pub fn sort(mut self, column: &str, order: Order) -> Self {
        self.sorts.push(Sort {
            column: column.trim().into(),
            order,
        });
        self
    }

    /// Shows this column in a [`View`](super::View), after those of earlier calls. With no call,
    /// all are shown.
    #[must_use]
    pub fn show(mut self, column: &str) -> Self {
        self.shown.push(column.trim().into());
        self
    }

    /// Keeps only the puzzles that are in the catalog more than once.
    #[must_use]
    pub fn only_duplicates(mut self) -> Self {
        self.only_duplicates = true;
        self
    }
}

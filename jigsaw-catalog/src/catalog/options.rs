//! How to read a catalog.

use std::{string::String, vec::Vec};

use super::text::meaning::Meaning;
use super::text::words::{fold, start_of};
use super::{Clock, DateOrder, DecimalMark, Encoding};
use crate::Strips;

/// How to read a catalog.
///
/// ```
/// use jigsaw_catalog::Strips;
/// use jigsaw_catalog::catalog::{Catalog, Options};
///
/// let options = Options::new().with_strips(Strips::Allowed).with_column("pieces", "Stukjes");
/// let catalog = Catalog::from_bytes(b"title,Stukjes,format\nFrieze,13,landscape\n", &options)?;
/// assert!(catalog.entries().all(|entry| entry.jigsaw().is_some()));
/// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) strips: Strips,
    pub(super) worksheet: Option<String>,
    pub(super) encoding: Encoding,
    pub(super) date_order: Option<DateOrder>,
    pub(super) decimal_mark: Option<DecimalMark>,
    pub(super) clock: Option<Clock>,
    pub(super) unclear_rows: Option<UnclearRows>,
    pub(super) named: Vec<NamedColumn>,
}

/// What to make of a row that may be a total, and of a list below the first that has the same header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UnclearRows {
    /// They are puzzles.
    Count,
    /// They are left out.
    Skip,
}

/// A header whose meaning the user has given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct NamedColumn {
    pub(super) holds: String,
    pub(super) meaning: Option<Meaning>,
    pub(super) header: String,
    folded: String,
}

impl NamedColumn {
    pub(super) fn matches(&self, header: &str) -> bool {
        // A header that is much longer is another one, and need not be folded whole.
        fold(start_of(header, 4 * self.header.len() + 1)) == self.folded
    }
}

impl Options {
    /// Strips only where stated, a workbook's first visible worksheet that has a header, and
    /// columns and dates as the sheet itself shows them to be.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets when a single row or column of pieces counts as a jigsaw.
    #[must_use]
    pub fn with_strips(mut self, strips: Strips) -> Self {
        self.strips = strips;
        self
    }

    /// Names the worksheet of a workbook to read.
    #[must_use]
    pub fn with_worksheet(mut self, name: impl Into<String>) -> Self {
        self.worksheet = Some(name.into());
        self
    }

    /// Names the encoding of a text file that has no byte order mark. The default is UTF-8.
    #[must_use]
    pub fn with_encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = encoding;
        self
    }

    /// Says how to read `1.250` in a column whose other numbers do not show it.
    #[must_use]
    pub fn with_decimal_mark(mut self, mark: DecimalMark) -> Self {
        self.decimal_mark = Some(mark);
        self
    }

    /// Says how to read `03/02/2025` in a column whose other dates do not show it.
    #[must_use]
    pub fn with_date_order(mut self, order: DateOrder) -> Self {
        self.date_order = Some(order);
        self
    }

    /// Says how to read a duration such as `45:10`.
    #[must_use]
    pub fn with_clock(mut self, clock: Clock) -> Self {
        self.clock = Some(clock);
        self
    }

    /// Says whether the rows that may be a total or another list are puzzles. Without it they are among
    /// the [entries](super::Catalog::entries), but a view or a change that depends on them fails.
    #[must_use]
    pub fn with_unclear_rows(mut self, rows: UnclearRows) -> Self {
        self.unclear_rows = Some(rows);
        self
    }

    /// Names the header of the one column that `holds` something: an attribute, or `title`,
    /// `brand`, `barcode`, `box count`, `size`, `width`, `height`, `status`, `price` or `year`.
    ///
    /// Reading fails if `holds` is none of those, or the sheet has no such header.
    #[must_use]
    pub fn with_column(mut self, holds: &str, header: &str) -> Self {
        self.named.push(NamedColumn {
            holds: holds.into(),
            meaning: Meaning::of(holds),
            header: header.into(),
            folded: fold(header),
        });
        self
    }

    /// The meaning that the user has given to a header.
    pub(super) fn meaning_given_to(&self, header: &str) -> Option<Meaning> {
        self.named
            .iter()
            .rfind(|named| named.matches(header))?
            .meaning
    }
}

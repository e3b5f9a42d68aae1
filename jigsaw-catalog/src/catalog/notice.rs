//! What a reader of the results should know about how they were reached.

use std::{
    fmt, format,
    string::{String, ToString},
    vec::Vec,
};

/// The most rows or names that a notice spells out.
const MOST_NAMED: usize = 10;

/// What a [`Notice`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoticeKind {
    /// No column holds an attribute. See [`Options::with_column`](super::Options::with_column).
    NoAttributes,
    /// Rows, columns or worksheets that hold something are left out.
    LeftOut,
    /// A web page lacks columns, since the query does not [show](super::Query::show) them.
    OffThePage,
    /// Other worksheets hold puzzles too.
    OtherWorksheets,
    /// Something can be read in two ways, and the notice says which was taken.
    Ambiguous,
    /// Cells are not of the type of their column, so they were not compared, summed or used.
    Unusable,
    /// No rows were moved for a change, as something was in the way.
    RowsNotMoved,
    /// A value needed a new column.
    NewColumn,
    /// A value was not written as asked: it was left out, stored as text, or put in a hidden column.
    NotWritten,
    /// A change may have made a total or another figure wrong.
    StaleTotals,
    /// Typed sums in rows of totals were added up again.
    NewTotals,
}

/// A choice that was made on the user's behalf, or something that was passed over.
///
/// It displays as a sentence for people, whose wording may change.
///
/// ```
/// use jigsaw_catalog::catalog::{Catalog, NoticeKind, Options};
///
/// let catalog = Catalog::from_bytes(b"title,pieces\nOwl,49\nFox,12\n,61\n", &Options::new())?;
/// let notice = &catalog.notices()[0];
/// assert_eq!((notice.kind(), notice.rows()), (NoticeKind::LeftOut, &[4][..]));
/// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    kind: NoticeKind,
    rows: Vec<usize>,
    message: String,
}

impl Notice {
    pub(super) fn new(kind: NoticeKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            rows: Vec::new(),
            message: message.into(),
        }
    }

    /// A notice if there are any rows, given by their indices. `message` gets `rows 2, 5`.
    pub(super) fn about_rows(
        kind: NoticeKind,
        indices: impl IntoIterator<Item = usize>,
        message: impl FnOnce(&str) -> String,
    ) -> Option<Self> {
        let rows: Vec<_> = indices.into_iter().map(|index| index + 1).collect();
        let noun = if rows.len().checked_sub(1)? == 0 {
            "row"
        } else {
            "rows"
        };
        let message = message(&format!("{noun} {}", listed(rows.iter())));
        Some(Self {
            kind,
            rows,
            message,
        })
    }

    pub(super) fn with_rows(self, indices: Vec<usize>) -> Self {
        Self {
            rows: indices.into_iter().map(|index| index + 1).collect(),
            ..self
        }
    }

    pub(super) fn in_worksheet(mut self, name: &str) -> Self {
        self.message = format!("in worksheet \"{name}\", {}", self.message);
        self
    }

    /// What it is about.
    #[must_use]
    pub fn kind(&self) -> NoticeKind {
        self.kind
    }

    /// The numbers of the rows that it is about, if any.
    #[must_use]
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The first few items, and how many more there are.
pub(super) fn listed(mut items: impl Iterator<Item: fmt::Display>) -> String {
    let named: Vec<_> = items
        .by_ref()
        .take(MOST_NAMED)
        .map(|item| item.to_string())
        .collect();
    match items.count() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}

/// The start of a cell, on one line and in quotes.
pub(super) fn quoted(text: &str) -> String {
    const MOST: usize = 40;

    let start = text
        .chars()
        .take(MOST)
        .map(|c| if c.is_control() { ' ' } else { c });
    let more = if text.chars().nth(MOST).is_some() {
        "..."
    } else {
        ""
    };
    format!("\"{}{more}\"", start.collect::<String>())
}

//! One cell, in twelve bytes.

use std::ops::Range;

/// Part of a sheet's text, which the limits keep under 4 GiB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Span {
    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
        }
    }
}

/// What a cell's text stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::catalog) enum Kind {
    /// From a CSV file, where nothing says.
    #[default]
    Untyped,
    Text,
    /// Written with a point and no grouping.
    Number,
    /// `2024-03-02`, or `2024-03-02 12:00:00`.
    Date,
    /// `26:14:33`. A time of day is one too.
    Duration,
    /// `TRUE` or `FALSE`.
    Boolean,
}

/// Where a cell's value came from, which decides how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Loaded,
    Formula,
    /// A formula over other rows, such as their sum.
    Summary,
    /// A summary with no range, such as `B2+B3`, which takes in no new row.
    Terms,
    Edited,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    pub(super) text: Span,
    pub(super) column: u16,
    pub(super) kind: Kind,
    /// The origin in the low three bits, and above them the number of a symbol, from 1.
    marks: u8,
}

impl Cell {
    /// How many different currencies and the like a sheet tells apart.
    pub(super) const SYMBOLS: usize = 31;

    pub(super) fn new(column: usize, kind: Kind, text: Span, origin: Origin) -> Self {
        Self {
            text,
            // Far past the limit on columns, which writing checks.
            column: column.try_into().unwrap_or(u16::MAX),
            kind,
            marks: origin as u8,
        }
    }

    pub(super) fn column(self) -> usize {
        self.column.into()
    }

    pub(super) fn origin(self) -> Origin {
        match self.marks & 7 {
            0 => Origin::Loaded,
            1 => Origin::Formula,
            2 => Origin::Summary,
            3 => Origin::Terms,
            _ => Origin::Edited,
        }
    }

    pub(super) fn is_formula(self) -> bool {
        matches!(
            self.origin(),
            Origin::Formula | Origin::Summary | Origin::Terms
        )
    }

    pub(super) fn with_origin(mut self, origin: Origin) -> Self {
        self.marks = self.marks & !7 | origin as u8;
        self
    }

    /// Which of the sheet's symbols the cell's number is shown with.
    pub(super) fn symbol(self) -> Option<usize> {
        usize::from(self.marks >> 3).checked_sub(1)
    }

    pub(super) fn with_symbol(mut self, symbol: Option<usize>) -> Self {
        if let Some(symbol) = symbol {
            self.marks |= (symbol as u8 + 1) << 3;
        }
        self
    }
}

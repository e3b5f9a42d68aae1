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

/// Where a cell's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Typed,
    Formula,
    /// A formula over other rows, such as their sum.
    Summary,
}

/// Marks a cell that differs from the file.
const EDITED: u8 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    pub(super) text: Span,
    pub(super) column: u16,
    pub(super) kind: Kind,
    /// The origin in the low two bits, then [`EDITED`], and above them the number of a symbol, from 1.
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
        match self.marks & 3 {
            0 => Origin::Typed,
            1 => Origin::Formula,
            _ => Origin::Summary,
        }
    }

    pub(super) fn is_formula(self) -> bool {
        self.origin() != Origin::Typed
    }

    pub(super) fn is_edited(self) -> bool {
        self.marks & EDITED != 0
    }

    pub(super) fn edited(mut self) -> Self {
        self.marks |= EDITED;
        self
    }

    /// The same value, as if it had been typed into the file.
    pub(super) fn plain(mut self) -> Self {
        self.marks &= !7;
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

//! A reference to cells, such as `B2`, `$B$2:B9`, `B:B` or `2:9`.

use std::fmt;

use crate::catalog::sheet::limit::Limit;
use crate::catalog::sheet::place::{Area, Letters, column_number};

/// A row or a column in a reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog::sheet) struct Line {
    pub(in crate::catalog::sheet) index: usize,
    /// Written with `$`, so that copying the formula does not move it.
    pub(in crate::catalog::sheet) is_fixed: bool,
}

impl Line {
    fn parse(text: &str, limit: Limit, number: impl Fn(&str) -> Option<usize>) -> Option<Self> {
        let bare = text.strip_prefix('$');
        Some(Self {
            index: number(bare.unwrap_or(text)).filter(|&index| index < limit.most)?,
            is_fixed: bare.is_some(),
        })
    }

    fn copied(self, by: isize, limit: Limit) -> Option<Self> {
        let index = (self.index).checked_add_signed(if self.is_fixed { 0 } else { by })?;
        (index < limit.most).then_some(Self { index, ..self })
    }

    fn mark(self) -> &'static str {
        if self.is_fixed { "$" } else { "" }
    }
}

/// One end of a reference: a cell, a whole row or a whole column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog::sheet) struct End {
    pub(in crate::catalog::sheet) row: Option<Line>,
    pub(in crate::catalog::sheet) column: Option<Line>,
}

impl End {
    pub(super) fn parse(word: &str) -> Option<Self> {
        let last_letter = word.rfind(|c: char| c.is_ascii_alphabetic());
        let (letters, digits) = word.split_at(last_letter.map_or(0, |at| at + 1));
        let row_number = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
        let end = Self {
            row: Line::parse(digits, Limit::ROWS, row_number),
            column: Line::parse(letters, Limit::COLUMNS, column_number),
        };
        let is_whole =
            end.row.is_some() != digits.is_empty() && end.column.is_some() != letters.is_empty();
        (is_whole && !word.is_empty()).then_some(end)
    }

    pub(super) fn is_cell(self) -> bool {
        self.row.is_some() && self.column.is_some()
    }

    pub(super) fn pairs_with(self, other: Self) -> bool {
        self.row.is_some() == other.row.is_some() && self.column.is_some() == other.column.is_some()
    }

    fn copied(mut self, down: isize, right: isize) -> Option<Self> {
        if let Some(row) = &mut self.row {
            *row = row.copied(down, Limit::ROWS)?;
        }
        if let Some(column) = &mut self.column {
            *column = column.copied(right, Limit::COLUMNS)?;
        }
        Some(self)
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(column) = self.column {
            write!(f, "{}{}", column.mark(), Letters(column.index))?;
        }
        (self.row).map_or(Ok(()), |row| write!(f, "{}{}", row.mark(), row.index + 1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog::sheet) struct Reference {
    pub(in crate::catalog::sheet) first: End,
    pub(in crate::catalog::sheet) last: End,
    /// Meant as a range, though it may have one cell for now.
    pub(in crate::catalog::sheet) is_range: bool,
}

impl Reference {
    pub(in crate::catalog::sheet) fn area(self) -> Area {
        let span = |first: Option<Line>, last: Option<Line>, limit: Limit| match first.zip(last) {
            Some((a, b)) => (a.index.min(b.index), a.index.max(b.index)),
            None => (0, limit.most - 1),
        };
        let (top, bottom) = span(self.first.row, self.last.row, Limit::ROWS);
        let (left, right) = span(self.first.column, self.last.column, Limit::COLUMNS);
        Area {
            top,
            bottom,
            left,
            right,
        }
    }

    /// Whether it means the same cells wherever its formula is copied to.
    pub(in crate::catalog::sheet) fn is_fixed(self) -> bool {
        let lines = [self.first, self.last]
            .into_iter()
            .flat_map(|end| [end.row, end.column]);
        lines.flatten().all(|line| line.is_fixed)
    }

    /// Whether it means the same rows wherever its formula is copied to.
    pub(in crate::catalog::sheet) fn has_fixed_rows(self) -> bool {
        [self.first.row, self.last.row]
            .into_iter()
            .flatten()
            .all(|row| row.is_fixed)
    }

    /// The reference in a copy of its formula, unless that takes it off the sheet.
    pub(in crate::catalog::sheet) fn copied(self, down: isize, right: isize) -> Option<Self> {
        Some(Self {
            first: self.first.copied(down, right)?,
            last: self.last.copied(down, right)?,
            ..self
        })
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_range {
            write!(f, "{}:{}", self.first, self.last)
        } else {
            self.first.fmt(f)
        }
    }
}

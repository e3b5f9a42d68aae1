//! Cells and rectangles of cells, and their names.

use std::{fmt, string::String};

/// A cell. Rows and columns count from 0, and places sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    pub(super) row: usize,
    pub(super) column: usize,
}

impl Place {
    /// Reads a name such as `AB12` or `$AB$12`.
    pub(super) fn parse(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        Some(Self {
            row: digits.parse::<u32>().ok()?.checked_sub(1)? as usize,
            column: column_number(letters.trim_matches('$'))?,
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Letters(self.column), self.row.saturating_add(1))
    }
}

/// A rectangle of cells, with all four edges inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::catalog) struct Area {
    pub(in crate::catalog) top: usize,
    pub(in crate::catalog) bottom: usize,
    pub(in crate::catalog) left: usize,
    pub(in crate::catalog) right: usize,
}

impl Area {
    pub(super) fn between(a: Place, b: Place) -> Self {
        Self {
            top: a.row.min(b.row),
            bottom: a.row.max(b.row),
            left: a.column.min(b.column),
            right: a.column.max(b.column),
        }
    }

    /// Reads a name such as `A1:C4` or `B2`.
    pub(super) fn parse(name: &str) -> Option<Self> {
        let (first, last) = name.split_once(':').unwrap_or((name, name));
        Some(Self::between(Place::parse(first)?, Place::parse(last)?))
    }

    pub(super) fn first(self) -> Place {
        Place {
            row: self.top,
            column: self.left,
        }
    }

    pub(super) fn last(self) -> Place {
        Place {
            row: self.bottom,
            column: self.right,
        }
    }

    pub(super) fn contains(self, place: Place) -> bool {
        (self.top..=self.bottom).contains(&place.row)
            && (self.left..=self.right).contains(&place.column)
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first() == self.last() {
            self.first().fmt(f)
        } else {
            write!(f, "{}:{}", self.first(), self.last())
        }
    }
}

/// Shows a column as a spreadsheet names it: A, B, … Z, AA.
pub(super) struct Letters(pub(super) usize);

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 26 {
            Self(self.0 / 26 - 1).fmt(f)?;
        }
        fmt::Write::write_char(f, char::from(b'A' + (self.0 % 26) as u8))
    }
}

/// A column's name in a spreadsheet.
pub(in crate::catalog) fn column_letters(column: usize) -> String {
    std::format!("{}", Letters(column))
}

/// A cell's name in a spreadsheet, such as `B7`.
pub(in crate::catalog) fn cell_name(row: usize, column: usize) -> String {
    std::format!("{}", Place { row, column })
}

/// The column that has these letters for a name.
pub(super) fn column_number(letters: &str) -> Option<usize> {
    if letters.len() > 4 || !letters.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let digits = letters.bytes().map(|letter| usize::from(letter & 31));
    digits.fold(0, |sum, digit| sum * 26 + digit).checked_sub(1)
}

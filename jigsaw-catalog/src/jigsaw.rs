use alloc::string::String;
use core::fmt;

use crate::{AspectRatio, Attribute, Fact, Format};

/// A rectangular grid of square pieces, from which all seven attributes follow.
///
/// Both sides are at least 1, and the number of pieces fits in a `u64`. Jigsaws are ordered by
/// rows, then columns.
///
/// ```
/// use jigsaw_catalog::{Format, Jigsaw};
///
/// let jigsaw = Jigsaw::new(3, 4).unwrap();
/// assert_eq!((jigsaw.pieces(), jigsaw.border(), jigsaw.inside()), (12, 10, 2));
/// assert_eq!(jigsaw.format(), Format::Landscape);
/// assert_eq!(jigsaw.to_string(), "3 × 4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jigsaw {
    rows: u64,
    columns: u64,
}

impl Jigsaw {
    /// The jigsaw with these sides, or `None` if a side is 0 or the pieces overflow a `u64`.
    #[must_use]
    pub const fn new(rows: u64, columns: u64) -> Option<Self> {
        match rows.checked_mul(columns) {
            Some(1..) => Some(Self { rows, columns }),
            _ => None,
        }
    }

    /// The number of pieces from top to bottom.
    #[must_use]
    pub const fn rows(self) -> u64 {
        self.rows
    }

    /// The number of pieces from left to right.
    #[must_use]
    pub const fn columns(self) -> u64 {
        self.columns
    }

    /// The number of pieces in all.
    #[must_use]
    pub const fn pieces(self) -> u64 {
        self.rows * self.columns
    }

    /// The number of pieces with a straight edge. A strip is all border.
    #[must_use]
    pub const fn border(self) -> u64 {
        self.pieces() - self.inside()
    }

    /// The number of pieces with no straight edge.
    #[must_use]
    pub const fn inside(self) -> u64 {
        self.rows.saturating_sub(2) * self.columns.saturating_sub(2)
    }

    /// Columns ÷ rows, as an exact fraction.
    #[must_use]
    pub fn aspect_ratio(self) -> AspectRatio {
        AspectRatio::of_sides(self.rows, self.columns)
    }

    /// Whether the jigsaw is taller than wide, square, or wider than tall.
    #[must_use]
    pub fn format(self) -> Format {
        Format::from_width_against_height(self.columns.cmp(&self.rows))
    }

    /// Whether the jigsaw is a single row or a single column.
    #[must_use]
    pub const fn is_strip(self) -> bool {
        self.rows == 1 || self.columns == 1
    }

    /// The true value of one attribute.
    ///
    /// ```
    /// use jigsaw_catalog::{Attribute, Fact, Jigsaw};
    ///
    /// assert_eq!(Jigsaw::new(3, 3).unwrap().fact(Attribute::Border), Fact::Border(8));
    /// ```
    #[must_use]
    pub fn fact(self, attribute: Attribute) -> Fact {
        match attribute {
            Attribute::Pieces => Fact::Pieces(self.pieces()),
            Attribute::Border => Fact::Border(self.border()),
            Attribute::Inside => Fact::Inside(self.inside()),
            Attribute::Rows => Fact::Rows(self.rows),
            Attribute::Columns => Fact::Columns(self.columns),
            Attribute::AspectRatio => Fact::AspectRatio(self.aspect_ratio()),
            Attribute::Format => Fact::Format(self.format()),
        }
    }

    /// A drawing for a terminal, with `#` for a border piece and `.` for an inside one, or `None`
    /// beyond 30 rows or 40 columns.
    ///
    /// ```
    /// use jigsaw_catalog::Jigsaw;
    ///
    /// assert_eq!(Jigsaw::new(3, 4).unwrap().diagram().unwrap(), "# # # #\n# . . #\n# # # #\n");
    /// ```
    #[must_use]
    pub fn diagram(self) -> Option<String> {
        if self.rows > 30 || self.columns > 40 {
            return None;
        }
        let mut diagram = String::new();
        for row in 1..=self.rows {
            for column in 1..=self.columns {
                let on_border =
                    row == 1 || column == 1 || row == self.rows || column == self.columns;
                diagram.push(if on_border { '#' } else { '.' });
                diagram.push(if column == self.columns { '\n' } else { ' ' });
            }
        }
        Some(diagram)
    }
}

/// Writes `rows × columns`.
impl fmt::Display for Jigsaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.columns)
    }
}

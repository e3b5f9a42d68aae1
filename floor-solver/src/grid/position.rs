use core::fmt;

/// The place of a tile, counted from 0 at the top left.
///
/// Positions compare in reading order: by row, then by column.
///
/// ```
/// use floor_solver::Position;
///
/// let door = Position::new(0, 7);
/// assert_eq!((door.row, door.column), (0, 7));
/// assert!(door < Position::new(1, 0));
/// assert_eq!(door.to_string(), "row 0, column 7");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// Rows above this tile; `y` in most engines.
    pub row: usize,
    /// Columns left of this tile; `x` in most engines.
    pub column: usize,
}

impl Position {
    /// The position at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The position so many rows down and columns right, or `None` past the top or the left.
    ///
    /// ```
    /// use floor_solver::Position;
    ///
    /// assert_eq!(Position::new(0, 7).offset(1, -1), Some(Position::new(1, 6)));
    /// assert_eq!(Position::new(0, 7).offset(-1, 0), None);
    /// ```
    pub fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        Some(Self::new(
            self.row.checked_add_signed(rows)?,
            self.column.checked_add_signed(columns)?,
        ))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

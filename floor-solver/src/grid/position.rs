use core::fmt;

/// The place of a tile, counted from 0 at the top left.
///
/// Positions compare in reading order: by row, then by column. A tuple is `(row, column)` too; only
/// the methods named for `xy`, and the conversions of the `mint` feature, put the column first.
///
/// ```
/// use floor_solver::Position;
///
/// let door = Position::new(0, 7);
/// assert_eq!((door.row, door.column), (0, 7));
/// assert_eq!((Position::from((0, 7)), Position::from_xy(7, 0)), (door, door));
/// assert_eq!((door.into(), door.to_xy()), ((0, 7), (7, 0)));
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

    /// The position at column `x` and row `y`.
    pub const fn from_xy(x: usize, y: usize) -> Self {
        Self::new(y, x)
    }

    /// The column and the row.
    pub const fn to_xy(self) -> (usize, usize) {
        (self.column, self.row)
    }

    /// As [`from_xy`](Self::from_xy) for any kind of integer, or `None` if one is negative or too
    /// large.
    ///
    /// ```
    /// use floor_solver::Position;
    ///
    /// assert_eq!(Position::checked_from_xy(7_i32, 2), Some(Position::new(2, 7)));
    /// assert_eq!(Position::checked_from_xy(-1_i32, 2), None);
    /// ```
    pub fn checked_from_xy<T: TryInto<usize>>(x: T, y: T) -> Option<Self> {
        Some(Self::from_xy(x.try_into().ok()?, y.try_into().ok()?))
    }

    /// As [`to_xy`](Self::to_xy) for any kind of integer, or `None` if one does not fit. Every tile
    /// of a floor fits in an `i32`.
    ///
    /// ```
    /// use floor_solver::Position;
    ///
    /// assert_eq!(Position::new(2, 300).checked_to_xy::<i32>(), Some((300, 2)));
    /// assert_eq!(Position::new(2, 300).checked_to_xy::<u8>(), None);
    /// ```
    pub fn checked_to_xy<T: TryFrom<usize>>(self) -> Option<(T, T)> {
        Some((self.column.try_into().ok()?, self.row.try_into().ok()?))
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

    /// The rows down and columns right that lead to `other`: the reverse of
    /// [`offset`](Self::offset). It is `None` only for positions too far apart for any floor.
    ///
    /// ```
    /// use floor_solver::Position;
    ///
    /// assert_eq!(Position::new(0, 7).offset_to(Position::new(1, 5)), Some((1, -2)));
    /// assert_eq!(Position::new(0, 0).offset_to(Position::new(0, usize::MAX)), None);
    /// ```
    pub fn offset_to(self, other: Self) -> Option<(isize, isize)> {
        Some((
            other.row.checked_signed_diff(self.row)?,
            other.column.checked_signed_diff(self.column)?,
        ))
    }
}

/// From `(row, column)`.
impl From<(usize, usize)> for Position {
    fn from((row, column): (usize, usize)) -> Self {
        Self { row, column }
    }
}

/// To `(row, column)`.
impl From<Position> for (usize, usize) {
    fn from(position: Position) -> Self {
        (position.row, position.column)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

//! The eight ways to step.

use crate::Position;

/// One of the eight ways to step. North is up the screen, towards row 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Up.
    North,
    /// Up and right.
    NorthEast,
    /// Right.
    East,
    /// Down and right.
    SouthEast,
    /// Down.
    South,
    /// Down and left.
    SouthWest,
    /// Left.
    West,
    /// Up and left.
    NorthWest,
}

impl Direction {
    /// Every direction, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The next position this way on a grid of this size, or `None` at its edge.
    ///
    /// ```
    /// use puzzle_game::{Direction, Position};
    ///
    /// let corner = Position::new(0, 0);
    /// assert_eq!(Direction::SouthEast.neighbour(corner, 3, 4), Some(Position::new(1, 1)));
    /// assert_eq!(Direction::North.neighbour(corner, 3, 4), None);
    /// ```
    pub fn neighbour(self, of: Position, rows: usize, columns: usize) -> Option<Position> {
        let (down, right) = self.offset();
        let next = of.offset(down, right)?;
        (next.row < rows && next.column < columns).then_some(next)
    }

    /// The rows down, and the columns to the right.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::North => (-1, 0),
            Self::NorthEast => (-1, 1),
            Self::East => (0, 1),
            Self::SouthEast => (1, 1),
            Self::South => (1, 0),
            Self::SouthWest => (1, -1),
            Self::West => (0, -1),
            Self::NorthWest => (-1, -1),
        }
    }
}

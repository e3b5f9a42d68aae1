//! Hexes, which lie on the rows and columns of a floor with every other line shifted.

/// Which lines of a floor are shifted by half a tile to make its tiles hexes.
///
/// ```
/// use floor_solver::walk::Moves;
/// use floor_solver::{Board, HexLayout, Position};
///
/// let board = Board::new(3, 3, Moves::Hex(HexLayout::OddR))?;
/// assert!(board.neighbours(Position::new(1, 1)).any(|tile| tile == Position::new(0, 2)));
/// assert_eq!(board.distance(Position::new(1, 1), Position::new(0, 0)), Some(2));
/// # Ok::<(), floor_solver::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum HexLayout {
    /// Pointy tops, with the odd rows shifted right.
    OddR,
    /// Pointy tops, with the even rows shifted right.
    EvenR,
    /// Flat tops, with the odd columns shifted down.
    OddQ,
    /// Flat tops, with the even columns shifted down.
    EvenQ,
}

impl HexLayout {
    /// Whether the hexes have pointy tops, so that it is the rows that are shifted.
    pub const fn is_pointy(self) -> bool {
        matches!(self, Self::OddR | Self::EvenR)
    }

    /// Whether this row of pointy hexes, or this column of flat ones, is shifted.
    #[inline(always)]
    pub(crate) const fn is_shifted(self, line: i64) -> bool {
        (line & 1 == 1) == matches!(self, Self::OddR | Self::OddQ)
    }

    /// The rows and columns by which a tile's own exceed its axial coordinates.
    #[inline(always)]
    pub(crate) const fn shear(self, row: i64, column: i64) -> (i64, i64) {
        match self {
            Self::OddR => (0, row >> 1),
            Self::EvenR => (0, (row + 1) >> 1),
            Self::OddQ => (column >> 1, 0),
            Self::EvenQ => ((column + 1) >> 1, 0),
        }
    }
}

use super::{Direction, Floor, HexLayout, Position};

/// The steps that a unit can take.
///
/// Where steps are equally good, the first of up, left, right, down, up-left, up-right, down-left
/// and down-right is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Moves {
    /// To any of eight neighbours, between two dark tiles too. Every step has length 1.
    #[default]
    King,
    /// Up, down, left or right.
    Rook,
    /// To any of eight neighbours, but diagonally only where both tiles beside the step are firm.
    /// A diagonal has length √2.
    Octile,
    /// To any of a hex's six neighbours. Every step has length 1.
    Hex(HexLayout),
}

/// The moves on square tiles, which are all that the fast paths know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SquareMoves {
    #[default]
    King,
    Rook,
    Octile,
}

impl From<SquareMoves> for Moves {
    fn from(moves: SquareMoves) -> Self {
        match moves {
            SquareMoves::King => Self::King,
            SquareMoves::Rook => Self::Rook,
            SquareMoves::Octile => Self::Octile,
        }
    }
}

impl Moves {
    /// The firm tiles that a unit at `from` can step to, in the order that breaks ties.
    ///
    /// ```
    /// use floor_solver::walk::Moves;
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor: Floor = "2 2\n-#\n--\n".parse()?;
    /// let corner = Position::new(0, 0);
    /// assert!(Moves::King.steps(&floor, corner).eq([Position::new(1, 0), Position::new(1, 1)]));
    /// assert!(Moves::Octile.steps(&floor, corner).eq([Position::new(1, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(self, floor: &Floor, from: Position) -> impl Iterator<Item = Position> {
        let is_on_floor = floor.get(from).is_some();
        self.neighbours(from, move |tile| is_on_floor && floor.is_firm(tile))
            .map(|(_, tile)| tile)
    }

    #[inline]
    pub(crate) fn on_squares(self) -> Option<SquareMoves> {
        match self {
            Self::King => Some(SquareMoves::King),
            Self::Rook => Some(SquareMoves::Rook),
            Self::Octile => Some(SquareMoves::Octile),
            Self::Hex(_) => None,
        }
    }

    /// Whether `tile` has a neighbour in this direction, on a board with no edge.
    #[inline(always)]
    pub(crate) fn has_step(self, tile: Position, direction: Direction) -> bool {
        match self {
            Self::King | Self::Octile => true,
            _ if !direction.is_diagonal() => true,
            Self::Rook => false,
            Self::Hex(layout) if layout.is_pointy() => {
                layout.is_shifted(tile.row as i64) == (direction.columns() > 0)
            }
            Self::Hex(layout) => layout.is_shifted(tile.column as i64) == (direction.rows() > 0),
        }
    }

    /// Coordinates in which a straight run repeats one offset: axial ones for hexes.
    #[inline(always)]
    pub(crate) fn lattice(self, row: i64, column: i64) -> (i64, i64) {
        let (down, right) = self.shear(row, column);
        (row - down, column - right)
    }

    /// The row and column of a point of the [lattice](Self::lattice).
    #[inline(always)]
    pub(crate) fn row_and_column(self, (row, column): (i64, i64)) -> (i64, i64) {
        let (down, right) = self.shear(row, column);
        (row + down, column + right)
    }

    #[inline(always)]
    fn shear(self, row: i64, column: i64) -> (i64, i64) {
        match self {
            Self::Hex(layout) => layout.shear(row, column),
            _ => (0, 0),
        }
    }

    /// The fewest steps over an offset on the [lattice](Self::lattice).
    #[inline(always)]
    pub(crate) fn steps_over(self, (down, right): (i64, i64)) -> u64 {
        let (rows, columns) = (down.unsigned_abs(), right.unsigned_abs());
        match self {
            Self::King | Self::Octile => rows.max(columns),
            Self::Rook => rows + columns,
            Self::Hex(_) => rows.max(columns).max((down + right).unsigned_abs()),
        }
    }

    /// The tiles one step from `from`, in the order that breaks ties.
    #[inline]
    pub(crate) fn neighbours(
        self,
        from: Position,
        is_firm: impl Fn(Position) -> bool,
    ) -> impl Iterator<Item = (Direction, Position)> {
        (Direction::ALL.iter())
            .filter(move |direction| self.allows(from, **direction, &is_firm))
            .map(move |&direction| (direction, direction.step(from)))
    }

    #[inline]
    pub(crate) fn allows(
        self,
        from: Position,
        direction: Direction,
        is_firm: impl Fn(Position) -> bool,
    ) -> bool {
        let is_open = |direction: Direction| is_firm(direction.step(from));
        let cuts_corners = self != Self::Octile || !direction.is_diagonal();
        self.has_step(from, direction)
            && is_open(direction)
            && (cuts_corners || direction.parts().into_iter().all(is_open))
    }
}

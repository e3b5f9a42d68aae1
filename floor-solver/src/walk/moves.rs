use crate::{Floor, Position};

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
    /// A diagonal has length √2 in a [`Route`](super::Route), and is one step in a
    /// [`WalkMap`](super::WalkMap).
    Octile,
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

    /// The tiles one step from `from`, in the order that breaks ties.
    #[inline]
    pub(super) fn neighbours(
        self,
        from: Position,
        is_firm: impl Fn(Position) -> bool,
    ) -> impl Iterator<Item = (Direction, Position)> {
        let count = if self == Self::Rook { 4 } else { 8 };
        let directions = Direction::ALL[..count].iter();
        directions
            .filter(move |direction| self.allows(from, **direction, &is_firm))
            .map(move |&direction| (direction, direction.step(from)))
    }

    #[inline]
    pub(super) fn allows(
        self,
        from: Position,
        direction: Direction,
        is_firm: impl Fn(Position) -> bool,
    ) -> bool {
        let is_open = |direction: Direction| is_firm(direction.step(from));
        is_open(direction)
            && (self != Self::Octile
                || !direction.is_diagonal()
                || direction.parts().into_iter().all(is_open))
    }
}

/// One step, with each field −1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction {
    down: i8,
    right: i8,
}

impl Direction {
    pub(super) const ALL: [Self; 8] = [
        Self::new(-1, 0),
        Self::new(0, -1),
        Self::new(0, 1),
        Self::new(1, 0),
        Self::new(-1, -1),
        Self::new(-1, 1),
        Self::new(1, -1),
        Self::new(1, 1),
    ];

    const fn new(down: i8, right: i8) -> Self {
        Self { down, right }
    }

    pub(super) fn between(from: Position, to: Position) -> Self {
        Self::new(
            to.row.cmp(&from.row) as i8,
            to.column.cmp(&from.column) as i8,
        )
    }

    /// A step off the top or the left wraps to a position that is on no floor.
    #[inline]
    pub(super) fn step(self, from: Position) -> Position {
        Position::new(
            from.row.wrapping_add_signed(self.down.into()),
            from.column.wrapping_add_signed(self.right.into()),
        )
    }

    #[inline]
    pub(super) fn is_diagonal(self) -> bool {
        self.down != 0 && self.right != 0
    }

    /// The two straight steps that make up a diagonal one.
    #[inline]
    pub(super) fn parts(self) -> [Self; 2] {
        [Self::new(self.down, 0), Self::new(0, self.right)]
    }

    /// The two steps at right angles to a straight one.
    #[inline]
    pub(super) fn sides(self) -> [Self; 2] {
        let side = Self::new(self.right, self.down);
        [side, side.reversed()]
    }

    #[inline]
    pub(super) fn reversed(self) -> Self {
        Self::new(-self.down, -self.right)
    }

    /// The diagonal between two straight steps at right angles.
    #[inline]
    pub(super) fn and(self, other: Self) -> Self {
        Self::new(self.down + other.down, self.right + other.right)
    }
}

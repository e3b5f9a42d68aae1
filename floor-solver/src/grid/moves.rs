use super::{Direction, Floor, Position};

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
    /// A diagonal has length √2 in a [`Route`](crate::walk::Route), and is one step in a
    /// [`WalkMap`](crate::walk::WalkMap), unless that has
    /// [step lengths](crate::walk::MapOptions::with_step_lengths).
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

    /// The ways that a unit can face, in the order that breaks ties.
    #[inline]
    pub(crate) fn directions(self) -> &'static [Direction] {
        match self {
            Self::Rook => &Direction::ALL[..4],
            Self::King | Self::Octile => &Direction::ALL,
        }
    }

    /// The tiles one step from `from`, in the order that breaks ties.
    #[inline]
    pub(crate) fn neighbours(
        self,
        from: Position,
        is_firm: impl Fn(Position) -> bool,
    ) -> impl Iterator<Item = (Direction, Position)> {
        (self.directions().iter())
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
        is_open(direction)
            && match self {
                Self::King | Self::Rook => true,
                Self::Octile => {
                    !direction.is_diagonal() || direction.parts().into_iter().all(is_open)
                }
            }
    }
}

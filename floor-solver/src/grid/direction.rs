use super::Position;

/// The way from a tile to one of its eight neighbours. Up is toward row 0.
///
/// It takes one byte, and so does an `Option` of it. `direction as usize` is its place in
/// [`ALL`](Self::ALL).
///
/// ```
/// use floor_solver::{Direction, Position};
///
/// let (door, key) = (Position::new(0, 7), Position::new(5, 2));
/// let way = Direction::toward(door, key).unwrap();
/// assert_eq!((way, way.rows(), way.columns()), (Direction::DownLeft, 1, -1));
/// assert_eq!(door.neighbour(way), Some(Position::new(1, 6)));
/// assert_eq!(door.neighbour(way.reversed()), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(u8)]
pub enum Direction {
    /// To the row before.
    Up,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
    /// To the row after.
    Down,
    /// Up and left.
    UpLeft,
    /// Up and right.
    UpRight,
    /// Down and left.
    DownLeft,
    /// Down and right.
    DownRight,
}

impl Direction {
    /// The four straight directions and then the diagonals, in the order that breaks ties.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Left,
        Self::Right,
        Self::Down,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    /// The step that brings both the row and the column of `from` nearer to those of `to`. `None`
    /// if they are the same tile.
    #[inline]
    pub fn toward(from: Position, to: Position) -> Option<Self> {
        (from != to).then(|| Self::between(from, to))
    }

    /// The rows that a step goes down: −1, 0 or 1.
    #[inline]
    pub const fn rows(self) -> isize {
        [-1_i8, 0, 0, 1, -1, -1, 1, 1][self as usize] as isize
    }

    /// The columns that a step goes right: −1, 0 or 1.
    #[inline]
    pub const fn columns(self) -> isize {
        [0_i8, -1, 1, 0, -1, 1, -1, 1][self as usize] as isize
    }

    /// Whether a step changes both the row and the column.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 >= Self::UpLeft as u8
    }

    /// The way back.
    #[inline]
    pub const fn reversed(self) -> Self {
        Self::ALL[self as usize ^ 3]
    }

    /// The direction at this place in [`ALL`](Self::ALL). A `match` vectorises, and a look-up
    /// does not.
    #[inline(always)]
    pub(crate) const fn numbered(place: u32) -> Option<Self> {
        match place {
            0 => Some(Self::Up),
            1 => Some(Self::Left),
            2 => Some(Self::Right),
            3 => Some(Self::Down),
            4 => Some(Self::UpLeft),
            5 => Some(Self::UpRight),
            6 => Some(Self::DownLeft),
            7 => Some(Self::DownRight),
            _ => None,
        }
    }

    /// Each argument is −1, 0 or 1, and they are not both 0.
    #[inline]
    const fn from_signs(rows: isize, columns: isize) -> Self {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        let around = [
            [UpLeft, Up, UpRight],
            [Left, Up, Right],
            [DownLeft, Down, DownRight],
        ];
        around[(rows + 1) as usize][(columns + 1) as usize]
    }

    /// As [`toward`](Self::toward), for tiles known to differ.
    #[inline]
    pub(crate) fn between(from: Position, to: Position) -> Self {
        Self::from_signs(
            to.row.cmp(&from.row) as isize,
            to.column.cmp(&from.column) as isize,
        )
    }

    /// A step off the top or the left wraps to a position that is on no floor.
    #[inline]
    pub(crate) fn step(self, from: Position) -> Position {
        Position::new(
            from.row.wrapping_add_signed(self.rows()),
            from.column.wrapping_add_signed(self.columns()),
        )
    }

    /// The two straight steps that make up a diagonal one.
    #[inline]
    pub(crate) fn parts(self) -> [Self; 2] {
        [
            Self::from_signs(self.rows(), 0),
            Self::from_signs(0, self.columns()),
        ]
    }
}

/// To the rows down and the columns right of one step.
impl From<Direction> for (isize, isize) {
    fn from(direction: Direction) -> Self {
        (direction.rows(), direction.columns())
    }
}

impl Position {
    /// The position one step away, or `None` past the top or the left.
    #[inline]
    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        self.offset(direction.rows(), direction.columns())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_direction_leads_where_its_name_says_and_back() {
        let centre = Position::new(1, 1);
        for (place, direction) in Direction::ALL.into_iter().enumerate() {
            let name = alloc::format!("{direction:?}");
            let along =
                |less, more| 1 + name.contains(more) as usize - name.contains(less) as usize;
            let there = Position::new(along("Up", "Down"), along("Left", "Right"));
            assert_eq!(direction as usize, place);
            assert_eq!(centre.neighbour(direction), Some(there));
            assert_eq!(Direction::toward(centre, there), Some(direction));
            assert_eq!(there.neighbour(direction.reversed()), Some(centre));
            assert_eq!(direction.is_diagonal(), there.row != 1 && there.column != 1);
        }
        assert_eq!(Direction::toward(centre, centre), None);
    }
}

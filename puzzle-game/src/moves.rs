//! What a player can do, and what comes of it.

use std::fmt;

use jigsaw_catalog::Fact;

use crate::{Contradiction, Fall, Game, Position};

/// One of the eight ways to step. North is up the screen, towards row 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
        let (down, right) = match self {
            Self::North => (-1, 0),
            Self::NorthEast => (-1, 1),
            Self::East => (0, 1),
            Self::SouthEast => (1, 1),
            Self::South => (1, 0),
            Self::SouthWest => (1, -1),
            Self::West => (0, -1),
            Self::NorthWest => (-1, -1),
        };
        let next = of.offset(down, right)?;
        (next.row < rows && next.column < columns).then_some(next)
    }
}

/// Something to [`Game::play`]. The cursor belongs to the front end, so moves name their cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// In the temple, steps to a neighbouring tile.
    Step(Direction),
    /// In the temple, chisels the tile underfoot.
    Chisel,
    /// Sends the tray's head to its back, this many times.
    RotateLeft(usize),
    /// Brings the tray's last piece to its head, this many times.
    RotateRight(usize),
    /// Moves the tray's head to an empty cell.
    Insert(Position),
    /// Returns a cell's piece to the head of the tray.
    Delete(Position),
    /// Moves any piece of the tray to a cell. A piece already there takes its place in the tray.
    Place {
        /// The piece's place in the tray, where the head is 0.
        slot: usize,
        /// Where it goes.
        cell: Position,
    },
    /// Moves a piece across the board, exchanging it with any piece already there.
    Swap {
        /// A cell that holds a piece.
        from: Position,
        /// Another cell.
        to: Position,
    },
    /// Empties the board, and puts the tray back in its first order.
    Restart,
    /// At a door, gives the size of the next plate.
    Answer {
        /// Its rows of pieces.
        rows: u64,
        /// Its columns of pieces.
        columns: u64,
    },
    /// Leaves a finished room for the next, or after a fall enters a new floor.
    Continue,
}

/// What a move did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The explorer stands on a firm tile.
    Stepped,
    /// The floor gave way.
    Fell(Fall),
    /// The chisel uncovered the plate.
    FoundPlate,
    /// The tray turned.
    Rotated,
    /// A piece came to rest on the board.
    Placed {
        /// Where it lies.
        cell: Position,
        /// Whether it shows that part of the picture.
        fits: bool,
    },
    /// A piece went back to the tray.
    Returned,
    /// Every piece went back to the tray.
    Restarted,
    /// The board shows the picture.
    Solved,
    /// The door stays shut.
    WrongAnswer(Contradiction),
    /// The door opened.
    DoorOpened,
    /// The player is in a new room.
    Entered,
}

impl Event {
    /// Whether [`Game::undo`] stops here: at a fall, an answer, and the end or start of a room.
    pub fn is_final(self) -> bool {
        !matches!(
            self,
            Self::Stepped | Self::Rotated | Self::Placed { .. } | Self::Returned | Self::Restarted
        )
    }
}

/// Why a move was refused. A refused move changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The move belongs to another kind of room.
    #[error("that cannot be done in this room")]
    WrongRoom,
    /// Only [`Move::Continue`] is left here.
    #[error("this room is finished")]
    RoomFinished,
    /// [`Move::Continue`] came too soon.
    #[error("this room is not finished")]
    RoomUnfinished,
    /// The game is won.
    #[error("the game is over")]
    GameOver,
    /// The step would leave the floor.
    #[error("a wall is in the way")]
    Wall,
    /// The cell is not on the board.
    #[error("{0} is outside the board")]
    Outside(Position),
    /// The cell holds a piece already.
    #[error("that cell is full")]
    CellFull,
    /// The cell holds no piece.
    #[error("that cell is empty")]
    CellEmpty,
    /// The tray is empty, or shorter than the slot asked for.
    #[error("the tray has no piece there")]
    NoPiece,
    /// The answer has fewer than 2 rows or columns, or too many pieces to count.
    #[error("a plate has at least 2 rows and 2 columns")]
    NoPlate,
    /// The move would leave everything as it is.
    #[error("that would change nothing")]
    NoChange,
    /// The game has reached [`Game::MAX_MOVES`].
    #[error("a game holds at most {} moves", Game::MAX_MOVES)]
    TooManyMoves,
}

/// Advice from [`Game::hint`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// How many steps two tiles are from the nearest dark one.
    Distances {
        /// The explorer's tile.
        here: usize,
        /// The plate's tile.
        plate: usize,
    },
    /// The tray's head belongs in this empty cell.
    Insert(Position),
    /// The piece in this cell belongs elsewhere.
    Delete(Position),
    /// One more fact about the next plate.
    Fact(Fact),
}

/// Words the advice for a player, counting rows and columns from 1.
///
/// ```
/// use puzzle_game::{Hint, Position};
///
/// let hint = Hint::Insert(Position::new(0, 2));
/// assert_eq!(hint.to_string(), "the tray's head belongs in row 1, column 3");
/// ```
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let from_one = |cell: Position| {
            Position::new(cell.row.saturating_add(1), cell.column.saturating_add(1))
        };
        match *self {
            Self::Distances { here, plate } => write!(
                f,
                "steps to the nearest dark tile: {here} from here, and {plate} from the plate"
            ),
            Self::Insert(cell) => write!(f, "the tray's head belongs in {}", from_one(cell)),
            Self::Delete(cell) => write!(f, "the piece in {} belongs elsewhere", from_one(cell)),
            Self::Fact(fact) => write!(f, "the next plate has {fact}"),
        }
    }
}

//! What comes of a move, or of asking for advice.

use std::fmt;

use jigsaw_catalog::{Fact, Jigsaw};

use crate::{Piece, Position, moves::MAX_MOVES};

/// Why the floor gave way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fall {
    /// The explorer stepped on a dark tile.
    DarkTile,
    /// The explorer chiselled a tile that did not hide the plate.
    WrongTile,
}

impl fmt::Display for Fall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::DarkTile => "the dark tile broke",
            Self::WrongTile => "the chiselled tile broke, and hid no plate",
        })
    }
}

/// Why an answer is wrong. It displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Contradiction {
    /// The answer.
    pub answer: Jigsaw,
    /// The first fact of the legend that it breaks.
    pub fact: Fact,
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { answer, fact } = self;
        write!(
            f,
            "A plate of {answer} has {}, but the legend says {fact}.",
            answer.fact(fact.attribute())
        )
    }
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
    /// The board shows the picture, or every piece on the table is joined.
    Solved,
    /// The door stays shut.
    WrongAnswer(Contradiction),
    /// The door opened.
    DoorOpened,
    /// The player is in a new room.
    Entered,
    /// Pieces came to rest on the table, and snapped to nothing.
    Moved,
    /// Pieces snapped into their place in the frame, and joined no others.
    ///
    /// ```
    /// use puzzle_game::{Event, Game, Move, Room};
    ///
    /// let mut game = Game::new("J-OWL-3x4-7".parse()?)?;
    /// let Room::Table(table) = game.room() else { unreachable!() };
    /// let piece = table.pieces().next().unwrap();
    /// let to = table.spot_in_frame(piece);
    /// assert_eq!(game.play(Move::Slide { piece, to })?, Event::Settled);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Settled,
    /// Pieces snapped together.
    Joined {
        /// How many groups or loose pieces the moved ones joined.
        groups: usize,
    },
    /// Pieces turned.
    Turned,
    /// A piece went into one of the table's trays.
    PutAway,
    /// A pencil mark was made or rubbed out.
    Marked,
}

impl Event {
    /// Whether [`Game::undo`](crate::Game::undo) stops here: at a fall, an answer, and the end or start of a room.
    pub fn is_final(self) -> bool {
        !matches!(
            self,
            Self::Stepped
                | Self::Marked
                | Self::Rotated
                | Self::Placed { .. }
                | Self::Returned
                | Self::Restarted
                | Self::Moved
                | Self::Settled
                | Self::Joined { .. }
                | Self::Turned
                | Self::PutAway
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
    /// Only [`Move::Continue`](crate::Move::Continue) is left here.
    #[error("this room is finished")]
    RoomFinished,
    /// [`Move::Continue`](crate::Move::Continue) came too soon.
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
    /// The game has reached [`Game::MAX_MOVES`](crate::Game::MAX_MOVES).
    #[error("a game holds at most {MAX_MOVES} moves")]
    TooManyMoves,
    /// The piece is from a game with more pieces.
    #[error("this jigsaw has no such piece")]
    UnknownPiece,
    /// The spot is past [`Spot::LIMIT`](crate::Spot::LIMIT).
    #[error("that is off the table")]
    OffTable,
    /// The table's pieces are [upright](crate::Turning::Upright).
    #[error("the pieces of this jigsaw do not turn")]
    NoTurning,
    /// The tray is past the [last](crate::Table::TRAYS).
    #[error("the table has no such tray")]
    NoTray,
    /// The piece is joined to another.
    #[error("only loose pieces go in a tray")]
    NotLoose,
}

/// Advice from [`Game::hint`](crate::Game::hint).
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
    /// Two pieces of a table that belong side by side.
    Join {
        /// The piece to fetch, which may be in a tray.
        piece: Piece,
        /// Its neighbour, in the largest group.
        neighbour: Piece,
    },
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
            Self::Join { .. } => f.write_str("these two pieces belong side by side"),
        }
    }
}

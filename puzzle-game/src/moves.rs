//! What a player can do.

use crate::{Direction, Piece, Position, Spot};

/// The longest history.
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// A note that the player pencils on a tile. The rules take no notice of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Mark {
    /// Ruled out.
    Cross,
    /// Worth another look.
    Ring,
}

/// Something to [`Game::play`](crate::Game::play). The cursor belongs to the front end, so moves name their cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// At a table, moves a piece and all that are joined to it, from wherever it is. They join
    /// every group whose true neighbour they then [nearly](crate::Table::SNAP) touch, and settle
    /// into the frame if they are as near their own place there.
    Slide {
        /// The piece that is held.
        piece: Piece,
        /// Where its centre goes.
        to: Spot,
    },
    /// Like [`Slide`](Self::Slide), but nothing snaps: for moving many pieces at once.
    Lay {
        /// The piece that is held.
        piece: Piece,
        /// Where its centre goes.
        to: Spot,
    },
    /// Turns a piece about its centre, with all that are joined to it. Nothing snaps until the
    /// next [`Slide`](Self::Slide), which may be to the same spot.
    Turn {
        /// The piece that is held.
        piece: Piece,
        /// Quarter turns clockwise, so 3 is one the other way.
        quarters: u8,
    },
    /// Puts a loose piece at the end of one of the table's trays.
    PutAway {
        /// A piece that is joined to no other.
        piece: Piece,
        /// Counted from 0.
        tray: usize,
    },
    /// In the temple, pencils a mark on any tile. It does not count among the score's moves.
    Mark {
        /// Where the mark goes.
        tile: Position,
        /// `None` rubs it out.
        mark: Option<Mark>,
    },
}

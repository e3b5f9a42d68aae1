//! A piece's identity.

use crate::{BoardSize, Position};

/// One piece of the picture. [`Puzzle::home`](crate::Puzzle::home) or
/// [`Table::home`](crate::Table::home) says which.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(transparent)
)]
pub struct Piece(pub(crate) u16);

impl Piece {
    pub(crate) fn numbered(number: usize) -> Self {
        Self(number as u16)
    }

    /// The place of its home in reading order, from 0: an index for your own list of sprites.
    pub fn number(self) -> usize {
        self.0.into()
    }

    pub(crate) fn home(self, size: BoardSize) -> Position {
        // Snapping asks this of thousands of pieces, and narrow division is the quicker.
        let columns = size.columns() as u16;
        Position::new((self.0 / columns).into(), (self.0 % columns).into())
    }
}

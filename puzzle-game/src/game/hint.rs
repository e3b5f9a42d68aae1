//! Hints, and how long one holds.

use super::{Game, Room};
use crate::{Hint, Piece, Position};

/// What must be remembered of a hint to give it again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LastHint {
    /// A temple and a door each have only one.
    OfRoom,
    Insert(Position),
    Delete(Position),
    Join(Piece, Piece),
}

impl Game {
    /// Advice for an unfinished room. Each hint counts against the score, and undo does not
    /// take it back.
    pub fn hint(&mut self) -> Option<Hint> {
        let hint = self.state.hint()?;
        self.hints = self.hints.saturating_add(1);
        self.last_hint = Some(match hint {
            Hint::Distances { .. } | Hint::Fact(_) => LastHint::OfRoom,
            Hint::Insert(cell) => LastHint::Insert(cell),
            Hint::Delete(cell) => LastHint::Delete(cell),
            Hint::Join { piece, neighbour } => LastHint::Join(piece, neighbour),
        });
        Some(hint)
    }

    /// The last [hint](Self::hint), at no cost, until it has been followed or its room is finished.
    /// It is saved with the game. If the tray has been turned since a [`Hint::Insert`],
    /// [`Puzzle::slot_for`](crate::Puzzle::slot_for) finds its piece.
    ///
    /// ```
    /// use puzzle_game::{Game, Hint, Move};
    ///
    /// let mut game = Game::new("OWL-3x4-7".parse()?)?;
    /// let Some(Hint::Insert(cell)) = game.hint() else { unreachable!() };
    /// assert_eq!(Game::load(&game.save(), None)?.standing_hint(), Some(Hint::Insert(cell)));
    /// game.play(Move::Insert(cell))?;
    /// assert_eq!(game.standing_hint(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn standing_hint(&self) -> Option<Hint> {
        match (self.last_hint?, self.room()) {
            (LastHint::OfRoom, Room::Temple(_) | Room::Riddle(_)) => self.state.hint(),
            (LastHint::Insert(cell), Room::Puzzle(puzzle)) => {
                puzzle.slot_for(cell).map(|_| Hint::Insert(cell))
            }
            (LastHint::Delete(cell), Room::Puzzle(puzzle)) => {
                let is_wrong = puzzle.piece_at(cell).is_some() && !puzzle.fits(cell);
                is_wrong.then_some(Hint::Delete(cell))
            }
            (LastHint::Join(piece, neighbour), Room::Table(table)) => table
                .can_join(piece, neighbour)
                .then_some(Hint::Join { piece, neighbour }),
            _ => None,
        }
    }
}

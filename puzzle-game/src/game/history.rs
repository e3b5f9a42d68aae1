//! Making moves, undoing them and making them again.

use super::{Game, Room};
use crate::{Event, Move, MoveError};

impl Game {
    /// Checks a move and makes it, forgetting any moves that were undone.
    ///
    /// # Errors
    /// If the rules forbid it here and now. Nothing changes.
    pub fn play(&mut self, action: Move) -> Result<Event, MoveError> {
        self.play_together(&[action])
    }

    /// At a table, makes several moves that count, undo and redo as one, and returns the last
    /// event. [`Table::spread`](crate::Table::spread) has an example.
    ///
    /// # Errors
    /// If there are none, if the rules forbid any of them, or if there are several and this is no
    /// table. Nothing changes.
    pub fn play_together(&mut self, moves: &[Move]) -> Result<Event, MoveError> {
        if self.played + moves.len() > Self::MAX_MOVES {
            return Err(MoveError::TooManyMoves);
        }
        if moves.len() > 1 && !matches!(self.room(), Room::Table(_)) {
            return Err(MoveError::WrongRoom);
        }
        let (counted, mut outcome) = (self.state.moves, Err(MoveError::NoChange));
        for (made, &action) in moves.iter().enumerate() {
            outcome = self.state.play(action);
            if outcome.is_err() {
                (0..made).for_each(|_| _ = self.state.take_back());
                self.state.moves = counted;
                break;
            }
        }
        let event = outcome?;
        self.state.moves -= moves.len() as u32 - 1;
        self.history.truncate(self.played);
        self.history.extend_from_slice(moves);
        self.follows.truncate(self.played);
        self.follows.extend((0..moves.len()).map(|index| index > 0));
        self.played += moves.len();
        self.last_hint.take_if(|_| event == Event::Entered);
        if event.is_final() {
            self.checkpoint.clone_from(&self.state);
            self.checkpoint_at = self.played;
        }
        Ok(event)
    }

    /// The moves that led here, oldest first, but for any that were [forgotten](Self::shorten_history).
    pub fn played(&self) -> &[Move] {
        &self.history[..self.played]
    }

    /// The [moves that led here](Self::played), in the runs that were
    /// [played together](Self::play_together). Playing these again gives the same undo and count.
    ///
    /// ```
    /// use puzzle_game::{Game, Room, Spot};
    ///
    /// let mut game = Game::new("J-OWL-3x4-7".parse()?)?;
    /// let Room::Table(table) = game.room() else { unreachable!() };
    /// let moves = table.spread(table.pieces(), Spot::new(2000, 0));
    /// game.play_together(&moves)?;
    /// assert!(game.played_together().eq([&moves[..]]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn played_together(&self) -> impl Iterator<Item = &[Move]> {
        let mut end = 0;
        let runs = self.follows[..self.played].chunk_by(|_, &follows| follows);
        runs.map(move |run| {
            end += run.len();
            &self.history[end - run.len()..end]
        })
    }

    /// The moves that [`redo`](Self::redo) would make, next first.
    pub fn undone(&self) -> &[Move] {
        &self.history[self.played..]
    }

    /// Whether there is a last move, and it was not [final](Event::is_final).
    pub fn can_undo(&self) -> bool {
        self.played > self.checkpoint_at
    }

    /// Takes back the last move and returns it, if it [can](Self::can_undo). Of moves played
    /// together it takes back all, and returns the first. At a table this costs about as much as
    /// the move did. Any other room is replayed, which costs as much as all its moves.
    pub fn undo(&mut self) -> Option<Move> {
        let first = self.follows[..self.played]
            .iter()
            .rposition(|&follows| !follows)?;
        self.rewind(first)?;
        self.undone().first().copied()
    }

    /// Makes the last undone move again and returns it, if there is one. Of moves played together
    /// it makes all, and returns the first.
    pub fn redo(&mut self) -> Option<Move> {
        let first = *self.undone().first()?;
        loop {
            self.state.play(self.history[self.played]).ok()?;
            self.played += 1;
            if !self.is_midway(self.played) {
                return Some(first);
            }
            self.state.moves -= 1;
        }
    }

    /// Goes back to when `played` moves had been made, unless a final move has come since.
    pub(crate) fn rewind(&mut self, played: usize) -> Option<()> {
        if played < self.checkpoint_at || self.is_midway(played) {
            return None;
        }
        while self.played > played && self.state.take_back() {
            self.played -= 1;
            self.state.moves -= u32::from(!self.follows[self.played]);
        }
        if self.played > played {
            self.state.clone_from(&self.checkpoint);
            for &action in &self.history[self.checkpoint_at..played] {
                self.state
                    .play(action)
                    .expect("the same moves were legal from the same state");
            }
            self.played = played;
        }
        Some(())
    }

    /// Whether this place in the history is between two moves that were played together.
    pub(super) fn is_midway(&self, played: usize) -> bool {
        self.follows.get(played) == Some(&true)
    }
}

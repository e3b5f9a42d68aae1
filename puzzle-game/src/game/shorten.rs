//! Keeping a long game's history, and so its save, short.

use super::{Game, Room, State};
use crate::Move;
use crate::table::Placing;

impl Game {
    /// Makes the history and the save shorter, and changes neither the room nor the score.
    ///
    /// A table forgets all but the last `keep` moves, and any that were played together with them.
    /// Older ones can no longer be undone, and the save says where each piece lay instead. On the
    /// classic board, each run of turns of the tray becomes one turn. Nothing happens in a finished
    /// room, or while there are moves to redo.
    ///
    /// ```
    /// use puzzle_game::{Game, Move, Room, Spot};
    ///
    /// let mut game = Game::new("J-OWL-3x4-7".parse()?)?;
    /// let Room::Table(table) = game.room() else { unreachable!() };
    /// let piece = table.groups()[0];
    /// for x in 0..500 {
    ///     game.play(Move::Lay { piece, to: Spot::new(x, -900) })?;
    /// }
    /// game.shorten_history(10);
    /// assert_eq!((game.played().len(), game.score().moves), (10, 500));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shorten_history(&mut self, keep: usize) {
        let shorter = match self.room() {
            _ if !self.can_undo() || !self.undone().is_empty() => None,
            Room::Table(_) => self.with_recent_moves(keep),
            Room::Puzzle(_) => self.with_turns_merged(),
            _ => None,
        };
        if let Some(shorter) = shorter {
            *self = shorter;
        }
    }

    /// Returns `None` if the rules forbid it, or a move has been played.
    pub(crate) fn set_table(&mut self, placing: Placing) -> Option<()> {
        let (Room::Table(table), []) = (&mut self.state.room, &self.history[..]) else {
            return None;
        };
        table.place(placing)?;
        if let Placing::Count(moves) = placing {
            self.state.moves = moves;
        }
        self.setting.push(placing);
        Some(())
    }

    fn with_recent_moves(&self, keep: usize) -> Option<Self> {
        let first = (1..=self.played.saturating_sub(keep)).rfind(|&it| !self.is_midway(it))?;
        let (mut then, deal) = (self.clone(), State::new(self.id(), None));
        then.rewind(first)?;
        let (Room::Table(table), Room::Table(dealt)) = (then.room(), &deal.room) else {
            return None;
        };
        let forgotten = then.played_together().count();
        let mut setting = table.setting(dealt);
        setting.push(Placing::Count(then.state.moves));
        let mut game = Self {
            hints: self.hints,
            last_hint: self.last_hint,
            time: self.time,
            ..Self::start(deal, then.own_picture)
        };
        setting.into_iter().try_for_each(|it| game.set_table(it))?;
        for moves in self.played_together().skip(forgotten) {
            game.play_together(moves).ok()?;
        }
        Some(game)
    }

    fn with_turns_merged(&self) -> Option<Self> {
        let mut game = self.clone();
        game.rewind(self.checkpoint_at)?;
        game.history.truncate(game.played);
        game.follows.truncate(game.played);
        let is_turn = |action: &Move| matches!(action, Move::RotateLeft(_) | Move::RotateRight(_));
        for run in self.history[self.checkpoint_at..].chunk_by(|a, b| is_turn(a) && is_turn(b)) {
            let action = match game.room() {
                Room::Puzzle(puzzle) if run.len() > 1 => {
                    let pieces = puzzle.tray().len();
                    let left = run.iter().map(|action| match *action {
                        Move::RotateRight(steps) => pieces - steps % pieces,
                        Move::RotateLeft(steps) => steps % pieces,
                        _ => 0,
                    });
                    Move::RotateLeft(left.fold(0, |sum, steps| (sum + steps) % pieces))
                }
                _ => run[0],
            };
            if action != Move::RotateLeft(0) {
                game.play(action).ok()?;
            }
        }
        Some(game)
    }
}

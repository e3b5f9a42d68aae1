//! How well a game has gone.

use std::time::Duration;

use super::GameId;

/// How well a game has gone, from [`Game::score`](crate::Game::score).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The game.
    pub id: GameId,
    /// The time played.
    pub time: Duration,
    /// Steps, chisel blows, pieces moved and answers. Turning the tray and pencil marks are free.
    pub moves: u32,
    /// Hints taken.
    pub hints: u32,
    /// Falls and wrong answers.
    pub mistakes: u32,
}

impl Score {
    /// What each hint adds to the [total](Self::total).
    pub const HINT_PENALTY: Duration = Duration::from_secs(15);
    /// What each mistake adds to the [total](Self::total).
    pub const MISTAKE_PENALTY: Duration = Duration::from_secs(60);

    /// The time with its penalties. Less is better.
    pub fn total(&self) -> Duration {
        self.time
            .saturating_add(Self::HINT_PENALTY * self.hints + Self::MISTAKE_PENALTY * self.mistakes)
    }
}

//! Saves and scores as text. Each begins `puzzle-game KIND VERSION` and finishes with `end`, so
//! that a newer or truncated file is never misread.

#[cfg(feature = "app")]
mod logbook;
mod notation;
mod save;
mod scores;
#[cfg(feature = "serde")]
mod serde;

use std::str::FromStr;

use crate::MoveError;
pub use scores::Scores;
#[cfg(feature = "app")]
pub(crate) use {logbook::Logbook, save::Heading};

/// Why a save or a table of scores was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// A later release wrote it.
    #[error("the text was written by a newer release (format version {0})")]
    NewerVersion(u32),
    /// A line is not what the format has there.
    #[error("line {line} should be {expected}")]
    Malformed {
        /// Counted from 1.
        line: usize,
        /// What belongs there.
        expected: &'static str,
    },
    /// The text stops before its `end` line.
    #[error("the text is cut short")]
    Truncated,
    /// Replaying the save reached a move that the rules refuse.
    #[error("the move on line {line} is illegal: {reason}")]
    IllegalMove {
        /// Counted from 1.
        line: usize,
        /// The refusal.
        reason: MoveError,
    },
    /// The save undoes a final move, or more moves than it holds.
    #[error("the save undoes a move that cannot be undone")]
    IllegalUndo,
    /// The save is of the player's own picture. Load it again with that picture.
    #[error("the save needs its picture")]
    NeedsPicture {
        /// The picture's [fingerprint](crate::Game::picture_fingerprint).
        fingerprint: u64,
    },
    /// The picture given is not the one that the game was played with.
    #[error("the save's picture has changed")]
    WrongPicture,
}

/// The words of each line, whatever an editor did to the spacing and line ends.
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn open(
        text: &'a str,
        kind: &str,
        newest: u32,
        header: &'static str,
    ) -> Result<Self, LoadError> {
        let mut lines = Self {
            rest: text.trim_start_matches('\u{feff}'),
            number: 0,
        };
        let version = match lines.next()?[..] {
            ["puzzle-game", found, version, ..] if found == kind => version.parse().ok(),
            _ => None,
        };
        match version {
            Some(newer) if newer > newest => Err(LoadError::NewerVersion(newer)),
            Some(1..) => Ok(lines),
            _ => Err(lines.expected(header)),
        }
    }

    fn next(&mut self) -> Result<Vec<&'a str>, LoadError> {
        while !self.rest.is_empty() {
            let (line, rest) = self
                .rest
                .split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
            self.rest = rest
                .strip_prefix("\r\n")
                .or(rest.get(1..))
                .unwrap_or_default();
            self.number += 1;
            // No line has this many words, so the rest of a longer one need not be held.
            let words: Vec<&str> = line.split_whitespace().take(8).collect();
            if !words.is_empty() {
                return Ok(words);
            }
        }
        Err(LoadError::Truncated)
    }

    /// The next line before `end`, which must be the last.
    pub(crate) fn entry(&mut self) -> Result<Option<Vec<&'a str>>, LoadError> {
        let words = self.next()?;
        if words != ["end"] {
            Ok(Some(words))
        } else if self.next().is_ok() {
            Err(self.expected("empty, since it follows `end`"))
        } else {
            Ok(None)
        }
    }

    /// A line of a key and one value.
    fn field<T: FromStr>(&mut self, key: &str, expected: &'static str) -> Result<T, LoadError> {
        match self.next()?[..] {
            [found, value] if found == key => value.parse().ok(),
            _ => None,
        }
        .ok_or_else(|| self.expected(expected))
    }

    pub(crate) fn expected(&self, expected: &'static str) -> LoadError {
        LoadError::Malformed {
            line: self.number,
            expected,
        }
    }
}

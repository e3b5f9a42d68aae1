//! What fair scores and streaks need to remember: the games begun, and the dailies won.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    str::FromStr,
};

use jiff::civil::Date;

use super::{Lines, LoadError};
use crate::GameId;

const VERSION: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Logbook {
    /// For each game's ID, the save of its first attempt.
    first_saves: BTreeMap<String, String>,
    /// The day of each daily that was won, and its ID.
    won: BTreeSet<(Date, String)>,
}

impl Logbook {
    /// Notes that a game is played in this save, and returns whether it was first begun there.
    pub(crate) fn begin(&mut self, id: GameId, save: &str) -> bool {
        let first = self.first_saves.entry(id.to_string());
        *first.or_insert_with(|| as_word(save)) == as_word(save)
    }

    /// Whether no other save holds the first attempt.
    pub(crate) fn is_first(&self, id: GameId, save: &str) -> bool {
        let first = self.first_saves.get(&id.to_string());
        first.is_none_or(|first| *first == as_word(save))
    }

    pub(crate) fn has_begun(&self, id: GameId) -> bool {
        self.first_saves.contains_key(&id.to_string())
    }

    pub(crate) fn win(&mut self, day: Date, id: GameId) {
        self.won.insert((day, id.to_string()));
    }

    pub(crate) fn has_won(&self, day: Date, id: GameId) -> bool {
        self.won.contains(&(day, id.to_string()))
    }

    pub(crate) fn has_won_on(&self, day: Date) -> bool {
        let next = self.won.range((day, String::new())..).next();
        next.is_some_and(|&(won, _)| won == day)
    }

    /// The days in a row with a daily won. Today does not break them until it is over.
    pub(crate) fn streak(&self, today: Date) -> usize {
        std::iter::successors(Some(today), |day| day.yesterday().ok())
            .skip(usize::from(!self.has_won_on(today)))
            .take_while(|&day| self.has_won_on(day))
            .count()
    }

    fn read(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["began", id, save] => _ = self.begin(id.parse().ok()?, save),
            ["won", id, day] => self.win(day.parse().ok()?, id.parse().ok()?),
            _ => return None,
        }
        Some(())
    }
}

fn as_word(save: &str) -> String {
    save.replace(char::is_whitespace, "_")
}

impl fmt::Display for Logbook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "puzzle-game logbook {VERSION}")?;
        for (id, save) in &self.first_saves {
            writeln!(f, "began {id} {save}")?;
        }
        for (day, id) in &self.won {
            writeln!(f, "won {id} {day}")?;
        }
        writeln!(f, "end")
    }
}

impl FromStr for Logbook {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let mut lines = Lines::open(
            text,
            "logbook",
            VERSION,
            "`puzzle-game logbook` and a version",
        )?;
        let mut logbook = Self::default();
        while let Some(words) = lines.entry()? {
            logbook
                .read(&words)
                .ok_or(lines.expected("`began`, `won` or `end`"))?;
        }
        Ok(logbook)
    }
}

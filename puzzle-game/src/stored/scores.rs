//! The best scores of each kind of game.

use std::{fmt, str::FromStr, time::Duration};

use super::{Lines, LoadError};
use crate::{Mode, Score};

const VERSION: u32 = 2;

impl Score {
    /// Whether two scores share a table: both are adventures, temples of one level or one custom
    /// hall, puzzles with the same number of pieces, or jigsaws with the same pieces and turning.
    pub fn competes_with(&self, other: &Self) -> bool {
        table(self.id.mode) == table(other.id.mode)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Table {
    Adventure,
    Temple(crate::Level),
    Hall(crate::Hall),
    Pieces(usize),
    Jigsaw { pieces: usize, turned: bool },
}

fn table(mode: Mode) -> Table {
    match mode {
        Mode::Adventure => Table::Adventure,
        Mode::Temple(level) => Table::Temple(level),
        Mode::Hall(hall) => Table::Hall(hall),
        Mode::Art(_, size) | Mode::Picture(size) => Table::Pieces(size.pieces()),
        Mode::ArtTable(_, size, turning) | Mode::PictureTable(size, turning) => Table::Jigsaw {
            pieces: size.pieces(),
            turned: turning != crate::Turning::Upright,
        },
    }
}

/// The five best scores of each table. `to_string` stores them, and `parse` reads them back.
///
/// ```
/// use puzzle_game::{Game, GameId, Scores};
///
/// let mut scores = Scores::default();
/// assert_eq!(scores.record(Game::new(GameId::adventure(7))?.score()), Some(1));
/// assert_eq!(scores.to_string().parse::<Scores>()?, scores);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scores(Vec<Score>);

impl Scores {
    const PLACES: usize = 5;

    /// Adds a score and returns its place, counted from 1, if it is among its table's best.
    /// Equal totals are ranked by fewer moves, and then the earlier stays ahead.
    pub fn record(&mut self, score: Score) -> Option<usize> {
        let rank = |score: &Score| (table(score.id.mode), score.total(), score.moves);
        let first = self
            .0
            .partition_point(|other| table(other.id.mode) < table(score.id.mode));
        let index = self.0.partition_point(|other| rank(other) <= rank(&score));
        self.0.insert(index, score);
        if self
            .0
            .get(first + Self::PLACES)
            .is_some_and(|last| last.competes_with(&score))
        {
            self.0.remove(first + Self::PLACES);
        }
        Some(index - first + 1).filter(|&place| place <= Self::PLACES)
    }

    /// The place of a score that is here already, counted from 1.
    #[cfg(feature = "app")]
    pub(crate) fn place_of(&self, score: Score) -> Option<usize> {
        let place = |table: &[Score]| table.iter().position(|&it| it == score);
        Some(self.tables().find_map(place)? + 1)
    }

    /// Each table that has a score, best first: the adventure, then temples, puzzles and jigsaws.
    pub fn tables(&self) -> impl Iterator<Item = &[Score]> {
        self.0.chunk_by(Score::competes_with)
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "puzzle-game scores {VERSION}")?;
        for Score {
            id,
            time,
            moves,
            hints,
            mistakes,
        } in &self.0
        {
            writeln!(f, "{id} {} {moves} {hints} {mistakes}", time.as_millis())?;
        }
        writeln!(f, "end")
    }
}

impl FromStr for Scores {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let mut lines = Lines::open(
            text,
            "scores",
            VERSION,
            "`puzzle-game scores` and a version",
        )?;
        let mut scores = Self::default();
        while let Some(words) = lines.entry()? {
            scores.record(
                read(&words).ok_or(lines.expected("a game ID and four numbers, or `end`"))?,
            );
        }
        Ok(scores)
    }
}

fn read(words: &[&str]) -> Option<Score> {
    let [id, milliseconds, moves, hints, mistakes] = words else {
        return None;
    };
    Some(Score {
        id: id.parse().ok()?,
        time: Duration::from_millis(milliseconds.parse().ok()?),
        moves: moves.parse().ok()?,
        hints: hints.parse().ok()?,
        mistakes: mistakes.parse().ok()?,
    })
}

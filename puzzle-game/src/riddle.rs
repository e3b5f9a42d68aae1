//! The legend on a plate, which gives the size of the next.

use jigsaw_catalog::Attribute::{self, AspectRatio, Border, Columns, Format, Inside, Pieces, Rows};
use jigsaw_catalog::{Facts, Jigsaw};

use crate::{BoardSize, Contradiction, Event, Hint, Level, Move, MoveError, random::Random};

/// For each level, the sets of attributes that its legend may give. Each settles any grid.
const LEGENDS: [&[&[Attribute]]; 5] = [
    &[&[Pieces, Rows], &[Pieces, Columns]],
    &[
        &[Border, Rows],
        &[Border, Columns],
        &[Inside, Rows],
        &[Inside, Columns],
    ],
    &[&[Pieces, AspectRatio], &[Border, AspectRatio]],
    &[&[Pieces, Border, Format], &[Inside, AspectRatio]],
    &[&[Border, Inside, Format], &[Pieces, Inside, Format]],
];

/// A door that opens to the rows and columns of the next plate. Exactly one grid fits its facts.
///
/// ```
/// # use puzzle_game::{Game, Move, Room};
/// fn open_the_door(game: &mut Game) -> Result<(), Box<dyn std::error::Error>> {
///     if let Room::Riddle(riddle) = game.room() {
///         let jigsaw = riddle.facts().infer()?.jigsaw();
///         game.play(Move::Answer { rows: jigsaw.rows(), columns: jigsaw.columns() })?;
///     }
///     Ok(())
/// }
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Riddle {
    facts: Facts,
    answer: Jigsaw,
    refused: Option<Contradiction>,
    open: bool,
}

impl Riddle {
    pub(crate) fn new(level: Level, size: BoardSize, mut random: Random) -> Self {
        let answer = size.jigsaw();
        let facts = random
            .pick(LEGENDS[level.index()])
            .iter()
            .map(|&given| answer.fact(given))
            .collect();
        Self {
            facts,
            answer,
            refused: None,
            open: false,
        }
    }

    /// What the legend says.
    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Why the last answer was wrong, while the door is still shut.
    pub fn contradiction(&self) -> Option<Contradiction> {
        self.refused
    }

    /// The answer, once it has been given.
    pub fn answer(&self) -> Option<Jigsaw> {
        self.open.then_some(self.answer)
    }

    pub(crate) fn is_open(&self) -> bool {
        self.open
    }

    pub(crate) fn hint(&self) -> Hint {
        Hint::Fact(self.answer.fact(if self.facts.rows.is_some() {
            Columns
        } else {
            Rows
        }))
    }

    pub(crate) fn play(&mut self, action: Move) -> Result<Event, MoveError> {
        let Move::Answer { rows, columns } = action else {
            return Err(MoveError::WrongRoom);
        };
        // A strip could fit the facts by accident, and no plate is one.
        let answer = Jigsaw::new(rows, columns)
            .filter(|answer| !answer.is_strip())
            .ok_or(MoveError::NoPlate)?;
        self.refused = self
            .facts
            .contradicted_by(answer)
            .first()
            .map(|&fact| Contradiction { answer, fact });
        self.open = self.refused.is_none();
        Ok(self.refused.map_or(Event::DoorOpened, Event::WrongAnswer))
    }
}

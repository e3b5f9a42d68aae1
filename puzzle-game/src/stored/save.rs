//! A save is the game's ID and its moves. It is believed only if every move replays.

use std::{str::FromStr, time::Duration};

use super::{Lines, LoadError, notation};
use crate::{BoardSize, Game, GameId, Move, Picture};

const VERSION: u32 = 3;

/// The first lines of a save, which tell its game without a replay.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Heading {
    pub(crate) id: GameId,
    /// The fingerprint of the player's own picture.
    pub(crate) picture: Option<u64>,
}

impl Heading {
    fn read(text: &str) -> Result<(Self, Lines<'_>), LoadError> {
        let mut lines = Lines::open(text, "save", VERSION, "`puzzle-game save` and a version")?;
        let id: GameId = lines.field("id", "`id` and a game ID")?;
        let picture = id
            .mode
            .needs_picture()
            .then(|| lines.field("picture", "`picture` and a number"));
        let picture = picture.transpose()?;
        Ok((Self { id, picture }, lines))
    }
}

impl FromStr for Heading {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        Ok(Self::read(text)?.0)
    }
}

impl Game {
    /// The whole game as text, with its undo and redo history. For your own picture, keep
    /// [`to_picture`](Self::to_picture) too, in any lossless form.
    pub fn save(&self) -> String {
        let mut lines = vec![
            format!("puzzle-game save {VERSION}"),
            format!("id {}", self.id()),
        ];
        lines.extend(
            self.picture_fingerprint()
                .map(|fingerprint| format!("picture {fingerprint}")),
        );
        lines.push(format!("milliseconds {}", self.score().time.as_millis()));
        let last_hint = self.last_hint.map(notation::write_hint).unwrap_or_default();
        lines.push(format!("hints {}{last_hint}", self.hints));
        lines.push(format!("undone {}", self.undone().len()));
        lines.extend(self.setting.iter().copied().map(notation::write_placing));
        let moves = self.played().iter().chain(self.undone());
        lines.extend(moves.zip(&self.follows).map(|(&action, &follows)| {
            let line = notation::write(action);
            if follows { format!("and {line}") } else { line }
        }));
        lines.push("end\n".into());
        lines.join("\n")
    }

    /// Resumes a [saved](Self::save) game by replaying it. `picture` is used only if the
    /// mode [needs one](crate::Mode::needs_picture).
    ///
    /// # Errors
    /// If the text is damaged or from a newer release, if any move is illegal, or if the picture
    /// is missing or is not the one that was played.
    pub fn load(text: &str, picture: Option<Picture>) -> Result<Self, LoadError> {
        let (
            Heading {
                id,
                picture: fingerprint,
            },
            mut lines,
        ) = Heading::read(text)?;
        let mut game = match id.mode.own_picture_size().zip(fingerprint) {
            Some((size, fingerprint)) => {
                let picture = picture.ok_or(LoadError::NeedsPicture { fingerprint })?;
                Some(picture)
                    .filter(|picture| divides_into_squares(picture, size))
                    .map(|picture| Self::with_cut_picture(picture, id))
                    .filter(|game| game.picture_fingerprint() == Some(fingerprint))
            }
            None => Self::new(id).ok(),
        }
        .ok_or(LoadError::WrongPicture)?;
        game.add_time(Duration::from_millis(
            lines.field("milliseconds", "`milliseconds` and a number")?,
        ));
        let hints = notation::read_hints(&lines.next()?);
        let hints = hints.ok_or(lines.expected("`hints` and a number"))?;
        let undone: usize = lines.field("undone", "`undone` and a number")?;
        game.replay(&mut lines)?;
        (game.hints, game.last_hint) = hints;
        let played = game.played().len().checked_sub(undone);
        played
            .and_then(|played| game.rewind(played))
            .ok_or(LoadError::IllegalUndo)?;
        Ok(game)
    }

    fn replay(&mut self, lines: &mut Lines) -> Result<(), LoadError> {
        // The moves that are played together, and the line of the first.
        let (mut together, mut line): (Vec<Move>, usize) = (Vec::new(), 0);
        loop {
            let entry = lines.entry();
            let follows = matches!(&entry, Ok(Some(words)) if words[0] == "and");
            if !follows && !together.is_empty() {
                self.play_together(&together)
                    .map_err(|reason| LoadError::IllegalMove { line, reason })?;
                together.clear();
            }
            let Some(words) = entry? else { return Ok(()) };
            if let ["set", placing @ ..] = &words[..] {
                notation::read_placing(placing)
                    .and_then(|placing| self.set_table(placing))
                    .ok_or(lines.expected("a possible way to set a table, before any move"))?;
                continue;
            }
            if together.is_empty() {
                line = lines.number;
            }
            let action = notation::read(&words[usize::from(follows && !together.is_empty())..]);
            together.push(action.ok_or(lines.expected("a move or `end`"))?);
        }
    }
}

fn divides_into_squares(picture: &Picture, size: BoardSize) -> bool {
    let side = picture.width() / size.columns();
    (picture.width(), picture.height()) == (size.columns() * side, size.rows() * side)
}

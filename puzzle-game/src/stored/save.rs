//! A save is the game's ID and its moves. It is believed only if every move replays.

use std::time::Duration;

use super::{Lines, LoadError, VERSION, notation};
use crate::{BoardSize, Game, GameId, Mode, Picture};

impl Game {
    /// The whole game as text, with its undo and redo history. For [`Mode::Picture`], keep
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
        lines.push(format!("hints {}", self.hints));
        lines.push(format!("undone {}", self.undone().len()));
        lines.extend(
            self.played()
                .iter()
                .chain(self.undone())
                .copied()
                .map(notation::write),
        );
        lines.push("end\n".into());
        lines.join("\n")
    }

    /// Resumes a [saved](Self::save) game by replaying it. Only [`Mode::Picture`] uses `picture`.
    ///
    /// # Errors
    /// If the text is damaged or from a newer release, if any move is illegal, or if the picture
    /// is missing or is not the one that was played.
    pub fn load(text: &str, picture: Option<Picture>) -> Result<Self, LoadError> {
        let mut lines = Lines::open(text, "save", "`puzzle-game save` and a version")?;
        let id: GameId = lines.field("id", "`id` and a game ID")?;
        let mut game = match id.mode {
            Mode::Picture(size) => {
                let fingerprint = lines.field("picture", "`picture` and a number")?;
                let picture = picture.ok_or(LoadError::NeedsPicture { fingerprint })?;
                Some(picture)
                    .filter(|picture| divides_into_squares(picture, size))
                    .map(|picture| Self::with_cut_picture(picture, size, id.seed))
                    .filter(|game| game.picture_fingerprint() == Some(fingerprint))
            }
            _ => Self::new(id).ok(),
        }
        .ok_or(LoadError::WrongPicture)?;
        game.add_time(Duration::from_millis(
            lines.field("milliseconds", "`milliseconds` and a number")?,
        ));
        game.hints = lines.field("hints", "`hints` and a number")?;
        let undone: usize = lines.field("undone", "`undone` and a number")?;
        while let Some(words) = lines.entry()? {
            let action = notation::read(&words).ok_or(lines.expected("a move or `end`"))?;
            game.play(action).map_err(|reason| LoadError::IllegalMove {
                line: lines.number,
                reason,
            })?;
        }
        let played = game.played().len().checked_sub(undone);
        played
            .and_then(|played| game.rewind(played))
            .ok_or(LoadError::IllegalUndo)?;
        Ok(game)
    }
}

fn divides_into_squares(picture: &Picture, size: BoardSize) -> bool {
    let side = picture.width() / size.columns();
    (picture.width(), picture.height()) == (size.columns() * side, size.rows() * side)
}

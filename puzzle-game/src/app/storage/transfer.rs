//! A save as one file, to carry to another device: its text, and then the PNG of the player's own
//! picture if it has one.

use serde::{Deserialize, Serialize};

use super::saves::{self, Snapshot};
use crate::app::platform::job::{Outcome, Sent, Task};
use crate::app::platform::{Contents, Failure, FileKind, Files};
use crate::app::text::tr;
use crate::stored::Heading;
use crate::{Game, GameId, Scores, codec};

/// How a PNG begins. No save holds its first byte.
const PNG: &[u8] = b"\x89PNG";

#[derive(Serialize, Deserialize)]
pub(crate) struct ExportSave(pub(crate) Snapshot);

impl Task for ExportSave {
    /// Where the file is.
    type Output = String;

    fn run(self, files: &dyn Files) -> Outcome<String> {
        let Snapshot { name, text } = self.0;
        let mut exported = text?.0.to_vec();
        let heading = String::from_utf8_lossy(&exported).parse();
        let Heading { id, picture } = heading.map_err(Failure::of(name))?;
        if let Some(fingerprint) = picture {
            exported.extend(saves::read_png(files, fingerprint)?);
        }
        Ok(files.export(&id.to_string(), FileKind::Save, &exported)?)
    }
}

/// Replays an exported save, and stores its picture only if that succeeds. Exported scores are
/// only passed on.
#[derive(Serialize, Deserialize)]
pub(crate) struct ImportSave {
    pub(crate) name: String,
    pub(crate) read: Sent<Contents>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Imported {
    Save(GameId, String),
    Scores(String),
}

impl Task for ImportSave {
    type Output = Imported;

    fn run(self, files: &dyn Files) -> Outcome<Imported> {
        let (name, exported) = (self.name, self.read.0()?);
        let start = exported.windows(PNG.len()).position(|bytes| bytes == PNG);
        let (text, png) = exported.split_at(start.unwrap_or(exported.len()));
        if !String::from_utf8_lossy(text).contains("puzzle-game") {
            return Err(Failure::of(name)(tr!("transfer-not-a-save")).into());
        }
        let words = String::from_utf8_lossy(text);
        if words.split_whitespace().nth(1) == Some("scores") {
            let scores: Scores = words.parse().map_err(Failure::of(name))?;
            return Ok(Imported::Scores(scores.to_string()));
        }
        let game = if png.is_empty() {
            let text = Ok(Sent(text.into()));
            Snapshot { name, text }.load(files)?
        } else {
            let picture = codec::decode(png).map_err(Failure::of(&name))?.picture;
            let game = Game::load(&String::from_utf8_lossy(text), Some(picture));
            let game = game.map_err(Failure::of(&name))?;
            if let Some(fingerprint) = game.picture_fingerprint() {
                files.write(&saves::picture_name(fingerprint), png)?;
            }
            game
        };
        Ok(Imported::Save(game.id(), game.save()))
    }
}

//! Making a game ready in the background: cutting its picture, or reading its save.

use std::sync::Arc;

use eframe::egui::Context;
use serde::{Deserialize, Serialize};

use super::likeness::Likeness;
use super::saves::Snapshot;
use super::slot::Slot;
use crate::app::platform::job::{Job, Outcome, Sent, Task};
use crate::app::platform::{Files, Platform};
use crate::{Game, GameId, Mode, Picture};

pub(crate) struct Opened {
    pub(crate) game: Game,
    pub(crate) slot: Slot,
    pub(crate) likeness: Likeness,
    /// The player's own picture, before it was cut for a new game.
    pub(crate) uncut: Option<Arc<Picture>>,
}

impl Opened {
    pub(crate) fn new(game: Game, slot: Slot) -> Self {
        Self {
            likeness: Likeness::of(&game),
            game,
            slot,
            uncut: None,
        }
    }

    /// Only a new game can still be moved to the table.
    pub(crate) fn needs_warning(&self) -> bool {
        self.uncut.is_some() && self.likeness != Likeness::default()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Open {
    New(GameId, Option<Sent<Arc<Picture>>>),
    Saved(Snapshot),
}

impl Task for Open {
    type Output = (Sent<Game>, Likeness);

    fn run(self, files: &dyn Files) -> Outcome<Self::Output> {
        let game = match self {
            Self::New(id, uncut) => match (id.mode, uncut) {
                (Mode::Picture(size), Some(Sent(picture))) => {
                    Game::with_picture(&picture, size, id.seed)?
                }
                (Mode::PictureTable(size, turning), Some(Sent(picture))) => {
                    Game::table_with_picture(&picture, size, turning, id.seed)?
                }
                _ => Game::new(id)?,
            },
            Self::Saved(snapshot) => snapshot.load(files)?,
        };
        let likeness = Likeness::of(&game);
        Ok((Sent(game), likeness))
    }
}

pub(crate) fn new(
    platform: &Arc<dyn Platform>,
    ctx: &Context,
    id: GameId,
    uncut: Option<Arc<Picture>>,
) -> Job<Opened> {
    let task = Open::New(id, uncut.clone().map(Sent));
    start(ctx, task, Slot::new(Arc::clone(platform), id), uncut)
}

pub(crate) fn saved(platform: &Arc<dyn Platform>, ctx: &Context, name: String) -> Job<Opened> {
    let snapshot = Snapshot::take(&**platform, name);
    let slot = Slot::of(Arc::clone(platform), &snapshot);
    start(ctx, Open::Saved(snapshot), slot, None)
}

fn start(ctx: &Context, task: Open, slot: Slot, uncut: Option<Arc<Picture>>) -> Job<Opened> {
    let platform = Arc::clone(slot.platform());
    Job::start_then(&platform, ctx, task, |_, (Sent(game), likeness)| Opened {
        game,
        slot,
        likeness,
        uncut,
    })
}

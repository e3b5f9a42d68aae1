//! Making a game ready in the background: cutting its picture, or reading its save.

use std::sync::Arc;

use eframe::egui::Context;

use super::job::Job;
use super::likeness::Likeness;
use super::platform::Platform;
use super::store::Slot;
use crate::{Game, GameId, Mode, Picture};

pub(super) struct Opened {
    pub(super) game: Game,
    pub(super) slot: Slot,
    pub(super) likeness: Likeness,
    /// The player's own picture, before it was cut for a new game.
    pub(super) uncut: Option<Arc<Picture>>,
}

impl Opened {
    pub(super) fn new(game: Game, slot: Slot, uncut: Option<Arc<Picture>>) -> Self {
        Self {
            likeness: Likeness::of(&game),
            game,
            slot,
            uncut,
        }
    }

    /// Only a new game can still be moved to the table.
    pub(super) fn needs_warning(&self) -> bool {
        self.uncut.is_some() && self.likeness != Likeness::default()
    }
}

pub(super) fn new(
    platform: &Arc<dyn Platform>,
    ctx: &Context,
    id: GameId,
    uncut: Option<Arc<Picture>>,
) -> Job<Opened> {
    let slot = Slot::new(Arc::clone(platform), id);
    Job::start(platform, ctx, move || {
        let game = match (id.mode, &uncut) {
            (Mode::Picture(size), Some(picture)) => Game::with_picture(picture, size, id.seed)?,
            (Mode::PictureTable(size, turning), Some(picture)) => {
                Game::table_with_picture(picture, size, turning, id.seed)?
            }
            _ => Game::new(id)?,
        };
        Ok(Opened::new(game, slot, uncut))
    })
}

pub(super) fn saved(platform: &Arc<dyn Platform>, ctx: &Context, name: String) -> Job<Opened> {
    let storage = Arc::clone(platform);
    Job::start(platform, ctx, move || {
        let (slot, game) = Slot::load(storage, name)?;
        Ok(Opened::new(game, slot, None))
    })
}

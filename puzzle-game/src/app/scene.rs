//! What every screen is drawn with, and what it may ask for.

use std::sync::Arc;

use super::help::Topic;
use super::keys::Press;
use super::paint::Stone;
use super::platform::{Failure, Platform};
use super::store::Store;
use crate::{Game, GameId, Mode};

pub(super) enum Request {
    Title,
    Pictures,
    Scores,
    Quit,
    Help(Topic),
    ChooseAdventure,
    ChooseHall,
    EnterId,
    Unsaved(Failure),
    CloseDialog,
    /// A new game with a new seed.
    New(Mode),
    Replay(GameId),
    /// A game that is made already, new or saved.
    Play(Box<Game>),
}

pub(super) struct Scene<'a> {
    pub(super) press: Press,
    pub(super) stone: &'a Stone,
    pub(super) store: &'a mut Store,
    pub(super) platform: &'a Arc<dyn Platform>,
    pub(super) request: Option<Request>,
}

impl Scene<'_> {
    pub(super) fn ask(&mut self, request: Request) {
        self.request = Some(request);
    }
}

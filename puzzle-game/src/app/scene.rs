//! What every screen is drawn with, and what it may ask for.

use std::sync::Arc;

use super::help::Topic;
use super::keys::Press;
use super::opening::Opened;
use super::paint::Stone;
use super::platform::{Failure, Platform};
use super::store::{Saved, Store};
use crate::{GameId, Mode, Picture};

pub(super) enum Request {
    Title,
    Pictures,
    Scores,
    Shelf,
    Quit,
    Help(Topic),
    Ask(Question),
    Notice {
        title: &'static str,
        text: String,
    },
    Unsaved(Failure),
    CloseDialog,
    /// A new game with a new seed.
    New(Mode),
    /// The same, unless there is a save of this picture and cut.
    ResumeOrNew(Mode),
    Replay(GameId),
    /// A new game of this picture.
    Cut(GameId, Arc<Picture>),
    /// The save with this name.
    Resume(String),
    Play(Box<Opened>),
}

pub(super) enum Question {
    Adventure,
    Hall,
    CustomHall,
    Daily,
    GameId,
    Delete { saved: Saved, about: String },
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

//! What every screen is drawn with, and what it may ask for.

use std::sync::Arc;

use eframe::egui::{Key, Ui};

use super::help::Topic;
use super::keys::Press;
use super::opening::Opened;
use super::paint::Stone;
use super::platform::{Device, Failure, Platform, PlayerFile};
use super::store::{Saved, Store};
use super::widgets::Button;
use super::{tr, words};
use crate::{GameId, Mode, Picture, stored::Heading};

pub(super) enum Request {
    Title,
    Pictures,
    Scores,
    Shelf,
    Quit,
    Help(Topic),
    Ask(Question),
    Notice {
        title: String,
        text: String,
    },
    Unsaved(Failure),
    CloseDialog,
    /// A new game with a new seed.
    New(Mode),
    /// The same, unless there is a save of this picture and cut.
    ResumeOrNew(Mode),
    Replay(GameId),
    /// The same, unless there is a save of this ID.
    ResumeOrReplay(GameId),
    /// A new game of this picture.
    Cut(GameId, Arc<Picture>),
    /// The save with this name.
    Resume(String),
    Play(Box<Opened>),
    Dropped(PlayerFile),
    /// Gives up a game that cannot be saved, and goes on to this.
    Abandon(Box<Self>),
}

impl Request {
    /// Whether it takes the player out of any game that is being played.
    pub(super) fn leaves(&self) -> bool {
        !matches!(
            self,
            Self::Help(_)
                | Self::Ask(_)
                | Self::Notice { .. }
                | Self::Unsaved(_)
                | Self::CloseDialog
                | Self::Abandon(_)
        )
    }
}

pub(super) enum Question {
    Settings,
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
    pub(super) device: Device,
    pub(super) request: Option<Request>,
}

impl Scene<'_> {
    pub(super) fn ask(&mut self, request: Request) {
        self.request = Some(request);
    }

    /// A button that resumes the latest save of this kind, if there is one.
    pub(super) fn offer_latest(&mut self, ui: &mut Ui, wanted: impl Fn(&Heading) -> bool) {
        if let Some((name, id)) = self.store.latest(wanted) {
            let label = tr!("continue-game", game = words::game_name(id.mode));
            let button = Button::new(&label, &[Key::C]).primary();
            if button.wide(ui.available_width()).show(ui, &mut self.press) {
                self.request = Some(Request::Resume(name.into()));
            }
        }
    }
}

//! What every screen is drawn with, and what it may ask for.

use std::sync::Arc;

use eframe::egui::{Key, Ui};

use super::input::keys::Press;
use super::platform::{Device, Failure, Platform, PlayerFile};
use super::storage::opening::Opened;
use super::storage::{Saved, Store};
use super::text::{tr, words};
use super::widgets::Button;
use super::widgets::style::Stone;
use crate::stored::Heading;
use crate::{GameId, Mode, Picture, Room};

pub(crate) enum Request {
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
    /// The save of this ID, or else a new game.
    Game(GameId),
    /// The same, of this picture.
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
    pub(crate) fn leaves(&self) -> bool {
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

pub(crate) enum Question {
    Settings,
    Adventure,
    Hall,
    CustomHall,
    Daily,
    GameId,
    Delete { saved: Saved, about: String },
}

/// A page of the help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Adventure,
    Temple,
    Puzzle,
    Riddle,
    Pictures,
    Table,
}

impl Topic {
    pub(crate) const ALL: [Self; 6] = [
        Self::Adventure,
        Self::Temple,
        Self::Puzzle,
        Self::Riddle,
        Self::Pictures,
        Self::Table,
    ];

    pub(crate) fn of(room: &Room) -> Self {
        match room {
            Room::Temple(_) => Self::Temple,
            Room::Puzzle(_) => Self::Puzzle,
            Room::Riddle(_) => Self::Riddle,
            Room::Table(_) => Self::Table,
            _ => Self::Adventure,
        }
    }

    /// How messages select it.
    pub(crate) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

pub(crate) struct Scene<'a> {
    pub(crate) press: Press,
    pub(crate) stone: &'a Stone,
    pub(crate) store: &'a mut Store,
    pub(crate) platform: &'a Arc<dyn Platform>,
    pub(crate) device: Device,
    pub(crate) request: Option<Request>,
}

impl Scene<'_> {
    pub(crate) fn ask(&mut self, request: Request) {
        self.request = Some(request);
    }

    /// A button that resumes the latest save of this kind, if there is one.
    pub(crate) fn offer_latest(&mut self, ui: &mut Ui, wanted: impl Fn(&Heading) -> bool) {
        if let Some((name, id)) = self.store.latest(wanted) {
            let label = tr!("continue-game", game = words::game_name(id.mode));
            let button = Button::new(&label, &[Key::C]).primary();
            if button.wide(ui.available_width()).show(ui, &mut self.press) {
                self.request = Some(Request::Resume(name.into()));
            }
        }
    }
}

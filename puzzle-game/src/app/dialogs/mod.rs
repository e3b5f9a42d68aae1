//! Questions and notices that cover the screen.

mod questions;
mod starts;

use eframe::egui::{Color32, Context, Frame, Id, Modal, ScrollArea, Ui};

use super::dials::Dials;
use super::help::{self, Topic};
use super::keys;
use super::opening::Opened;
use super::paint::{EDGE, PANEL, TEXT};
use super::platform::Failure;
use super::scene::{Question, Request, Scene};
use super::store::Saved;
use super::widgets::{self, Button, Menu};

pub(super) enum Dialog {
    Notice {
        title: &'static str,
        text: String,
    },
    Help(Topic),
    Adventure(Menu),
    Temple(Menu),
    CustomHall(Dials<3>),
    Daily(Menu),
    GameId {
        typed: String,
        problem: Option<String>,
    },
    Delete {
        saved: Saved,
        about: String,
    },
    /// The game is given up once the player has chosen.
    Alike(Menu, Option<Box<Opened>>),
}

impl Dialog {
    pub(super) fn notice(title: &'static str, text: String) -> Self {
        Self::Notice { title, text }
    }

    pub(super) fn unsaved(error: Failure) -> Self {
        Self::notice(
            "Not saved",
            format!("{error}\n\nYou can play on, but this may be lost when the window closes."),
        )
    }

    pub(super) fn alike(opened: Opened) -> Self {
        Self::Alike(Menu::default(), Some(Box::new(opened)))
    }

    pub(super) fn asking(question: Question) -> Self {
        match question {
            Question::Adventure => Self::Adventure(Menu::default()),
            Question::Hall => Self::Temple(Menu::default()),
            Question::CustomHall => Self::CustomHall(starts::hall_dials()),
            Question::Daily => Self::Daily(Menu::default()),
            Question::GameId => Self::GameId {
                typed: String::new(),
                problem: None,
            },
            Question::Delete { saved, about } => Self::Delete { saved, about },
        }
    }

    pub(super) fn is_notice(&self) -> bool {
        matches!(self, Self::Notice { .. })
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: &mut Scene) {
        let (width, way_out) = match self {
            Self::Help(_) => (800.0, "Close"),
            Self::Notice { .. } => (560.0, "Close"),
            Self::CustomHall(_) | Self::Alike(..) => (560.0, "Back"),
            Self::Delete { .. } => (480.0, "Keep it"),
            _ => (480.0, "Back"),
        };
        let frame = Frame::new()
            .fill(PANEL)
            .stroke((1.5, EDGE))
            .corner_radius(10)
            .inner_margin(28);
        let modal = Modal::new(Id::unique(std::mem::discriminant(self)))
            .frame(frame)
            .backdrop_color(Color32::from_black_alpha(170));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(width);
            self.contents(ui, scene);
            ui.add_space(12.0);
            ui.horizontal(|ui| {
                self.action(ui, scene);
                Button::new(way_out, keys::BACK).show(ui, &mut scene.press)
            })
            .inner
        });
        let waved_away = matches!(self, Self::Notice { .. } | Self::Help(_))
            && (scene.press.take(keys::CONFIRM) || scene.press.take(keys::HELP));
        if shown.inner || shown.backdrop_response.clicked() || waved_away {
            scene.ask(Request::CloseDialog);
        }
    }

    fn contents(&mut self, ui: &mut Ui, scene: &mut Scene) {
        match self {
            Self::Notice { title, text } => {
                widgets::heading(ui, title, 22.0);
                ScrollArea::vertical()
                    .max_height(460.0)
                    .show(ui, |ui| widgets::text(ui, &*text, 16.0, TEXT));
            }
            Self::Help(topic) => help::show(ui, &mut scene.press, topic),
            Self::Adventure(menu) => starts::adventure(ui, scene, menu),
            Self::Temple(menu) => starts::temple(ui, scene, menu),
            Self::CustomHall(dials) => starts::custom_hall(ui, scene, dials),
            Self::Daily(menu) => starts::daily(ui, scene, menu),
            Self::GameId { typed, problem } => starts::game_id(ui, typed, problem.as_deref()),
            Self::Delete { about, .. } => questions::delete(ui, about),
            Self::Alike(menu, opened) => questions::alike(ui, scene, menu, opened),
        }
    }

    /// The button beside the way out, where there is one.
    fn action(&mut self, ui: &mut Ui, scene: &mut Scene) {
        match self {
            Self::CustomHall(dials) => starts::enter_hall(ui, scene, dials),
            Self::GameId { typed, problem } => starts::play_id(ui, scene, typed, problem),
            Self::Delete { saved, .. } => questions::confirm_delete(ui, scene, saved),
            _ => {}
        }
    }
}

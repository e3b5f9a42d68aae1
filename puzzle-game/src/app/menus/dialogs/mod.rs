//! Questions and notices that cover the screen.

mod daily;
mod questions;
mod settings;
mod starts;

use eframe::egui::{Align2, Color32, Context, Frame, Id, Key, Modal, ScrollArea, Ui, vec2};

use super::help;
use crate::app::input::keys;
use crate::app::platform::Failure;
use crate::app::scene::{Question, Request, Scene, Topic};
use crate::app::storage::Saved;
use crate::app::storage::opening::Opened;
use crate::app::text::tr;
use crate::app::widgets::dials::Dials;
use crate::app::widgets::form::{FINGER, Form};
use crate::app::widgets::style::{EDGE, PANEL, TEXT};
use crate::app::widgets::{self, Button, Menu};

/// The help is as tall on every page, so that its tabs stay under the pointer.
const HELP_HEIGHT: f32 = 440.0;

pub(crate) enum Dialog {
    Notice {
        title: String,
        text: String,
    },
    Help(Topic),
    /// With why they were not stored.
    Settings(Option<Failure>),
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
    /// Why the game cannot be saved, and where the player was going.
    Leave(Failure, Option<Box<Request>>),
    /// The game is given up once the player has chosen.
    Alike(Menu, Option<Box<Opened>>),
}

impl Dialog {
    pub(crate) fn notice(title: String, text: String) -> Self {
        Self::Notice { title, text }
    }

    pub(crate) fn unsaved(error: Failure) -> Self {
        Self::notice(
            tr!("unsaved"),
            format!("{error}\n\n{}", tr!("unsaved-text")),
        )
    }

    pub(crate) fn alike(opened: Opened) -> Self {
        Self::Alike(Menu::default(), Some(Box::new(opened)))
    }

    pub(crate) fn asking(question: Question) -> Self {
        match question {
            Question::Settings => Self::Settings(None),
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

    pub(crate) fn is_notice(&self) -> bool {
        matches!(self, Self::Notice { .. })
    }

    pub(crate) fn show(&mut self, ctx: &Context, scene: &mut Scene) {
        let form = Form::of(ctx);
        let (width, way_out) = match self {
            Self::Help(_) => (800.0, tr!("close")),
            Self::Notice { .. } | Self::Settings(_) => (560.0, tr!("close")),
            Self::CustomHall(_) | Self::Alike(..) => (560.0, tr!("back")),
            Self::Delete { .. } => (480.0, tr!("delete-no")),
            Self::Leave(..) => (560.0, tr!("leave-no")),
            _ if form.compact && !form.portrait => (680.0, tr!("back")),
            _ => (480.0, tr!("back")),
        };
        let (inside, outside) = if form.compact { (10, 6.0) } else { (28, 24.0) };
        let room = ctx
            .content_rect()
            .shrink(f32::from(inside) + outside)
            .size();
        // The narrowest windows are left no margin, so that a keypad fits.
        let width = room.x.clamp(284.0, width);
        let frame = Frame::new()
            .fill(PANEL)
            .stroke((1.5, EDGE))
            .corner_radius(10);
        let id = Id::unique(std::mem::discriminant(self));
        let mut area = Modal::default_area(id);
        if form.touch && matches!(self, Self::GameId { .. }) {
            // Clear of the keyboard that slides up.
            area = area.anchor(Align2::CENTER_TOP, vec2(0.0, outside));
        }
        let modal = Modal::new(id)
            .area(area)
            .frame(frame.inner_margin(inside))
            .backdrop_color(Color32::from_black_alpha(170));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(width);
            let above_buttons = if form.compact { 0.0 } else { 12.0 };
            self.show_body(ui, scene, room.y - FINGER - 6.0 - above_buttons);
            ui.add_space(above_buttons);
            self.show_buttons(ui, scene, &way_out)
        });
        let waved_away = matches!(self, Self::Notice { .. } | Self::Help(_))
            && (scene.press.take(keys::CONFIRM) || scene.press.take(keys::HELP));
        if shown.inner || shown.backdrop_response.clicked() || waved_away {
            scene.ask(Request::CloseDialog);
        }
    }

    fn show_body(&mut self, ui: &mut Ui, scene: &mut Scene, mut height: f32) {
        let mut body = ScrollArea::vertical();
        if let Self::Help(topic) = self {
            let top = ui.cursor().top();
            help::tabs(ui, &mut scene.press, topic);
            height -= ui.cursor().top() - top;
            if !Form::of(ui.ctx()).portrait {
                height = height.min(HELP_HEIGHT);
            }
            body = body.id_salt(topic.name()).auto_shrink(false);
        }
        let height = height.max(FINGER);
        // A dialog grows only as far as its contents insist.
        body.min_scrolled_height(height)
            .max_height(height)
            .show(ui, |ui| {
                self.contents(ui, scene);
                widgets::scroll_by_keys(ui, &mut scene.press);
            });
    }

    fn contents(&mut self, ui: &mut Ui, scene: &mut Scene) {
        match self {
            Self::Notice { title, text } => {
                widgets::heading(ui, title, 22.0);
                widgets::text(ui, &*text, 16.0, TEXT);
            }
            Self::Help(topic) => help::page(ui, *topic),
            Self::Settings(unsaved) => settings::show(ui, scene, unsaved),
            Self::Adventure(menu) => starts::adventure(ui, scene, menu),
            Self::Temple(menu) => starts::temple(ui, scene, menu),
            Self::CustomHall(dials) => starts::custom_hall(ui, scene, dials),
            Self::Daily(menu) => daily::show(ui, scene, menu),
            Self::GameId { typed, problem } => starts::game_id(ui, typed, problem.as_deref()),
            Self::Delete { about, .. } => questions::delete(ui, about),
            Self::Leave(failure, _) => questions::leave(ui, failure),
            Self::Alike(menu, opened) => questions::alike(ui, scene, menu, opened),
        }
    }

    /// Returns whether the way out was taken.
    fn show_buttons(&mut self, ui: &mut Ui, scene: &mut Scene, way_out: &str) -> bool {
        let action: Option<(String, &[Key])> = match self {
            Self::Help(_) => Some((tr!("settings"), &[Key::O])),
            Self::CustomHall(_) => Some((tr!("own-hall-enter"), &[Key::Enter])),
            Self::GameId { .. } => Some((tr!("play"), &[Key::Enter])),
            // Neither Enter nor Delete, which a player may press twice.
            Self::Delete { .. } => Some((tr!("delete-yes"), &[Key::Y])),
            Self::Leave(..) => Some((tr!("leave-yes"), &[Key::Y])),
            _ => None,
        };
        let possible = !matches!(self, Self::CustomHall(dials) if starts::hall_of(dials).is_none());
        let is_main = !matches!(self, Self::Help(_));
        let buttons = action
            .iter()
            .map(|(label, keys)| {
                Button::new(label, keys)
                    .highlighted(is_main)
                    .enabled(possible)
            })
            .chain([Button::new(way_out, keys::BACK)]);
        let pressed = if Form::of(ui.ctx()).compact {
            Button::row(ui, &mut scene.press, buttons)
        } else {
            let row = |ui: &mut Ui| {
                let shown = buttons.map(|button| button.show(ui, &mut scene.press));
                shown
                    .enumerate()
                    .filter_map(|(index, pressed)| pressed.then_some(index))
                    .last()
            };
            ui.horizontal(row).inner
        };
        if action.is_some() && pressed == Some(0) {
            self.act(scene);
            return false;
        }
        pressed.is_some()
    }

    fn act(&mut self, scene: &mut Scene) {
        match self {
            Self::Help(_) => scene.ask(Request::Ask(Question::Settings)),
            Self::CustomHall(dials) => starts::enter_hall(scene, dials),
            Self::GameId { typed, problem } => *problem = starts::play_id(scene, typed).err(),
            Self::Delete { saved, .. } => questions::confirm_delete(scene, saved),
            Self::Leave(_, onward) => scene.request = onward.take().map(Request::Abandon),
            _ => {}
        }
    }
}

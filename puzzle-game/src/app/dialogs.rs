//! Questions and notices that cover the screen.

use eframe::egui::{Color32, Context, FontId, Frame, Id, Key, Modal, ScrollArea, TextEdit, Ui};

use super::help::{self, Topic};
use super::paint::{EDGE, MUTED, PANEL, TEXT, WARNING};
use super::scene::{Request, Scene};
use super::widgets::{self, Button, Entry, Menu};
use super::{keys, words};
use super::{platform::Failure, store::Kind};
use crate::{Level, Mode};

pub(super) enum Dialog {
    Notice {
        title: &'static str,
        text: String,
    },
    Help(Topic),
    Adventure(Menu),
    Temple(Menu),
    GameId {
        typed: String,
        problem: Option<String>,
    },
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

    pub(super) fn is_notice(&self) -> bool {
        matches!(self, Self::Notice { .. })
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: &mut Scene) {
        let (name, width) = match self {
            Self::Notice { .. } => ("notice", 560.0),
            Self::Help(_) => ("help", 760.0),
            Self::Adventure(_) => ("adventure", 480.0),
            Self::Temple(_) => ("temple", 480.0),
            Self::GameId { .. } => ("game ID", 480.0),
        };
        let frame = Frame::new()
            .fill(PANEL)
            .stroke((1.5, EDGE))
            .corner_radius(10)
            .inner_margin(28);
        let modal = Modal::new(Id::unique(name))
            .frame(frame)
            .backdrop_color(Color32::from_black_alpha(170));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(width);
            self.contents(ui, scene);
            ui.add_space(12.0);
            Button::new("Close", keys::BACK).show(ui, &mut scene.press)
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
            Self::Adventure(menu) => adventure(ui, scene, menu),
            Self::Temple(menu) => temple(ui, scene, menu),
            Self::GameId { typed, problem } => game_id(ui, scene, typed, problem),
        }
    }
}

fn adventure(ui: &mut Ui, scene: &mut Scene, menu: &mut Menu) {
    widgets::heading(ui, "Adventure", 22.0);
    let Some(saved) = scene.store.saved(Kind::Adventure) else {
        return;
    };
    let entries = [
        Entry::new("Continue", words::summary(saved)),
        Entry::new(
            "Begin again",
            "The saved adventure is replaced at your first step",
        ),
    ];
    match menu.show(ui, &mut scene.press, &entries) {
        Some(0) => scene.ask(Request::Play(Box::new(saved.clone()))),
        Some(_) => scene.ask(Request::New(Mode::Adventure)),
        None => {}
    }
}

fn temple(ui: &mut Ui, scene: &mut Scene, menu: &mut Menu) {
    widgets::heading(ui, "Choose a hall", 22.0);
    let levels: Vec<Level> =
        std::iter::successors(Some(Level::FIRST), |level| level.next()).collect();
    let notes = [
        "Small enough to take in at a glance",
        "Wider, with more to weigh up",
        "Danger keeps its distance",
        "Many places look safe",
        "Vast, and only one tile will do",
    ];
    let entry = |(&level, note)| Entry::new(words::hall_name(level), note);
    let mut entries: Vec<Entry> = levels.iter().zip(notes).map(entry).collect();
    let saved = scene.store.saved(Kind::Temple);
    entries.extend(saved.map(|game| Entry::new("Continue", words::summary(game))));
    if let Some(chosen) = menu.show(ui, &mut scene.press, &entries) {
        let new = levels
            .get(chosen)
            .map(|&level| Request::New(Mode::Temple(level)));
        scene.request = new.or(saved.map(|game| Request::Play(Box::new(game.clone()))));
    }
}

fn game_id(ui: &mut Ui, scene: &mut Scene, typed: &mut String, problem: &mut Option<String>) {
    widgets::heading(ui, "Enter a game ID", 22.0);
    let about = "Every game shows its ID beside the board. At your first move, this one replaces the saved game of its kind.";
    widgets::text(ui, about, 15.0, MUTED);
    let field = TextEdit::singleline(typed)
        .font(FontId::monospace(24.0))
        .char_limit(40)
        .margin(8);
    ui.add(field.hint_text("A-7K3M9Q").desired_width(f32::INFINITY))
        .request_focus();
    if let Some(problem) = problem {
        widgets::text(ui, &*problem, 15.0, WARNING);
    }
    if Button::new("Play", &[Key::Enter])
        .primary()
        .show(ui, &mut scene.press)
    {
        match typed.parse() {
            Ok(id) => scene.ask(Request::Replay(id)),
            Err(error) => *problem = Some(words::sentence(error)),
        }
    }
}

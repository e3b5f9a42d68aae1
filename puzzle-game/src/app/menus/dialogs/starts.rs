//! The dialogs that choose a game.

use eframe::egui::{FontId, RichText, TextEdit, Ui};

use crate::app::scene::{Question, Request, Scene};
use crate::app::text::{tr, words};
use crate::app::widgets::dials::{Dial, Dials};
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{MUTED, WARNING};
use crate::app::widgets::{self, Entry, Menu};
use crate::{GameId, Hall, Level, Mode};

pub(super) fn adventure(ui: &mut Ui, scene: &mut Scene, menu: &mut Menu) {
    widgets::heading(ui, &tr!("name-adventure"), 22.0);
    let Some((name, id)) = scene.store.latest(|saved| saved.id.mode == Mode::Adventure) else {
        return;
    };
    let entries = [
        Entry::new(
            tr!("continue"),
            tr!("adventure-latest", id = id.to_string()),
        ),
        Entry::new(tr!("adventure-another"), tr!("adventure-another-note")),
    ];
    match menu.show(ui, &mut scene.press, &entries) {
        Some(0) => scene.ask(Request::Resume(name.into())),
        Some(_) => scene.ask(Request::New(Mode::Adventure)),
        None => {}
    }
}

pub(super) fn temple(ui: &mut Ui, scene: &mut Scene, menu: &mut Menu) {
    widgets::heading(ui, &tr!("halls"), 22.0);
    let levels: Vec<Level> =
        std::iter::successors(Some(Level::FIRST), |level| level.next()).collect();
    let entry = |&level| {
        Entry::new(
            words::hall_name(level),
            tr!("halls-note", level = level.number()),
        )
    };
    let mut entries: Vec<Entry> = levels.iter().map(entry).collect();
    entries.push(Entry::new(tr!("own-hall"), tr!("own-hall-note")));
    if let Some(chosen) = menu.show(ui, &mut scene.press, &entries) {
        scene.ask(match levels.get(chosen) {
            Some(&level) => Request::New(Mode::Temple(level)),
            None => Request::Ask(Question::CustomHall),
        });
    }
}

pub(super) fn hall_dials() -> Dials<3> {
    Dials::new([
        Dial::new(tr!("own-hall-rows"), Hall::ROWS, 18),
        Dial::new(tr!("own-hall-columns"), Hall::COLUMNS, 24),
        Dial::new(tr!("own-hall-dark"), Hall::DARK_PERCENT, 10),
    ])
}

pub(super) fn hall_of(dials: &Dials<3>) -> Option<Hall> {
    let [rows, columns, dark] = dials.values();
    Hall::new(rows, columns, dark)
}

pub(super) fn custom_hall(ui: &mut Ui, scene: &mut Scene, dials: &mut Dials<3>) {
    widgets::heading(ui, &tr!("own-hall"), 22.0);
    if !Form::of(ui.ctx()).touch {
        widgets::text(ui, tr!("own-hall-keys"), 15.0, MUTED);
        ui.add_space(10.0);
    }
    dials.show(ui, &mut scene.press, true);
    let [rows, columns, dark] = [Hall::ROWS, Hall::COLUMNS, Hall::DARK_PERCENT].map(|range| {
        tr!(
            "own-hall-range",
            least = *range.start(),
            most = *range.end()
        )
    });
    let limits = tr!(
        "own-hall-limits",
        rows = rows,
        columns = columns,
        dark = dark
    );
    let colour = if hall_of(dials).is_some() {
        MUTED
    } else {
        WARNING
    };
    widgets::text(ui, limits, 15.0, colour);
}

pub(super) fn enter_hall(scene: &mut Scene, dials: &Dials<3>) {
    scene.request = hall_of(dials).map(|hall| Request::New(Mode::Hall(hall)));
}

pub(super) fn game_id(ui: &mut Ui, typed: &mut String, problem: Option<&str>) {
    widgets::heading(ui, &tr!("id"), 22.0);
    let about = ui.label(RichText::new(tr!("id-about")).size(15.0).color(MUTED));
    let field = TextEdit::singleline(typed)
        .font(FontId::monospace(24.0))
        .char_limit(400)
        .margin(8);
    let field = ui.add(field.hint_text("A-7K3M9Q").desired_width(f32::INFINITY));
    if !field.has_focus() {
        field.request_focus();
    }
    field.labelled_by(about.id);
    if let Some(problem) = problem {
        widgets::news(ui, problem, 15.0, WARNING);
    }
}

/// Fails with what is wrong with the ID.
pub(super) fn play_id(scene: &mut Scene, typed: &str) -> Result<(), String> {
    // A link to the game in a browser ends in its ID.
    let typed = typed.rsplit_once("#id=").map_or(typed, |(_, id)| id);
    let id: GameId = typed.parse().map_err(words::sentence)?;
    scene.ask(Request::Game(id));
    Ok(())
}

//! The dialogs that choose a game.

use eframe::egui::{Align2, FontId, Key, Sense, Stroke, TextEdit, Ui, vec2};
use jiff::civil::Date;

use crate::app::dials::{Dial, Dials};
use crate::app::paint::{self, EDGE, GOLD, INK, MUTED, NIGHT, TEXT, WARNING};
use crate::app::scene::{Question, Request, Scene};
use crate::app::widgets::{self, Button, Entry, Menu};
use crate::app::{daily, words};
use crate::stored::Logbook;
use crate::{GameId, Hall, Level, Mode};

pub(super) fn adventure(ui: &mut Ui, scene: &mut Scene, menu: &mut Menu) {
    widgets::heading(ui, "Adventure", 22.0);
    let Some((name, id)) = scene.store.latest(|saved| saved.id.mode == Mode::Adventure) else {
        return;
    };
    let entries = [
        Entry::new("Continue", format!("Your latest adventure, {id}")),
        Entry::new("Begin another", "The first stays among your saved games"),
    ];
    match menu.show(ui, &mut scene.press, &entries) {
        Some(0) => scene.ask(Request::Resume(name.into())),
        Some(_) => scene.ask(Request::New(Mode::Adventure)),
        None => {}
    }
}

pub(super) fn temple(ui: &mut Ui, scene: &mut Scene, menu: &mut Menu) {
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
    entries.push(Entry::new(
        "A hall of your own",
        "You choose its size and its danger",
    ));
    if let Some(chosen) = menu.show(ui, &mut scene.press, &entries) {
        scene.ask(match levels.get(chosen) {
            Some(&level) => Request::New(Mode::Temple(level)),
            None => Request::Ask(Question::CustomHall),
        });
    }
}

pub(super) fn hall_dials() -> Dials<3> {
    Dials::new([
        Dial::new("rows", Hall::ROWS, 18),
        Dial::new("columns", Hall::COLUMNS, 24),
        Dial::new("dark tiles in 100", Hall::DARK_PERCENT, 10),
    ])
}

fn hall_of(dials: &Dials<3>) -> Option<Hall> {
    let [rows, columns, dark] = dials.values();
    Hall::new(rows, columns, dark)
}

pub(super) fn custom_hall(ui: &mut Ui, scene: &mut Scene, dials: &mut Dials<3>) {
    widgets::heading(ui, "A hall of your own", 22.0);
    widgets::text(
        ui,
        "Type a number or use Up and Down. Tab goes to the next.",
        15.0,
        MUTED,
    );
    ui.add_space(10.0);
    dials.show(ui, &mut scene.press, true);
    let [rows, columns, dark] = [Hall::ROWS, Hall::COLUMNS, Hall::DARK_PERCENT]
        .map(|range| format!("{} to {}", range.start(), range.end()));
    let limits =
        format!("A hall has {rows} rows, {columns} columns, and {dark} dark tiles in 100.");
    widgets::text(
        ui,
        limits,
        15.0,
        if hall_of(dials).is_some() {
            MUTED
        } else {
            WARNING
        },
    );
}

pub(super) fn enter_hall(ui: &mut Ui, scene: &mut Scene, dials: &Dials<3>) {
    let hall = hall_of(dials);
    if Button::new("Go in", &[Key::Enter])
        .primary()
        .enabled(hall.is_some())
        .show(ui, &mut scene.press)
    {
        scene.request = hall.map(|hall| Request::New(Mode::Hall(hall)));
    }
}

pub(super) fn daily(ui: &mut Ui, scene: &mut Scene, menu: &mut Menu) {
    let (today, logbook) = (scene.platform.now().date(), scene.store.logbook());
    widgets::heading(ui, "Daily games", 22.0);
    let date = today.strftime("%A %-d %B %Y");
    widgets::text(
        ui,
        format!("{date}. Everyone plays the same two."),
        15.0,
        MUTED,
    );
    week(ui, logbook, today);
    let streak = match logbook.streak(today) {
        0 => "Win either one to start a streak.".into(),
        days if logbook.has_won_on(today) => format!(
            "Your streak is {}. Come back tomorrow.",
            words::counted(days, "day")
        ),
        days => format!(
            "Your streak is {}. Win either one to keep it.",
            words::counted(days, "day")
        ),
    };
    widgets::text(ui, streak, 16.0, GOLD);
    ui.add_space(4.0);
    let saved = |id: GameId| Some(scene.store.latest(|saved| saved.id == id)?.0.to_owned());
    let games = daily::games(today).map(|id| (id, saved(id)));
    let entry = |(label, (id, saved)): (&str, &(GameId, Option<String>))| {
        let state = match saved {
            _ if logbook.has_won(today, *id) => ": won",
            Some(_) => ": continue",
            None => "",
        };
        Entry::new(format!("{label}{state}"), words::game_name(id.mode))
    };
    let entries: Vec<Entry> = ["Today's temple", "Today's jigsaw"]
        .into_iter()
        .zip(&games)
        .map(entry)
        .collect();
    if let Some(chosen) = menu.show(ui, &mut scene.press, &entries) {
        let (id, saved) = games[chosen].clone();
        scene.ask(saved.map_or(Request::Replay(id), Request::Resume));
    }
}

/// The last seven days, each lit if a daily was won on it.
fn week(ui: &mut Ui, logbook: &Logbook, today: Date) {
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    for (place, day) in (0..7_u8).rev().zip(days) {
        let centre = strip.lerp_inside(vec2((f32::from(place) + 0.5) / 7.0, 0.5));
        let won = logbook.has_won_on(day);
        if won {
            paint::glow(ui.painter(), centre, 38.0, GOLD.gamma_multiply(0.8));
        }
        let rim = if day == today {
            Stroke::new(2.5, TEXT)
        } else {
            Stroke::new(1.5, EDGE)
        };
        ui.painter()
            .circle(centre, 24.0, if won { GOLD } else { NIGHT }, rim);
        let colour = if won { INK } else { MUTED };
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            day.strftime("%a"),
            FontId::proportional(15.0),
            colour,
        );
    }
}

pub(super) fn game_id(ui: &mut Ui, typed: &mut String, problem: Option<&str>) {
    widgets::heading(ui, "Enter a game ID", 22.0);
    let about =
        "Every game shows its ID in the side panel. Only your first attempt at a game is ranked.";
    widgets::text(ui, about, 15.0, MUTED);
    let field = TextEdit::singleline(typed)
        .font(FontId::monospace(24.0))
        .char_limit(40)
        .margin(8);
    ui.add(field.hint_text("A-7K3M9Q").desired_width(f32::INFINITY))
        .request_focus();
    if let Some(problem) = problem {
        widgets::text(ui, problem, 15.0, WARNING);
    }
}

pub(super) fn play_id(ui: &mut Ui, scene: &mut Scene, typed: &str, problem: &mut Option<String>) {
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

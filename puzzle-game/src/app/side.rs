//! The parts of the screen that every room has: the side panel and the bar along the bottom.

use std::sync::Arc;

use eframe::egui::{Key, Rect, Ui, vec2};

use crate::app::help::Topic;
use crate::app::keys::{self, Press};
use crate::app::paint::{self, GOLD, MUTED, TEXT, WARNING};
use crate::app::round::Round;
use crate::app::scene::{Request, Scene};
use crate::app::widgets::{self, Button};
use crate::app::words;
use crate::{Game, GameId, Hint, Level, Mode, Move};

pub(super) const BUTTON_WIDTH: f32 = 137.0;
pub(super) const BAR_HEIGHT: f32 = 104.0;
const SIDE_WIDTH: f32 = 306.0;
const GAP: f32 = 6.0;
pub(super) const PAUSE: Key = Key::F9;
pub(super) const LEAVE: &[Key] = &[Key::End, Key::L, Key::Escape];

pub(super) struct Layout {
    pub(super) stage: Rect,
    pub(super) side: Rect,
    pub(super) bar: Rect,
}

impl Layout {
    pub(super) fn new(ui: &Ui, bar_height: f32) -> Self {
        let (top, bar) = ui
            .max_rect()
            .split_top_bottom_at_y(ui.max_rect().bottom() - bar_height);
        let (stage, side) = top.split_left_right_at_x(top.right() - SIDE_WIDTH - GAP);
        Self {
            stage,
            side: side.shrink2(vec2(0.0, GAP)).with_max_x(side.right() - GAP),
            bar,
        }
    }
}

/// Draws the side panel, and returns any hint that was asked for.
/// `contents` fills it between the heading and the common buttons.
pub(super) fn show(
    ui: &mut Ui,
    scene: &mut Scene,
    round: &mut Round,
    side: Rect,
    title: &str,
    contents: impl FnOnce(&mut Ui, &mut Scene, &mut Round),
) -> Option<Hint> {
    paint::panel(ui.painter(), side);
    let inside = side.shrink(12.0);
    let (top, foot) = inside.split_top_bottom_at_y(inside.bottom() - 94.0);
    widgets::column(ui, top, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::heading(ui, title, 19.0);
        identity(ui, round);
        contents(ui, scene, round);
    });
    widgets::column(ui, foot, |ui| common_buttons(ui, scene, round))
}

fn identity(ui: &mut Ui, round: &mut Round) {
    let id = round.game.id();
    ui.horizontal(|ui| {
        if id.mode == Mode::Adventure {
            widgets::text(
                ui,
                format!("Level {} of {}  ·", round.game.level(), Level::LAST),
                13.5,
                MUTED,
            );
        }
        if widgets::link(ui, &format!("ID {id}"))
            .on_hover_text("Click to copy")
            .clicked()
        {
            ui.copy_text(id.to_string());
            round.say("The game ID is copied.");
        }
        if let Some(why) = round.standing.why_unranked() {
            widgets::link(ui, "·  Not ranked").on_hover_text(why);
        }
    });
}

pub(super) fn figures(ui: &mut Ui, round: &Round, first: (&str, String)) {
    let score = round.game.score();
    let penalty = score.total() - score.time;
    let top = ui.cursor().top();
    let time = if penalty.is_zero() { "time" } else { "" };
    widgets::figures(
        ui,
        &[
            first,
            count(score.moves, "move", "moves"),
            (time, words::clock(score.time)),
        ],
        19.0,
    );
    if !penalty.is_zero() {
        let under_time = ui
            .max_rect()
            .with_min_x(ui.max_rect().right() - (ui.max_rect().width() - 16.0) / 3.0)
            .with_min_y(top + 22.0);
        widgets::column(ui, under_time, |ui| {
            ui.vertical_centered(|ui| {
                widgets::text(
                    ui,
                    format!("+{} penalty", words::clock(penalty)),
                    12.5,
                    WARNING,
                );
            })
        });
    }
}

pub(super) fn mistakes(round: &Round) -> (&'static str, String) {
    count(round.game.score().mistakes, "mistake", "mistakes")
}

pub(super) fn hints(round: &Round) -> (&'static str, String) {
    count(round.game.score().hints, "hint", "hints")
}

fn count<'a>(number: u32, one: &'a str, many: &'a str) -> (&'a str, String) {
    (if number == 1 { one } else { many }, number.to_string())
}

/// Two buttons side by side. Returns which were pressed.
pub(super) fn pair(ui: &mut Ui, press: &mut Press, buttons: [Button; 2]) -> [bool; 2] {
    ui.horizontal(|ui| buttons.map(|button| button.width(BUTTON_WIDTH).show(ui, press)))
        .inner
}

fn common_buttons(ui: &mut Ui, scene: &mut Scene, round: &mut Round) -> Option<Hint> {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.add_space(4.0);
    let (game, press) = (&round.game, &mut scene.press);
    let undo = Button::new("Undo", &[Key::U]).enabled(game.can_undo());
    let redo = Button::new("Redo", &[Key::R]).enabled(!game.undone().is_empty());
    let [undo, redo] = pair(ui, press, [undo, redo]);
    let hint = Button::new("Hint (15 s)", &[Key::H]).enabled(!game.room().is_finished());
    let [hint, help] = pair(ui, press, [hint, Button::new("Help", keys::HELP)]);
    let pause = Button::new("Pause", &[PAUSE]).enabled(!game.room().is_finished());
    let [pause, leave] = pair(ui, press, [pause, Button::new("Leave", LEAVE).two_caps()]);
    round.wants_pause |= pause;
    if undo {
        round.undo();
    } else if redo {
        round.redo();
    } else if help {
        scene.ask(Request::Help(Topic::of(game.room())));
    } else if leave {
        scene.ask((round.home)());
    }
    hint.then(|| round.take_hint()).flatten()
}

/// The bar of an unfinished room: the latest message, or else `standing`.
pub(super) fn message_bar(ui: &mut Ui, round: &Round, bar: Rect, standing: &str) {
    let (text, colour) = match &round.message {
        Some(message) => (
            &*message.text,
            if message.is_warning { WARNING } else { GOLD },
        ),
        None => (standing, TEXT),
    };
    let inside = bar_panel(ui, bar);
    widgets::column(ui, inside, |ui| {
        ui.centered_and_justified(|ui| widgets::text(ui, text, 19.0, colour))
    });
}

/// The bar of a finished room: what happened, and the way on.
pub(super) fn outcome_bar(
    ui: &mut Ui,
    scene: &mut Scene,
    round: &mut Round,
    bar: Rect,
    [title, text, onward]: [&str; 3],
) {
    let inside = bar_panel(ui, bar);
    let won = round.game.is_won();
    widgets::column(ui, inside.with_max_x(inside.right() - 270.0), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::heading(ui, title, 21.0);
        widgets::text(
            ui,
            if won { round.result() } else { text.into() },
            16.0,
            TEXT,
        );
    });
    // Not Space, which a player may still be tapping to place pieces or to chisel.
    let button = Button::new(if won { "Play again" } else { onward }, &[Key::Enter]).primary();
    if widgets::from_right(ui, inside, |ui| button.show(ui, &mut scene.press)) {
        if won {
            play_again(scene, &round.game);
        } else {
            round.play(Move::Continue);
        }
    }
}

/// The same kind of game with a new seed.
pub(super) fn play_again(scene: &mut Scene, game: &Game) {
    let mode = game.id().mode;
    scene.ask(if mode.needs_picture() {
        let id = GameId {
            mode,
            seed: scene.platform.seed(),
        };
        Request::Cut(id, Arc::new(game.to_picture().into_owned()))
    } else {
        Request::New(mode)
    });
}

fn bar_panel(ui: &Ui, bar: Rect) -> Rect {
    let panel = bar.shrink(GAP).with_min_y(bar.top());
    paint::panel(ui.painter(), panel);
    panel.shrink2(vec2(22.0, 14.0))
}

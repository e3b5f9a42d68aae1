//! What a room says to the player.

use std::sync::Arc;

use eframe::egui::{Key, Rect, Ui, vec2};

use super::{Cut, Shape};
use crate::app::rooms::round::Round;
use crate::app::scene::{Request, Scene};
use crate::app::text::tr;
use crate::app::widgets::form::FINGER;
use crate::app::widgets::style::{self, GOLD, TEXT, WARNING};
use crate::app::widgets::{self, Button, Prose};
use crate::{Game, GameId, Move};

/// The latest message, or else `standing`.
pub(crate) fn message(ui: &mut Ui, round: &Round, area: Rect, standing: Prose) {
    let prose = match &round.message {
        Some(message) => {
            let colour = if message.is_warning { WARNING } else { GOLD };
            standing.reworded(message.text.clone(), colour)
        }
        None => standing,
    };
    prose.centred().spoken().show(ui, area);
}

/// The same, in a panel.
pub(crate) fn message_bar(ui: &mut Ui, round: &Round, bar: Rect, standing: String) {
    style::panel(ui.painter(), bar);
    let (margin, size) = match Shape::of(ui) {
        Shape::Wide => (vec2(22.0, 8.0), 19),
        _ => (vec2(8.0, 4.0), 16),
    };
    let standing = Prose::new(standing, size, TEXT);
    message(ui, round, bar.shrink2(margin), standing);
}

/// What happened in a finished room, and the way on. A won game has its own text and way on.
#[derive(Default)]
pub(crate) struct Outcome {
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) onward: String,
}

impl Outcome {
    pub(crate) fn show(self, ui: &mut Ui, scene: &mut Scene, round: &mut Round, bar: Rect) {
        let (won, is_wide) = (round.game.is_won(), Shape::of(ui) == Shape::Wide);
        let (text, onward) = match won {
            true => (round.result(), tr!("room-play-again")),
            false => (self.text, self.onward),
        };
        style::panel(ui.painter(), bar);
        let mut inside = bar.shrink2(vec2(if is_wide { 22.0 } else { 10.0 }, 10.0));
        // Not Space, which a player may still be tapping to place pieces or to chisel.
        let button = Button::new(&onward, &[Key::Enter]).primary();
        let press = &mut scene.press;
        let goes_on = if is_wide {
            widgets::from_right(ui, inside.cut_right(270.0), |ui| button.show(ui, press))
        } else {
            let button = button.wide(inside.width());
            widgets::column(ui, inside.cut_bottom(FINGER), |ui| button.show(ui, press))
        };
        let heading = inside.cut_top(26.0);
        widgets::column(ui, heading, |ui| widgets::heading(ui, &self.title, 20.0));
        Prose::new(text, 17, TEXT).spoken().show(ui, inside);
        if goes_on && won {
            play_again(scene, &round.game);
        } else if goes_on {
            round.play(Move::Continue);
        }
    }
}

/// The same kind of game with a new seed.
pub(crate) fn play_again(scene: &mut Scene, game: &Game) {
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

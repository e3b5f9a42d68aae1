//! What stands in place of the room while the clock is stopped.

use eframe::egui::{Color32, Key, Rect, Ui, vec2};

use super::clock::Pause;
use super::panel::{self, Cut, Figure, GAP, Shape};
use super::round::Round;
use crate::Art;
use crate::app::platform::job::Sent;
use crate::app::scene::Scene;
use crate::app::text::{tr, words};
use crate::app::widgets::artwork::{Artwork, Subject};
use crate::app::widgets::form::FINGER;
use crate::app::widgets::style::{self, MUTED, TEXT};
use crate::app::widgets::{self, Button, Prose};

/// The height that the words and the buttons need in an upright window.
const LEAST_PAGE: f32 = 270.0;

#[derive(Default)]
pub(super) struct Curtain {
    plate: Artwork,
}

impl Curtain {
    /// Returns whether the player is ready to go on.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &Round,
        pause: Pause,
    ) -> bool {
        let is_prologue = pause == Pause::Prologue;
        let (plate, mut page) = spread(ui, is_prologue);
        // Never the game's own picture, which could be studied for free.
        let art = if round.game.art() == Some(Art::Sun) || is_prologue {
            Art::Lion
        } else {
            Art::Sun
        };
        self.plate.show(
            ui.painter(),
            scene.platform,
            plate,
            Subject::Plate(Sent(art)),
        );
        let size = Shape::of(ui).pick(32.0, 26.0, 24.0);
        let (heading, buttons) = (page.cut_top(size * 1.5), page.cut_bottom(FINGER));
        let (title, onward) = if is_prologue {
            Prose::new(tr!("story-prologue"), 20, TEXT).show(ui, page);
            (tr!("curtain-diary"), tr!("curtain-go-in"))
        } else {
            explain(ui, round, pause, page);
            (tr!("curtain-paused"), tr!("curtain-go-on"))
        };
        widgets::column(ui, heading, |ui| widgets::heading(ui, &title, size));
        let leave = tr!("room-leave");
        let choices = [
            Button::new(&leave, panel::LEAVE),
            Button::new(&onward, &[Key::Enter, Key::Space, panel::PAUSE]).primary(),
        ];
        let chosen = widgets::column(ui, buttons, |ui| Button::row(ui, &mut scene.press, choices));
        if chosen == Some(0) {
            scene.ask((round.home)());
        }
        chosen == Some(1)
    }
}

/// Draws the panel, and returns the places of its plate and its page.
fn spread(ui: &Ui, is_prologue: bool) -> (Rect, Rect) {
    let (shape, window) = (Shape::of(ui), ui.max_rect().shrink(GAP));
    let size = match (shape, is_prologue) {
        (Shape::Upright, _) => vec2(620.0, 900.0),
        (_, true) => vec2(960.0, 500.0),
        (_, false) => vec2(760.0, 340.0),
    };
    let panel = Rect::from_center_size(window.center(), size.min(window.size()));
    let light = Color32::from_rgba_unmultiplied(255, 170, 70, 60);
    style::glow(ui.painter(), panel.center(), size.x * 0.7, light);
    style::panel(ui.painter(), panel);
    let margin = shape.pick(28.0, 14.0, 14.0);
    let mut page = panel.shrink(margin);
    let plate = if shape == Shape::Upright {
        let height = page.height() * if is_prologue { 0.3 } else { 0.56 };
        let plate = page.cut_top(height.min(page.height() - LEAST_PAGE).max(FINGER));
        page.min.y += GAP;
        plate
    } else {
        let plate = page.cut_left((page.height() * 0.84).min(page.width() * 0.4));
        page.min.x += margin - GAP;
        plate
    };
    (plate, page)
}

fn explain(ui: &mut Ui, round: &Round, pause: Pause, mut page: Rect) {
    let count = round.game.score().hints;
    let hints = Figure::count(count, tr!("figure-hints", count = count));
    let figures = page.cut_bottom(hints.height() + GAP);
    let name = words::game_name(round.game.id().mode);
    Prose::new(name, 18, TEXT).show(
        ui,
        page.cut_top(if page.width() < 340.0 { 42.0 } else { 24.0 }),
    );
    let why = match pause {
        Pause::Idle => tr!("curtain-idle"),
        _ => tr!("curtain-stopped"),
    };
    Prose::new(why, 16, MUTED).show(ui, page);
    widgets::column(ui, figures, |ui| hints.show(ui, round));
}

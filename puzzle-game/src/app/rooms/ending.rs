//! The end of the adventure.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Key, Mesh, Painter, Pos2, Rect, Ui, Vec2, vec2};

use super::panel::{self, Cut, GAP, Shape};
use super::round::Round;
use crate::Event;
use crate::app::input::keys;
use crate::app::scene::{Request, Scene};
use crate::app::text::{tr, words};
use crate::app::widgets::form::FINGER;
use crate::app::widgets::style::{self, DESIGN_SIZE, GOLD, MUTED, TEXT};
use crate::app::widgets::{self, Button, Prose};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, round: &mut Round) {
    let (shape, mut plate) = (Shape::of(ui), ui.max_rect().shrink(GAP));
    let panel = match shape {
        Shape::Wide => {
            plate = Rect::from_center_size(plate.center(), DESIGN_SIZE).shrink(40.0);
            let column = plate.cut_right(390.0);
            plate.max.x -= 30.0;
            Rect::from_center_size(column.center(), vec2(column.width(), 540.0))
        }
        Shape::Upright => plate.cut_bottom((plate.height() * 0.74).min(500.0)),
        Shape::Lying => plate.cut_right((plate.width() * 0.7).min(520.0)),
    };
    let dawn = round.since(ui, |event| event == Event::Entered, 2.0);
    rays(ui.painter(), plate.center(), dawn);
    let picture = style::framed(ui.painter(), &round.texture(ui), plate.shrink(16.0));
    widgets::describe(ui, picture, &words::plate_name(round.game.art()));

    style::panel(ui.painter(), panel);
    let (mut page, size) = (
        panel.shrink(shape.pick(24.0, 14.0, 12.0)),
        shape.pick(36.0, 26.0, 20.0),
    );
    let heading = page.cut_top(size * 1.5);
    widgets::column(ui, heading, |ui| {
        widgets::heading(ui, &tr!("ending-title"), size);
    });
    let (buttons, id) = (page.cut_bottom(FINGER), page.cut_bottom(20.0));
    let result = Prose::new(round.result(), 17, GOLD);
    let score = page.cut_bottom(result.height(ui, shape.pick(17, 16, 14), page.width()));
    Prose::new(tr!("story-ending"), 18, TEXT).show(ui, page);
    result.show(ui, score);
    Prose::new(tr!("room-id", id = round.game.id().to_string()), 14, MUTED).show(ui, id);
    let (leave, again) = (tr!("room-leave"), tr!("room-play-again"));
    let choices = [
        Button::new(&leave, keys::BACK),
        Button::new(&again, &[Key::N]).primary(),
    ];
    match widgets::column(ui, buttons, |ui| Button::row(ui, &mut scene.press, choices)) {
        Some(0) => scene.ask(Request::Title),
        Some(_) => panel::play_again(scene, &round.game),
        None => {}
    }
}

fn rays(painter: &Painter, sun: Pos2, dawn: f32) {
    let mut rays = Mesh::default();
    rays.colored_vertex(sun, GOLD.gamma_multiply(0.9 * dawn));
    for edge in 0..36 {
        let way = Vec2::angled((edge as f32 / 36.0 + dawn * 0.02) * TAU);
        rays.colored_vertex(sun + way * 760.0 * dawn, Color32::TRANSPARENT);
    }
    (0..18).for_each(|ray| rays.add_triangle(0, ray * 2 + 1, ray * 2 + 2));
    painter.add(rays);
}

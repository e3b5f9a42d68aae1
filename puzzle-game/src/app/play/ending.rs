//! The end of the adventure.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Key, Mesh, Rect, Ui, Vec2, vec2};

use super::story;
use crate::Event;
use crate::app::paint::{self, DESIGN_SIZE, GOLD, MUTED, TEXT};
use crate::app::scene::{Request, Scene};
use crate::app::widgets::{self, Button};
use crate::app::{keys, round::Round, side};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, round: &mut Round) {
    let page = Rect::from_center_size(ui.max_rect().center(), DESIGN_SIZE).shrink(40.0);
    let (plate, words_area) = page.split_left_right_at_x(page.right() - 380.0);
    let plate = plate.with_max_x(plate.right() - 36.0);
    let dawn = round.since(ui, |event| event == Event::Entered, 2.0);
    let mut rays = Mesh::default();
    rays.colored_vertex(plate.center(), GOLD.gamma_multiply(0.9 * dawn));
    for edge in 0..36 {
        let way = Vec2::angled((edge as f32 / 36.0 + dawn * 0.02) * TAU);
        rays.colored_vertex(plate.center() + way * 760.0 * dawn, Color32::TRANSPARENT);
    }
    (0..18).for_each(|ray| rays.add_triangle(0, ray * 2 + 1, ray * 2 + 2));
    ui.painter().add(rays);
    paint::framed(ui.painter(), &round.texture(ui), plate.shrink(20.0));

    let panel = Rect::from_center_size(words_area.center(), vec2(words_area.width(), 520.0));
    paint::panel(ui.painter(), panel);
    widgets::column(ui, panel.shrink(24.0), |ui| {
        widgets::heading(ui, "Daybreak", 36.0);
        widgets::text(ui, story::ENDING, 17.0, TEXT);
        ui.add_space(8.0);
        widgets::rule(ui);
        widgets::text(ui, round.result(), 18.0, GOLD);
        widgets::text(ui, format!("Game ID {}", round.game.id()), 14.0, MUTED);
        ui.add_space(12.0);
        ui.horizontal(|ui| {
            if Button::new("Play again", &[Key::N])
                .primary()
                .show(ui, &mut scene.press)
            {
                side::play_again(scene, &round.game);
            }
            if Button::new("Leave", keys::BACK).show(ui, &mut scene.press) {
                scene.ask(Request::Title);
            }
        });
    });
}

//! The diary and the steps, in the temple's side panel.

use eframe::egui::{Color32, Key, Sense, Ui, vec2};

use crate::app::paint::{INK, PARCHMENT};
use crate::app::widgets::{self, Button};
use crate::app::{keys::Press, scene::Scene};
use crate::{Direction, Temple};

/// The steps, laid out like their keys.
const KEYPAD: [(&str, &[Key], Direction); 8] = {
    use {Direction::*, Key::*};
    [
        ("Up left", &[Q, Num7], NorthWest),
        ("Up", &[W, ArrowUp, Num8], North),
        ("Up right", &[E, Num9], NorthEast),
        ("Left", &[A, ArrowLeft, Num4], West),
        ("Down", &[S, X, ArrowDown, Num2], South),
        ("Right", &[D, ArrowRight, Num6], East),
        ("Down left", &[Z, Num1], SouthWest),
        ("Down right", &[C, Num3], SouthEast),
    ]
};

pub(super) fn diary(ui: &mut Ui, scene: &Scene) {
    ui.add_space(4.0);
    let (page, _) = ui.allocate_exact_size(vec2(ui.available_width(), 206.0), Sense::hover());
    scene.stone.block(ui.painter(), page, PARCHMENT);
    ui.painter().vline(
        page.left() + 14.0,
        page.y_range(),
        (1.0, Color32::from_rgb(178, 84, 60)),
    );
    widgets::column(
        ui,
        page.shrink2(vec2(18.0, 14.0))
            .with_min_x(page.left() + 26.0),
        |ui| {
            widgets::text(
                ui,
                "Father's diary, page 519",
                13.5,
                Color32::from_rgb(130, 44, 24),
            );
            ui.add_space(4.0);
            widgets::text(ui, Temple::PROVERB, 18.5, INK);
            widgets::text(
                ui,
                "Translated from a Canaanite engraving",
                12.5,
                Color32::from_rgb(130, 44, 24),
            );
        },
    );
    ui.add_space(10.0);
}

pub(super) fn keypad(ui: &mut Ui, press: &mut Press, enabled: bool) -> Option<Direction> {
    let mut pressed = None;
    for row in KEYPAD.chunks(3) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for &(label, keys, way) in row {
                let width = if row.len() == 3 { 92.0 } else { 139.5 };
                if Button::new(label, keys)
                    .width(width)
                    .enabled(enabled)
                    .show(ui, press)
                {
                    pressed = Some(way);
                }
            }
        });
    }
    pressed
}

//! What stands in place of the room while the clock is stopped.

use eframe::egui::{Color32, Key, Rect, Ui, vec2};

use super::{clock::Pause, story};
use crate::Art;
use crate::app::paint::{self, MUTED, TEXT};
use crate::app::painting::Painting;
use crate::app::widgets::{self, Button};
use crate::app::{round::Round, scene::Scene, side, words};

#[derive(Default)]
pub(super) struct Curtain {
    plate: Painting,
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
        let size = if is_prologue {
            vec2(960.0, 500.0)
        } else {
            vec2(760.0, 320.0)
        };
        let panel = Rect::from_center_size(ui.max_rect().center(), size);
        paint::glow(
            ui.painter(),
            panel.center(),
            size.x * 0.7,
            Color32::from_rgba_unmultiplied(255, 170, 70, 60),
        );
        paint::panel(ui.painter(), panel);
        let inside = panel.shrink(28.0);
        let (plate, page) = inside.split_left_right_at_x(inside.left() + inside.height() * 0.84);
        // Never the game's own picture, which could be studied for free.
        let art = if round.game.art() == Some(Art::Sun) || is_prologue {
            Art::Lion
        } else {
            Art::Sun
        };
        self.plate
            .show(ui.painter(), scene, plate, move |[width, height]| {
                art.draw(width, height)
            });
        let page = page.with_min_x(page.left() + 28.0);
        widgets::column(ui, page, |ui| {
            if is_prologue {
                widgets::heading(ui, "The diary", 32.0);
                return widgets::text(ui, story::PROLOGUE, 20.5, TEXT);
            }
            widgets::heading(ui, "Paused", 32.0);
            widgets::text(ui, words::game_name(round.game.id().mode), 18.0, TEXT);
            let why = match pause {
                Pause::Idle => "You were away for a minute, so the clock has stopped.",
                _ => "The clock has stopped.",
            };
            widgets::text(
                ui,
                format!("{why} The room is hidden until it runs again."),
                15.0,
                MUTED,
            );
            ui.add_space(12.0);
            side::figures(ui, round, side::hints(round));
        });
        widgets::from_right(ui, page.with_min_y(page.bottom() - 38.0), |ui| {
            let label = if is_prologue { "Go in" } else { "Go on" };
            let ready = Button::new(label, &[Key::Enter, Key::Space, side::PAUSE])
                .primary()
                .show(ui, &mut scene.press);
            if Button::new("Leave", side::LEAVE).show(ui, &mut scene.press) {
                scene.ask((round.home)());
            }
            ready
        })
    }
}

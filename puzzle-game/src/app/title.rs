//! The first screen.

use eframe::egui::{Color32, Key, Rect, Stroke, StrokeKind, Ui, vec2};

use super::help::Topic;
use super::paint::{self, DESIGN_SIZE, GOLD, MUTED};
use super::painting::Painting;
use super::scene::{Question, Request, Scene};
use super::widgets::{self, Button, Entry, Menu};
use super::words;
use crate::{Art, Mode};

#[derive(Default)]
pub(super) struct Title {
    menu: Menu,
    lion: Painting,
}

impl Title {
    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let page =
            Rect::from_center_size(ui.max_rect().center(), DESIGN_SIZE).shrink2(vec2(56.0, 44.0));
        let (left, right) = page.split_left_right_at_x(page.left() + 400.0);

        paint::glow(
            ui.painter(),
            right.center(),
            560.0,
            Color32::from_rgba_unmultiplied(255, 170, 70, 50),
        );
        let plate = paint::fit(vec2(84.0, 100.0), right.with_min_x(right.left() + 48.0));
        paint::shadow(ui.painter(), plate);
        self.lion
            .show(ui.painter(), scene, plate, |[width, height]| {
                Art::Lion.draw(width, height)
            });
        ui.painter()
            .rect_stroke(plate, 1, Stroke::new(2.0, GOLD), StrokeKind::Outside);
        widgets::column(ui, left, |ui| {
            widgets::heading(ui, "Temple of", 30.0);
            widgets::heading(ui, "the Lion", 61.0);
            widgets::text(
                ui,
                "Five halls, five broken plates, and one last door.",
                17.0,
                MUTED,
            );
            ui.add_space(8.0);
            self.menu(ui, scene);
            ui.add_space(4.0);
            shortcuts(ui, scene);
        });
    }

    fn menu(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let entries = [
            Entry::new("Adventure", "Find each plate, mend it, and read its legend"),
            Entry::new(
                "Temple",
                "One treacherous floor, in the hall that you choose",
            ),
            Entry::new(
                "Picture puzzle",
                "A plate or your own picture, as squares or a jigsaw",
            ),
            Entry::new("Enter a game ID", "Play the very same game as a friend"),
            Entry::new("Best scores", "Your five quickest of each kind"),
            Entry::new("How to play", "The rules and the keys"),
            Entry::new("Quit", "Games are saved as you play"),
        ];
        if let Some(chosen) = self.menu.show(ui, &mut scene.press, &entries) {
            scene.ask(match chosen {
                0 if scene
                    .store
                    .latest(|saved| saved.id.mode == Mode::Adventure)
                    .is_none() =>
                {
                    Request::New(Mode::Adventure)
                }
                0 => Request::Ask(Question::Adventure),
                1 => Request::Ask(Question::Hall),
                2 => Request::Pictures,
                3 => Request::Ask(Question::GameId),
                4 => Request::Scores,
                5 => Request::Help(Topic::Adventure),
                _ => Request::Quit,
            });
        }
    }
}

fn shortcuts(ui: &mut Ui, scene: &mut Scene) {
    let daily = match scene.store.logbook().streak(scene.platform.now().date()) {
        0 => "Daily games".into(),
        days => format!("Daily: streak of {days}"),
    };
    let shelf = match scene.store.saves().len() {
        0 => "Saved games".into(),
        count => format!("Saved games: {count}"),
    };
    ui.horizontal(|ui| {
        for (label, key, request) in [
            (daily, Key::D, Request::Ask(Question::Daily)),
            (shelf, Key::S, Request::Shelf),
        ] {
            if Button::new(&label, &[key])
                .wide(196.0)
                .show(ui, &mut scene.press)
            {
                scene.ask(request);
            }
        }
    });
    if let Some((name, id)) = scene.store.latest(|_| true) {
        let label = format!("Continue: {}", words::game_name(id.mode));
        if Button::new(&label, &[Key::C])
            .primary()
            .wide(400.0)
            .show(ui, &mut scene.press)
        {
            scene.ask(Request::Resume(name.into()));
        }
    }
}

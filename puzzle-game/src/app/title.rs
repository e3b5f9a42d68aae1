//! The first screen.

use eframe::egui::{Color32, Key, Rect, TextureHandle, Ui, vec2};

use super::help::Topic;
use super::paint::{self, DESIGN_SIZE, MUTED};
use super::scene::{Request, Scene};
use super::widgets::{self, Button, Entry, Menu};
use super::{store::Kind, words};
use crate::{Art, Mode};

#[derive(Default)]
pub(super) struct Title {
    menu: Menu,
    lion: Option<TextureHandle>,
}

impl Title {
    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let page =
            Rect::from_center_size(ui.max_rect().center(), DESIGN_SIZE).shrink2(vec2(56.0, 44.0));
        let (left, right) = page.split_left_right_at_x(page.left() + 400.0);
        let lion = self
            .lion
            .get_or_insert_with(|| paint::art_texture(ui.ctx(), Art::Lion, 840, 1000));
        paint::glow(
            ui.painter(),
            right.center(),
            560.0,
            Color32::from_rgba_unmultiplied(255, 170, 70, 50),
        );
        paint::framed(ui.painter(), lion, right.with_min_x(right.left() + 48.0));
        widgets::column(ui, left, |ui| {
            widgets::heading(ui, "Temple of", 30.0);
            widgets::heading(ui, "the Lion", 61.0);
            widgets::text(
                ui,
                "Five halls, five broken plates, and one last door.",
                17.0,
                MUTED,
            );
            ui.add_space(14.0);
            self.menu(ui, scene);
            ui.add_space(10.0);
            if let Some(game) = scene.store.latest()
                && Button::new(&format!("Continue: {}", words::summary(game)), &[Key::C])
                    .primary()
                    .show(ui, &mut scene.press)
            {
                scene.ask(Request::Play(Box::new(game.clone())));
            }
        });
    }

    fn menu(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let entries = [
            Entry::new("Adventure", "Find each plate, mend it, and read its legend"),
            Entry::new("Temple", "One treacherous floor, at the level you choose"),
            Entry::new(
                "Picture puzzle",
                "A plate or a picture of your own, in 4 to 4,096 pieces",
            ),
            Entry::new("Enter a game ID", "Play the very same game as a friend"),
            Entry::new("Best scores", "Your five quickest of each kind"),
            Entry::new("How to play", "The rules and the keys"),
            Entry::new("Quit", "Games are saved as you play"),
        ];
        if let Some(chosen) = self.menu.show(ui, &mut scene.press, &entries) {
            scene.ask(match chosen {
                0 if scene.store.saved(Kind::Adventure).is_none() => Request::New(Mode::Adventure),
                0 => Request::ChooseAdventure,
                1 => Request::ChooseHall,
                2 => Request::Pictures,
                3 => Request::EnterId,
                4 => Request::Scores,
                5 => Request::Help(Topic::Adventure),
                _ => Request::Quit,
            });
        }
    }
}

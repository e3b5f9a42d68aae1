//! Choosing a picture: the six plates beside the player's own files.

use eframe::egui::{Align2, FontId, Key, Rect, Stroke, StrokeKind, TextureHandle, Ui, vec2};

use crate::Art;
use crate::app::keys::{self, Press};
use crate::app::paint::{self, GOLD, MUTED, TEXT};
use crate::app::platform::{Chooser, PlayerFile};
use crate::app::widgets::{self, Button};
use crate::app::words;

pub(super) enum Choice {
    Art { art: Art, scrambled: bool },
    File(PlayerFile),
    Nothing,
}

pub(super) struct Gallery {
    thumbnails: Vec<TextureHandle>,
    scrambled: bool,
    chooser: Box<dyn Chooser>,
}

impl Gallery {
    pub(super) fn new(chooser: Box<dyn Chooser>) -> Self {
        Self {
            thumbnails: Vec::new(),
            scrambled: false,
            chooser,
        }
    }

    pub(super) fn refresh(&mut self) {
        self.chooser.refresh();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, press: &mut Press, page: Rect) -> Option<Choice> {
        let (plates, files) = page.split_left_right_at_x(page.left() + 470.0);
        let files = files.with_min_x(files.left() + 16.0);
        paint::panel(ui.painter(), files);
        let file = widgets::column(ui, files.shrink(18.0), |ui| self.chooser.show(ui, press));
        widgets::column(ui, plates, |ui| self.show_plates(ui, press)).or(file.map(Choice::File))
    }

    fn show_plates(&mut self, ui: &mut Ui, press: &mut Press) -> Option<Choice> {
        // One a frame, so that the page appears at once.
        if let Some(&art) = Art::ALL.get(self.thumbnails.len()) {
            self.thumbnails
                .push(paint::art_texture(ui.ctx(), art, 440, 300));
            ui.request_repaint();
        }
        widgets::heading(ui, "Load a picture", 30.0);
        let mut choice = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(14.0, 6.0);
            for (index, &art) in Art::ALL.iter().enumerate() {
                let (name, key) = (words::capitalised(art), keys::digit_key(index + 1));
                let response = widgets::clickable(ui, vec2(220.0, 180.0), &name, true);
                let (picture, caption) = response
                    .rect
                    .split_top_bottom_at_y(response.rect.top() + 150.0);
                if let Some(thumbnail) = self.thumbnails.get(index) {
                    paint::framed(ui.painter(), thumbnail, picture);
                }
                if response.hovered() {
                    ui.painter().rect_stroke(
                        picture,
                        2,
                        Stroke::new(4.0, TEXT),
                        StrokeKind::Outside,
                    );
                }
                let cap = key.map_or(0.0, |key| {
                    widgets::key_cap(ui.painter(), caption.left_center(), key, GOLD)
                });
                ui.painter().text(
                    caption.left_center() + vec2(cap + 8.0, 0.0),
                    Align2::LEFT_CENTER,
                    name,
                    FontId::proportional(16.0),
                    TEXT,
                );
                if response.clicked() || press.take(key.as_slice()) {
                    choice = Some(Choice::Art {
                        art,
                        scrambled: self.scrambled,
                    });
                }
            }
        });
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            if Button::new("Back", keys::BACK).show(ui, press) {
                choice = Some(Choice::Nothing);
            }
            let label = if self.scrambled {
                "Plates arrive: scrambled"
            } else {
                "Plates arrive: whole"
            };
            self.scrambled ^= Button::new(label, &[Key::S]).show(ui, press);
        });
        widgets::text(
            ui,
            "A scrambled plate has its rows out of order, for you to sort.",
            14.0,
            MUTED,
        );
        choice
    }
}

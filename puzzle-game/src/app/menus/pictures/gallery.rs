//! Choosing a picture: the six plates beside the player's own files.

use eframe::egui::{Align2, FontId, Key, Rect, ScrollArea, Stroke, StrokeKind, Ui, vec2};

use crate::Art;
use crate::app::input::keys;
use crate::app::platform::job::Sent;
use crate::app::platform::{Chooser, PlayerFile};
use crate::app::scene::Scene;
use crate::app::text::{tr, words};
use crate::app::widgets::artwork::{Artwork, Subject};
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{self, GOLD, MUTED, TEXT};
use crate::app::widgets::{self, Button};

const GAP: f32 = 12.0;

pub(super) enum Choice {
    Art { art: Art, scrambled: bool },
    File(PlayerFile),
    Nothing,
}

pub(super) struct Gallery {
    thumbnails: [Artwork; Art::ALL.len()],
    scrambled: bool,
    chooser: Box<dyn Chooser>,
}

impl Gallery {
    pub(super) fn new(chooser: Box<dyn Chooser>) -> Self {
        Self {
            thumbnails: Default::default(),
            scrambled: false,
            chooser,
        }
    }

    pub(super) fn refresh(&mut self) {
        self.chooser.refresh();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, page: Rect) -> Option<Choice> {
        let form = Form::of(ui.ctx());
        let plates = if form.portrait {
            page.with_max_y(page.center().y + 40.0)
        } else {
            page.with_max_x(page.left() + (page.width() / 2.0).min(470.0))
        };
        let shown = widgets::column(ui, plates, |ui| {
            ScrollArea::vertical().show(ui, |ui| self.show_plates(ui, scene))
        });
        let files = if form.portrait {
            page.with_min_y(plates.top() + shown.content_size.y.min(plates.height()) + GAP)
        } else {
            page.with_min_x(plates.right() + GAP)
        };
        style::panel(ui.painter(), files);
        let inside = files.shrink(if form.compact { 8.0 } else { 18.0 });
        let file = widgets::column(ui, inside, |ui| self.chooser.show(ui, &mut scene.press));
        shown.inner.or(file.map(Choice::File))
    }

    fn show_plates(&mut self, ui: &mut Ui, scene: &mut Scene) -> Option<Choice> {
        let mut left = widgets::header(ui, &mut scene.press, &tr!("pictures-load"));
        let columns = if Form::of(ui.ctx()).compact { 3 } else { 2 };
        let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
        let mut chosen = None;
        for first in (0..Art::ALL.len()).step_by(columns) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for index in first..first + columns {
                    if self.show_plate(ui, scene, index, width) {
                        chosen = Some(Art::ALL[index]);
                    }
                }
            });
        }
        ui.horizontal(|ui| {
            left |= widgets::footer(ui, &mut scene.press);
            let label = if self.scrambled {
                tr!("gallery-scrambled")
            } else {
                tr!("gallery-whole")
            };
            let switch = Button::new(&label, &[Key::S]).wide(ui.available_width());
            self.scrambled ^= switch.show(ui, &mut scene.press);
        });
        widgets::text(ui, tr!("gallery-note"), 14.0, MUTED);
        let scrambled = self.scrambled;
        chosen
            .map(|art| Choice::Art { art, scrambled })
            .or(left.then_some(Choice::Nothing))
    }

    fn show_plate(&mut self, ui: &mut Ui, scene: &mut Scene, index: usize, width: f32) -> bool {
        let (name, key) = (words::art_name(Art::ALL[index]), keys::digit_key(index + 1));
        let response = widgets::clickable(ui, vec2(width, width * 0.68 + 28.0), &name, true);
        let (picture, caption) = response
            .rect
            .split_top_bottom_at_y(response.rect.bottom() - 28.0);
        let picture = picture.shrink(2.0);
        let subject = Subject::Plate(Sent(Art::ALL[index]));
        self.thumbnails[index].show(ui.painter(), scene.platform, picture, subject);
        ui.painter()
            .rect_stroke(picture, 1, Stroke::new(2.0, GOLD), StrokeKind::Outside);
        if response.hovered() {
            ui.painter()
                .rect_stroke(picture, 2, Stroke::new(4.0, TEXT), StrokeKind::Middle);
        }
        let mut pen = caption.left_center();
        if let Some(key) = key.filter(|_| !Form::of(ui.ctx()).touch && width >= 100.0) {
            pen.x += widgets::key_cap(ui.painter(), pen, key, GOLD) + 6.0;
        }
        ui.painter().text(
            pen,
            Align2::LEFT_CENTER,
            name,
            FontId::proportional(16.0),
            TEXT,
        );
        response.clicked() || scene.press.take(key.as_slice())
    }
}

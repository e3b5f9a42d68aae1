//! The way to the browser's own file picker.

use eframe::egui::{Key, Ui};

use super::scripts;
use crate::app::input::keys::Press;
use crate::app::platform::{Chooser, FileKind, PlayerFile};
use crate::app::text::tr;
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{GOLD, MUTED, TEXT};
use crate::app::widgets::{self, Button};

/// About what the invitation takes, in the middle of its panel.
const HEIGHT: f32 = 180.0;
const WIDEST: f32 = 420.0;

pub(super) struct Picker(pub(super) FileKind);

impl Chooser for Picker {
    fn refresh(&mut self) {
        // A file that came after the player had left is not wanted.
        scripts::take("chosen");
    }

    fn show(&mut self, ui: &mut Ui, press: &mut Press) -> Option<PlayerFile> {
        let (accept, about) = match self.0 {
            FileKind::Picture => (
                "image/png,image/jpeg,image/bmp,image/gif,image/webp",
                tr!("web-pictures"),
            ),
            // A phone offers no file at all for an extension that it does not know.
            FileKind::Save | FileKind::Scores => ("", tr!("web-saves")),
        };
        ui.add_space(((ui.available_height() - HEIGHT) / 2.0).max(0.0));
        ui.vertical_centered(|ui| self.invite(ui, press, about, accept));
        scripts::take_file("chosen")
    }
}

impl Picker {
    fn invite(&self, ui: &mut Ui, press: &mut Press, about: String, accept: &str) {
        ui.set_max_width(ui.available_width().min(WIDEST));
        ui.spacing_mut().item_spacing.y = 12.0;
        widgets::text(ui, self.0.invitation(), 20.0, GOLD);
        widgets::text(ui, about, 16.0, TEXT);
        let label = tr!("web-choose");
        let button = Button::new(&label, &[Key::Enter]).primary();
        if button.show(ui, press) {
            scripts::choose(accept);
        }
        if !Form::of(ui.ctx()).touch {
            widgets::text(ui, tr!("web-drop"), 15.0, MUTED);
        }
    }
}

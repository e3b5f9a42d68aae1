//! The settings, each of which takes effect at once.

use eframe::egui::{Align2, FontId, Sense, Ui, vec2};

use crate::app::input::keys;
use crate::app::platform::Failure;
use crate::app::platform::sound::Cue;
use crate::app::scene::Scene;
use crate::app::storage::settings::TextSize;
use crate::app::text::language::Language;
use crate::app::text::tr;
use crate::app::widgets::form::{FINGER, Form};
use crate::app::widgets::style::{self, GOLD, TEXT, WARNING};
use crate::app::widgets::{self, Button};

/// Any narrower, and a setting's choices go under its name.
const ONE_LINE: f32 = 500.0;

/// Each row's digit goes on to its next choice.
struct Rows<'a> {
    ui: &'a mut Ui,
    press: &'a mut keys::Press,
    shown: usize,
}

impl Rows<'_> {
    fn choose<T: Copy + PartialEq>(
        &mut self,
        name: String,
        now: T,
        choices: &[(T, String)],
    ) -> Option<T> {
        self.shown += 1;
        let key = keys::digit_key(self.shown);
        let at = choices
            .iter()
            .position(|(value, _)| *value == now)
            .unwrap_or(0);
        let cycled = self
            .press
            .take(key.as_slice())
            .then_some((at + 1) % choices.len());
        let one_line = self.ui.available_width() >= ONE_LINE;
        let height = if Form::of(self.ui.ctx()).compact {
            FINGER
        } else {
            38.0
        };
        let mut row = |ui: &mut Ui| {
            let size = if one_line {
                vec2(190.0, height)
            } else {
                vec2(ui.available_width(), 22.0)
            };
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            let mut pen = rect.left_center();
            if let Some(key) = key.filter(|_| !Form::of(ui.ctx()).touch) {
                pen.x += widgets::key_cap(ui.painter(), pen, key, GOLD) + 10.0;
            }
            ui.painter().text(
                pen,
                Align2::LEFT_CENTER,
                &name,
                FontId::proportional(17.0),
                TEXT,
            );
            widgets::announce(ui, &format!("{name}: {}", choices[at].1));
            let buttons = choices
                .iter()
                .map(|(value, label)| Button::new(label, &[]).lit(*value == now));
            Button::row(ui, self.press, buttons)
        };
        let pressed = if one_line {
            self.ui.horizontal_top(row).inner
        } else {
            row(self.ui)
        };
        pressed.or(cycled).map(|index| choices[index].0)
    }
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, unsaved: &mut Option<Failure>) {
    widgets::heading(ui, &tr!("settings"), 22.0);
    let (ctx, before) = (ui.ctx().clone(), scene.store.settings());
    let mut chosen = before;
    let mut rows = Rows {
        ui,
        press: &mut scene.press,
        shown: 0,
    };

    let languages = [
        (None, tr!("settings-system")),
        (Some(Language::English), tr!("settings-english")),
        (Some(Language::Spanish), tr!("settings-spanish")),
    ];
    if let Some(language) = rows.choose(tr!("settings-language"), before.language, &languages) {
        chosen.language = language;
    }
    let sizes = TextSize::ALL.map(|size| (size, tr!("settings-size", size = size.name())));
    if let Some(size) = rows.choose(tr!("settings-text"), before.text_size, &sizes) {
        chosen.text_size = size;
    }
    let screens = [
        (false, tr!("settings-window")),
        (true, tr!("settings-full")),
    ];
    let is_full = scene.platform.is_full_screen(&ctx);
    if let Some(full) = rows.choose(tr!("settings-screen"), is_full, &screens) {
        chosen.full_screen = full;
        scene.platform.set_full_screen(&ctx, full);
    }
    let motions = [
        (false, tr!("settings-moving")),
        (true, tr!("settings-reduced")),
    ];
    if let Some(reduced) = rows.choose(
        tr!("settings-motion"),
        style::reduces_motion(&ctx),
        &motions,
    ) {
        chosen.reduced_motion = Some(reduced).filter(|_| reduced != scene.device.reduced_motion);
    }
    let sounds = [
        (false, tr!("settings-audible")),
        (true, tr!("settings-muted")),
    ];
    if let Some(muted) = rows.choose(tr!("settings-sound"), before.muted, &sounds) {
        chosen.muted = muted;
        Cue::Join.play(&ctx);
    }

    if chosen != before {
        *unsaved = scene.store.set_settings(chosen).err();
        ctx.request_repaint();
    }
    if let Some(failure) = unsaved {
        widgets::text(
            ui,
            tr!("settings-unsaved", failure = failure.to_string()),
            15.0,
            WARNING,
        );
    }
}

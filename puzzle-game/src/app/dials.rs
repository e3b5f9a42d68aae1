//! Numbers side by side, which are typed, or turned by the arrows or the mouse.

use std::ops::RangeInclusive;

use eframe::egui::{Align2, FontId, Key, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::keys::Press;
use super::paint::{EDGE, GOLD, MUTED, NIGHT, RED, TEXT};
use super::{widgets, words};

pub(super) struct Dial {
    name: String,
    /// Turning keeps within this, but typing may not.
    range: RangeInclusive<usize>,
    /// 0 is blank.
    value: usize,
}

impl Dial {
    pub(super) fn new(name: impl Into<String>, range: RangeInclusive<usize>, value: usize) -> Self {
        Self { name: name.into(), range, value }
    }

    fn digits(&self) -> u32 {
        self.range.end().ilog10() + 1
    }
}

pub(super) struct Dials<const N: usize> {
    dials: [Dial; N],
    active: usize,
    /// Whether the next digit follows the last, and does not replace the number.
    typing: bool,
}

impl<const N: usize> Dials<N> {
    pub(super) fn new(dials: [Dial; N]) -> Self {
        Self {
            dials,
            active: 0,
            typing: false,
        }
    }

    pub(super) fn values(&self) -> [usize; N] {
        self.dials.each_ref().map(|dial| dial.value)
    }

    pub(super) fn set(&mut self, values: [usize; N]) {
        for (dial, value) in self.dials.iter_mut().zip(values) {
            dial.value = value;
        }
    }

    pub(super) fn activate(&mut self, dial: usize) {
        (self.active, self.typing) = (dial, false);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, press: &mut Press, enabled: bool) {
        if enabled {
            self.take_keys(press);
        }
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 80.0), Sense::hover());
        for index in 0..N {
            let centre = area.lerp_inside(vec2((index as f32 + 0.5) / N as f32, 0.5));
            let face = 42.0 + 17.0 * self.dials[index].digits() as f32;
            let rect = Rect::from_center_size(centre, vec2(face + 84.0, 80.0));
            widgets::column(ui, rect, |ui| {
                ui.horizontal(|ui| self.show_dial(ui, index, face, enabled));
                ui.vertical_centered(|ui| widgets::text(ui, &self.dials[index].name, 15.0, MUTED));
            });
        }
    }

    fn take_keys(&mut self, press: &mut Press) {
        let dial = &mut self.dials[self.active];
        if let Some(digit) = press.take_digit() {
            let has_room = self.typing && dial.value < 10_usize.pow(dial.digits() - 1);
            dial.value = usize::from(digit) + if has_room { dial.value * 10 } else { 0 };
            self.typing = true;
        } else if press.take(&[Key::Backspace, Key::Delete]) {
            (dial.value, self.typing) = (dial.value / 10, true);
        } else if press.take(&[Key::ArrowUp, Key::W]) {
            self.nudge(self.active, 1);
        } else if press.take(&[Key::ArrowDown, Key::S]) {
            self.nudge(self.active, -1);
        } else if press.take(&[Key::ArrowLeft, Key::A]) {
            self.activate((self.active + N - 1) % N);
        } else if press.take(&[
            Key::Tab,
            Key::ArrowRight,
            Key::D,
            Key::Space,
            Key::X,
            Key::Comma,
        ]) {
            self.activate((self.active + 1) % N);
        }
    }

    fn nudge(&mut self, index: usize, by: isize) {
        let Dial { range, value, .. } = &mut self.dials[index];
        *value = value
            .saturating_add_signed(by)
            .clamp(*range.start(), *range.end());
        self.activate(index);
    }

    fn show_dial(&mut self, ui: &mut Ui, index: usize, face_width: f32, enabled: bool) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let (name, value) = (self.dials[index].name.clone(), self.dials[index].value);
        let value = if value == 0 {
            "?".into()
        } else {
            value.to_string()
        };
        let parts = [
            ("-", format!("Fewer {name}"), 38.0, -1),
            (&*value, words::capitalised(name), face_width, 0),
            ("+", format!("More {name}"), 38.0, 1),
        ];
        for (face, label, width, by) in parts {
            let response = widgets::clickable(ui, vec2(width, 54.0), &label, enabled);
            let edge = if by == 0 && self.active == index && enabled {
                Stroke::new(3.0, RED)
            } else {
                Stroke::new(1.0, if response.hovered() { GOLD } else { EDGE })
            };
            ui.painter()
                .rect(response.rect, 6, NIGHT, edge, StrokeKind::Inside);
            let colour = if by == 0 { TEXT } else { GOLD };
            ui.painter().text(
                response.rect.center(),
                Align2::CENTER_CENTER,
                face,
                FontId::monospace(28.0),
                colour,
            );
            match by {
                _ if !(response.clicked() && enabled) => {}
                0 => self.activate(index),
                _ => self.nudge(index, by),
            }
        }
    }
}

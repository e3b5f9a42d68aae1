//! Buttons, which show their keys where there are keys.

use eframe::egui::{Align, FontId, Key, Role, Ui, WidgetInfo, pos2, text::LayoutJob, vec2};

use super::form::{FINGER, Form};
use super::style::{GOLD, INK, RAISED, TEXT};
use super::{clickable, key_cap};
use crate::app::input::keys::Press;

/// A label that does not fit shrinks to this, and then takes a second line.
const SMALLEST_LABEL: f32 = 14.0;

pub(crate) struct Button<'a> {
    label: &'a str,
    keys: &'a [Key],
    caps: usize,
    enabled: bool,
    primary: bool,
    /// Whether it is on, if it is a switch or one of a choice.
    chosen: Option<bool>,
    width: Option<f32>,
    small: bool,
}

impl<'a> Button<'a> {
    /// It shows the first of its keys.
    pub(crate) fn new(label: &'a str, keys: &'a [Key]) -> Self {
        Self {
            label,
            keys,
            caps: 1,
            enabled: true,
            primary: false,
            chosen: None,
            width: None,
            small: false,
        }
    }

    pub(crate) fn two_caps(self) -> Self {
        Self { caps: 2, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn primary(self) -> Self {
        self.highlighted(true)
    }

    pub(crate) fn highlighted(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// A switch, or one of a choice. A screen reader says whether it is on.
    pub(crate) fn lit(self, on: bool) -> Self {
        Self {
            chosen: Some(on),
            ..self.highlighted(on)
        }
    }

    /// A small button of a fixed width, for a side panel.
    pub(crate) fn width(self, width: f32) -> Self {
        Self {
            small: true,
            ..self.wide(width)
        }
    }

    /// A full-size button of a fixed width.
    pub(crate) fn wide(self, width: f32) -> Self {
        Self {
            width: Some(width),
            ..self
        }
    }

    /// Shares the width among these buttons, and returns the index of one that was pressed.
    pub(crate) fn row(
        ui: &mut Ui,
        press: &mut Press,
        buttons: impl IntoIterator<Item = Self>,
    ) -> Option<usize> {
        let buttons: Vec<Self> = buttons.into_iter().collect();
        let gap = ui.spacing().item_spacing.x;
        let width = Some(((ui.available_width() + gap) / buttons.len() as f32 - gap).floor());
        let mut pressed = None;
        ui.horizontal(|ui| {
            for (index, button) in buttons.into_iter().enumerate() {
                if (Self { width, ..button }).show(ui, press) {
                    pressed = Some(index);
                }
            }
        });
        pressed
    }

    pub(crate) fn show(self, ui: &mut Ui, press: &mut Press) -> bool {
        let form = Form::of(ui.ctx());
        let (height, size, margin) = match (form.compact, self.small) {
            (false, false) => (38.0, 17.0, 10.0),
            (false, true) => (27.0, 14.0, 4.0),
            (true, false) => (FINGER, 17.0, 10.0),
            (true, true) => (FINGER, 15.0, 4.0),
        };
        let lit = self.primary && self.enabled;
        let colour = if lit { INK } else { TEXT };
        let mut measure = ui.painter().clone();
        measure.set_invisible();
        let natural = measure.layout_no_wrap(self.label.into(), FontId::proportional(size), colour);
        let natural = natural.size().x;
        let mut keys = &self.keys[..self.caps.min(self.keys.len())];
        let cap_width = |&key| key_cap(&measure, pos2(0.0, 0.0), key, GOLD) + 2.0;
        let mut caps: f32 = keys.iter().map(cap_width).sum();
        let cramped = |width| natural + caps + margin + 8.0 > width;
        if form.touch || form.compact && self.width.is_some_and(cramped) {
            (keys, caps) = (&[], 0.0);
        }
        let width = self.width.unwrap_or(natural + caps + margin * 2.0 + 8.0);
        let width = width.max(if form.compact { FINGER } else { 0.0 });
        let centred = form.compact && keys.is_empty();
        let room = width - caps - if centred { 8.0 } else { margin + 7.0 };

        let response = clickable(ui, vec2(width, height), self.label, self.enabled);
        if let Some(on) = self.chosen {
            response
                .widget_info(|| WidgetInfo::selected(Role::Button, self.enabled, on, self.label));
        }
        let smallest = SMALLEST_LABEL.min(size - 1.5);
        let size = ((size * room / natural * 2.0).floor() / 2.0).clamp(smallest, size);
        let mut label =
            LayoutJob::simple(self.label.into(), FontId::proportional(size), colour, room);
        label.wrap.max_rows = if height > 2.0 * size { 2 } else { 1 };
        label.halign = if centred { Align::Center } else { Align::Min };
        let galley = measure.layout_job(label);

        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if self.enabled { 1.0 } else { 0.4 });
        let fill = if lit { GOLD } else { RAISED };
        let glow = if response.hovered() && self.enabled {
            0.18
        } else {
            0.0
        };
        painter.rect_filled(response.rect, 5, fill.lerp_to_gamma(TEXT, glow));
        let mut pen = response.rect.left_center() + vec2(margin, 0.0);
        for &key in keys {
            pen.x += key_cap(&painter, pen, key, GOLD) + 2.0;
        }
        pen.x = if centred {
            response.rect.center().x
        } else {
            pen.x + 4.0
        };
        painter.galley(pen - vec2(0.0, galley.size().y / 2.0), galley, colour);
        (response.clicked() || press.take(self.keys)) && self.enabled
    }
}

//! Numbers side by side, which are typed, turned, or tapped in on a keypad.

use std::ops::RangeInclusive;

use eframe::egui::{Align2, FontId, Key, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::form::{FINGER, Form};
use super::keypad;
use super::style::{EDGE, GOLD, MUTED, NIGHT, RED, TEXT};
use crate::app::input::keys::Press;
use crate::app::text::{tr, words};
use crate::app::widgets;

const GAP: f32 = 4.0;
const FACE_HEIGHT: f32 = 56.0;
/// The least room that the dials take in a compact window, with their keypad.
pub(crate) const WITH_KEYPAD: Vec2 =
    vec2(6.0 * FINGER + 5.0 * GAP, FACE_HEIGHT + 2.0 * (FINGER + GAP));

pub(crate) struct Dial {
    name: String,
    /// Turning keeps within this, but typing may not.
    range: RangeInclusive<usize>,
    /// 0 is blank.
    value: usize,
}

impl Dial {
    pub(crate) fn new(name: impl Into<String>, range: RangeInclusive<usize>, value: usize) -> Self {
        let name = name.into();
        Self { name, range, value }
    }

    fn digits(&self) -> u32 {
        self.range.end().ilog10() + 1
    }

    fn reading(&self) -> String {
        tr!(
            "dial-reading",
            name = words::capitalised(&self.name),
            value = self.value
        )
    }
}

pub(crate) struct Dials<const N: usize> {
    dials: [Dial; N],
    active: usize,
    /// Whether the next digit follows the last, and does not replace the number.
    typing: bool,
}

impl<const N: usize> Dials<N> {
    pub(crate) fn new(dials: [Dial; N]) -> Self {
        Self {
            dials,
            active: 0,
            typing: false,
        }
    }

    pub(crate) fn values(&self) -> [usize; N] {
        self.dials.each_ref().map(|dial| dial.value)
    }

    pub(crate) fn set(&mut self, values: [usize; N]) {
        for (dial, value) in self.dials.iter_mut().zip(values) {
            dial.value = value;
        }
    }

    pub(crate) fn activate(&mut self, dial: usize) {
        (self.active, self.typing) = (dial % N, false);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, press: &mut Press, enabled: bool) {
        if enabled {
            self.take_keys(press);
            widgets::announce(
                ui,
                &tr!("dial-active", reading = self.dials[self.active].reading()),
            );
        }
        let has_keypad = Form::of(ui.ctx()).compact;
        let height = if has_keypad { WITH_KEYPAD.y } else { 80.0 };
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        for index in 0..N {
            let place = column(area.with_max_y(area.top() + FACE_HEIGHT), index, N);
            if has_keypad {
                self.face(ui, index, place, enabled);
            } else {
                self.wheel(ui, index, place, enabled);
            }
        }
        if has_keypad {
            self.keypad(ui, area.with_min_y(area.top() + FACE_HEIGHT + GAP), enabled);
        }
    }

    fn take_keys(&mut self, press: &mut Press) {
        use Key::{
            A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Comma, D, Delete, S, Space,
            Tab, W, X,
        };
        if let Some(digit) = press.take_digit() {
            self.type_digit(digit.into());
        } else if press.take(&[Backspace, Delete]) {
            self.rub_out();
        } else if press.take(&[ArrowUp, W]) {
            self.nudge(self.active, 1);
        } else if press.take(&[ArrowDown, S]) {
            self.nudge(self.active, -1);
        } else if press.take(&[ArrowLeft, A]) {
            self.activate(self.active + N - 1);
        } else if press.take(&[Tab, ArrowRight, D, Space, X, Comma]) {
            self.activate(self.active + 1);
        }
    }

    fn type_digit(&mut self, digit: usize) {
        let dial = &mut self.dials[self.active];
        let has_room = self.typing && dial.value < 10_usize.pow(dial.digits() - 1);
        dial.value = digit + if has_room { dial.value * 10 } else { 0 };
        self.typing = true;
    }

    fn rub_out(&mut self) {
        self.dials[self.active].value /= 10;
        self.typing = true;
    }

    fn nudge(&mut self, index: usize, by: isize) {
        let Dial { range, value, .. } = &mut self.dials[index];
        *value = value
            .saturating_add_signed(by)
            .clamp(*range.start(), *range.end());
        self.activate(index);
    }

    /// A face between a minus and a plus, over its name.
    fn wheel(&mut self, ui: &mut Ui, index: usize, place: Rect, enabled: bool) {
        let width = 42.0 + 17.0 * self.dials[index].digits() as f32;
        let face = Rect::from_center_size(place.center(), vec2(width, place.height()));
        self.face(ui, index, face, enabled);
        let name = self.dials[index].name.clone();
        let (under, font) = (
            face.center_bottom() + vec2(0.0, GAP),
            FontId::proportional(15.0),
        );
        ui.painter()
            .text(under, Align2::CENTER_TOP, &name, font, MUTED);
        for (sign, label, by) in [
            ("-", tr!("dial-fewer", name = &name), -1),
            ("+", tr!("dial-more", name = &name), 1),
        ] {
            let centre = face.center() + vec2(by as f32 * (width / 2.0 + GAP + 19.0), 0.0);
            let key = Rect::from_center_size(centre, vec2(38.0, face.height()));
            if text_key(ui, key, &label, sign, enabled) {
                self.nudge(index, by);
            }
        }
    }

    fn face(&mut self, ui: &mut Ui, index: usize, rect: Rect, enabled: bool) {
        let dial = &self.dials[index];
        let response = widgets::column(ui, rect, |ui| {
            widgets::clickable(ui, rect.size(), &dial.reading(), enabled)
        });
        let edge = if self.active == index && enabled {
            Stroke::new(3.0, RED)
        } else {
            Stroke::new(1.0, if response.hovered() { GOLD } else { EDGE })
        };
        let (painter, mut middle) = (ui.painter(), rect.center());
        painter.rect(rect, 6, NIGHT, edge, StrokeKind::Inside);
        if Form::of(ui.ctx()).compact {
            let (foot, font) = (
                rect.center_bottom() - vec2(0.0, 5.0),
                FontId::proportional(13.5),
            );
            painter.text(foot, Align2::CENTER_BOTTOM, &dial.name, font, MUTED);
            middle.y -= 8.0;
        }
        let value = match dial.value {
            0 => "?".into(),
            value => value.to_string(),
        };
        painter.text(
            middle,
            Align2::CENTER_CENTER,
            value,
            FontId::monospace(28.0),
            TEXT,
        );
        if response.clicked() && enabled {
            self.activate(index);
        }
    }

    fn keypad(&mut self, ui: &mut Ui, area: Rect, enabled: bool) {
        let place = |row: usize, along: usize| {
            let top = area.top() + row as f32 * (FINGER + GAP);
            column(area, along, 6)
                .with_min_y(top)
                .with_max_y(top + FINGER)
        };
        for (index, digit) in (1..10).chain([0]).enumerate() {
            let label = digit.to_string();
            if text_key(ui, place(index / 5, index % 5), &label, &label, enabled) {
                self.type_digit(digit);
            }
        }
        if keypad::key(ui, place(0, 5), &tr!("dial-rub-out"), enabled, draw_rubber) {
            self.rub_out();
        }
        let arrow = |painter: &_, centre| keypad::arrow(painter, centre, Vec2::RIGHT);
        if keypad::key(ui, place(1, 5), &tr!("dial-next"), enabled && N > 1, arrow) {
            self.activate(self.active + 1);
        }
    }
}

/// One of `count` equal columns.
fn column(area: Rect, index: usize, count: usize) -> Rect {
    let pitch = (area.width() + GAP) / count as f32;
    let left = area.left() + index as f32 * pitch;
    area.with_min_x(left).with_max_x(left + pitch - GAP)
}

fn text_key(ui: &mut Ui, rect: Rect, label: &str, face: &str, enabled: bool) -> bool {
    keypad::key(ui, rect, label, enabled, |painter, centre| {
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            face,
            FontId::monospace(24.0),
            GOLD,
        );
    })
}

fn draw_rubber(painter: &Painter, centre: eframe::egui::Pos2) {
    let corners = [
        [-13.0, 0.0],
        [-6.0, -9.0],
        [12.0, -9.0],
        [12.0, 9.0],
        [-6.0, 9.0],
    ];
    let outline = corners.map(|corner| centre + Vec2::from(corner)).to_vec();
    painter.add(eframe::egui::Shape::closed_line(outline, keypad::PEN));
    keypad::cross(painter, centre + vec2(2.5, 0.0), 3.5);
}

//! What the rooms need in order to be played by finger.

use eframe::egui::{Event, Painter, Pos2, Rect, Stroke, Ui, Vec2};

use super::style::{RAISED, TEXT};
use crate::app::widgets;

/// Whether a finger, and not a mouse, is the pointer in this frame.
pub(crate) fn is_finger(ui: &Ui) -> bool {
    let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
    ui.input(|input| input.any_touches() || input.events.iter().any(is_touch))
}

/// One finger of a pinch is also reported as the pointer, and must not drag or tap anything.
#[derive(Default)]
pub(crate) struct Pinch(bool);

impl Pinch {
    /// From when a second finger lands until the last is lifted. Ask once a frame.
    pub(crate) fn lasts(&mut self, ui: &Ui) -> bool {
        let (is_pinch, is_down) = ui.input(|it| (it.multi_touch().is_some(), it.any_touches()));
        if is_down {
            // A finger that rests sends no events.
            ui.request_repaint();
        }
        let lasts = self.0 || is_pinch;
        self.0 = lasts && is_down;
        lasts
    }
}

/// A key with a painted face. Returns whether it was pressed.
pub(crate) fn key(
    ui: &mut Ui,
    rect: Rect,
    label: &str,
    enabled: bool,
    face: impl FnOnce(&Painter, Pos2),
) -> bool {
    let response = widgets::column(ui, rect, |ui| {
        widgets::clickable(ui, rect.size(), label, enabled)
    });
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(if enabled { 1.0 } else { 0.4 });
    let glow = if response.hovered() { 0.18 } else { 0.0 };
    painter.rect_filled(rect, 5, RAISED.lerp_to_gamma(TEXT, glow));
    face(&painter, rect.center());
    response.clicked() && enabled
}

/// The pen of a key's face.
pub(crate) const PEN: Stroke = Stroke {
    width: 2.0,
    color: TEXT,
};

pub(crate) fn arrow(painter: &Painter, centre: Pos2, way: Vec2) {
    let way = way.normalized() * 9.0;
    let (tip, barb) = (centre + way, way.rot90() * 0.7);
    painter.line_segment([centre - way, tip], PEN);
    let back = tip - way * 0.7;
    painter.line(vec![back - barb, tip, back + barb], PEN);
}

pub(crate) fn cross(painter: &Painter, centre: Pos2, reach: f32) {
    for arm in [Vec2::splat(reach), Vec2::splat(reach).rot90()] {
        painter.line_segment([centre - arm, centre + arm], PEN);
    }
}

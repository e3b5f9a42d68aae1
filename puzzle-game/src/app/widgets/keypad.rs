//! Square keys with a painted face, for keypads, pads of arrows and menus.

use eframe::egui::{Painter, Pos2, Rect, Stroke, Ui, Vec2};

use super::style::{RAISED, TEXT};
use crate::app::widgets;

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

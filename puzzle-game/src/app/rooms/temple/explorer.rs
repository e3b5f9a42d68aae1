//! The explorer.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::app::widgets::style::{self, FLAME, INK, TEXT};

/// A small figure in a wide hat, holding a lantern. `size` is the tile that it fills.
pub(super) fn draw(painter: &Painter, centre: Pos2, size: f32) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * size / 100.0;
    let edge = Stroke::new(size / 50.0, INK);
    let part = |from: Pos2, to: Pos2, round: f32, colour: Color32| {
        painter.rect(
            Rect::from_two_pos(from, to),
            round * size / 100.0,
            colour,
            edge,
            StrokeKind::Outside,
        );
    };
    let oval = |centre: Pos2, radius: Vec2, colour: Color32| {
        painter.add(Shape::ellipse_filled(centre, radius * size / 100.0, colour));
    };
    let (coat, leather, skin) = (
        Color32::from_rgb(24, 128, 132),
        Color32::from_rgb(120, 68, 34),
        Color32::from_rgb(226, 164, 116),
    );
    oval(
        at(0.0, 38.0),
        vec2(26.0, 7.0),
        Color32::from_black_alpha(90),
    );
    part(at(-12.0, 20.0), at(-3.0, 38.0), 3.0, leather);
    part(at(3.0, 20.0), at(12.0, 38.0), 3.0, leather);
    part(at(-23.0, -1.0), at(-14.0, 19.0), 5.0, coat);
    part(at(12.0, -1.0), at(29.0, 7.0), 5.0, coat);
    part(at(-15.0, -5.0), at(15.0, 25.0), 7.0, coat);
    painter.line_segment([at(11.0, -3.0), at(-13.0, 21.0)], (size / 24.0, leather));
    part(
        at(-10.0, -7.0),
        at(10.0, -1.0),
        3.0,
        Color32::from_rgb(214, 58, 44),
    );
    painter.circle(at(0.0, -18.0), size * 0.135, skin, edge);
    oval(at(-5.0, -15.0), vec2(1.9, 2.4), INK);
    oval(at(5.0, -15.0), vec2(1.9, 2.4), INK);
    part(at(-13.0, -42.0), at(13.0, -26.0), 8.0, TEXT);
    painter.line_segment([at(-13.0, -30.0), at(13.0, -30.0)], (size / 22.0, leather));
    part(at(-24.0, -27.0), at(24.0, -23.0), 3.0, TEXT);
    style::glow(painter, at(31.0, 16.0), size * 0.34, FLAME);
    part(
        at(26.0, 9.0),
        at(36.0, 23.0),
        3.0,
        Color32::from_rgb(255, 240, 170),
    );
    painter.circle(at(31.0, 4.0), size * 0.04, skin, edge);
}

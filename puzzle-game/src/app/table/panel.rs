//! The side panel: the lid's picture, the minimap, the progress and the buttons.

use eframe::egui::{Key, Mesh, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::arrange::Order;
use super::camera::{self, Camera};
use super::desk::{Desk, table};
use super::stage::{self, FELT};
use super::stock::Stock;
use crate::app::keys::Press;
use crate::app::paint::{EDGE, GOLD, NIGHT, TEXT};
use crate::app::round::Round;
use crate::app::widgets::Button;
use crate::app::{side, words};
use crate::{Table, Turning};

/// The height of the figures, of the bar over them, and of a row of buttons.
const FIGURES: f32 = 62.0;
const ROW: f32 = 31.0;

/// Returns whether the mouse is on the lid's picture. `extent` holds all the pieces.
pub(super) fn show(
    ui: &mut Ui,
    press: &mut Press,
    desk: &mut Desk,
    round: &mut Round,
    stock: &Stock,
    extent: Rect,
) -> bool {
    let turns = table(round).turning() != Turning::Upright;
    let rows = if turns { 5.0 } else { 4.0 };
    let size = vec2(
        ui.available_width(),
        ((ui.available_height() - FIGURES - rows * ROW) / 2.0 - 6.0).max(20.0),
    );
    let (area, lid) = ui.allocate_exact_size(size, Sense::hover());
    let picture = stage::lid(ui.painter(), stock, area.shrink(2.0));
    minimap(ui, size, desk, table(round), stock, extent);

    let (done, needed) = (table(round).progress(), table(round).size().pieces() - 1);
    let (track, _) = ui.allocate_exact_size(vec2(size.x, 6.0), Sense::hover());
    ui.painter().rect_filled(track, 3, NIGHT);
    let share = done as f32 / needed as f32;
    ui.painter().rect_filled(
        track.with_max_x(track.left() + track.width() * share),
        3,
        GOLD,
    );
    let joins = format!(
        "{}/{}",
        words::grouped(done as u64),
        words::grouped(needed as u64)
    );
    side::figures(ui, round, ("joins", joins));

    let open = !table(round).is_solved();
    let button = |label, keys| Button::new(label, keys).enabled(open);
    let switch = |on, label, keys| match on {
        true => button(label, keys).primary(),
        false => button(label, keys),
    };
    let [closer, farther] = side::pair(
        ui,
        press,
        [
            button("Zoom in", &[Key::Plus, Key::Equals]),
            button("Zoom out", &[Key::Minus]),
        ],
    );
    let [fit, peek] = side::pair(
        ui,
        press,
        [
            button("Show all", &[Key::F]),
            switch(desk.peeking, "Peek", &[Key::P]),
        ],
    );
    let [border, guide] = side::pair(
        ui,
        press,
        [
            switch(desk.border_only, "Border only", &[Key::B]),
            switch(desk.guide, "Guide picture", &[Key::G]),
        ],
    );
    let [spread, sort] = side::pair(
        ui,
        press,
        [
            button("Spread out", &[Key::M]),
            button("Sort by colour", &[Key::C]),
        ],
    );
    desk.peeking ^= peek;
    desk.border_only ^= border;
    desk.guide ^= guide;
    if closer || farther {
        let fixed = if desk.by_keys {
            desk.cursor
        } else {
            desk.camera.centre
        };
        desk.camera
            .zoom_by(if closer { 1.5 } else { 1.0 / 1.5 }, fixed, extent);
    } else if fit {
        desk.camera = Camera::showing(extent, desk.camera.stage);
    } else if spread {
        desk.spread(round, stock, Order::AsTheyLie);
    } else if sort {
        desk.spread(round, stock, Order::ByColour);
    }
    if turns {
        let [left, right] = side::pair(
            ui,
            press,
            [
                button("Anticlockwise", &[Key::Q]),
                button("Clockwise", &[Key::E]),
            ],
        );
        if left || right {
            desk.turn(round, stock, if left { 3 } else { 1 });
        }
    }
    lid.hover_pos().is_some_and(|point| picture.contains(point))
}

/// The whole table, with a frame around the part in view. A click or a drag moves the view.
fn minimap(ui: &mut Ui, size: Vec2, desk: &mut Desk, table: &Table, stock: &Stock, extent: Rect) {
    let (area, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Minimap"));
    let map = Camera::showing(extent, area.shrink(3.0));
    if let Some(point) = response.interact_pointer_pos() {
        desk.camera.centre = map.on_table(area.clamp(point));
    }
    let painter = ui.painter().with_clip_rect(area);
    painter.rect(
        area,
        4,
        FELT.gamma_multiply(0.8),
        Stroke::new(1.0, EDGE),
        StrokeKind::Inside,
    );
    let frame = map.rect_on_screen(stock.frame);
    painter.rect_stroke(
        frame,
        0,
        (1.0, GOLD.gamma_multiply(0.35)),
        StrokeKind::Outside,
    );
    let mut dots = Mesh::default();
    for piece in table.pieces().filter(|&piece| !desk.hides(table, piece)) {
        if let Some(spot) = table.spot(piece) {
            let centre = map.on_screen(camera::place(spot));
            let dot = Rect::from_center_size(centre, Vec2::splat(map.zoom.max(1.2)));
            dots.add_colored_rect(dot, stock.colour(piece));
        }
    }
    painter.add(dots);
    let view = map
        .rect_on_screen(desk.camera.view())
        .intersect(area.shrink(1.0));
    painter.rect_stroke(view, 1, (1.5, TEXT), StrokeKind::Inside);
}

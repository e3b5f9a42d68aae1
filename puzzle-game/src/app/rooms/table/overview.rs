//! The lid's picture and the minimap.

use eframe::egui::{Mesh, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

use super::atlas::Atlas;
use super::camera::{self, Camera};
use super::stage::{self, FELT};
use super::state::ViewState;
use crate::Table;
use crate::app::rooms::panel::Cut;
use crate::app::text::tr;
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{EDGE, GOLD, TEXT};

/// Returns whether the mouse is on the lid's picture. `extent` holds all the pieces.
pub(super) fn show(
    ui: &Ui,
    mut area: Rect,
    state: &mut ViewState,
    table: &Table,
    atlas: &Atlas,
    extent: Rect,
) -> bool {
    let lid = match area.aspect_ratio() > 1.35 {
        true => area.cut_left(area.width() / 2.0 - 3.0),
        false => area.cut_top(area.height() / 2.0 - 3.0),
    };
    minimap(ui, area, state, table, atlas, extent);
    let picture = stage::lid(ui.painter(), atlas, lid.shrink(2.0));
    let response = ui.interact(picture, ui.scope_id().with("lid"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("room-picture")));
    state.peeking ^= response.clicked();
    response.hovered() && !Form::of(ui.ctx()).touch
}

/// The whole table, with a frame around the part in view. A click or a drag moves the view.
fn minimap(ui: &Ui, area: Rect, state: &mut ViewState, table: &Table, atlas: &Atlas, extent: Rect) {
    let response = ui.interact(
        area,
        ui.scope_id().with("minimap"),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("table-minimap")));
    let map = Camera::showing(extent, area.shrink(3.0));
    if let Some(point) = response.interact_pointer_pos() {
        state.camera.centre = map.on_table(area.clamp(point));
    }
    let painter = ui.painter().with_clip_rect(area);
    painter.rect(
        area,
        4,
        FELT.gamma_multiply(0.8),
        Stroke::new(1.0, EDGE),
        StrokeKind::Inside,
    );
    let frame = map.rect_on_screen(atlas.frame);
    painter.rect_stroke(
        frame,
        0,
        (1.0, GOLD.gamma_multiply(0.35)),
        StrokeKind::Outside,
    );
    let mut dots = Mesh::default();
    for piece in table.pieces().filter(|&piece| !state.hides(table, piece)) {
        if let Some(spot) = table.spot(piece) {
            let centre = map.on_screen(camera::place(spot));
            let dot = Rect::from_center_size(centre, Vec2::splat(map.zoom.max(1.2)));
            dots.add_colored_rect(dot, atlas.colour(piece));
        }
    }
    painter.add(dots);
    let view = map
        .rect_on_screen(state.camera.view())
        .intersect(area.shrink(1.0));
    painter.rect_stroke(view, 1, (1.5, TEXT), StrokeKind::Inside);
}

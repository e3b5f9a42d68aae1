//! The table in words: advice, and its pieces for a screen reader.

use eframe::egui::{Rect, Ui, Vec2};

use super::desk::{Desk, table};
use super::stock::Stock;
use crate::app::side::{self, Prose};
use crate::app::{form::Form, paint::MUTED, round::Round, tr, widgets};
use crate::{Piece, Table, Turning};

/// Nobody would listen to more.
const MOST_DESCRIBED: usize = 150;

/// The latest message, or else what can be done.
pub(super) fn advise(ui: &mut Ui, desk: &Desk, round: &Round, area: Rect) {
    let (touch, turns) = (
        Form::of(ui.ctx()).touch,
        table(round).turning() != Turning::Upright,
    );
    let advice = match (&desk.hand, desk.box_corner, desk.selection.len()) {
        _ if desk.peeking && touch => tr!("table-peeking-touch"),
        _ if desk.peeking => tr!("table-peeking"),
        (Some(_), ..) if desk.by_keys => tr!("table-holding-keys"),
        (Some(_), ..) => tr!("table-holding"),
        (_, Some(_), _) if desk.by_keys => tr!("table-boxing-keys"),
        (.., count @ 1..) if touch => tr!("table-selected-touch", count = count),
        (.., count @ 1..) => tr!("table-selected", count = count),
        _ if desk.selecting => tr!("table-selecting"),
        _ if touch && turns => tr!("table-advice-turning"),
        _ if touch => tr!("table-advice-touch"),
        _ if desk.by_keys => tr!("table-advice-keys"),
        _ => tr!("table-advice"),
    };
    side::message(ui, round, area, Prose::new(advice, 15, MUTED));
}

/// Names the groups in view, and says what is at the keys' cursor.
pub(super) fn describe(ui: &Ui, desk: &Desk, table: &Table, stock: &Stock) {
    let (camera, shown) = (&desk.camera, desk.shown(table));
    let in_view = shown
        .iter()
        .filter(|(_, place)| camera.view().contains(*place));
    for (index, &(piece, place)) in in_view.take(MOST_DESCRIBED).enumerate() {
        let rect = Rect::from_center_size(camera.on_screen(place), Vec2::splat(camera.zoom));
        let name = tr!(
            "table-lying",
            number = index + 1,
            piece = name(table, piece)
        );
        widgets::describe(ui, rect, &name);
    }
    if desk.by_keys {
        let piece = desk
            .pointed_at(table, stock)
            .map(|piece| name(table, piece));
        let (row, column) = (desk.cursor.y.floor() + 1.0, desk.cursor.x.floor() + 1.0);
        let piece = piece.unwrap_or(tr!("table-cloth"));
        widgets::announce(
            ui,
            &tr!("table-cursor", row = row, column = column, piece = piece),
        );
    }
}

/// No more than the eye could tell from its shape.
pub(super) fn name(table: &Table, piece: Piece) -> String {
    match table.group(piece).count() {
        1 if table.is_border(piece) => tr!("table-border-piece"),
        1 => tr!("table-inside-piece"),
        count => tr!("table-group", count = count),
    }
}

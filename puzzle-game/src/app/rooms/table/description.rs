//! The table in words: advice, and its pieces for a screen reader.

use eframe::egui::{Rect, Ui, Vec2};

use super::atlas::Atlas;
use super::state::{ViewState, table};
use crate::app::rooms::panel;
use crate::app::rooms::round::Round;
use crate::app::text::tr;
use crate::app::widgets::form::Form;
use crate::app::widgets::style::MUTED;
use crate::app::widgets::{self, Prose};
use crate::{Piece, Table, Turning};

/// Nobody would listen to more.
const MOST_DESCRIBED: usize = 150;

/// The latest message, or else what can be done.
pub(super) fn advise(ui: &mut Ui, state: &ViewState, round: &Round, area: Rect) {
    let (touch, turns) = (
        Form::of(ui.ctx()).touch,
        table(round).turning() != Turning::Upright,
    );
    let advice = match (&state.hand, state.box_corner, state.selection.len()) {
        _ if state.peeking && touch => tr!("table-peeking-touch"),
        _ if state.peeking => tr!("table-peeking"),
        (Some(_), ..) if state.by_keys => tr!("table-holding-keys"),
        (Some(_), ..) => tr!("table-holding"),
        (_, Some(_), _) if state.by_keys => tr!("table-boxing-keys"),
        (.., count @ 1..) if touch => tr!("table-selected-touch", count = count),
        (.., count @ 1..) => tr!("table-selected", count = count),
        _ if !state.hinted.is_empty() => tr!("table-hint"),
        _ if state.selecting => tr!("table-selecting"),
        _ if touch && turns => tr!("table-advice-turning"),
        _ if touch => tr!("table-advice-touch"),
        _ if state.by_keys => tr!("table-advice-keys"),
        _ => tr!("table-advice"),
    };
    panel::message(ui, round, area, Prose::new(advice, 15, MUTED));
}

/// Names the groups in view, and says what is at the keys' cursor.
pub(super) fn describe(ui: &Ui, state: &ViewState, table: &Table, atlas: &Atlas) {
    let (camera, mut shown) = (&state.camera, state.shown(table));
    // In reading order, since the order of the pile is that of the finished picture.
    shown.sort_by(|(_, a), (_, b)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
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
    if state.by_keys {
        let piece = state
            .pointed_at(table, atlas)
            .map(|piece| name(table, piece));
        let (row, column) = (state.cursor.y.floor() + 1.0, state.cursor.x.floor() + 1.0);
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

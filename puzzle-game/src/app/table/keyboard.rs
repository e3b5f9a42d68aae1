//! The keys that have no button.

use eframe::egui::{Key, Pos2, Vec2};

use super::desk::{Desk, table};
use super::stock::Stock;
use crate::Table;
use crate::app::keys::{self, Press};
use crate::app::{round::Round, tr};

/// Twice the reach of a snap, so steps alone bring any piece to its place.
const STEP: f32 = 0.5;
const WAYS: [(&[Key], Vec2); 4] = [
    (&[Key::ArrowUp, Key::W], Vec2::UP),
    (&[Key::ArrowDown, Key::S], Vec2::DOWN),
    (&[Key::ArrowLeft, Key::A], Vec2::LEFT),
    (&[Key::ArrowRight, Key::D], Vec2::RIGHT),
];

pub(super) fn read(press: &mut Press, desk: &mut Desk, round: &mut Round, stock: &Stock) {
    let shift = press.is_shifted();
    if let Some(&(_, way)) = WAYS.iter().find(|(keys, _)| press.take(keys)) {
        let stride = (desk.camera.view().height() / 6.0).ceil();
        let from = desk.camera.view().clamp(desk.cursor);
        move_cursor(desk, from + way * if shift { stride } else { STEP });
    } else if press.take(&[Key::N]) {
        jump(desk, table(round), shift);
    } else if press.take(&[Key::Space]) {
        if desk.hand.is_some() {
            desk.put_down(round);
        } else if let Some(piece) = desk.pointed_at(table(round), stock) {
            desk.pick_up(table(round), piece);
        } else {
            desk.by_keys = true;
            round.say(tr!("table-no-piece"));
        }
    } else if press.take(&[Key::X]) && desk.hand.is_none() {
        select(desk, table(round), stock);
    } else if let Some(tray) =
        (0..Table::TRAYS).find(|tray| press.take(keys::digit_key(tray + 1).as_slice()))
    {
        desk.put_away(round, desk.targets(table(round), stock), tray);
    } else if press.take(&[Key::PageDown]) {
        (desk.open_tray, desk.slot) = ((desk.open_tray + 1) % Table::TRAYS, 0);
    } else if press.take(&[Key::PageUp]) {
        (desk.open_tray, desk.slot) = ((desk.open_tray + Table::TRAYS - 1) % Table::TRAYS, 0);
    } else if press.take(&[Key::Period]) {
        desk.slot += 1;
    } else if press.take(&[Key::Comma]) {
        desk.slot = desk.slot.saturating_sub(1);
    } else if press.is(Key::Escape) && desk.cancel() {
        press.take(&[Key::Escape]);
    }
}

fn move_cursor(desk: &mut Desk, to: Pos2) {
    (desk.cursor, desk.by_keys, desk.peeking) = (to, true, false);
    desk.camera.follow(to);
}

/// To the next group in reading order, or to the one before.
fn jump(desk: &mut Desk, table: &Table, backwards: bool) {
    let sign = if backwards { -1 } else { 1 };
    let order =
        |place: Pos2| [place.y, place.x].map(|length| sign * (length * 100.0).round() as i32);
    let places = desk.shown(table).into_iter().map(|(_, place)| place);
    let next = places.min_by_key(|&place| (order(place) <= order(desk.cursor), order(place)));
    move_cursor(desk, next.unwrap_or(desk.cursor));
}

/// Ends a box, or else selects the piece at the cursor, or else starts a box.
fn select(desk: &mut Desk, table: &Table, stock: &Stock) {
    match desk.pointed_at(table, stock) {
        _ if desk.box_corner.is_some() => desk.close_box(table),
        Some(piece) => desk.toggle(table, piece),
        None => (desk.box_corner, desk.by_keys) = (Some(desk.cursor), true),
    }
}

//! The keys that have no button.

use eframe::egui::{Key, Pos2, Vec2};

use super::atlas::Atlas;
use super::state::{Aim, ViewState, table};
use crate::Table;
use crate::app::input::keys::{self, Press};
use crate::app::rooms::round::Round;
use crate::app::text::tr;

/// Twice the reach of a snap, so steps alone bring any piece to its place.
const STEP: f32 = 0.5;
const WAYS: [(&[Key], Vec2); 4] = [
    (&[Key::ArrowUp, Key::W], Vec2::UP),
    (&[Key::ArrowDown, Key::S], Vec2::DOWN),
    (&[Key::ArrowLeft, Key::A], Vec2::LEFT),
    (&[Key::ArrowRight, Key::D], Vec2::RIGHT),
];

pub(super) fn read(press: &mut Press, state: &mut ViewState, round: &mut Round, atlas: &Atlas) {
    let shift = press.is_shifted();
    if let Some(&(_, way)) = WAYS.iter().find(|(keys, _)| press.take(keys)) {
        let stride = (state.camera.view().height() / 6.0).ceil();
        let from = state.camera.view().clamp(state.cursor);
        move_cursor(state, from + way * if shift { stride } else { STEP });
    } else if press.take(&[Key::N]) {
        jump(state, table(round), shift);
    } else if press.take(&[Key::Space]) {
        if state.hand.is_some() {
            state.put_down(round);
        } else if let Some(piece) = state.pointed_at(table(round), atlas) {
            state.pick_up(table(round), piece);
        } else {
            (state.by_keys, state.aim) = (true, Aim::Table);
            round.say(tr!("table-no-piece"));
        }
    } else if press.take(&[Key::X]) && state.hand.is_none() {
        select(state, table(round), atlas);
    } else if let Some(tray) =
        (0..Table::TRAYS).find(|tray| press.take(keys::digit_key(tray + 1).as_slice()))
    {
        state.put_away(round, state.targets(table(round), atlas), tray);
    } else if press.take(&[Key::PageDown]) {
        (state.open_tray, state.slot) = ((state.open_tray + 1) % Table::TRAYS, 0);
    } else if press.take(&[Key::PageUp]) {
        (state.open_tray, state.slot) = ((state.open_tray + Table::TRAYS - 1) % Table::TRAYS, 0);
    } else if press.take(&[Key::Period]) {
        state.slot += 1;
    } else if press.take(&[Key::Comma]) {
        state.slot = state.slot.saturating_sub(1);
    } else if press.is(Key::Escape) && state.cancel() {
        press.take(&[Key::Escape]);
    }
}

fn move_cursor(state: &mut ViewState, to: Pos2) {
    (state.cursor, state.by_keys, state.peeking) = (to, true, false);
    state.aim = Aim::Table;
    state.camera.follow(to);
}

/// To the next group in reading order, or to the one before.
fn jump(state: &mut ViewState, table: &Table, backwards: bool) {
    let sign = if backwards { -1 } else { 1 };
    let order =
        |place: Pos2| [place.y, place.x].map(|length| sign * (length * 100.0).round() as i32);
    let places = state.shown(table).into_iter().map(|(_, place)| place);
    let next = places.min_by_key(|&place| (order(place) <= order(state.cursor), order(place)));
    move_cursor(state, next.unwrap_or(state.cursor));
}

/// Ends a box, or else selects the piece at the cursor, or else starts a box.
fn select(state: &mut ViewState, table: &Table, atlas: &Atlas) {
    match state.pointed_at(table, atlas) {
        _ if state.box_corner.is_some() => state.close_box(table),
        Some(piece) => state.toggle(table, piece),
        None => (state.box_corner, state.by_keys) = (Some(state.cursor), true),
    }
}

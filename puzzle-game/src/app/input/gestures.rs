//! The mouse and the fingers, as the rooms read them.

use eframe::egui::{Event, MouseWheelUnit, Ui, Vec2};

use super::pointer::Pointer;
pub(crate) use super::pointer::{Gesture, Kind};

/// This frame's gestures in their order, but for those that began on a menu or a dialog.
pub(crate) fn of(ui: &Ui) -> Vec<Gesture> {
    let ctx = ui.ctx();
    let gestures = ctx.with_plugin(|pointer: &mut Pointer| pointer.gestures.clone());
    let pinch = ui.input(|input| {
        let (centre, way) = match input.multi_touch() {
            Some(touch) => (touch.center_pos, touch.translation_delta),
            None if input.zoom_delta() == 1.0 => return None,
            None => (input.pointer.hover_pos()?, Vec2::ZERO),
        };
        Some(Gesture::new(Kind::Pinch(input.zoom_delta(), way), centre))
    });
    let is_uncovered = |it: &Gesture| {
        ctx.layer_id_at(it.from)
            .is_none_or(|top| top == ui.layer_id())
    };
    gestures
        .into_iter()
        .flatten()
        .chain(pinch)
        .filter(is_uncovered)
        .collect()
}

/// Whether a button or one finger is down. If not, any drag is over, even if it had no drop.
pub(crate) fn is_held(ui: &Ui) -> bool {
    ui.ctx()
        .with_plugin(|pointer: &mut Pointer| pointer.held.is_some())
        == Some(true)
}

/// How far the wheel has turned in this frame. With Ctrl it counts as a pinch.
pub(crate) fn notches(ui: &Ui) -> f32 {
    let notches = |event: &Event| match *event {
        Event::MouseWheel {
            unit,
            delta,
            modifiers,
            ..
        } if !modifiers.ctrl && !modifiers.command => {
            (delta.x + delta.y)
                / if unit == MouseWheelUnit::Point {
                    50.0
                } else {
                    1.0
                }
        }
        _ => 0.0,
    };
    ui.input(|input| input.events.iter().map(notches).sum())
}

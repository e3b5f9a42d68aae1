//! The mouse and the fingers. Events are taken in order, so a quick drag within one slow frame
//! still counts.

use eframe::egui::{
    CursorIcon, Event, PointerButton, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo,
};

use super::atlas::Atlas;
use super::description;
use super::state::{ViewState, table};
use super::trays::Trays;
use crate::app::rooms::round::Round;
use crate::app::text::tr;
use crate::app::widgets::keypad::{self, Pinch};

/// A press that moves fewer points than this is a click, or a tap.
const CLICK: f32 = 4.0;
const TAP: f32 = 10.0;
/// Wheel movement, in points, that doubles the zoom or moves a tray on by a piece.
const WHEEL_DOUBLING: f32 = 260.0;
const WHEEL_SLOT: f32 = 20.0;

#[derive(Clone, Copy)]
struct Held {
    from: Pos2,
    has_moved: bool,
}

#[derive(Default)]
pub(super) struct Pointer {
    at: Pos2,
    /// The primary button, while it carries pieces or draws a box.
    working: Option<Held>,
    /// Any other button, or a finger on the cloth.
    panning: Option<Held>,
    wheel: f32,
    pinch: Pinch,
}

pub(super) struct Surface<'a> {
    pub(super) state: &'a mut ViewState,
    pub(super) round: &'a mut Round,
    pub(super) atlas: &'a Atlas,
    pub(super) trays: Trays,
    /// The frame and all the pieces.
    pub(super) extent: Rect,
}

impl Pointer {
    pub(super) fn read(&mut self, ui: &Ui, on: &mut Surface) {
        let (stage, id) = (on.state.camera.stage, ui.scope_id().with("table"));
        let response = ui.interact(stage, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("table-table")));
        if ui.ctx().has_accesskit_node(id) {
            description::describe(ui, on.state, table(on.round), on.atlas);
        }
        on.state.by_finger = keypad::is_finger(ui);
        let is_pinching = self.pinch.lasts(ui);
        if !is_pinching {
            for event in ui.input(|input| input.events.clone()) {
                self.take(ui, event, on);
            }
        }
        // The release may have come while the table was hidden.
        if is_pinching || !ui.input(|input| input.pointer.any_down()) {
            self.panning = None;
            if self.working.take().is_some() {
                (on.state.hand, on.state.box_corner) = (None, None);
            }
        }
        self.steer(ui, on);
        let is_carrying = on.state.hand.is_some() && !on.state.by_keys;
        if is_carrying || self.panning.is_some_and(|held| held.has_moved) {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if response.hovered()
            && !on.state.by_keys
            && on.state.pointed_at(table(on.round), on.atlas).is_some()
        {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
    }

    fn take(&mut self, ui: &Ui, event: Event, on: &mut Surface) {
        match event {
            Event::PointerMoved(point) if !on.round.is_in_menu => self.move_to(point, on.state),
            Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            } if !on.round.is_in_menu => {
                self.move_to(pos, on.state);
                match (button, pressed) {
                    (_, true) if !is_uncovered(ui, pos) => {}
                    (PointerButton::Primary, true) => {
                        self.press(on, modifiers.shift || modifiers.command);
                    }
                    (PointerButton::Primary, false) => self.release(on),
                    (_, true) => {
                        self.panning = on.state.camera.stage.contains(pos).then_some(self.held());
                    }
                    (_, false) => {
                        let clicked = self.panning.take().is_some_and(|held| !held.has_moved);
                        if clicked && button == PointerButton::Secondary {
                            on.state.turn(on.round, on.atlas, 1);
                        }
                    }
                }
            }
            _ => {}
        }
    }

    fn held(&self) -> Held {
        Held {
            from: self.at,
            has_moved: false,
        }
    }

    fn move_to(&mut self, point: Pos2, state: &mut ViewState) {
        if self.panning.is_some() {
            state.camera.centre -= (point - self.at) / state.camera.zoom;
        }
        for held in self.working.iter_mut().chain(&mut self.panning) {
            held.has_moved |= held.from.distance(point) > if state.by_finger { TAP } else { CLICK };
        }
        self.at = point;
        // Off the table, an empty hand must not point at pieces that are out of sight.
        if state.camera.stage.contains(point) || self.working.is_some() || state.hand.is_some() {
            (state.cursor, state.by_keys) = (state.camera.on_table(point), false);
        }
    }

    fn press(&mut self, on: &mut Surface, adding: bool) {
        let (state, table) = (&mut *on.state, table(on.round));
        let is_on_stage = state.camera.stage.contains(self.at);
        if is_on_stage && std::mem::take(&mut state.peeking) {
            return;
        } else if state.hand.is_some() {
            // It was filled by a key or a button.
            return self.drop(on);
        } else if let Some((slot, piece)) = on.trays.slot_at(state, table, self.at) {
            (state.cursor, state.by_keys, state.slot) =
                (state.camera.on_table(self.at), false, slot);
            state.pick_up(table, piece);
        } else if is_on_stage {
            match state.pointed_at(table, on.atlas) {
                Some(piece) if adding => return state.toggle(table, piece),
                // A crowded table has no cloth to start a box on.
                Some(piece) if !state.selecting || state.selection.contains(&piece) => {
                    state.pick_up(table, piece);
                }
                None if state.by_finger && !state.selecting => {
                    return self.panning = Some(self.held());
                }
                _ => {
                    state.selection.retain(|_| adding || state.selecting);
                    state.box_corner = Some(state.cursor);
                }
            }
        } else if !on.trays.strip.contains(self.at) {
            return;
        }
        self.working = Some(self.held());
    }

    fn release(&mut self, on: &mut Surface) {
        let (state, table) = (&mut *on.state, table(on.round));
        if state.by_finger && self.panning.take().is_some_and(|held| !held.has_moved) {
            state.selection.clear();
        }
        let Some(Held { from, has_moved }) = self.working.take() else {
            return;
        };
        let is_swipe = [from, self.at].map(|it| on.trays.strip.contains(it)) == [true; 2];
        if has_moved && is_swipe {
            on.trays
                .turn_page(state, table, (from.x - self.at.x).signum() as isize);
        } else if has_moved || state.hand.as_ref().is_some_and(|hand| hand.quarters > 0) {
            state.close_box(table);
            self.drop(on);
        } else if state.camera.stage.contains(from) {
            state.hand = None;
            match state.pointed_at(table, on.atlas) {
                Some(piece) if state.selecting => state.toggle(table, piece),
                Some(_) if state.by_finger => state.turn(on.round, on.atlas, 1),
                None if state.selecting => state.selection.clear(),
                _ => {}
            }
        }
        (on.state.hand, on.state.box_corner) = (None, None);
    }

    fn drop(&self, on: &mut Surface) {
        let Surface {
            state,
            round,
            trays,
            ..
        } = on;
        if state.camera.stage.contains(self.at) {
            state.put_down(round);
        } else if state.hand.is_some() && trays.panel.contains(self.at) {
            let tray = trays.tab_at(self.at).unwrap_or(state.open_tray);
            state.put_away(round, state.targets(table(round), on.atlas), tray);
        }
        state.hand = None;
    }

    /// Moves the view by a pinch, by the wheel, or for a finger that carries pieces to its edge.
    fn steer(&mut self, ui: &Ui, on: &mut Surface) {
        let (state, extent) = (&mut *on.state, on.extent);
        let camera = &mut state.camera;
        let (wheel, factor) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
        if let Some(touch) = ui
            .multi_touch()
            .filter(|it| is_uncovered(ui, it.center_pos))
        {
            camera.centre -= touch.translation_delta / camera.zoom;
            camera.zoom_by(factor, camera.on_table(touch.center_pos), extent);
        } else if state.by_finger && self.working.is_some_and(|held| held.has_moved) {
            camera.glide(self.at, ui.input(|input| input.stable_dt).min(0.1), extent);
            state.cursor = camera.on_table(self.at);
        } else if ui.rect_contains_pointer(camera.stage) {
            let factor = factor * (wheel.y / WHEEL_DOUBLING).exp2();
            camera.zoom_by(factor, camera.on_table(self.at), extent);
            camera.centre.x -= wheel.x / camera.zoom;
            state.peeking &= wheel == Vec2::ZERO;
        } else if ui.rect_contains_pointer(on.trays.panel) {
            self.wheel -= (wheel.x + wheel.y) / WHEEL_SLOT;
            state.slot = state.slot.saturating_add_signed(self.wheel as isize);
            self.wheel = self.wheel.fract();
        }
    }
}

fn is_uncovered(ui: &Ui, point: Pos2) -> bool {
    let layer = ui.ctx().layer_id_at(point);
    layer.is_none_or(|layer| layer == ui.layer_id())
}

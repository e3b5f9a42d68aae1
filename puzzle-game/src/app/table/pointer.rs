//! The mouse and the fingers. Events are taken in order, so a quick drag within one slow frame
//! still counts.

use eframe::egui::{
    CursorIcon, Event, PointerButton, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo,
};

use super::desk::{Desk, table};
use super::{stock::Stock, telling, trays::Trays};
use crate::app::touch::{self, Pinch};
use crate::app::{round::Round, tr};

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
    pub(super) desk: &'a mut Desk,
    pub(super) round: &'a mut Round,
    pub(super) stock: &'a Stock,
    pub(super) trays: Trays,
    /// The frame and all the pieces.
    pub(super) extent: Rect,
}

impl Pointer {
    pub(super) fn read(&mut self, ui: &Ui, on: &mut Surface) {
        let (stage, id) = (on.desk.camera.stage, ui.scope_id().with("table"));
        let response = ui.interact(stage, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("table-table")));
        if ui.ctx().has_accesskit_node(id) {
            telling::describe(ui, on.desk, table(on.round), on.stock);
        }
        on.desk.by_finger = touch::is_finger(ui);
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
                (on.desk.hand, on.desk.box_corner) = (None, None);
            }
        }
        self.steer(ui, on);
        let is_carrying = on.desk.hand.is_some() && !on.desk.by_keys;
        if is_carrying || self.panning.is_some_and(|held| held.has_moved) {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if response.hovered()
            && !on.desk.by_keys
            && on.desk.pointed_at(table(on.round), on.stock).is_some()
        {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
    }

    fn take(&mut self, ui: &Ui, event: Event, on: &mut Surface) {
        match event {
            Event::PointerMoved(point) if !on.round.is_in_menu => self.move_to(point, on.desk),
            Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            } if !on.round.is_in_menu => {
                self.move_to(pos, on.desk);
                match (button, pressed) {
                    (_, true) if !is_uncovered(ui, pos) => {}
                    (PointerButton::Primary, true) => {
                        self.press(on, modifiers.shift || modifiers.command);
                    }
                    (PointerButton::Primary, false) => self.release(on),
                    (_, true) => {
                        self.panning = on.desk.camera.stage.contains(pos).then_some(self.held());
                    }
                    (_, false) => {
                        let clicked = self.panning.take().is_some_and(|held| !held.has_moved);
                        if clicked && button == PointerButton::Secondary {
                            on.desk.turn(on.round, on.stock, 1);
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

    fn move_to(&mut self, point: Pos2, desk: &mut Desk) {
        if self.panning.is_some() {
            desk.camera.centre -= (point - self.at) / desk.camera.zoom;
        }
        for held in self.working.iter_mut().chain(&mut self.panning) {
            held.has_moved |= held.from.distance(point) > if desk.by_finger { TAP } else { CLICK };
        }
        self.at = point;
        // Off the table, an empty hand must not point at pieces that are out of sight.
        if desk.camera.stage.contains(point) || self.working.is_some() || desk.hand.is_some() {
            (desk.cursor, desk.by_keys) = (desk.camera.on_table(point), false);
        }
    }

    fn press(&mut self, on: &mut Surface, adding: bool) {
        let (desk, table) = (&mut *on.desk, table(on.round));
        let is_on_stage = desk.camera.stage.contains(self.at);
        if is_on_stage && std::mem::take(&mut desk.peeking) {
            return;
        } else if desk.hand.is_some() {
            // It was filled by a key or a button.
            return self.drop(on);
        } else if let Some((slot, piece)) = on.trays.slot_at(desk, table, self.at) {
            (desk.cursor, desk.by_keys, desk.slot) = (desk.camera.on_table(self.at), false, slot);
            desk.pick_up(table, piece);
        } else if is_on_stage {
            match desk.pointed_at(table, on.stock) {
                Some(piece) if adding => return desk.toggle(table, piece),
                // A crowded table has no cloth to start a box on.
                Some(piece) if !desk.selecting || desk.selection.contains(&piece) => {
                    desk.pick_up(table, piece);
                }
                None if desk.by_finger && !desk.selecting => {
                    return self.panning = Some(self.held());
                }
                _ => {
                    desk.selection.retain(|_| adding || desk.selecting);
                    desk.box_corner = Some(desk.cursor);
                }
            }
        } else if !on.trays.strip.contains(self.at) {
            return;
        }
        self.working = Some(self.held());
    }

    fn release(&mut self, on: &mut Surface) {
        let (desk, table) = (&mut *on.desk, table(on.round));
        if desk.by_finger && self.panning.take().is_some_and(|held| !held.has_moved) {
            desk.selection.clear();
        }
        let Some(Held { from, has_moved }) = self.working.take() else {
            return;
        };
        let is_swipe = [from, self.at].map(|it| on.trays.strip.contains(it)) == [true; 2];
        if has_moved && is_swipe {
            on.trays
                .turn_page(desk, table, (from.x - self.at.x).signum() as isize);
        } else if has_moved || desk.hand.as_ref().is_some_and(|hand| hand.quarters > 0) {
            desk.close_box(table);
            self.drop(on);
        } else if desk.camera.stage.contains(from) {
            desk.hand = None;
            match desk.pointed_at(table, on.stock) {
                Some(piece) if desk.selecting => desk.toggle(table, piece),
                Some(_) if desk.by_finger => desk.turn(on.round, on.stock, 1),
                None if desk.selecting => desk.selection.clear(),
                _ => {}
            }
        }
        (on.desk.hand, on.desk.box_corner) = (None, None);
    }

    fn drop(&self, on: &mut Surface) {
        let Surface {
            desk, round, trays, ..
        } = on;
        if desk.camera.stage.contains(self.at) {
            desk.put_down(round);
        } else if desk.hand.is_some() && trays.panel.contains(self.at) {
            let tray = trays.tab_at(self.at).unwrap_or(desk.open_tray);
            desk.put_away(round, desk.targets(table(round), on.stock), tray);
        }
        desk.hand = None;
    }

    /// Moves the view by a pinch, by the wheel, or for a finger that carries pieces to its edge.
    fn steer(&mut self, ui: &Ui, on: &mut Surface) {
        let (desk, extent) = (&mut *on.desk, on.extent);
        let camera = &mut desk.camera;
        let (wheel, factor) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
        if let Some(touch) = ui
            .multi_touch()
            .filter(|it| is_uncovered(ui, it.center_pos))
        {
            camera.centre -= touch.translation_delta / camera.zoom;
            camera.zoom_by(factor, camera.on_table(touch.center_pos), extent);
        } else if desk.by_finger && self.working.is_some_and(|held| held.has_moved) {
            camera.glide(self.at, ui.input(|input| input.stable_dt).min(0.1), extent);
            desk.cursor = camera.on_table(self.at);
        } else if ui.rect_contains_pointer(camera.stage) {
            let factor = factor * (wheel.y / WHEEL_DOUBLING).exp2();
            camera.zoom_by(factor, camera.on_table(self.at), extent);
            camera.centre.x -= wheel.x / camera.zoom;
            desk.peeking &= wheel == Vec2::ZERO;
        } else if ui.rect_contains_pointer(on.trays.panel) {
            self.wheel -= (wheel.x + wheel.y) / WHEEL_SLOT;
            desk.slot = desk.slot.saturating_add_signed(self.wheel as isize);
            self.wheel = self.wheel.fract();
        }
    }
}

fn is_uncovered(ui: &Ui, point: Pos2) -> bool {
    let layer = ui.ctx().layer_id_at(point);
    layer.is_none_or(|layer| layer == ui.layer_id())
}

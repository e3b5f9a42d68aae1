//! What the mouse and the fingers do at the table.

use eframe::egui::{CursorIcon, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

use super::atlas::Atlas;
use super::description;
use super::state::{Aim, ViewState, table};
use super::trays::Trays;
use crate::Turning;
use crate::app::input::gestures::{self, Gesture, Kind};
use crate::app::rooms::round::Round;
use crate::app::text::tr;

/// Wheel movement, in points, that doubles the zoom or moves a tray on by a piece.
const WHEEL_DOUBLING: f32 = 260.0;
const WHEEL_SLOT: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    /// It carries pieces, draws a box or swipes the tray.
    Work,
    View,
}

#[derive(Default)]
pub(super) struct Pointer {
    at: Pos2,
    drag: Option<Drag>,
    wheel: f32,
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
        for gesture in gestures::of(ui) {
            self.follow(gesture, on);
        }
        if self.drag.take_if(|_| !gestures::is_held(ui)) == Some(Drag::Work) {
            (on.state.hand, on.state.box_corner) = (None, None);
        }
        self.steer(ui, on);
        if let Aim::InTray(_) = on.state.aim {
            // The tray may have moved on beneath the pointer.
            on.aim_at(self.at);
        }
        if on.state.hand.is_some() && !on.state.by_keys {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
    }

    fn follow(&mut self, gesture: Gesture, on: &mut Surface) {
        let Gesture { kind, from, at, .. } = gesture;
        (self.at, on.state.by_finger) = (at, gesture.by_finger);
        let camera = &mut on.state.camera;
        let is_on_stage = camera.stage.contains(from);
        match (kind, self.drag) {
            (Kind::Pinch(factor, way), _) if is_on_stage => {
                camera.centre -= way / camera.zoom;
                camera.zoom_by(factor, camera.on_table(at), on.extent);
            }
            (Kind::Pan(way), _) | (Kind::Drag(way), Some(Drag::View)) if is_on_stage => {
                camera.centre -= way / camera.zoom;
            }
            (Kind::Click | Kind::RightClick | Kind::Grab | Kind::Hold, _)
                if is_on_stage && on.state.peeking =>
            {
                on.state.peeking = false;
            }
            (Kind::Hover, _) | (Kind::Drag(_), Some(Drag::Work)) => on.aim_at(at),
            (Kind::Click | Kind::RightClick, _) if is_on_stage || on.trays.panel.contains(at) => {
                on.click(gesture);
            }
            (Kind::Grab | Kind::Hold, _) => self.drag = on.grab(gesture),
            (Kind::Drop, Some(Drag::Work)) => {
                self.drag = None;
                on.end_drag(gesture);
            }
            _ => {}
        }
    }

    /// Moves the view by the wheel, or for a finger that carries pieces to its edge.
    fn steer(&mut self, ui: &Ui, on: &mut Surface) {
        let (state, extent) = (&mut *on.state, on.extent);
        let (camera, wheel) = (
            &mut state.camera,
            ui.input(|input| input.smooth_scroll_delta()),
        );
        if state.by_finger && self.drag == Some(Drag::Work) {
            camera.glide(self.at, ui.input(|input| input.stable_dt).min(0.1), extent);
            state.cursor = camera.on_table(self.at);
        } else if ui.rect_contains_pointer(camera.stage) {
            camera.zoom_by(
                (wheel.y / WHEEL_DOUBLING).exp2(),
                camera.on_table(self.at),
                extent,
            );
            camera.centre.x -= wheel.x / camera.zoom;
            state.peeking &= wheel == Vec2::ZERO;
        } else if ui.rect_contains_pointer(on.trays.panel) {
            self.wheel -= (wheel.x + wheel.y) / WHEEL_SLOT;
            state.slot = state.slot.saturating_add_signed(self.wheel as isize);
            self.wheel = self.wheel.fract();
        }
    }
}

impl Surface<'_> {
    fn aim_at(&mut self, point: Pos2) {
        let state = &mut *self.state;
        let is_on_stage = state.camera.stage.contains(point);
        if is_on_stage || state.hand.is_some() || state.box_corner.is_some() {
            state.cursor = state.camera.on_table(point);
        }
        state.by_keys = false;
        state.aim = match self.trays.slot_at(state, table(self.round), point) {
            Some((_, piece)) => Aim::InTray(piece),
            None if is_on_stage => Aim::Table,
            None => Aim::Nothing,
        };
    }

    fn click(
        &mut self,
        Gesture {
            kind,
            at,
            by_finger,
            adds,
            ..
        }: Gesture,
    ) {
        self.aim_at(at);
        let (state, table) = (&mut *self.state, table(self.round));
        if let Some((slot, _)) = self.trays.slot_at(state, table, at) {
            state.slot = slot;
        }
        let adds = adds || state.selecting;
        let turns =
            kind == Kind::RightClick || by_finger && !adds && table.turning() != Turning::Upright;
        match state.pointed_at(table, self.atlas) {
            _ if state.hand.is_some() && kind == Kind::RightClick => {
                state.turn(self.round, self.atlas, 1);
            }
            // The hand was filled by a key or a button.
            _ if state.hand.is_some() => self.drop(at),
            Some(_) if turns => {
                state.selection.clear();
                state.turn(self.round, self.atlas, 1);
            }
            Some(piece) if adds => state.toggle(table, piece),
            Some(piece) => state.selection = table.group(piece).collect(),
            None if state.aim == Aim::Table && (state.selecting || !adds) => {
                state.selection.clear();
            }
            None => {}
        }
    }

    fn grab(
        &mut self,
        Gesture {
            from,
            by_finger,
            adds,
            ..
        }: Gesture,
    ) -> Option<Drag> {
        self.aim_at(from);
        let (state, table) = (&mut *self.state, table(self.round));
        match (state.aim, state.pointed_at(table, self.atlas)) {
            (Aim::Nothing, _) => return self.trays.strip.contains(from).then_some(Drag::Work),
            _ if state.hand.is_some() => {}
            (Aim::InTray(piece), _) => {
                state.cursor = state.camera.on_table(from);
                state.pick_up(table, piece);
            }
            // A crowded table has no cloth to start a box on.
            (_, Some(piece)) if !(adds || state.selecting) || state.selection.contains(&piece) => {
                state.pick_up(table, piece);
            }
            (_, None) if by_finger && !state.selecting => return Some(Drag::View),
            _ => {
                state.selection.retain(|_| adds || state.selecting);
                state.box_corner = Some(state.cursor);
            }
        }
        Some(Drag::Work)
    }

    fn end_drag(&mut self, Gesture { from, at, .. }: Gesture) {
        let (state, table) = (&mut *self.state, table(self.round));
        let is_turned = state.hand.as_ref().is_some_and(|hand| hand.quarters > 0);
        let is_swipe = self.trays.strip.contains(from) && self.trays.strip.contains(at);
        state.close_box(table);
        if is_turned || from != at && !is_swipe {
            self.drop(at);
        } else if from != at {
            self.trays
                .turn_page(state, table, (from.x - at.x).signum() as isize);
        }
        self.state.hand = None;
    }

    fn drop(&mut self, at: Pos2) {
        let Self {
            state,
            round,
            trays,
            ..
        } = self;
        if state.camera.stage.contains(at) {
            state.put_down(round);
        } else if state.hand.is_some() && trays.panel.contains(at) {
            let tray = trays.tab_at(at).unwrap_or(state.open_tray);
            state.put_away(round, state.targets(table(round), self.atlas), tray);
        }
    }
}

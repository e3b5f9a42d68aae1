//! The mouse. Events are taken in order, so a quick drag within one slow frame still counts.

use eframe::egui::{CursorIcon, Event, PointerButton, Pos2, Rect, Role, Sense, Ui, WidgetInfo};

use super::desk::{Desk, table};
use super::stock::Stock;
use super::trays::Trays;
use crate::app::round::Round;

/// A press that moves fewer points than this is a click.
const CLICK: f32 = 4.0;
/// Wheel movement, in points, that doubles the zoom or moves a tray on by a piece.
const WHEEL_DOUBLING: f32 = 260.0;
const WHEEL_SLOT: f32 = 20.0;

#[derive(Clone, Copy)]
struct Held {
    from: Pos2,
    has_moved: bool,
}

#[derive(Default)]
pub(super) struct Mouse {
    at: Pos2,
    /// The primary button, while it carries pieces or draws a box.
    working: Option<Held>,
    /// Any other button.
    panning: Option<Held>,
    wheel: f32,
}

pub(super) struct Surface<'a> {
    pub(super) desk: &'a mut Desk,
    pub(super) round: &'a mut Round,
    pub(super) stock: &'a Stock,
    pub(super) trays: Trays,
    /// The frame and all the pieces.
    pub(super) extent: Rect,
}

impl Mouse {
    pub(super) fn read(&mut self, ui: &Ui, on: &mut Surface) {
        let stage = on.desk.camera.stage;
        let response = ui.interact(
            stage,
            ui.scope_id().with("table"),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Table"));
        let is_uncovered = |point| {
            ui.ctx()
                .layer_id_at(point)
                .is_none_or(|layer| layer == ui.layer_id())
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(point) => self.move_to(point, on.desk),
                Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers,
                } => {
                    self.move_to(pos, on.desk);
                    match (button, pressed) {
                        (_, true) if !is_uncovered(pos) => {}
                        (PointerButton::Primary, true) => {
                            self.press(on, modifiers.shift || modifiers.command);
                        }
                        (PointerButton::Primary, false) => self.release(on),
                        (_, true) => self.panning = stage.contains(pos).then_some(self.held()),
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
        // The release may have come while the table was hidden.
        if !ui.input(|input| input.pointer.any_down()) {
            self.panning = None;
            if self.working.take().is_some() {
                (on.desk.hand, on.desk.box_corner) = (None, None);
            }
        }
        if ui.input(|input| input.pointer.has_pointer()) && is_uncovered(self.at) {
            self.turn_wheel(ui, on);
        }
        if self.panning.is_some_and(|held| held.has_moved)
            || on.desk.hand.is_some() && !on.desk.by_keys
        {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if response.hovered()
            && !on.desk.by_keys
            && on.desk.pointed_at(table(on.round), on.stock).is_some()
        {
            ui.set_cursor_icon(CursorIcon::Grab);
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
            held.has_moved |= held.from.distance(point) > CLICK;
        }
        self.at = point;
        // Off the table, an empty hand must not point at pieces that are out of sight.
        if desk.camera.stage.contains(point) || self.working.is_some() || desk.hand.is_some() {
            (desk.cursor, desk.by_keys) = (desk.camera.on_table(point), false);
        }
    }

    fn press(&mut self, on: &mut Surface, adding: bool) {
        let Surface {
            desk,
            round,
            stock,
            trays,
            ..
        } = on;
        let table = table(round);
        if desk.camera.stage.contains(self.at) && std::mem::take(&mut desk.peeking) {
            return;
        }
        if desk.hand.is_some() {
            // It was filled by a key or a button.
            return self.drop(on);
        } else if let Some(tray) = trays.tab_at(self.at) {
            let selected = desk
                .selected(table)
                .iter()
                .map(|&(piece, _)| piece)
                .collect();
            return desk.put_away(round, selected, tray);
        } else if let Some((slot, piece)) = trays.slot_at(desk, table, self.at) {
            (desk.cursor, desk.by_keys, desk.slot) = (desk.camera.on_table(self.at), false, slot);
            desk.pick_up(table, piece);
        } else if !desk.camera.stage.contains(self.at) {
            return;
        } else {
            match desk.pointed_at(table, stock) {
                Some(piece) if adding => return desk.toggle(table, piece),
                Some(piece) => desk.pick_up(table, piece),
                None => {
                    desk.selection.retain(|_| adding);
                    desk.box_corner = Some(desk.cursor);
                }
            }
        }
        self.working = Some(self.held());
    }

    fn release(&mut self, on: &mut Surface) {
        let Some(held) = self.working.take() else {
            return;
        };
        on.desk.close_box(table(on.round));
        if held.has_moved || on.desk.hand.as_ref().is_some_and(|hand| hand.quarters > 0) {
            self.drop(on);
        }
        on.desk.hand = None;
    }

    fn drop(
        &self,
        Surface {
            desk,
            round,
            stock,
            trays,
            ..
        }: &mut Surface,
    ) {
        if desk.camera.stage.contains(self.at) {
            desk.put_down(round);
        } else if desk.hand.is_some() && trays.panel.contains(self.at) {
            let tray = trays.tab_at(self.at).unwrap_or(desk.open_tray);
            desk.put_away(round, desk.targets(table(round), stock), tray);
        }
        desk.hand = None;
    }

    fn turn_wheel(
        &mut self,
        ui: &Ui,
        Surface {
            desk,
            trays,
            extent,
            ..
        }: &mut Surface,
    ) {
        let (wheel, pinch) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
        if desk.camera.stage.contains(self.at) {
            let fixed = desk.camera.on_table(self.at);
            desk.camera
                .zoom_by(pinch * (wheel.y / WHEEL_DOUBLING).exp2(), fixed, *extent);
            desk.camera.centre.x -= wheel.x / desk.camera.zoom;
        } else if trays.panel.contains(self.at) {
            self.wheel -= (wheel.x + wheel.y) / WHEEL_SLOT;
            desk.slot = desk.slot.saturating_add_signed(self.wheel as isize);
            self.wheel = self.wheel.fract();
        }
    }
}

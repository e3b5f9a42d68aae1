//! The table's buttons, and what they do.

use eframe::egui::{Key, Rect, Ui};

use super::arrange::Order;
use super::camera::{self, Camera};
use super::desk::table;
use super::pointer::Surface;
use crate::app::side::{Control, Grid, Place};
use crate::app::{keys::Press, tr};
use crate::{Piece, Turning};

#[derive(Clone, Copy)]
pub(super) enum Action {
    Zoom(f32),
    ShowAll,
    Select,
    Peek,
    BorderOnly,
    Guide,
    Spread(Order),
    /// By this many quarters, clockwise.
    Turn(u8),
    Take,
    NextPage,
    TipOut,
}

impl Surface<'_> {
    pub(super) fn controls(&self) -> Vec<Control<Action>> {
        use {Action::*, Key::*};
        let desk = &self.desk;
        let mut controls = vec![
            Control::new(Select, tr!("table-select"), &[])
                .switch(desk.selecting)
                .at(Place::AtHandOnly),
            Control::new(Zoom(1.5), tr!("room-zoom-in"), &[Plus, Equals]),
            Control::new(Zoom(1.0 / 1.5), tr!("room-zoom-out"), &[Minus]),
            Control::new(ShowAll, tr!("table-show-all"), &[F]).at(Place::AtHand),
            Control::new(Peek, tr!("room-peek"), &[P]).switch(desk.peeking),
            Control::new(BorderOnly, tr!("table-border-only"), &[B])
                .switch(desk.border_only)
                .at(Place::AtHand),
            Control::new(Guide, tr!("table-guide"), &[G]).switch(desk.guide),
            Control::new(Spread(Order::AsTheyLie), tr!("table-spread"), &[M]),
            Control::new(Spread(Order::ByColour), tr!("table-sort"), &[C]),
        ];
        if table(self.round).turning() != Turning::Upright {
            controls.push(Control::new(Turn(3), tr!("table-anticlockwise"), &[Q]));
            controls.push(Control::new(Turn(1), tr!("table-clockwise"), &[E]));
        }
        controls.extend(self.tray_controls());
        controls
    }

    fn tray_controls(&self) -> [Control<Action>; 3] {
        let count = table(self.round).tray(self.desk.open_tray).len();
        [
            Control::new(Action::Take, tr!("table-take"), &[Key::T])
                .only_if(count > 0 && self.desk.hand.is_none())
                .at(Place::Nowhere),
            Control::new(Action::NextPage, tr!("table-next-page"), &[Key::J])
                .only_if(count > self.trays.capacity())
                .at(Place::MenuOnly),
            Control::new(Action::TipOut, tr!("table-tip-out"), &[Key::O])
                .only_if(count > 0)
                .at(Place::MenuOnly),
        ]
    }

    pub(super) fn show_trays(&mut self, ui: &mut Ui, press: &mut Press) {
        if let Some(tray) = self.trays.show(ui, self.desk, self.round, self.stock) {
            let selected = self.desk.selected(table(self.round));
            let pieces = selected.into_iter().map(|(piece, _)| piece).collect();
            self.desk.put_away(self.round, pieces, tray);
        }
        if let Some(area) = self.trays.buttons {
            let controls = self.tray_controls();
            let controls = controls.each_ref();
            let rows = controls.chunks(1).collect();
            if let Some(action) = (Grid { rows, pitch: 28.0 }).show(ui, press, area) {
                self.act(action);
            }
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let Self {
            desk, round, stock, ..
        } = self;
        match action {
            Action::Zoom(factor) => {
                let fixed = if desk.by_keys {
                    desk.cursor
                } else {
                    desk.camera.centre
                };
                desk.camera.zoom_by(factor, fixed, self.extent);
            }
            Action::ShowAll => desk.camera = Camera::showing(self.extent, desk.camera.stage),
            Action::Select => (desk.selecting, round.message) = (!desk.selecting, None),
            Action::Peek => desk.peeking ^= true,
            Action::BorderOnly => desk.border_only ^= true,
            Action::Guide => desk.guide ^= true,
            Action::Spread(order) => desk.spread(round, stock, order),
            Action::Turn(quarters) => desk.turn(round, stock, quarters),
            Action::Take => {
                desk.cursor = desk
                    .camera
                    .view()
                    .scale_from_center(0.85)
                    .clamp(desk.cursor);
                if let Some(&piece) = table(round).tray(desk.open_tray).get(desk.slot) {
                    desk.pick_up(table(round), piece);
                }
            }
            Action::NextPage => self.trays.turn_page(desk, table(round), 1),
            Action::TipOut => desk.tip_out(round, stock),
        }
    }

    /// Brings both pieces of a hint into view, and the cursor to the first.
    pub(super) fn point_out(&mut self, pair: [Piece; 2]) {
        self.round.say(tr!("table-hint"));
        let (desk, table, mut area) = (&mut *self.desk, table(self.round), Rect::NOTHING);
        for piece in pair.into_iter().rev() {
            desk.border_only &= !desk.hides(table, piece);
            if let Some(tray) = table.tray_of(piece) {
                let slot = table.tray(tray).iter().position(|&it| it == piece);
                (desk.open_tray, desk.slot) = (tray, slot.unwrap_or_default());
            } else if let Some(spot) = table.spot(piece) {
                desk.cursor = camera::place(spot);
                area.extend_with(desk.cursor);
            }
        }
        (desk.hand, desk.peeking) = (None, false);
        if area.is_finite() && !desk.camera.view().contains_rect(area.expand(0.5)) {
            let both = Camera::showing(area.expand(2.0), desk.camera.stage);
            desk.camera.centre = both.centre;
            desk.camera.zoom = both.zoom.min(desk.camera.zoom);
        }
    }
}

//! The table's buttons, and what they do.

use eframe::egui::{Key, Rect, Ui};

use super::arrange::Order;
use super::camera::{self, Camera};
use super::pointer::Surface;
use super::state::{Aim, table};
use crate::app::input::keys::Press;
use crate::app::rooms::panel::{Control, Grid, Place};
use crate::app::text::tr;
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
        let state = &self.state;
        let mut controls = vec![
            Control::new(Select, tr!("table-select"), &[])
                .switch(state.selecting)
                .at(Place::AtHandOnly),
            Control::new(Zoom(1.5), tr!("room-zoom-in"), &[Plus, Equals]),
            Control::new(Zoom(1.0 / 1.5), tr!("room-zoom-out"), &[Minus]),
            Control::new(ShowAll, tr!("table-show-all"), &[F]).at(Place::AtHand),
            Control::new(Peek, tr!("room-peek"), &[P]).switch(state.peeking),
            Control::new(BorderOnly, tr!("table-border-only"), &[B])
                .switch(state.is_border_only())
                .at(Place::AtHand),
            Control::new(Guide, tr!("table-guide"), &[G]).switch(state.guide),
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
        let count = table(self.round).tray(self.state.open_tray).len();
        [
            Control::new(Action::Take, tr!("table-take"), &[Key::T])
                .only_if(count > 0 && self.state.hand.is_none())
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
        if let Some(tray) = self.trays.show(ui, self.state, self.round, self.atlas) {
            let is_selected = |piece: &Piece| self.state.selection.contains(piece);
            let mut pieces = self.state.targets(table(self.round), self.atlas);
            pieces.retain(is_selected);
            self.state.put_away(self.round, pieces, tray);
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
            state,
            round,
            atlas,
            ..
        } = self;
        match action {
            Action::Zoom(factor) => {
                let fixed = if state.by_keys {
                    state.cursor
                } else {
                    state.camera.centre
                };
                state.camera.zoom_by(factor, fixed, self.extent);
            }
            Action::ShowAll => state.camera = Camera::showing(self.extent, state.camera.stage),
            Action::Select => (state.selecting, round.message) = (!state.selecting, None),
            Action::Peek => state.peeking ^= true,
            Action::BorderOnly => state.toggle_border_only(table(round)),
            Action::Guide => state.guide ^= true,
            Action::Spread(order) => state.spread(round, atlas, order),
            Action::Turn(quarters) => state.turn(round, atlas, quarters),
            Action::Take => {
                state.cursor = state
                    .camera
                    .view()
                    .scale_from_center(0.85)
                    .clamp(state.cursor);
                if let Some(&piece) = table(round).tray(state.open_tray).get(state.slot) {
                    state.pick_up(table(round), piece);
                }
            }
            Action::NextPage => self.trays.turn_page(state, table(round), 1),
            Action::TipOut => state.tip_out(round, atlas),
        }
    }

    /// Brings both pieces of a hint into view, and the cursor to the first.
    pub(super) fn point_out(&mut self, pair: [Piece; 2]) {
        // Only one tray is open at a time.
        if pair
            .iter()
            .all(|&piece| table(self.round).spot(piece).is_none())
        {
            let around = camera::spot(self.state.camera.centre);
            let moves = table(self.round).spread([pair[1]], around);
            self.round.play_together(&moves);
        }
        let (state, table, mut area) = (&mut *self.state, table(self.round), Rect::NOTHING);
        state.selection.clear();
        for piece in pair.into_iter().rev() {
            if let Some(tray) = table.tray_of(piece) {
                let slot = table.tray(tray).iter().position(|&it| it == piece);
                (state.open_tray, state.slot) = (tray, slot.unwrap_or_default());
            } else if let Some(spot) = table.spot(piece) {
                (state.cursor, state.aim) = (camera::place(spot), Aim::Table);
                area.extend_with(state.cursor);
            }
        }
        (state.hand, state.peeking) = (None, false);
        if area.is_finite() && !state.camera.view().contains_rect(area.expand(0.5)) {
            let both = Camera::showing(area.expand(2.0), state.camera.stage);
            state.camera.centre = both.centre;
            state.camera.zoom = both.zoom.min(state.camera.zoom);
        }
    }
}

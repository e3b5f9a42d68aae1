//! Turning a mouse or a finger into moves on the classic board.

use eframe::egui::{CursorIcon, Pos2, Rect, Response, Ui, Vec2};

use super::board::{Board, Pieces};
use super::tray::Tray;
use super::view::{Drag, Spot, View};
use crate::app::rooms::lens;
use crate::app::rooms::round::Round;
use crate::app::widgets::{keypad, style};
use crate::{Move, Piece, Puzzle};

impl View {
    pub(super) fn lifted(&self) -> Option<Spot> {
        match self.drag? {
            Drag::Piece(spot) => Some(spot),
            Drag::Held(cell) => Some(Spot::Cell(cell)),
            Drag::Tray(_) | Drag::View => None,
        }
    }

    /// `response` is of the board and the tray together.
    pub(super) fn point(
        &mut self,
        ui: &Ui,
        round: &mut Round,
        puzzle: &Puzzle,
        response: &Response,
        board: &Board,
        tray: &Tray,
    ) {
        let state = ui.input(|input| input.pointer.clone());
        let Some(pointer) = state.interact_pos() else {
            return self.drag = None;
        };
        let spot_at = |point: Pos2| {
            let cell = board.cell_at(point).map(Spot::Cell);
            cell.or(tray.slot_at(point).map(Spot::Slot))
        };
        if response.drag_started() || response.long_touched() {
            let from = state.press_origin().unwrap_or(pointer);
            let (way, is_held) = ((pointer - from).abs(), response.long_touched());
            let is_swipe = keypad::is_finger(ui) && !is_held && way.x > 2.0 * way.y;
            let is_lifted = |&spot: &Spot| state.primary_down() && piece_at(puzzle, spot).is_some();
            self.drag = match spot_at(from).filter(is_lifted) {
                _ if is_swipe && tray.rect.contains(from) => Some(Drag::Tray(from.x)),
                Some(Spot::Cell(cell)) if is_held => Some(Drag::Held(cell)),
                Some(spot) => Some(Drag::Piece(spot)),
                None => board.stage.contains(from).then_some(Drag::View),
            };
        }
        match self.drag {
            Some(Drag::View) => self.lens.pan(state.delta()),
            Some(Drag::Tray(from)) => self.swipe(round, tray, from, pointer),
            None if response.hovered() && tray.rect.contains(pointer) => {
                self.wheel += lens::notches(ui);
                turn_tray(round, self.wheel);
                self.wheel = self.wheel.fract();
            }
            _ => {}
        }
        let is_right_click = response.secondary_clicked() && !response.long_touched();
        let spot = spot_at(pointer);
        if let Some(Spot::Cell(cell)) = spot
            && (response.clicked() || is_right_click || self.lifted().is_some())
        {
            (self.cursor, self.peeking) = (cell, false);
            ui.request_repaint();
        }
        let lifted = self.lifted();
        let ended = self.drag.take_if(|_| !state.any_down());
        let is_click = response.clicked() && ended.is_none();
        let action = match (ended.and(lifted), spot) {
            (Some(Spot::Slot(slot)), Some(Spot::Cell(cell))) => Move::Place { slot, cell },
            (Some(Spot::Cell(from)), Some(Spot::Cell(to))) if from != to => Move::Swap { from, to },
            (Some(Spot::Cell(cell)), _)
                if tray.rect.contains(pointer) || ended == Some(Drag::Held(cell)) =>
            {
                Move::Delete(cell)
            }
            (None, Some(Spot::Cell(cell))) if is_right_click => Move::Delete(cell),
            (None, Some(Spot::Cell(cell))) if is_click && puzzle.piece_at(cell).is_none() => {
                Move::Insert(cell)
            }
            (None, Some(Spot::Slot(slot)))
                if is_click && (1..puzzle.tray().len()).contains(&slot) =>
            {
                Move::RotateLeft(slot)
            }
            _ => return,
        };
        round.play(action);
    }

    /// The tray keeps up with the finger, which takes a piece along if it leaves for the board.
    fn swipe(&mut self, round: &mut Round, tray: &Tray, from: f32, finger: Pos2) {
        let slots = ((finger.x - from) / tray.pitch()).trunc();
        turn_tray(round, slots);
        let turned_at = from + slots * tray.pitch();
        self.drag = if finger.y < tray.rect.top() - tray.pitch() / 2.0 {
            let slot = tray.slot_at(Pos2::new(turned_at, tray.rect.center().y));
            slot.map(|slot| Drag::Piece(Spot::Slot(slot)))
        } else {
            Some(Drag::Tray(turned_at))
        };
    }

    pub(super) fn draw_dragged(&self, ui: &Ui, pieces: &Pieces, board: &Board) {
        if let Some(piece) = self.lifted().and_then(|spot| piece_at(pieces.puzzle, spot))
            && let Some(pointer) = ui.input(|input| input.pointer.latest_pos())
        {
            // A finger would hide a smaller one.
            let least = if keypad::is_finger(ui) { 76.0 } else { 40.0 };
            let rect = Rect::from_center_size(pointer, Vec2::splat(board.cell.max(least)));
            style::shadow(ui.painter(), rect);
            pieces.draw(ui.painter(), piece, rect);
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
    }
}

/// Moves the pieces to the right by the whole part of `slots`.
fn turn_tray(round: &mut Round, slots: f32) {
    match slots.abs() as usize {
        0 => {}
        steps if slots < 0.0 => _ = round.play(Move::RotateLeft(steps)),
        steps => _ = round.play(Move::RotateRight(steps)),
    }
}

fn piece_at(puzzle: &Puzzle, spot: Spot) -> Option<Piece> {
    match spot {
        Spot::Cell(cell) => puzzle.piece_at(cell),
        Spot::Slot(slot) => puzzle.tray().nth(slot),
    }
}

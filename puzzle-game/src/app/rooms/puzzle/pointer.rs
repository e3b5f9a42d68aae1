//! Turning a mouse or a finger into moves on the classic board.

use eframe::egui::{CursorIcon, Pos2, Rect, Ui, Vec2};

use super::board::{Board, Pieces};
use super::tray::Tray;
use super::view::{Drag, Spot, View};
use crate::app::input::gestures::{self, Gesture, Kind};
use crate::app::rooms::round::Round;
use crate::app::widgets::style;
use crate::{Move, Piece, Puzzle};

impl View {
    pub(super) fn lifted(&self) -> Option<Spot> {
        match self.drag? {
            Drag::Piece(spot) => Some(spot),
            Drag::Held(cell) => Some(Spot::Cell(cell)),
            Drag::Tray(_) | Drag::View => None,
        }
    }

    pub(super) fn point(
        &mut self,
        ui: &Ui,
        round: &mut Round,
        puzzle: &Puzzle,
        board: &Board,
        tray: &Tray,
    ) {
        for gesture in gestures::of(ui) {
            if let Some(action) = self.follow(gesture, round, puzzle, board, tray) {
                round.play(action);
            }
        }
        self.drag.take_if(|_| !gestures::is_held(ui));
        if self.drag.is_none() && ui.rect_contains_pointer(tray.rect) {
            self.wheel += gestures::notches(ui);
            turn_tray(round, self.wheel);
            self.wheel = self.wheel.fract();
        }
    }

    /// Returns the move that a gesture completes.
    fn follow(
        &mut self,
        gesture: Gesture,
        round: &mut Round,
        puzzle: &Puzzle,
        board: &Board,
        tray: &Tray,
    ) -> Option<Move> {
        let Gesture {
            kind,
            from,
            at,
            by_finger,
            ..
        } = gesture;
        let spot_at = |point: Pos2| {
            let cell = board.cell_at(point).map(Spot::Cell);
            cell.or(tray.slot_at(point).map(Spot::Slot))
        };
        let (spot, lifted) = (spot_at(at), self.lifted());
        if let Some(Spot::Cell(cell)) = spot
            && (matches!(kind, Kind::Click | Kind::RightClick) || lifted.is_some())
        {
            (self.cursor, self.peeking) = (cell, false);
            self.lens.stay_on(cell);
        }
        match (kind, self.drag, spot) {
            (Kind::Grab | Kind::Hold, ..) => {
                let way = (at - from).abs();
                let is_swipe = by_finger && way.x > 2.0 * way.y;
                self.drag = match spot_at(from).filter(|&spot| piece_at(puzzle, spot).is_some()) {
                    _ if is_swipe && tray.rect.contains(from) => Some(Drag::Tray(from.x)),
                    Some(Spot::Cell(cell)) if kind == Kind::Hold => Some(Drag::Held(cell)),
                    Some(spot) => Some(Drag::Piece(spot)),
                    None => board.stage.contains(from).then_some(Drag::View),
                };
            }
            (Kind::Drag(way), Some(Drag::View), _) => self.lens.pan(way),
            (Kind::Drag(_), Some(Drag::Tray(turned_at)), _) => {
                self.swipe(round, tray, turned_at, at);
            }
            (Kind::Drop, drag, _) => {
                self.drag = None;
                return match (lifted?, spot) {
                    (Spot::Slot(slot), Some(Spot::Cell(cell))) => Some(Move::Place { slot, cell }),
                    (Spot::Cell(from), Some(Spot::Cell(to))) if from != to => {
                        Some(Move::Swap { from, to })
                    }
                    (Spot::Cell(cell), _) => (tray.rect.contains(at)
                        || drag == Some(Drag::Held(cell)))
                    .then_some(Move::Delete(cell)),
                    (Spot::Slot(_), _) => None,
                };
            }
            (Kind::RightClick, None, Some(Spot::Cell(cell))) => return Some(Move::Delete(cell)),
            (Kind::Click, _, Some(Spot::Cell(cell))) if puzzle.piece_at(cell).is_none() => {
                return Some(Move::Insert(cell));
            }
            (Kind::Click, _, Some(Spot::Slot(slot)))
                if (1..puzzle.tray().len()).contains(&slot) =>
            {
                return Some(Move::RotateLeft(slot));
            }
            _ => {}
        }
        None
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
            let least = if ui.input(|input| input.any_touches()) {
                76.0
            } else {
                40.0
            };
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

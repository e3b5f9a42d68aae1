//! Turning keys and the mouse into moves on the classic board.

use eframe::egui::{self, Key, PointerButton, Pos2, Response, Ui};

use super::board::{Board, Camera};
use super::tray::Tray;
use super::whole_tray::{self, WholeTray};
use crate::app::{keys::Press, round::Round, side, widgets::Button};
use crate::{Direction, Event, Move, Piece, Position, Puzzle};

const CURSOR_KEYS: [(Direction, [Key; 2]); 4] = [
    (Direction::North, [Key::ArrowUp, Key::W]),
    (Direction::West, [Key::ArrowLeft, Key::A]),
    (Direction::South, [Key::ArrowDown, Key::S]),
    (Direction::East, [Key::ArrowRight, Key::D]),
];

/// Where a piece lies.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Cell(Position),
    Slot(usize),
}

#[derive(Default)]
pub(in crate::app::play) struct View {
    pub(super) cursor: Position,
    pub(super) camera: Camera,
    pub(super) dragged: Option<Spot>,
    /// Whether the whole picture covers the board.
    pub(super) peeking: bool,
    /// Wheel movement that has not yet added up to a turn of the tray.
    wheel: f32,
    pub(super) whole_tray: Option<WholeTray>,
}

impl View {
    pub(super) fn move_cursor(&mut self, cell: Position, board: &Board) {
        (self.cursor, self.peeking) = (cell, false);
        self.camera.follow(cell, board);
    }

    pub(super) fn buttons(
        &mut self,
        ui: &mut Ui,
        press: &mut Press,
        round: &mut Round,
        puzzle: &Puzzle,
        board: &Board,
    ) {
        let open = !puzzle.is_solved();
        let button = |label, keys| Button::new(label, keys).enabled(open);
        let turns = [
            button("Next piece", &[Key::F1, Key::Q]).two_caps(),
            button("Previous", &[Key::F2, Key::E]).two_caps(),
        ];
        let [left, right] = side::pair(ui, press, turns);
        let insert = button("Insert", &[Key::Insert, Key::I, Key::Space]).two_caps();
        let [insert, delete] = side::pair(
            ui,
            press,
            [
                insert,
                button("Take out", &[Key::Delete, Key::X, Key::Backspace]).two_caps(),
            ],
        );
        let [peek, restart] = side::pair(
            ui,
            press,
            [button("Peek", &[Key::P]), button("Restart", &[Key::N])],
        );
        let show_all =
            Button::new("See the whole tray", &[whole_tray::KEY]).width(ui.available_width());
        let show_all = show_all.enabled(puzzle.head().is_some()).show(ui, press);
        let actions = [
            (left, Move::RotateLeft(1)),
            (right, Move::RotateRight(1)),
            (press.take(&[Key::PageUp]), Move::RotateLeft(10)),
            (press.take(&[Key::PageDown]), Move::RotateRight(10)),
            (insert, Move::Insert(self.cursor)),
            (delete, Move::Delete(self.cursor)),
            (restart, Move::Restart),
        ];
        self.peeking ^= peek;
        if let Some((_, action)) = actions.into_iter().find(|&(pressed, _)| pressed && open) {
            self.peeking = false;
            if round.play(action) == Some(Event::Restarted) {
                round.say("Started again. Undo brings it all back.");
            }
        }
        if show_all {
            self.whole_tray = Some(WholeTray::default());
            ui.request_repaint();
        }
        let size = puzzle.size();
        if let Some((way, _)) = CURSOR_KEYS.into_iter().find(|(_, keys)| press.take(keys)) {
            self.move_cursor(
                size.neighbour(self.cursor, way).unwrap_or(self.cursor),
                board,
            );
            (round.message, round.hint) = (None, None);
        }
        for (keys, doublings) in [(&[Key::Plus, Key::Equals][..], 0.5), (&[Key::Minus], -0.5)] {
            if press.take(keys) {
                self.camera
                    .zoom(doublings, board.cell_rect(self.cursor).center(), board);
            }
        }
    }

    pub(super) fn point(
        &mut self,
        ui: &Ui,
        round: &mut Round,
        puzzle: &Puzzle,
        response: &Response,
        board: &Board,
        tray: &Tray,
    ) {
        let Some(pointer) = ui.input(|input| input.pointer.latest_pos()) else {
            return;
        };
        let spot_at = |point: Pos2| {
            board
                .cell_at(point)
                .map(Spot::Cell)
                .or(tray.slot_at(point).map(Spot::Slot))
        };
        let spot = spot_at(pointer);
        if response.drag_started_by(PointerButton::Primary) {
            let origin = ui
                .input(|input| input.pointer.press_origin())
                .and_then(spot_at);
            self.dragged = origin.filter(|&spot| piece_at(puzzle, spot).is_some());
        }
        if response.dragged() && self.dragged.is_none() {
            self.camera.pan(response.drag_delta());
        }
        if response.hovered() {
            self.roll_wheel(ui, round, pointer, board);
        }
        let acting = response.clicked() || response.secondary_clicked() || response.drag_stopped();
        if let Some(Spot::Cell(cell)) =
            spot.filter(|_| acting || response.dragged() && self.dragged.is_some())
        {
            (self.cursor, self.peeking) = (cell, false);
            ui.request_repaint();
        }
        let dropped = self.dragged.take_if(|_| response.drag_stopped());
        let action = match (dropped, spot) {
            (Some(Spot::Slot(slot)), Some(Spot::Cell(cell))) => Move::Place { slot, cell },
            (Some(Spot::Cell(from)), Some(Spot::Cell(to))) if from != to => Move::Swap { from, to },
            (Some(Spot::Cell(cell)), _) if tray.rect.contains(pointer) => Move::Delete(cell),
            (None, Some(Spot::Cell(cell))) if response.secondary_clicked() => Move::Delete(cell),
            (None, Some(Spot::Cell(cell)))
                if response.clicked() && puzzle.piece_at(cell).is_none() =>
            {
                Move::Insert(cell)
            }
            (None, Some(Spot::Slot(slot)))
                if response.clicked() && (1..puzzle.tray().len()).contains(&slot) =>
            {
                Move::RotateLeft(slot)
            }
            _ => return,
        };
        round.play(action);
    }

    fn roll_wheel(&mut self, ui: &Ui, round: &mut Round, pointer: Pos2, board: &Board) {
        let notches: f32 = ui.input(|input| input.events.iter().map(notches).sum());
        if notches == 0.0 {
            return;
        }
        ui.request_repaint();
        if board.stage.contains(pointer) {
            return self.camera.zoom(notches / 3.0, pointer, board);
        }
        self.wheel += notches;
        let steps = self.wheel.abs() as usize;
        if steps > 0 {
            round.play(if self.wheel < 0.0 {
                Move::RotateLeft(steps)
            } else {
                Move::RotateRight(steps)
            });
            self.wheel = self.wheel.fract();
        }
    }
}

fn notches(event: &egui::Event) -> f32 {
    match event {
        egui::Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta,
            ..
        } => (delta.x + delta.y) / 50.0,
        egui::Event::MouseWheel { delta, .. } => delta.x + delta.y,
        _ => 0.0,
    }
}

pub(super) fn piece_at(puzzle: &Puzzle, spot: Spot) -> Option<Piece> {
    match spot {
        Spot::Cell(cell) => puzzle.piece_at(cell),
        Spot::Slot(slot) => puzzle.tray().nth(slot),
    }
}

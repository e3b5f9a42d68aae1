//! The classic board's buttons and keys.

use eframe::egui::Key;

use super::board::Board;
use super::view::View;
use super::whole_tray::{self, WholeTray};
use crate::app::input::keys::Press;
use crate::app::rooms::panel::{Control, Place};
use crate::app::rooms::round::Round;
use crate::app::text::tr;
use crate::{Direction, Event, Move, Position, Puzzle};

const CURSOR_KEYS: [(Direction, [Key; 2]); 4] = [
    (Direction::North, [Key::ArrowUp, Key::W]),
    (Direction::West, [Key::ArrowLeft, Key::A]),
    (Direction::South, [Key::ArrowDown, Key::S]),
    (Direction::East, [Key::ArrowRight, Key::D]),
];

#[derive(Clone, Copy)]
pub(super) enum Action {
    Play(Move),
    Peek,
    WholeTray,
    /// By this many doublings.
    Zoom(f32),
}

impl View {
    pub(super) fn controls(&self, puzzle: &Puzzle) -> Vec<Control<Action>> {
        use Key::*;
        let play = |action, label, keys| Control::new(Action::Play(action), label, keys);
        let zoom =
            |by, label, keys| Control::new(Action::Zoom(by), label, keys).at(Place::MenuOnly);
        let (insert, delete) = (Move::Insert(self.cursor), Move::Delete(self.cursor));
        vec![
            play(Move::RotateLeft(1), tr!("board-next"), &[F1, Q]).two_caps(),
            play(Move::RotateRight(1), tr!("board-previous"), &[F2, E]).two_caps(),
            play(insert, tr!("board-insert"), &[Insert, I, Space]).two_caps(),
            play(delete, tr!("board-take-out"), &[Delete, X, Backspace])
                .two_caps()
                .at(Place::AtHand),
            Control::new(Action::Peek, tr!("room-peek"), &[P])
                .switch(self.peeking)
                .at(Place::AtHand),
            play(Move::Restart, tr!("board-restart"), &[N]),
            Control::new(
                Action::WholeTray,
                tr!("board-whole-tray"),
                &[whole_tray::KEY],
            )
            .only_if(puzzle.head().is_some())
            .across(1)
            .at(Place::AtHand),
            zoom(0.5, tr!("room-zoom-in"), &[Plus, Equals]),
            zoom(-0.5, tr!("room-zoom-out"), &[Minus]),
            play(Move::RotateLeft(10), String::new(), &[PageUp]).at(Place::Nowhere),
            play(Move::RotateRight(10), String::new(), &[PageDown]).at(Place::Nowhere),
        ]
    }

    pub(super) fn act(&mut self, action: Action, round: &mut Round, board: &Board) {
        match action {
            Action::Play(action) => {
                self.peeking = false;
                if round.play(action) == Some(Event::Restarted) {
                    round.say(tr!("board-restarted"));
                }
            }
            Action::Peek => self.peeking ^= true,
            Action::WholeTray => self.whole_tray = Some(WholeTray::default()),
            Action::Zoom(by) => self.lens.zoom(by, board.cell_rect(self.cursor).center()),
        }
    }

    pub(super) fn steer_cursor(&mut self, press: &mut Press, round: &mut Round, puzzle: &Puzzle) {
        if let Some((way, _)) = CURSOR_KEYS.into_iter().find(|(_, keys)| press.take(keys)) {
            let next = puzzle.size().neighbour(self.cursor, way);
            (self.cursor, self.peeking) = (next.unwrap_or(self.cursor), false);
            round.message = None;
        }
    }

    /// Brings the cursor to a hint's cell, and its piece back to the head of the tray.
    pub(super) fn point_out(&mut self, cell: Position, round: &mut Round, puzzle: &Puzzle) {
        (self.cursor, self.peeking) = (cell, false);
        self.lens.follow_again();
        if let Some(slot @ 1..) = puzzle.slot_for(cell) {
            round.play(Move::RotateLeft(slot));
        }
    }
}

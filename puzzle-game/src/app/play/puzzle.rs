//! The picture puzzle's screen.

use eframe::egui::{
    self, Color32, CursorIcon, Key, PointerButton, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo,
};

use super::board::{self, Board, Camera, Pieces};
use super::overview;
use super::tray::Tray;
use crate::app::keys::Press;
use crate::app::paint::{self, GOLD};
use crate::app::round::Round;
use crate::app::scene::Scene;
use crate::app::side::{self, BAR_HEIGHT, Layout};
use crate::app::widgets::Button;
use crate::{Direction, Event, Hint, Move, Piece, Position, Puzzle};

const HINT: Color32 = Color32::from_rgb(255, 176, 0);

const CURSOR_KEYS: [(Direction, [Key; 2]); 4] = [
    (Direction::North, [Key::ArrowUp, Key::W]),
    (Direction::West, [Key::ArrowLeft, Key::A]),
    (Direction::South, [Key::ArrowDown, Key::S]),
    (Direction::East, [Key::ArrowRight, Key::D]),
];

/// Where a piece lies.
#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Cell(Position),
    Slot(usize),
}

#[derive(Default)]
pub(super) struct View {
    cursor: Position,
    camera: Camera,
    dragged: Option<Spot>,
    /// Whether the whole picture covers the board.
    peeking: bool,
    /// Wheel movement that has not yet added up to a turn of the tray.
    wheel: f32,
}

impl View {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &mut Round,
        puzzle: &Puzzle,
    ) {
        let texture = round.texture(ui);
        let pieces = Pieces {
            puzzle,
            texture: &texture,
        };
        let layout = Layout::new(ui, bar_height(ui, puzzle, texture.resolution_vec2()));
        let board = self.camera.look(puzzle.size(), layout.stage.shrink(3.0));
        let title = round
            .game
            .art()
            .map_or("Your picture".into(), |art| format!("The {art} plate"));
        let mut pointing_at_preview = false;
        let hint = side::show(ui, scene, round, layout.side, &title, |ui, scene, round| {
            pointing_at_preview = overview::show(ui, round, &pieces);
            self.buttons(ui, &mut scene.press, round, puzzle, &board);
        });
        if let Some(Hint::Insert(cell) | Hint::Delete(cell)) = hint {
            let inserting = hint == Some(Hint::Insert(cell));
            round.say(if inserting {
                "The tray's head belongs at the cursor."
            } else {
                "The cursor's piece belongs elsewhere."
            });
            self.move_cursor(cell, &board);
        }
        if puzzle.is_solved() {
            let shine = 1.0 - round.since(ui, |event| event == Event::Solved, 1.0);
            let rect = paint::framed(ui.painter(), &texture, layout.stage.shrink(14.0));
            ui.painter()
                .rect_filled(rect, 0, GOLD.gamma_multiply(shine * 0.6));
            let text =
                "The last piece settles, and the cracks close. There is writing on the back.";
            return side::outcome_bar(
                ui,
                scene,
                round,
                layout.bar,
                ["Whole again", text, "Read the legend"],
            );
        }
        let tray = Tray::new(layout.bar);
        self.draw(ui, scene, round, &pieces, &board, &tray);
        if self.peeking || pointing_at_preview {
            ui.painter().with_clip_rect(board.stage).image(
                texture.id(),
                board.rect,
                paint::WHOLE,
                Color32::WHITE,
            );
        }
        for (name, rect) in [
            ("Board", board.rect.intersect(board.stage)),
            ("Tray", tray.rect),
        ] {
            let response = ui.interact(rect, ui.scope_id().with(name), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
            self.point(ui, round, puzzle, &response, &board, &tray);
        }
        self.draw_dragged(ui, &pieces, &board);
    }

    fn draw(
        &self,
        ui: &Ui,
        scene: &Scene,
        round: &Round,
        pieces: &Pieces,
        board: &Board,
        tray: &Tray,
    ) {
        let (lifted_cell, lifted_slot) = match self.dragged {
            Some(Spot::Cell(cell)) => (Some(cell), None),
            Some(Spot::Slot(slot)) => (None, Some(slot)),
            None => (None, None),
        };
        let painter = ui.painter().with_clip_rect(board.stage.expand(3.0));
        board.draw(&painter, scene.stone, pieces, lifted_cell);
        if let Some((Event::Placed { cell, fits: true }, _)) = round.last {
            let fading = 1.0 - round.since(ui, |_| true, 0.45);
            painter.rect_filled(board.cell_rect(cell), 0, GOLD.gamma_multiply(fading * 0.7));
        }
        if round.hint.is_some() {
            painter.rect_stroke(
                board.cell_rect(self.cursor).expand(3.0),
                2,
                Stroke::new(5.0, HINT),
                StrokeKind::Outside,
            );
        }
        board::draw_cursor(&painter, board.cell_rect(self.cursor));
        let slots = match round.game.played().last() {
            Some(Move::RotateLeft(_) | Move::Insert(_)) => 1.0,
            Some(Move::RotateRight(_) | Move::Delete(_)) => -1.0,
            _ => 0.0,
        };
        tray.draw(
            ui.painter(),
            pieces,
            lifted_slot,
            slots * (1.0 - round.since(ui, |_| true, 0.1)),
        );
    }

    fn draw_dragged(&self, ui: &Ui, pieces: &Pieces, board: &Board) {
        if let Some(piece) = self.dragged.and_then(|spot| piece_at(pieces.puzzle, spot))
            && let Some(pointer) = ui.input(|input| input.pointer.latest_pos())
        {
            let rect = Rect::from_center_size(pointer, Vec2::splat(board.cell.max(40.0)));
            paint::shadow(ui.painter(), rect);
            pieces.draw(ui.painter(), piece, rect);
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
    }

    fn move_cursor(&mut self, cell: Position, board: &Board) {
        (self.cursor, self.peeking) = (cell, false);
        self.camera.follow(cell, board);
    }

    fn buttons(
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
            button("Turn left", &[Key::F1, Key::Q]).two_caps(),
            button("Turn right", &[Key::F2, Key::E]).two_caps(),
        ];
        let [left, right] = side::pair(ui, press, turns);
        let insert = button("Insert", &[Key::Insert, Key::I, Key::Space]).two_caps();
        let [insert, delete] = side::pair(
            ui,
            press,
            [
                insert,
                button("Return", &[Key::Delete, Key::X, Key::Backspace]).two_caps(),
            ],
        );
        let [peek, restart] = side::pair(
            ui,
            press,
            [button("Peek", &[Key::P]), button("Restart", &[Key::N])],
        );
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

    fn point(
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

fn piece_at(puzzle: &Puzzle, spot: Spot) -> Option<Piece> {
    match spot {
        Spot::Cell(cell) => puzzle.piece_at(cell),
        Spot::Slot(slot) => puzzle.tray().nth(slot),
    }
}

/// The tray narrows if that lets the tallest classic board show at its own 700 pixels.
fn bar_height(ui: &Ui, puzzle: &Puzzle, picture: Vec2) -> f32 {
    let classic = !puzzle.is_solved() && picture.y == 700.0 && puzzle.size().rows() == 7;
    if classic {
        (ui.max_rect().height() - 706.0).clamp(56.0, BAR_HEIGHT)
    } else {
        BAR_HEIGHT
    }
}

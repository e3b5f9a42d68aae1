//! The picture puzzle's screen.

mod board;
mod input;
mod overview;
mod tray;
mod whole_tray;

use eframe::egui::{
    Color32, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
};

use crate::app::paint::{self, GOLD};
use crate::app::side::{self, BAR_HEIGHT, Layout};
use crate::app::{round::Round, scene::Scene, words};
use crate::{Event, Hint, Move, Puzzle};
use board::{Board, Pieces};
pub(super) use input::View;
use input::{Spot, piece_at};
use tray::Tray;

const HINT: Color32 = Color32::from_rgb(255, 176, 0);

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
        if let Some(whole_tray) = &mut self.whole_tray {
            if whole_tray.show(ui, &mut scene.press, round, &pieces) {
                self.whole_tray = None;
                ui.request_repaint();
            }
            return;
        }
        let layout = Layout::new(ui, bar_height(ui, puzzle, texture.resolution_vec2()));
        let board = self.camera.look(puzzle.size(), layout.stage.shrink(3.0));
        let title = words::plate_name(round.game.art());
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

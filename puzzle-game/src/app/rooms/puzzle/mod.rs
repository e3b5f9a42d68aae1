//! The picture puzzle's screen.

mod board;
mod input;
mod overview;
mod pointer;
mod tray;
mod view;
mod whole_tray;

use eframe::egui::{Color32, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

use super::panel::{self, Chosen, Cut, Figure, Layout, Outcome, Panel, Shape};
use super::round::Round;
use crate::app::scene::Scene;
use crate::app::text::{tr, words};
use crate::app::widgets::style::{self, GOLD};
use crate::{Event, Hint, Move, Puzzle};
use board::{Board, Pieces};
use tray::Tray;
use view::Spot;
pub(super) use view::View;

impl View {
    /// Whether the whole tray is shown in place of the board.
    pub(super) fn is_covered(&self) -> bool {
        self.whole_tray.is_some()
    }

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
        let picture = texture.resolution_vec2();
        let mut layout = Layout::new(ui, bar_height(ui, puzzle, picture));
        let mut is_previewed = false;
        if !puzzle.is_solved() && layout.shape != Shape::Wide {
            let (preview, note) = compact_places(&mut layout, picture);
            overview::note(ui, round, puzzle, note);
            if let Some(area) = preview {
                is_previewed = overview::preview(ui, area, &pieces, &mut self.peeking);
            }
        }
        let stage = layout.stage.expand(layout.shape.pick(3.0, 0.0, 0.0));
        self.lens.steer(ui, stage);
        let board = Board::new(puzzle.size(), stage, &mut self.lens);
        self.lens
            .follow(ui, self.cursor, board.cell_rect(self.cursor));
        let (done, all) = (puzzle.progress(), puzzle.size().pieces());
        let panel = Panel {
            title: words::plate_name(round.game.art()),
            figure: Figure::progress(done, all, tr!("board-in-place")),
            controls: self.controls(puzzle),
        };
        let chosen = panel.show(ui, scene, round, &layout, |ui, _, round| {
            is_previewed |= overview::show(ui, round, &pieces, &mut self.peeking);
        });
        match chosen {
            Some(Chosen::Action(action)) => self.act(action, round, &board),
            Some(Chosen::Hint(Hint::Insert(cell) | Hint::Delete(cell))) => {
                self.point_out(cell, round, puzzle);
            }
            _ => self.steer_cursor(&mut scene.press, round, puzzle),
        }
        if puzzle.is_solved() {
            return show_solved(ui, scene, round, layout);
        }
        let tray = Tray::new(layout.bar, layout.shape);
        self.draw(ui, scene, round, &pieces, &board, &tray);
        if self.peeking || is_previewed {
            let painter = ui.painter().with_clip_rect(board.stage);
            painter.image(texture.id(), board.rect, style::WHOLE, Color32::WHITE);
        }
        let [on_board, _] = [
            (tr!("board-board"), board.rect.intersect(board.stage)),
            (tr!("board-tray"), tray.rect),
        ]
        .map(|(name, rect)| {
            let response = ui.interact(rect, ui.scope_id().with(&name), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &name));
            response
        });
        if ui.ctx().has_accesskit_node(on_board.id) {
            board.describe(ui, puzzle, self.cursor);
            tray.describe(ui, puzzle);
        }
        self.point(ui, round, puzzle, &board, &tray);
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
        let (lifted_cell, lifted_slot) = match self.lifted() {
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
        let hinted = match round.game.standing_hint() {
            Some(Hint::Insert(cell) | Hint::Delete(cell)) => Some(cell),
            _ => None,
        };
        if let Some(cell) = hinted {
            board::draw_hint(&painter, board.cell_rect(cell));
        }
        board::draw_cursor(&painter, board.cell_rect(self.cursor));
        let slots = match round.game.played().last() {
            Some(Move::RotateLeft(_) | Move::Insert(_)) => 1.0,
            Some(Move::RotateRight(_) | Move::Delete(_)) => -1.0,
            _ => 0.0,
        };
        let slide = slots * (1.0 - round.since(ui, |_| true, 0.1));
        let hinted = hinted.and_then(|cell| pieces.puzzle.slot_for(cell));
        tray.draw(ui.painter(), pieces, lifted_slot, hinted, slide);
    }
}

fn show_solved(ui: &mut Ui, scene: &mut Scene, round: &mut Round, mut layout: Layout) {
    let bar = layout.outcome();
    let shine = 1.0 - round.since(ui, |event| event == Event::Solved, 1.0);
    let rect = style::framed(ui.painter(), &round.texture(ui), layout.stage.shrink(8.0));
    ui.painter()
        .rect_filled(rect, 0, GOLD.gamma_multiply(shine * 0.6));
    let outcome = Outcome {
        title: tr!("room-whole-again"),
        text: tr!("board-solved"),
        onward: tr!("board-read-legend"),
    };
    outcome.show(ui, scene, round, bar);
}

/// The places of the preview, if there is room for one, and of the message.
fn compact_places(layout: &mut Layout, picture: Vec2) -> (Option<Rect>, Rect) {
    if layout.shape == Shape::Lying {
        let note = layout.aside.cut_bottom(70.0);
        return (Some(layout.aside), note);
    }
    let (note, stage) = (layout.stage.cut_bottom(38.0), &mut layout.stage);
    let needed = style::fit(picture, *stage)
        .height()
        .max(stage.height() * 0.58);
    let spare = stage.height() - needed - panel::GAP;
    ((spare > 80.0).then(|| stage.cut_top(spare)), note)
}

/// The tray narrows if that lets the tallest classic board show at its own 700 pixels.
fn bar_height(ui: &Ui, puzzle: &Puzzle, picture: Vec2) -> f32 {
    let classic = !puzzle.is_solved() && picture.y == 700.0 && puzzle.size().rows() == 7;
    let wide = match classic {
        true => (ui.max_rect().height() - 712.0).clamp(50.0, panel::BAR_HEIGHT),
        false => panel::BAR_HEIGHT,
    };
    let upright = (ui.max_rect().height() * 0.12).clamp(72.0, 104.0);
    Shape::of(ui).pick(wide, upright, 62.0)
}

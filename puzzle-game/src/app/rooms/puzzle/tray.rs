//! Drawing the tray, and finding its pieces on the screen.

use eframe::egui::{Align2, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::board::{self, Pieces};
use crate::Puzzle;
use crate::app::rooms::panel::Shape;
use crate::app::text::{tr, words};
use crate::app::widgets;
use crate::app::widgets::style::{self, MUTED, TEXT};

const GAP: f32 = 8.0;

pub(super) struct Tray {
    pub(super) rect: Rect,
    /// Where the pieces lie, leaving room for their count.
    shelf: Rect,
}

impl Tray {
    pub(super) fn new(rect: Rect, shape: Shape) -> Self {
        let shelf = rect.shrink((rect.height() / 12.0).floor());
        let shelf = shelf.with_max_x(rect.right() - shape.pick(84.0, 62.0, 62.0));
        Self { rect, shelf }
    }

    /// From one slot to the next.
    pub(super) fn pitch(&self) -> f32 {
        self.shelf.height() + GAP
    }

    /// Names the pieces in view for a screen reader.
    pub(super) fn describe(&self, ui: &Ui, puzzle: &Puzzle) {
        let in_view = (self.shelf.width() / self.pitch()).ceil() as usize;
        for slot in 0..puzzle.tray().len().min(in_view) {
            let rect = self.slot_rect(slot).intersect(self.shelf);
            widgets::describe(ui, rect, &tr!("board-slot", number = slot + 1));
        }
    }

    pub(super) fn slot_rect(&self, slot: usize) -> Rect {
        let side = self.shelf.height();
        Rect::from_min_size(
            self.shelf.min + vec2(slot as f32 * self.pitch(), 0.0),
            Vec2::splat(side),
        )
    }

    pub(super) fn slot_at(&self, point: Pos2) -> Option<usize> {
        self.shelf
            .contains(point)
            .then(|| ((point.x - self.shelf.left()) / self.pitch()) as usize)
    }

    /// `slide` is how many slots the pieces still have to move left, after a turn.
    pub(super) fn draw(
        &self,
        painter: &Painter,
        pieces: &Pieces,
        lifted: Option<usize>,
        hinted: Option<usize>,
        slide: f32,
    ) {
        style::panel(painter, self.rect);
        let shelf = painter.with_clip_rect(self.shelf.expand2(vec2(1.0, 2.0)));
        let shift = vec2(slide * self.pitch(), 0.0);
        for (slot, piece) in pieces
            .puzzle
            .tray()
            .enumerate()
            .filter(|&(slot, _)| lifted != Some(slot))
        {
            let rect = self.slot_rect(slot).translate(shift);
            if rect.left() > self.shelf.right() {
                break;
            }
            pieces.draw(&shelf, piece, rect);
            // The pale edge shows even a black piece against the tray.
            shelf.rect_stroke(rect, 0, Stroke::new(1.0, MUTED), StrokeKind::Outside);
        }
        if let Some(rect) = hinted.map(|slot| self.slot_rect(slot))
            && rect.center().x < self.shelf.right()
        {
            board::draw_hint(painter, rect);
        }
        let count = pieces.puzzle.tray().len();
        if count == 0 {
            let font = FontId::proportional(if self.shelf.width() > 700.0 {
                18.0
            } else {
                14.0
            });
            let advice = painter.layout(tr!("board-tray-empty"), font, TEXT, self.shelf.width());
            painter.galley(self.shelf.center() - advice.size() / 2.0, advice, TEXT);
        } else {
            board::draw_cursor(painter, self.slot_rect(0));
        }
        let label = self.rect.with_min_x(self.shelf.right()).center();
        painter.text(
            label + vec2(0.0, 4.0),
            Align2::CENTER_BOTTOM,
            words::grouped(count as u64),
            FontId::proportional(22.0),
            TEXT,
        );
        painter.text(
            label + vec2(0.0, 4.0),
            Align2::CENTER_TOP,
            tr!("board-left", count = count),
            FontId::proportional(12.5),
            MUTED,
        );
    }
}

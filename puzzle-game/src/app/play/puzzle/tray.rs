//! Drawing the tray, and finding its pieces on the screen.

use eframe::egui::{Align2, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::board::{self, Pieces};
use crate::app::paint::{self, MUTED, TEXT};
use crate::app::words;

const GAP: f32 = 8.0;

pub(super) struct Tray {
    pub(super) rect: Rect,
    /// Where the pieces lie, leaving room for their count.
    shelf: Rect,
}

impl Tray {
    pub(super) fn new(bar: Rect) -> Self {
        let rect = bar.shrink2(vec2(6.0, 0.0)).with_max_y(bar.bottom() - 2.0);
        let margin = (rect.height() / 12.0).floor();
        Self {
            rect,
            shelf: rect.shrink(margin).with_max_x(rect.right() - 84.0),
        }
    }

    pub(super) fn slot_rect(&self, slot: usize) -> Rect {
        let side = self.shelf.height();
        Rect::from_min_size(
            self.shelf.min + vec2(slot as f32 * (side + GAP), 0.0),
            Vec2::splat(side),
        )
    }

    pub(super) fn slot_at(&self, point: Pos2) -> Option<usize> {
        self.shelf
            .contains(point)
            .then(|| ((point.x - self.shelf.left()) / (self.shelf.height() + GAP)) as usize)
    }

    /// `slide` is how many slots the pieces still have to move left, after a turn.
    pub(super) fn draw(
        &self,
        painter: &Painter,
        pieces: &Pieces,
        lifted: Option<usize>,
        slide: f32,
    ) {
        paint::panel(painter, self.rect);
        let shelf = painter.with_clip_rect(self.shelf.expand2(vec2(1.0, 2.0)));
        let shift = vec2(slide * (self.shelf.height() + GAP), 0.0);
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
        let count = pieces.puzzle.tray().len();
        if count == 0 {
            let advice = "The tray is empty, but the pieces marked with a cross belong elsewhere.";
            painter.text(
                self.shelf.center(),
                Align2::CENTER_CENTER,
                advice,
                FontId::proportional(18.0),
                TEXT,
            );
        } else {
            board::draw_cursor(painter, self.slot_rect(0));
        }
        let label = self.rect.right_center() - vec2(42.0, 0.0);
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
            "in the tray",
            FontId::proportional(12.5),
            MUTED,
        );
    }
}

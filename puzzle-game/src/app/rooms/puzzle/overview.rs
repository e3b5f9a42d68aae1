//! What stands beside the board: the whole picture, its attributes and the message.

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::board::Pieces;
use crate::app::rooms::panel;
use crate::app::rooms::riddle::legend;
use crate::app::rooms::round::Round;
use crate::app::text::{tr, words};
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{self, GOLD, MUTED};
use crate::app::widgets::{self, Prose};
use crate::{Hint, Puzzle};

const ATTRIBUTES_HEIGHT: f32 = 84.0;
const NOTE_HEIGHT: f32 = 36.0;

/// Fills the side panel or the menu. Returns whether the mouse is on the preview.
pub(super) fn show(ui: &mut Ui, round: &Round, pieces: &Pieces, peeking: &mut bool) -> bool {
    let jigsaw = pieces.puzzle.size().jigsaw();
    let note_height = if Form::of(ui.ctx()).compact {
        0.0
    } else {
        NOTE_HEIGHT
    };
    let height = (ui.available_height() - ATTRIBUTES_HEIGHT - note_height).max(60.0);
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let is_previewed = preview(ui, area, pieces, peeking);
    let rows = [
        vec![
            (tr!("attribute-pieces"), words::grouped(jigsaw.pieces())),
            (tr!("attribute-border"), words::grouped(jigsaw.border())),
            (tr!("attribute-inside"), words::grouped(jigsaw.inside())),
            (tr!("attribute-rows"), words::grouped(jigsaw.rows())),
        ],
        vec![
            (tr!("attribute-columns"), words::grouped(jigsaw.columns())),
            (
                tr!("attribute-ratio"),
                legend::decimal(jigsaw.aspect_ratio()),
            ),
            (
                tr!("attribute-format"),
                tr!("fact-shape", format = jigsaw.format().to_string()),
            ),
        ],
    ];
    for row in &rows {
        let figures = row.iter().map(|(name, value)| (&**name, value.clone()));
        widgets::figures(ui, &figures.collect::<Vec<_>>(), 15.0);
    }
    if note_height > 0.0 {
        note(ui, round, pieces.puzzle, ui.available_rect_before_wrap());
    }
    is_previewed
}

/// A click or a tap lays it over the board. Returns whether the mouse is on it.
pub(super) fn preview(ui: &Ui, area: Rect, pieces: &Pieces, peeking: &mut bool) -> bool {
    let picture = style::framed(ui.painter(), pieces.texture, area.shrink(4.0));
    let response = ui.interact(picture, ui.scope_id().with("preview"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("room-picture")));
    *peeking ^= response.clicked();
    response.hovered() && !Form::of(ui.ctx()).touch
}

pub(super) fn note(ui: &mut Ui, round: &Round, puzzle: &Puzzle, area: Rect) {
    let (standing, colour) = match round.game.standing_hint() {
        _ if puzzle.is_solved() => (tr!("board-all-in-place"), GOLD),
        Some(Hint::Insert(_)) => (tr!("board-hint-insert"), GOLD),
        Some(_) => (tr!("board-hint-delete"), GOLD),
        None if Form::of(ui.ctx()).touch => (tr!("board-advice-touch"), MUTED),
        None => (tr!("board-advice"), MUTED),
    };
    panel::message(ui, round, area, Prose::new(standing, 15, colour));
}

//! The top of the puzzle's side panel.

use eframe::egui::{Sense, Ui, vec2};

use super::board::Pieces;
use crate::app::paint::{self, GOLD, MUTED, WARNING};
use crate::app::{round::Round, side, widgets, words};

/// The preview, the seven attributes and the progress. Returns whether the preview is pointed at.
pub(super) fn show(ui: &mut Ui, round: &Round, pieces: &Pieces) -> bool {
    let (puzzle, jigsaw) = (pieces.puzzle, pieces.puzzle.size().jigsaw());
    // All that the rest of the panel does not need.
    let height = (ui.available_height() - 289.0).clamp(60.0, 240.0);
    let (area, preview) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    paint::framed(ui.painter(), pieces.texture, area.shrink(4.0));
    let counts = [
        ("pieces", jigsaw.pieces()),
        ("border", jigsaw.border()),
        ("inside", jigsaw.inside()),
        ("rows", jigsaw.rows()),
    ];
    widgets::figures(
        ui,
        &counts.map(|(name, count)| (name, words::grouped(count))),
        15.0,
    );
    let shape = [
        ("columns", jigsaw.columns().to_string()),
        ("aspect ratio", jigsaw.aspect_ratio().to_string()),
        ("format", jigsaw.format().to_string()),
    ];
    widgets::figures(ui, &shape, 15.0);
    ui.add_space(4.0);
    widgets::progress_bar(
        ui,
        Some(puzzle.progress() as f32 / puzzle.size().pieces() as f32),
    );
    side::figures(
        ui,
        round,
        (
            "in place",
            format!("{}/{}", puzzle.progress(), puzzle.size().pieces()),
        ),
    );
    match &round.message {
        Some(message) => widgets::text(
            ui,
            &message.text,
            14.5,
            if message.is_warning { WARNING } else { GOLD },
        ),
        None if puzzle.is_solved() => widgets::text(ui, "Every piece is in its place.", 14.5, GOLD),
        None => widgets::text(ui, "Arrows move the cursor, or drag a piece.", 14.5, MUTED),
    }
    preview.hovered()
}

//! The best scores.

use eframe::egui::{Grid, Key, Rect, ScrollArea, Ui, vec2};

use super::paint::{self, GOLD, MUTED, TEXT};
use super::scene::{Request, Scene};
use super::widgets::{self, Button};
use super::{keys, words};
use crate::{Mode, Score, Turning};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let page = Rect::from_center_size(ui.max_rect().center(), vec2(860.0, 690.0));
    paint::panel(ui.painter(), page);
    let (body, foot) = page
        .shrink(28.0)
        .split_top_bottom_at_y(page.bottom() - 72.0);
    widgets::column(ui, body, |ui| {
        widgets::heading(ui, "Best scores", 28.0);
        widgets::text(
            ui,
            "A score is the time, plus 15 seconds a hint and a minute a mistake. Only first attempts are ranked.",
            15.0,
            MUTED,
        );
        widgets::rule(ui);
        let tables: Vec<&[Score]> = scene.store.scores().tables().collect();
        if tables.is_empty() {
            widgets::text(
                ui,
                "Nothing is carved here yet. Win any game to be the first.",
                19.0,
                TEXT,
            );
        }
        let mut replay = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let lines = i8::from(scene.press.take(&[Key::ArrowUp]))
                - i8::from(scene.press.take(&[Key::ArrowDown]));
            if lines != 0 {
                ui.scroll_with_delta(vec2(0.0, f32::from(lines) * 80.0));
            }
            for (index, scores) in tables.into_iter().enumerate() {
                widgets::text(ui, table_name(scores[0].id.mode), 20.0, GOLD);
                Grid::new(index)
                    .min_col_width(76.0)
                    .show(ui, |ui| replay = table(ui, scores).or(replay.take()));
                ui.add_space(12.0);
            }
        });
        scene.request = replay;
    });
    if widgets::from_right(ui, foot, |ui| {
        Button::new("Back", keys::BACK).show(ui, &mut scene.press)
    }) {
        scene.ask(Request::Title);
    }
}

fn table_name(mode: Mode) -> String {
    match mode {
        Mode::Temple(level) => format!("Temple: {}", words::hall_name(level)),
        Mode::Art(_, size) | Mode::Picture(size) => {
            format!("Puzzle of {}", words::counted(size.pieces(), "piece"))
        }
        Mode::ArtTable(_, size, turning) | Mode::PictureTable(size, turning) => {
            let turned = if turning == Turning::Upright {
                ""
            } else {
                ", with quarter turns"
            };
            format!(
                "Jigsaw of {}{turned}",
                words::counted(size.pieces(), "piece")
            )
        }
        Mode::Adventure | Mode::Hall(_) => words::game_name(mode),
    }
}

fn table(ui: &mut Ui, scores: &[Score]) -> Option<Request> {
    for name in [
        "Place",
        "Score",
        "Time",
        "Moves",
        "Hints",
        "Mistakes",
        "Game ID: click to practise it",
    ] {
        widgets::text(ui, name, 13.0, MUTED);
    }
    ui.end_row();
    let mut replay = None;
    for (place, score) in (1_u32..).zip(scores) {
        let counts = [score.moves, score.hints, score.mistakes].map(|count| count.to_string());
        for cell in [
            place.to_string(),
            words::clock(score.total()),
            words::clock(score.time),
        ]
        .into_iter()
        .chain(counts)
        {
            widgets::text(ui, cell, 17.0, TEXT);
        }
        if Button::new(&score.id.to_string(), &[])
            .width(240.0)
            .show(ui, &mut keys::Press::default())
        {
            replay = Some(Request::Replay(score.id));
        }
        ui.end_row();
    }
    replay
}

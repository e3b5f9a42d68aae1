//! The best scores.

use eframe::egui::{Grid, Key, Rect, ScrollArea, Ui, vec2};

use crate::app::input::keys::Press;
use crate::app::platform::FileKind;
use crate::app::scene::{Request, Scene};
use crate::app::text::{tr, words};
use crate::app::widgets::form::{FINGER, Form};
use crate::app::widgets::style::{self, GOLD, MUTED, TEXT};
use crate::app::widgets::{self, Button, Entry};
use crate::{BoardSize, Mode, Score};

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene) {
    let compact = Form::of(ui.ctx()).compact;
    let mut body = widgets::page(ui, 0.0);
    if !compact {
        let panel = Rect::from_center_size(body.center(), vec2(860.0, 690.0));
        style::panel(ui.painter(), panel);
        body = panel.shrink(28.0);
    }
    let foot;
    (body, foot) = body.split_top_bottom_at_y(body.bottom() - FINGER);
    body.max.y -= 6.0;
    widgets::from_right(ui, foot, |ui| {
        if widgets::footer(ui, &mut scene.press) {
            scene.ask(Request::Title);
        }
        let (label, has_scores) = (
            tr!("transfer-export"),
            scene.store.scores().tables().next().is_some(),
        );
        if Button::new(&label, &[Key::E])
            .enabled(has_scores)
            .show(ui, &mut scene.press)
        {
            export(scene);
        }
    });
    widgets::column(ui, body, |ui| {
        if widgets::header(ui, &mut scene.press, &tr!("scores")) {
            scene.ask(Request::Title);
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::scroll_by_keys(ui, &mut scene.press);
            widgets::text(ui, tr!("scores-rule"), 15.0, MUTED);
            let tables: Vec<&[Score]> = scene.store.scores().tables().collect();
            if compact && !tables.is_empty() {
                widgets::text(ui, tr!("scores-practise"), 15.0, MUTED);
            }
            widgets::rule(ui);
            if tables.is_empty() {
                widgets::notice(ui, ui.available_rect_before_wrap(), &tr!("scores-none"));
            }
            for (index, scores) in tables.into_iter().enumerate() {
                widgets::text(ui, table_name(scores[0].id.mode), 20.0, GOLD);
                let chosen = if compact {
                    list(ui, scores)
                } else {
                    let grid = Grid::new(index).min_col_width(76.0);
                    grid.show(ui, |ui| table(ui, scores)).inner
                };
                if let Some(place) = chosen {
                    scene.request = Some(Request::Game(scores[place].id));
                }
                ui.add_space(12.0);
            }
        });
    });
}

fn export(scene: &mut Scene) {
    let text = scene.store.scores().to_string();
    let (title, text) =
        match scene
            .platform
            .export("puzzle-game-scores", FileKind::Scores, text.as_bytes())
        {
            Ok(place) => (
                tr!("transfer-exported"),
                tr!("transfer-exported-scores", place = place),
            ),
            Err(failure) => (tr!("transfer-not-exported"), format!("{failure}.")),
        };
    scene.ask(Request::Notice { title, text });
}

fn table_name(mode: Mode) -> String {
    let cut = |size: BoardSize, table| {
        tr!(
            "scores-cut",
            board = words::board(table),
            count = size.pieces()
        )
    };
    match mode {
        Mode::Temple(level) => tr!("scores-temple", hall = words::hall_name(level)),
        Mode::Art(_, size) | Mode::Picture(size) => cut(size, None),
        Mode::ArtTable(_, size, turning) | Mode::PictureTable(size, turning) => {
            cut(size, Some(turning))
        }
        Mode::Adventure | Mode::Hall(_) => words::game_name(mode),
    }
}

fn list(ui: &mut Ui, scores: &[Score]) -> Option<usize> {
    let entry = |(place, score): (u32, &Score)| {
        let note = format!("{}\n{}", words::result(*score, None), score.id);
        Entry::new(format!("{place}.  {}", words::clock(score.total())), note)
    };
    widgets::list(ui, &(1..).zip(scores).map(entry).collect::<Vec<_>>())
}

fn table(ui: &mut Ui, scores: &[Score]) -> Option<usize> {
    for name in [
        tr!("scores-place"),
        tr!("scores-score"),
        tr!("scores-time"),
        tr!("scores-moves"),
        tr!("scores-hints"),
        tr!("scores-mistakes"),
        tr!("scores-id"),
    ] {
        widgets::text(ui, name, 13.0, MUTED);
    }
    ui.end_row();
    let mut chosen = None;
    for (index, score) in scores.iter().enumerate() {
        let times = [score.total(), score.time].map(words::clock);
        let counts = [score.moves, score.hints, score.mistakes].map(|count| count.to_string());
        for cell in [(index + 1).to_string()]
            .into_iter()
            .chain(times)
            .chain(counts)
        {
            widgets::text(ui, cell, 17.0, TEXT);
        }
        if Button::new(&score.id.to_string(), &[])
            .width(240.0)
            .show(ui, &mut Press::default())
        {
            chosen = Some(index);
        }
        ui.end_row();
    }
    chosen
}

//! How the game stands: the room's own figure, the moves and the clock.

use eframe::egui::Ui;

use crate::app::rooms::round::Round;
use crate::app::text::{tr, words};
use crate::app::widgets;
use crate::app::widgets::style::{TEXT, WARNING};

/// What a room counts.
pub(crate) struct Figure {
    value: String,
    name: String,
    /// How much of the room is done, if that can be told.
    share: Option<f32>,
}

impl Figure {
    pub(crate) fn count(count: impl Into<u64>, name: String) -> Self {
        Self {
            value: words::grouped(count.into()),
            name,
            share: None,
        }
    }

    pub(crate) fn mistakes(round: &Round) -> Self {
        let count = round.game.score().mistakes;
        Self::count(count, tr!("figure-mistakes", count = count))
    }

    pub(crate) fn progress(done: usize, all: usize, name: String) -> Self {
        Self {
            value: [done, all].map(|it| words::grouped(it as u64)).join("/"),
            name,
            share: Some(done as f32 / all as f32),
        }
    }

    pub(crate) fn height(&self) -> f32 {
        if self.share.is_some() { 52.0 } else { 42.0 }
    }

    /// Three columns.
    pub(crate) fn show(&self, ui: &mut Ui, round: &Round) {
        ui.spacing_mut().item_spacing.y = 3.0;
        if self.share.is_some() {
            widgets::progress_bar(ui, self.share);
        }
        let score = round.game.score();
        let penalty = penalty(round).map(|time| tr!("figure-penalty", time = time));
        let moves = tr!("figure-moves", count = score.moves);
        let is_penalised = penalty.is_some();
        let time = if is_penalised {
            "".into()
        } else {
            tr!("figure-time")
        };
        let top = ui.cursor().top();
        let figures = [
            (&*self.name, self.value.clone()),
            (&moves, words::grouped(score.moves.into())),
            (&time, words::clock(score.time)),
        ];
        widgets::figures(ui, &figures, 19.0);
        if let Some(penalty) = penalty {
            let all = ui.max_rect().with_min_y(top + 22.0);
            let under_time = all.with_min_x(all.right() - (all.width() - 16.0) / 3.0);
            widgets::column(ui, under_time.expand2([8.0, 0.0].into()), |ui| {
                ui.vertical_centered(|ui| widgets::text(ui, penalty, 12.5, WARNING))
            });
        }
    }

    /// The figure and the clock alone.
    pub(super) fn show_briefly(&self, ui: &mut Ui, round: &Round) {
        widgets::text(ui, format!("{} {}", self.value, self.name), 14.5, TEXT);
        ui.horizontal(|ui| {
            widgets::text(ui, words::clock(round.game.score().time), 14.5, TEXT);
            if let Some(penalty) = penalty(round) {
                widgets::text(ui, format!("+{penalty}"), 14.5, WARNING);
            }
        });
    }
}

fn penalty(round: &Round) -> Option<String> {
    let score = round.game.score();
    (score.total() > score.time).then(|| words::clock(score.total() - score.time))
}

//! Watching the rows fall into place.

use std::sync::Arc;

use eframe::egui::{Context, Rect, Sense, Ui, vec2};

use super::source::Source;
use crate::app::job::Job;
use crate::app::keys::{self, Press};
use crate::app::paint::{self, BLUE, GOLD, MUTED, TEXT};
use crate::app::widgets::{self, Button, Entry};
use crate::app::{platform::Platform, words};
use crate::{SortFrame, SortMethod};

const FRAMES: usize = 400;

pub(super) fn entry(method: SortMethod) -> Entry {
    let note = match method {
        SortMethod::Bubble => "Swap neighbours until none are out of order",
        SortMethod::Insertion => "Slide each row up among the sorted ones",
        SortMethod::Selection => "Find the next row and swap it into place",
        SortMethod::Merge => "Sort each half, then weave the two together",
        SortMethod::Quick => "Split the rows around one, then sort each side",
    };
    Entry::new(words::capitalised(method), note)
}

pub(super) struct Sorting {
    method: SortMethod,
    filming: Option<Job<Vec<SortFrame>>>,
    film: Vec<SortFrame>,
    started: f64,
}

impl Sorting {
    pub(super) fn start(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        source: &Source,
        method: SortMethod,
    ) -> Self {
        let order = source.order.clone();
        let filming = Job::start(platform, ctx, move || {
            Ok(order.ok_or("it is sorted already")?.film(method, FRAMES))
        });
        Self {
            method,
            filming: Some(filming),
            film: Vec::new(),
            started: 0.0,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.filming.is_some()
    }

    /// Returns whether the player has left.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        press: &mut Press,
        source: &mut Source,
        side: Rect,
        stage: Rect,
    ) -> bool {
        if let Some(outcome) = self.filming.as_ref().and_then(Job::finished) {
            let Ok(film) = outcome else { return true };
            (self.film, self.filming, self.started) = (film, None, ui.input(|input| input.time));
        }
        let share = self.film.last().map_or(0.0, |last| {
            // Slow methods take visibly longer, without taking all day.
            let seconds = ((last.tally.comparisons + last.tally.moves) as f64).powf(0.3) / 4.0;
            paint::progress(ui.ctx(), self.started, seconds.clamp(1.0, 16.0))
        });
        let frame = self
            .film
            .get((share * self.film.len().saturating_sub(1) as f32) as usize);
        let done = share >= 1.0;
        if done {
            source.order = None;
        }
        match frame.filter(|_| !done) {
            Some(frame) => source.show_rows(ui, stage, Some(&frame.numbers)),
            None => source.show(ui, stage),
        }
        widgets::column(ui, side, |ui| {
            widgets::heading(ui, &format!("{} sort", self.method), 30.0);
            widgets::text(ui, entry(self.method).note, 16.0, MUTED);
            ui.add_space(16.0);
            let tally = frame.map(|frame| frame.tally).unwrap_or_default();
            widgets::figures(
                ui,
                &[
                    ("comparisons", words::grouped(tally.comparisons)),
                    ("moves", words::grouped(tally.moves)),
                ],
                28.0,
            );
            ui.add_space(16.0);
            chart(ui, frame.map_or(&[], |frame| &frame.numbers));
            let caption = if done {
                "Every row is in its place."
            } else {
                "Each bar is a row, as long as its true number."
            };
            widgets::text(ui, caption, 15.0, TEXT);
            ui.add_space(10.0);
            ui.horizontal(|ui| {
                let pressed =
                    Button::new(if done { "Done" } else { "Skip to the end" }, keys::CONFIRM)
                        .primary()
                        .show(ui, press);
                if pressed {
                    self.started = f64::NEG_INFINITY;
                }
                pressed && done
                    || Button::new(if done { "Back" } else { "Stop" }, keys::BACK).show(ui, press)
            })
            .inner
        })
    }
}

fn chart(ui: &mut Ui, numbers: &[u32]) {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 380.0), Sense::hover());
    paint::panel(ui.painter(), area);
    let area = area.shrink(10.0);
    let bars = numbers.len().min(120);
    for bar in 0..bars {
        let share = (numbers[bar * numbers.len() / bars] + 1) as f32 / numbers.len() as f32;
        let pitch = area.height() / bars as f32;
        let rect = Rect::from_min_size(
            area.min + vec2(0.0, pitch * bar as f32),
            vec2(area.width() * share, pitch - 1.0),
        );
        ui.painter()
            .rect_filled(rect, 0, BLUE.lerp_to_gamma(GOLD, share));
    }
}

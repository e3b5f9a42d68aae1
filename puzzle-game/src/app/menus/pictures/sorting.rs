//! Watching the rows fall into place.

use std::sync::Arc;

use eframe::egui::{Context, Rect, Sense, Ui, vec2};

use super::source::Source;
use super::tasks::Film;
use crate::app::input::keys::{self, Press};
use crate::app::platform::Platform;
use crate::app::platform::job::{Job, Sent};
use crate::app::text::{tr, words};
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{self, BLUE, GOLD, MUTED, TEXT};
use crate::app::widgets::{self, Button, Entry};
use crate::{SortFrame, SortMethod};

pub(super) fn entry(method: SortMethod) -> Entry {
    let method = method.name();
    Entry::new(
        tr!("sort-method", method = method),
        tr!("sort-note", method = method),
    )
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
        let task = Film {
            order: source.order.clone().map(Sent),
            method: Sent(method),
        };
        let filming = Job::start_then(platform, ctx, task, |_, frames| {
            frames.into_iter().map(|frame| frame.0).collect()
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
    pub(super) fn show(&mut self, ui: &mut Ui, press: &mut Press, source: &mut Source) -> bool {
        if let Some(outcome) = self.filming.as_ref().and_then(Job::finished) {
            let Ok(film) = outcome else { return true };
            (self.film, self.filming, self.started) = (film, None, ui.input(|input| input.time));
        }
        let share = self.film.last().map_or(0.0, |last| {
            // Slow methods take visibly longer, without taking all day.
            let seconds = ((last.tally.comparisons + last.tally.moves) as f64).powf(0.3) / 4.0;
            style::progress(ui.ctx(), self.started, seconds.clamp(1.0, 16.0))
        });
        let frame = self
            .film
            .get((share * self.film.len().saturating_sub(1) as f32) as usize);
        let done = share >= 1.0;
        if done {
            source.order = None;
        }
        let (stage, pressed) = widgets::beside_stage(ui, "sorting", |ui| {
            show_progress(ui, press, self.method, frame, done)
        });
        match frame.filter(|_| !done) {
            Some(frame) => source.show_rows(ui, stage, Some(&frame.numbers)),
            None => source.show(ui, stage),
        }
        if pressed == Some(0) {
            self.started = f64::NEG_INFINITY;
        }
        pressed.is_some_and(|button| button == 1 || done)
    }
}

/// Returns which button was pressed: the one that goes on, or the one that goes back.
fn show_progress(
    ui: &mut Ui,
    press: &mut Press,
    method: SortMethod,
    frame: Option<&SortFrame>,
    done: bool,
) -> Option<usize> {
    let compact = Form::of(ui.ctx()).compact;
    let (heading, space) = if compact { (22.0, 0.0) } else { (30.0, 16.0) };
    widgets::heading(ui, &tr!("sort-heading", method = method.name()), heading);
    widgets::text(ui, entry(method).note, 16.0, MUTED);
    ui.add_space(space);
    let tally = frame.map(|frame| frame.tally).unwrap_or_default();
    let figures = [
        (&*tr!("sort-comparisons"), words::grouped(tally.comparisons)),
        (&*tr!("sort-moves"), words::grouped(tally.moves)),
    ];
    widgets::figures(ui, &figures, 28.0);
    ui.add_space(space);
    let height = if compact {
        ui.content_rect().height() / 4.0
    } else {
        380.0
    };
    chart(ui, frame.map_or(&[], |frame| &frame.numbers), height);
    let (caption, on, back) = if done {
        (tr!("sort-sorted"), tr!("sort-done"), tr!("back"))
    } else {
        (tr!("sort-chart"), tr!("sort-skip"), tr!("sort-stop"))
    };
    widgets::news(ui, &caption, 15.0, TEXT);
    ui.add_space(space / 2.0);
    let buttons = [
        Button::new(&on, keys::CONFIRM).primary(),
        Button::new(&back, keys::BACK),
    ];
    Button::row(ui, press, buttons)
}

fn chart(ui: &mut Ui, numbers: &[u32], height: f32) {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    style::panel(ui.painter(), area);
    let area = area.shrink(10.0);
    let bars = numbers.len().min((area.height() / 3.0) as usize);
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

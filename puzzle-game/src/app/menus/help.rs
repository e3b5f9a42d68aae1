//! The rules, with the keys or the gestures, inside the game.

use eframe::egui::{Align, Key, Layout, Ui, vec2};

use crate::app::input::keys::{self, Press};
use crate::app::scene::Topic;
use crate::app::text::tr;
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{GOLD, TEXT};
use crate::app::widgets::{self, Button};

/// Any narrower, and what a control does goes under it.
const TWO_COLUMNS: f32 = 500.0;

pub(crate) fn tabs(ui: &mut Ui, press: &mut Press, topic: &mut Topic) {
    let (form, count) = (Form::of(ui.ctx()), Topic::ALL.len());
    if form.portrait || !form.compact {
        widgets::heading(ui, &tr!("help"), 22.0);
    }
    let turn = usize::from(press.take(&[Key::ArrowRight]))
        + (count - 1) * usize::from(press.take(&[Key::ArrowLeft]));
    *topic = Topic::ALL[(*topic as usize + turn) % count];
    for row in Topic::ALL.chunks(if form.portrait { 3 } else { count }) {
        let tab = |&tab: &Topic| {
            let label = tr!("help-tab", topic = tab.name());
            (label, keys::digit_key(tab as usize + 1), tab == *topic)
        };
        let tabs: Vec<_> = row.iter().map(tab).collect();
        let buttons = tabs
            .iter()
            .map(|(label, key, lit)| Button::new(label, key.as_slice()).lit(*lit));
        if let Some(chosen) = Button::row(ui, press, buttons) {
            *topic = row[chosen];
        }
    }
    ui.add_space(6.0);
}

pub(crate) fn page(ui: &mut Ui, topic: Topic) {
    widgets::text(ui, tr!("help-rules", topic = topic.name()), 16.5, TEXT);
    widgets::rule(ui);
    let controls = if Form::of(ui.ctx()).touch {
        tr!("help-touch", topic = topic.name())
    } else {
        tr!("help-keys", topic = topic.name())
    };
    for (control, effect) in controls.lines().filter_map(|line| line.split_once(" | ")) {
        let cell = |ui: &mut Ui, width: f32, words: &str, colour| {
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(width);
                widgets::text(ui, words, 15.5, colour);
            });
        };
        if ui.available_width() >= TWO_COLUMNS {
            ui.horizontal_top(|ui| {
                cell(ui, 190.0, control, GOLD);
                cell(ui, ui.available_width(), effect, TEXT);
            });
        } else {
            widgets::text(ui, control, 15.5, GOLD);
            ui.add_space(-5.0);
            widgets::text(ui, effect, 15.5, TEXT);
        }
    }
}

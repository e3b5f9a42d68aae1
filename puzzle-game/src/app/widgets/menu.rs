//! A list of things to choose from.

use std::sync::Arc;

use eframe::egui::{
    FontId, Galley, Key, Painter, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::form::Form;
use super::style::{EDGE, GOLD, MUTED, NIGHT, RAISED, TEXT};
use super::{announce, clickable, key_cap};
use crate::app::input::keys::{self, Press};

/// A menu this wide has two columns, in a compact window.
const TWO_COLUMNS: f32 = 500.0;

/// A line of a menu, with a note under it.
pub(crate) struct Entry {
    pub(crate) label: String,
    pub(crate) note: String,
    pub(crate) possible: bool,
}

impl Entry {
    pub(crate) fn new(label: impl Into<String>, note: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            note: note.into(),
            possible: true,
        }
    }

    fn lay_out(&self, painter: &Painter, width: f32) -> Face {
        let colour = if self.possible {
            TEXT
        } else {
            MUTED.gamma_multiply(0.7)
        };
        Face {
            label: painter.layout(
                self.label.clone(),
                FontId::proportional(19.0),
                colour,
                width,
            ),
            note: painter.layout(self.note.clone(), FontId::proportional(13.5), MUTED, width),
        }
    }
}

struct Face {
    label: Arc<Galley>,
    note: Arc<Galley>,
}

impl Face {
    fn height(&self) -> f32 {
        self.label.size().y + 2.0 + self.note.size().y
    }

    fn draw(self, painter: &Painter, rect: Rect, indent: f32, selected: bool) {
        let (fill, edge) = if selected {
            (RAISED, GOLD)
        } else {
            (NIGHT.gamma_multiply(0.7), EDGE.gamma_multiply(0.6))
        };
        painter.rect(rect, 6, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        let top = rect.left_center() + vec2(indent, -self.height() / 2.0);
        painter.galley(top + vec2(0.0, self.label.size().y + 2.0), self.note, MUTED);
        painter.galley(top, self.label, TEXT);
    }
}

/// Entries on the number keys from 1, or by the arrows and Enter.
#[derive(Default)]
pub(crate) struct Menu {
    pub(crate) selected: usize,
}

impl Menu {
    /// Returns the index of the entry that was chosen, even an impossible one.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        press: &mut Press,
        entries: &[Entry],
    ) -> Option<usize> {
        let step = usize::from(press.take(&[Key::ArrowDown]))
            + (entries.len() - 1) * usize::from(press.take(&[Key::ArrowUp]));
        self.selected = (self.selected + step) % entries.len();
        let numbered =
            (0..entries.len()).find(|index| press.take(keys::digit_key(index + 1).as_slice()));
        self.selected = numbered.unwrap_or(self.selected);
        let keyed = numbered.or(press.take(keys::CONFIRM).then_some(self.selected));
        let has_keys = !Form::of(ui.ctx()).touch;
        let responses = rows(ui, entries, has_keys.then_some(self.selected));
        if step > 0 {
            responses[self.selected].scroll_to_me(None);
        }
        let moved = ui.input(|input| input.pointer.delta() != Vec2::ZERO);
        let pointed = responses.iter().position(|row| row.hovered() && moved);
        let clicked = responses.iter().position(Response::clicked);
        if let Some(index) = clicked.or(pointed).filter(|&index| index != self.selected) {
            self.selected = index;
            ui.request_repaint();
        }
        let Entry { label, note, .. } = &entries[self.selected];
        announce(ui, &format!("{label}. {note}"));
        clicked.or(keyed)
    }
}

/// Entries that have no keys. Returns the index of the one that was clicked.
pub(crate) fn list(ui: &mut Ui, entries: &[Entry]) -> Option<usize> {
    rows(ui, entries, None).iter().position(Response::clicked)
}

/// Only entries with a selection among them show their keys.
fn rows(ui: &mut Ui, entries: &[Entry], selected: Option<usize>) -> Vec<Response> {
    let is_wide = Form::of(ui.ctx()).compact && ui.available_width() >= TWO_COLUMNS;
    let (columns, gap) = (1 + usize::from(is_wide), ui.spacing().item_spacing.x);
    let width = ((ui.available_width() + gap) / columns as f32 - gap).floor();
    let indent = if selected.is_some() { 46.0 } else { 14.0 };
    let mut responses = Vec::new();
    for row in entries.chunks(columns) {
        let lay_out = |entry: &Entry| entry.lay_out(ui.painter(), width - indent - 6.0);
        let faces: Vec<Face> = row.iter().map(lay_out).collect();
        let height = faces
            .iter()
            .map(|face| face.height() + 10.0)
            .fold(52.0, f32::max);
        ui.horizontal(|ui| {
            for (entry, face) in row.iter().zip(faces) {
                let response = clickable(ui, vec2(width, height), &entry.label, entry.possible);
                ui.ctx().accesskit_node_builder(response.id, |node| {
                    node.set_description(entry.note.as_str());
                });
                let (rect, index) = (response.rect, responses.len());
                let pressed = response.is_pointer_button_down_on();
                face.draw(
                    ui.painter(),
                    rect,
                    indent,
                    selected == Some(index) || pressed,
                );
                if let Some(key) = selected.and(keys::digit_key(index + 1)) {
                    key_cap(
                        ui.painter(),
                        rect.left_center() + vec2(14.0, 0.0),
                        key,
                        GOLD,
                    );
                }
                responses.push(response);
            }
        });
    }
    responses
}

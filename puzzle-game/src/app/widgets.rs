//! Headings, buttons and menus. Each works by mouse and by key.

use eframe::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Key, Label, Layout, Painter, Pos2, Rect, Response,
    RichText, Role, Sense, Stroke, StrokeKind, TextWrapMode, Ui, UiBuilder, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::keys::{self, Press};
use super::paint::{EDGE, GOLD, INK, MUTED, NIGHT, RAISED, TEXT, lettering};

/// Lays widgets out from the top of a rectangle.
pub(crate) fn column<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(
        &mut ui.new_child(
            UiBuilder::new()
                .max_rect(rect)
                .layout(Layout::top_down(Align::Min)),
        ),
    )
}

/// Lays widgets out from the right of a rectangle.
pub(crate) fn from_right<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(
        &mut ui.new_child(
            UiBuilder::new()
                .max_rect(rect)
                .layout(Layout::right_to_left(Align::Center)),
        ),
    )
}

pub(crate) fn heading(ui: &mut Ui, text: &str, height: f32) {
    let (rect, response) = ui.allocate_exact_size(
        vec2(lettering::width(text, height) + 4.0, height * 1.5),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    lettering::draw(
        ui.painter(),
        rect.min + vec2(2.0, height * 0.15),
        text,
        height,
        GOLD,
    );
}

pub(crate) fn text(ui: &mut Ui, text: impl Into<String>, size: f32, colour: Color32) {
    ui.label(RichText::new(text).size(size).color(colour));
}

/// Small print that can be clicked.
pub(crate) fn link(ui: &mut Ui, text: &str) -> Response {
    let label = Label::new(RichText::new(text).size(13.5).color(MUTED)).sense(Sense::CLICK);
    ui.add(label.truncate())
        .on_hover_cursor(CursorIcon::PointingHand)
}

pub(crate) fn rule(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 5.0), Sense::hover());
    ui.painter()
        .hline(rect.x_range(), rect.center().y, (1.0, EDGE));
}

/// A few quiet words in the middle of an area.
pub(crate) fn notice(ui: &mut Ui, area: Rect, words: &str) {
    column(ui, area, |ui| {
        ui.centered_and_justified(|ui| text(ui, words, 21.0, MUTED))
    });
}

/// Without a share, it only takes the room.
pub(crate) fn progress_bar(ui: &mut Ui, share: Option<f32>) {
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    if let Some(share) = share {
        ui.painter().rect_filled(track, 3, NIGHT);
        ui.painter().rect_filled(
            track.with_max_x(track.left() + track.width() * share),
            3,
            GOLD,
        );
    }
}

/// Values side by side, each over its name.
pub(crate) fn figures(ui: &mut Ui, figures: &[(&str, String)], size: f32) {
    ui.columns(figures.len(), |columns| {
        for (ui, (name, value)) in columns.iter_mut().zip(figures) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical_centered(|ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                text(ui, value, size, TEXT);
                text(ui, *name, 12.5, MUTED);
            });
        }
    });
}

/// Something to click that never takes the keyboard's focus, since the arrows play the game.
pub(crate) fn clickable(ui: &mut Ui, size: Vec2, label: &str, enabled: bool) -> Response {
    let (_, response) = ui.allocate_exact_size(size, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, label));
    if response.clicked() {
        // The click may change what has been drawn already.
        ui.request_repaint();
    }
    if enabled {
        response.on_hover_cursor(CursorIcon::PointingHand)
    } else {
        response
    }
}

/// Draws a key's cap from its left middle, and returns its width.
pub(crate) fn key_cap(painter: &Painter, left: Pos2, key: Key, colour: Color32) -> f32 {
    let name = match key {
        Key::Escape => "Esc",
        Key::Insert => "Ins",
        Key::Delete => "Del",
        Key::Questionmark => "?",
        Key::Plus => "+",
        Key::Minus => "-",
        Key::PageUp => "PgUp",
        Key::PageDown => "PgDn",
        other => other.name(),
    };
    let galley = painter.layout_no_wrap(name.into(), FontId::monospace(12.0), colour);
    let cap = Rect::from_min_size(
        left - vec2(0.0, 9.5),
        vec2((galley.size().x + 7.0).max(19.0), 19.0),
    );
    painter.rect(cap, 3, NIGHT, Stroke::new(1.0, EDGE), StrokeKind::Inside);
    painter.galley(cap.center() - galley.size() / 2.0, galley, colour);
    cap.width()
}

pub(crate) struct Button<'a> {
    label: &'a str,
    keys: &'a [Key],
    caps: usize,
    enabled: bool,
    primary: bool,
    width: Option<f32>,
    compact: bool,
}

impl<'a> Button<'a> {
    /// It shows the first of its keys.
    pub(crate) fn new(label: &'a str, keys: &'a [Key]) -> Self {
        Self {
            label,
            keys,
            caps: 1,
            enabled: true,
            primary: false,
            width: None,
            compact: false,
        }
    }

    pub(crate) fn two_caps(self) -> Self {
        Self { caps: 2, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn primary(self) -> Self {
        self.lit(true)
    }

    pub(crate) fn lit(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// A compact button of a fixed width, for a side panel.
    pub(crate) fn width(self, width: f32) -> Self {
        Self {
            compact: true,
            ..self.wide(width)
        }
    }

    /// A full-size button of a fixed width.
    pub(crate) fn wide(self, width: f32) -> Self {
        Self {
            width: Some(width),
            ..self
        }
    }

    pub(crate) fn show(self, ui: &mut Ui, press: &mut Press) -> bool {
        let (height, size, margin) = if self.compact {
            (27.0, 14.0, 4.0)
        } else {
            (38.0, 17.0, 10.0)
        };
        let lit = self.primary && self.enabled;
        let colour = if lit { INK } else { TEXT };
        let galley =
            ui.painter()
                .layout_no_wrap(self.label.into(), FontId::proportional(size), colour);
        let keys = &self.keys[..self.caps.min(self.keys.len())];
        let mut measure = ui.painter().clone();
        measure.set_invisible();
        let caps: f32 = keys
            .iter()
            .map(|&key| key_cap(&measure, pos2(0.0, 0.0), key, GOLD) + 2.0)
            .sum();
        let width = self
            .width
            .unwrap_or(galley.size().x + caps + margin * 2.0 + 8.0);
        let response = clickable(ui, vec2(width, height), self.label, self.enabled);

        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if self.enabled { 1.0 } else { 0.4 });
        let fill = if lit { GOLD } else { RAISED };
        let hovered = response.hovered() && self.enabled;
        painter.rect_filled(
            response.rect,
            5,
            if hovered {
                fill.lerp_to_gamma(TEXT, 0.18)
            } else {
                fill
            },
        );
        let mut pen = response.rect.left_center() + vec2(margin, 0.0);
        for &key in keys {
            pen.x += key_cap(&painter, pen, key, GOLD) + 2.0;
        }
        painter.galley(pen + vec2(4.0, -galley.size().y / 2.0), galley, colour);
        (response.clicked() || press.take(self.keys)) && self.enabled
    }
}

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
        let mut chosen = numbered.or(press.take(keys::CONFIRM).then_some(self.selected));
        for (index, entry) in entries.iter().enumerate() {
            let response = clickable(
                ui,
                vec2(ui.available_width(), 52.0),
                &entry.label,
                entry.possible,
            );
            if response.hovered()
                && ui.input(|input| input.pointer.delta() != Vec2::ZERO)
                && self.selected != index
            {
                self.selected = index;
                ui.request_repaint();
            }
            let key = keys::digit_key(index + 1);
            if response.clicked() {
                (self.selected, chosen) = (index, Some(index));
            }
            draw_entry(
                ui.painter(),
                response.rect,
                entry,
                key,
                self.selected == index,
            );
        }
        chosen
    }
}

fn draw_entry(painter: &Painter, rect: Rect, entry: &Entry, key: Option<Key>, selected: bool) {
    let (fill, edge) = if selected {
        (RAISED, GOLD)
    } else {
        (NIGHT.gamma_multiply(0.7), EDGE.gamma_multiply(0.6))
    };
    painter.rect(rect, 6, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    let colour = if entry.possible {
        TEXT
    } else {
        MUTED.gamma_multiply(0.7)
    };
    if let Some(key) = key {
        key_cap(painter, rect.left_center() + vec2(14.0, 0.0), key, GOLD);
    }
    let left = rect.left_center() + vec2(46.0, 0.0);
    painter.text(
        left - vec2(0.0, 9.0),
        Align2::LEFT_CENTER,
        &entry.label,
        FontId::proportional(19.0),
        colour,
    );
    painter.text(
        left + vec2(0.0, 12.0),
        Align2::LEFT_CENTER,
        &entry.note,
        FontId::proportional(13.5),
        MUTED,
    );
}

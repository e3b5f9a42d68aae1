//! What the player can do in a room, listed once and then laid out to suit the window.

use eframe::egui::{Key, Rect, Ui, Vec2, vec2};

use crate::app::input::keys::Press;
use crate::app::widgets::{self, Button};

/// Where a control has a button. Its keys work everywhere.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    /// In the side panel, or a compact window's menu.
    Usual,
    /// In the side panel, or always in view in a compact window.
    AtHand,
    PanelOnly,
    MenuOnly,
    AtHandOnly,
    Nowhere,
}

pub(crate) struct Control<A> {
    action: A,
    label: String,
    keys: &'static [Key],
    pub(super) place: Place,
    /// How many buttons of its size fill a row of the side panel.
    pub(super) across: usize,
    enabled: bool,
    primary: bool,
    on: Option<bool>,
    two_caps: bool,
}

impl<A: Copy> Control<A> {
    pub(crate) fn new(action: A, label: String, keys: &'static [Key]) -> Self {
        Self {
            action,
            label,
            keys,
            place: Place::Usual,
            across: 2,
            enabled: true,
            primary: false,
            on: None,
            two_caps: false,
        }
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub(crate) fn across(self, across: usize) -> Self {
        Self { across, ..self }
    }

    pub(crate) fn only_if(mut self, condition: bool) -> Self {
        self.enabled &= condition;
        self
    }

    pub(crate) fn primary(mut self) -> Self {
        self.primary = true;
        self
    }

    pub(crate) fn switch(mut self, on: bool) -> Self {
        self.on = Some(on);
        self
    }

    pub(crate) fn two_caps(mut self) -> Self {
        self.two_caps = true;
        self
    }

    pub(super) fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Control<B> {
        Control {
            action: wrap(self.action),
            label: self.label,
            keys: self.keys,
            place: self.place,
            across: self.across,
            enabled: self.enabled,
            primary: self.primary,
            on: self.on,
            two_caps: self.two_caps,
        }
    }

    pub(super) fn take_key(&self, press: &mut Press) -> Option<A> {
        (press.take(self.keys) && self.enabled).then_some(self.action)
    }

    fn show(&self, ui: &mut Ui, press: &mut Press, width: f32) -> Option<A> {
        let mut button = Button::new(&self.label, self.keys).width(width);
        button = match self.on {
            Some(on) => button.lit(on),
            None => button.highlighted(self.primary),
        };
        if self.two_caps {
            button = button.two_caps();
        }
        let is_pressed = button.enabled(self.enabled).show(ui, press);
        is_pressed.then_some(self.action)
    }
}

/// Rows of buttons, each of which shares the width among its own.
pub(crate) struct Grid<'a, A> {
    pub(crate) rows: Vec<&'a [&'a Control<A>]>,
    /// From one row to the next.
    pub(crate) pitch: f32,
}

impl<A: Copy> Grid<'_, A> {
    pub(crate) fn height(&self) -> f32 {
        self.rows.len() as f32 * self.pitch - super::GAP
    }

    pub(crate) fn show(&self, ui: &mut Ui, press: &mut Press, area: Rect) -> Option<A> {
        let mut chosen = None;
        for (down, row) in self.rows.iter().enumerate() {
            let pitch = vec2((area.width() + super::GAP) / row.len() as f32, self.pitch);
            for (along, control) in row.iter().enumerate() {
                let corner = area.min + vec2(along as f32, down as f32) * pitch;
                let cell = Rect::from_min_size(corner, pitch - Vec2::X * super::GAP);
                let pressed = widgets::column(ui, cell, |ui| control.show(ui, press, cell.width()));
                chosen = chosen.or(pressed);
            }
        }
        chosen
    }
}

pub(super) fn placed<'a, A>(controls: &'a [Control<A>], places: &[Place]) -> Vec<&'a Control<A>> {
    let is_here = |control: &&Control<A>| places.contains(&control.place);
    controls.iter().filter(is_here).collect()
}

//! Key presses, one a frame, so that their order holds however fast they come.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Key, Modifiers};

use super::pointer;

/// Holding any other key down must not race through the screens.
const REPEATING: &[Key] = {
    use Key::*;
    &[
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, W, A, S, D, Q, E, F1, F2, U, R, PageUp,
        PageDown, Comma, Period, Plus, Equals, Minus,
    ]
};
const WHILE_TYPING: &[Key] = &[Key::Enter, Key::Escape, Key::ArrowUp, Key::ArrowDown];

#[derive(Default)]
pub(crate) struct KeyQueue {
    waiting: VecDeque<(Key, Modifiers)>,
    /// As of the last frame, since Enter and Escape take the focus away before they are seen.
    typing: bool,
}

impl KeyQueue {
    pub(crate) fn next(&mut self, ctx: &Context) -> Press {
        let typing = self.typing;
        ctx.input(|input| {
            for event in &input.events {
                if let Event::Key {
                    key,
                    pressed: true,
                    repeat,
                    modifiers,
                    ..
                } = *event
                    && let Some(key) = meaning(key, modifiers)
                    && (!repeat || self.waiting.is_empty() && REPEATING.contains(&key))
                    && (!typing || WHILE_TYPING.contains(&key))
                {
                    self.waiting.push_back((key, modifiers));
                }
            }
        });
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }
        let next = self.waiting.pop_front();
        let (key, modifiers) = next.filter(|&(key, _)| pointer::admits(ctx, key)).unzip();
        Press(key, modifiers.unwrap_or_default())
    }

    pub(crate) fn end_frame(&mut self, ctx: &Context) {
        self.typing = ctx.text_edit_focused();
    }
}

/// The usual shortcuts for undo and redo stand for the game's own keys.
fn meaning(key: Key, modifiers: Modifiers) -> Option<Key> {
    match key {
        Key::Z if modifiers.command => Some(if modifiers.shift { Key::R } else { Key::U }),
        Key::Y if modifiers.command => Some(Key::R),
        _ if modifiers.command || modifiers.alt => None,
        _ => Some(key),
    }
}

/// This frame's key, until something takes it.
#[derive(Default)]
pub(crate) struct Press(Option<Key>, Modifiers);

impl Press {
    pub(crate) fn is(&self, key: Key) -> bool {
        self.0 == Some(key)
    }

    pub(crate) fn is_shifted(&self) -> bool {
        self.1.shift
    }

    pub(crate) fn take(&mut self, keys: &[Key]) -> bool {
        self.0.take_if(|key| keys.contains(key)).is_some()
    }

    pub(crate) fn take_digit(&mut self) -> Option<u8> {
        let digit = self.0?.name().parse().ok()?;
        self.0 = None;
        Some(digit)
    }
}

pub(crate) fn digit_key(digit: usize) -> Option<Key> {
    Key::from_name(&digit.to_string())
}

pub(crate) const BACK: &[Key] = &[Key::Escape, Key::End];
pub(crate) const CONFIRM: &[Key] = &[Key::Enter, Key::Space];
pub(crate) const HELP: &[Key] = &[Key::Questionmark, Key::Slash, Key::F10];

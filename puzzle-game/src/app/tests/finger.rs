//! A player with a phone and no keys. Touches arrive as a browser sends them.

use eframe::egui::{
    Event, Modifiers, PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::Queryable;

use super::Player;
use super::memory::Memory;
use crate::app::Start;
use crate::app::widgets::form::FINGER;

/// Upright and on its side.
pub(super) const PHONES: [Vec2; 2] = [vec2(390.0, 844.0), vec2(844.0, 390.0)];

impl Player {
    pub(super) fn on_phone(memory: &Memory, size: Vec2, start: Start) -> Self {
        memory.get().device.touch = true;
        let mut player = Self::open(memory, start);
        player.0.set_size(size);
        player.settle();
        player.settle();
        player
    }

    pub(super) fn area(&self, label: &str) -> Rect {
        self.0.get_by_label(label).rect()
    }

    /// eframe draws a frame for the browser's pointer event. Then it reports the touch, and with it
    /// the first finger as the pointer once more.
    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2, first: Pos2) {
        let button = |pos| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: phase == TouchPhase::Start,
            modifiers: Modifiers::NONE,
        };
        if phase != TouchPhase::Move {
            self.0.input_mut().events.push(button(pos));
            self.0.step();
        }
        let events = &mut self.0.input_mut().events;
        events.extend(match phase {
            TouchPhase::Start => vec![button(first)],
            TouchPhase::Move => vec![Event::PointerMoved(first)],
            _ => vec![button(first), Event::PointerGone],
        });
        events.push(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos,
            force: None,
        });
        self.0.step();
    }

    /// Lands, rests for some seconds, slides to `to` and is lifted.
    pub(super) fn stroke(&mut self, from: Pos2, seconds: usize, to: Pos2) {
        self.look();
        self.touch(0, TouchPhase::Start, from, from);
        self.wait(seconds);
        for share in [0.25, 0.5, 1.0].into_iter().filter(|_| from != to) {
            let pos = from.lerp(to, share);
            self.touch(0, TouchPhase::Move, pos, pos);
        }
        self.touch(0, TouchPhase::End, to, to);
        self.settle();
    }

    pub(super) fn tap_at(&mut self, pos: Pos2) {
        self.stroke(pos, 0, pos);
    }

    #[track_caller]
    pub(super) fn tap(&mut self, label: &str) {
        let target = self.area(label);
        assert!(target.size().min_elem() >= FINGER - 0.5, "{label} is small");
        assert!(
            self.0.ctx.content_rect().contains_rect(target),
            "{label} is cut off"
        );
        self.tap_at(target.center());
    }

    /// The first finger rests on `fixed` while the second doubles its distance.
    pub(super) fn pinch_out(&mut self, fixed: Pos2) {
        self.look();
        let (near, far) = (fixed + vec2(30.0, 0.0), fixed + vec2(60.0, 0.0));
        self.touch(0, TouchPhase::Start, fixed, fixed);
        self.touch(1, TouchPhase::Start, near, fixed);
        self.touch(1, TouchPhase::Move, far, fixed);
        self.touch(1, TouchPhase::End, far, fixed);
        self.touch(0, TouchPhase::End, fixed, fixed);
        self.settle();
    }
}

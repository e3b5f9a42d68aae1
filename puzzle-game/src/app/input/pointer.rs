//! The one place where the raw events of the mouse and the fingers are read.
//!
//! A browser reports each finger twice, as a pointer and as a touch, and every finger of a pinch as
//! a press. Events pass through here before egui sees them, so its buttons and the rooms alike get
//! one press and one release, and nothing of a pinch or of an echo.

use eframe::egui::{
    Context, Event, Key, Modifiers, Plugin, PointerButton, Pos2, RawInput, TouchId, TouchPhase,
    Vec2,
};

use super::echo::{EchoGuard, Stroke};

/// A press that strays fewer points than this is a click, or a tap.
const CLICK: f32 = 5.0;
const TAP: f32 = 10.0;
/// As long as egui waits before a press is no longer a click.
const HOLD_SECONDS: f64 = 0.8;

#[derive(Clone, Copy)]
pub(crate) struct Gesture {
    pub(crate) kind: Kind,
    /// Where it began.
    pub(crate) from: Pos2,
    pub(crate) at: Pos2,
    pub(crate) by_finger: bool,
    /// Whether Shift or Ctrl was down.
    pub(crate) adds: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// The mouse has moved, with no button down.
    Hover,
    /// A click of the primary button, or a tap.
    Click,
    RightClick,
    /// A drag begins.
    Grab,
    /// A drag begins with a finger that has rested.
    Hold,
    Drag(Vec2),
    /// A drag ends. One that is interrupted has no drop.
    Drop,
    /// A drag with any other button.
    Pan(Vec2),
    /// Two fingers, or a touchpad, have zoomed by this factor and panned this far.
    Pinch(f32, Vec2),
}

/// The button or the finger that is down.
#[derive(Clone, Copy)]
pub(super) struct Held {
    gesture: Gesture,
    button: PointerButton,
    since: f64,
    is_dragging: bool,
}

#[derive(Default)]
pub(super) struct Pointer {
    /// Those of this frame.
    pub(super) gestures: Vec<Gesture>,
    pub(super) held: Option<Held>,
    fingers: Vec<TouchId>,
    /// From when a second finger lands until the last is lifted.
    is_pinching: bool,
    is_new_screen: bool,
    echoes: EchoGuard,
    now: f64,
}

pub(crate) fn listen(ctx: &Context) {
    ctx.add_plugin(Pointer::default());
}

/// Keeps what was meant for the last screen from reaching the next.
pub(crate) fn begin_screen(ctx: &Context) {
    ctx.with_plugin(|pointer: &mut Pointer| pointer.is_new_screen = true);
    ctx.request_repaint();
}

#[cfg(test)]
pub(crate) fn is_on_guard(ctx: &Context) -> bool {
    ctx.with_plugin(|it: &mut Pointer| it.is_new_screen || it.echoes.pass_frame(0.0)) == Some(true)
}

pub(super) fn admits(ctx: &Context, key: Key) -> bool {
    ctx.with_plugin(|pointer: &mut Pointer| pointer.echoes.admits(Stroke::Key(key))) != Some(false)
}

impl Plugin for Pointer {
    fn debug_name(&self) -> &'static str {
        "pointer"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let before = ctx.input(|input| input.time);
        self.now = input.time.unwrap_or(before + f64::from(input.predicted_dt));
        self.gestures.clear();
        let events = std::mem::take(&mut input.events);
        let mut is_waiting = self.echoes.pass_frame((self.now - before) as f32);
        if std::mem::take(&mut self.is_new_screen) {
            self.interrupt(&mut input.events);
            self.echoes.begin_screen();
            is_waiting = true;
        }
        let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
        let by_finger = !self.fingers.is_empty() || events.iter().any(is_touch);
        for event in events {
            if self.read(&event, by_finger, &mut input.events) {
                input.events.push(event);
            }
        }
        if let Some(held) = self.held.as_mut().filter(|held| held.gesture.by_finger) {
            if !held.is_dragging && self.now - held.since > HOLD_SECONDS {
                held.is_dragging = true;
                self.tell(Kind::Hold);
            }
            // A finger that rests sends no events.
            is_waiting = true;
        }
        // What a gesture changes may have been drawn already.
        if is_waiting || self.gestures.iter().any(|it| it.kind != Kind::Hover) {
            ctx.request_repaint();
        }
    }
}

impl Pointer {
    /// Returns whether egui may see the event. Anything else that it must see goes to `passed`.
    fn read(&mut self, event: &Event, by_finger: bool, passed: &mut Vec<Event>) -> bool {
        if let Some(held) = &mut self.held {
            // A browser tells that a press was a finger's only afterwards.
            held.gesture.by_finger |= by_finger;
        }
        match *event {
            Event::Touch { id, phase, .. } => self.touch(id, phase, passed),
            Event::PointerMoved(_) | Event::PointerButton { .. } if self.is_pinching => {
                return false;
            }
            Event::PointerMoved(at) if self.held.is_some() => self.move_to(at),
            Event::PointerMoved(at) if !by_finger => {
                self.gestures.push(Gesture::new(Kind::Hover, at));
            }
            Event::PointerButton {
                pos,
                button,
                pressed: true,
                modifiers,
            } => {
                let gesture = Gesture {
                    by_finger,
                    adds: modifiers.shift || modifiers.command,
                    ..Gesture::new(Kind::Click, pos)
                };
                return self.press(gesture, button, passed);
            }
            Event::PointerButton { pos, button, .. } => return self.release(pos, button),
            _ => {}
        }
        true
    }

    fn touch(&mut self, finger: TouchId, phase: TouchPhase, passed: &mut Vec<Event>) {
        if phase != TouchPhase::Move {
            self.fingers.retain(|&other| other != finger);
            self.fingers
                .extend((phase == TouchPhase::Start).then_some(finger));
        }
        self.is_pinching = self.fingers.len() > usize::from(!self.is_pinching);
        if self.is_pinching || phase == TouchPhase::Cancel {
            self.interrupt(passed);
        }
    }

    fn press(&mut self, gesture: Gesture, button: PointerButton, passed: &mut Vec<Event>) -> bool {
        match self.held {
            Some(_) if gesture.by_finger => return false,
            Some(held) if held.button != button => {
                if button == PointerButton::Secondary {
                    self.tell(Kind::RightClick);
                }
                return false;
            }
            // Any earlier press has lost its release.
            _ => self.interrupt(passed),
        }
        self.held = self
            .echoes
            .admits(Stroke::Press(gesture.at))
            .then_some(Held {
                gesture,
                button,
                since: self.now,
                is_dragging: false,
            });
        self.held.is_some()
    }

    fn move_to(&mut self, at: Pos2) {
        let Some(held) = &mut self.held else { return };
        let Gesture {
            from, by_finger, ..
        } = held.gesture;
        let begins = !held.is_dragging;
        if begins && from.distance(at) <= if by_finger { TAP } else { CLICK } {
            return;
        }
        let way = at - std::mem::replace(&mut held.gesture.at, at);
        held.is_dragging = true;
        if held.button != PointerButton::Primary {
            return self.tell(Kind::Pan(way));
        }
        if begins {
            self.tell(Kind::Grab);
        }
        self.tell(Kind::Drag(way));
    }

    fn release(&mut self, at: Pos2, button: PointerButton) -> bool {
        if self.held.is_none_or(|held| held.button != button) {
            return false;
        }
        self.move_to(at);
        match (button, self.held.is_some_and(|held| held.is_dragging)) {
            (PointerButton::Primary, true) => self.tell(Kind::Drop),
            (PointerButton::Primary, false) => self.tell(Kind::Click),
            (PointerButton::Secondary, false) => self.tell(Kind::RightClick),
            _ => {}
        }
        self.held = None;
        true
    }

    /// Ends a press with neither a click nor a drop.
    fn interrupt(&mut self, passed: &mut Vec<Event>) {
        if let Some(Held {
            gesture, button, ..
        }) = self.held.take()
        {
            // egui takes no press that has strayed for a click.
            passed.push(Event::PointerMoved(gesture.from + Vec2::splat(1000.0)));
            passed.push(Event::PointerButton {
                pos: gesture.at,
                button,
                pressed: false,
                modifiers: Modifiers::NONE,
            });
        }
    }

    fn tell(&mut self, kind: Kind) {
        let gesture = self.held.map(|held| Gesture {
            kind,
            ..held.gesture
        });
        self.gestures.extend(gesture);
    }
}

impl Gesture {
    pub(super) fn new(kind: Kind, at: Pos2) -> Self {
        Self {
            kind,
            from: at,
            at,
            by_finger: false,
            adds: false,
        }
    }
}

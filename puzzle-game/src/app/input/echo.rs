//! The second half of a double click, or of a key that is struck twice, is meant for the screen
//! that the first half closed.

use eframe::egui::{Key, Pos2};

/// As long as the systems wait for a double click.
const SECONDS: f32 = 0.5;
/// A slow frame holds input back, so it counts as no longer than this.
const LONGEST_FRAME: f32 = 0.25;
/// How many points a second tap may stray.
const NEAR: f32 = 24.0;

#[derive(Clone, Copy)]
pub(super) enum Stroke {
    Key(Key),
    Press(Pos2),
}

#[derive(Default)]
pub(super) struct EchoGuard {
    last: Option<Stroke>,
    seconds_left: f32,
}

impl EchoGuard {
    pub(super) fn begin_screen(&mut self) {
        self.seconds_left = if self.last.is_some() { SECONDS } else { 0.0 };
    }

    /// Returns whether it is still on guard.
    pub(super) fn pass_frame(&mut self, seconds: f32) -> bool {
        self.seconds_left -= seconds.min(LONGEST_FRAME);
        self.seconds_left > 0.0
    }

    pub(super) fn admits(&mut self, stroke: Stroke) -> bool {
        let is_echo = self.seconds_left > 0.0
            && match (self.last, stroke) {
                (Some(Stroke::Key(last)), Stroke::Key(key)) => last == key,
                (Some(Stroke::Press(last)), Stroke::Press(at)) => last.distance(at) <= NEAR,
                _ => false,
            };
        (self.last, self.seconds_left) = (Some(stroke), if is_echo { SECONDS } else { 0.0 });
        !is_echo
    }
}

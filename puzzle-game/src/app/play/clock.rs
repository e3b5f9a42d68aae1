//! The game's clock. It rests when the player does, so that an idle window draws nothing.

use std::time::Duration;

use eframe::egui::{Context, Event};

use crate::Game;

const PATIENCE: Duration = Duration::from_secs(20);

/// Times are whole milliseconds since the window opened.
#[derive(Default)]
pub(super) struct Clock {
    counted_to: Duration,
    runs_until: Duration,
}

impl Clock {
    /// Runs on as if the player had just pressed a key.
    pub(super) fn wake(&mut self) {
        self.runs_until = self.counted_to + PATIENCE;
    }

    /// Adds the time since the last frame to the game, and returns whether the clock is running.
    pub(super) fn run(&mut self, ctx: &Context, game: &mut Game, covered: bool) -> bool {
        let now = Duration::from_millis((ctx.input(|input| input.time) * 1000.0) as u64);
        game.add_time(now.min(self.runs_until).saturating_sub(self.counted_to));
        self.counted_to = now;
        if covered || game.room().is_finished() {
            self.runs_until = now;
        } else if ctx.input(|input| input.events.iter().any(is_activity)) {
            self.wake();
        }
        let running = now < self.runs_until;
        if running {
            // egui wakes a frame early, so aim a little past the next second.
            ctx.request_repaint_after(Duration::from_millis(
                1040 - u64::from(game.score().time.subsec_millis()),
            ));
        }
        running
    }
}

fn is_activity(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. }
            | Event::PointerMoved(_)
            | Event::PointerButton { .. }
            | Event::MouseWheel { .. }
    )
}

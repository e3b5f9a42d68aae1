//! The game's clock. It stops when the player does, so that an idle window draws nothing.

use std::time::Duration;

use eframe::egui::{Context, Event};

use crate::Game;

const PATIENCE: Duration = Duration::from_secs(60);

/// Why the clock waits for the player.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pause {
    Prologue,
    Idle,
    Asked,
}

/// Times are whole milliseconds since the window opened.
#[derive(Default)]
pub(super) struct Clock {
    counted_to: Duration,
    /// While it runs: when it will stop if the player does nothing.
    runs_until: Option<Duration>,
    pub(super) pause: Option<Pause>,
}

impl Clock {
    /// Leaves the time since the last frame uncounted, as the player had to wait.
    pub(super) fn excuse(&mut self, ctx: &Context) {
        self.counted_to = now(ctx);
    }

    /// Adds the time since the last frame to the game, and returns whether the clock is running.
    pub(super) fn run(&mut self, ctx: &Context, game: &mut Game, covered: bool) -> bool {
        let now = now(ctx);
        if let Some(limit) = self.runs_until {
            game.add_time(now.min(limit).saturating_sub(self.counted_to));
            if now >= limit {
                self.pause = Some(Pause::Idle);
            }
        }
        self.counted_to = now;
        if covered || game.room().is_finished() || self.pause.is_some() {
            self.runs_until = None;
            return false;
        }
        if self.runs_until.is_none()
            || ctx.input(|input| input.pointer.any_down() || input.events.iter().any(is_activity))
        {
            self.runs_until = Some(now + PATIENCE);
        }
        // egui wakes a frame early, so aim a little past the next second.
        ctx.request_repaint_after(Duration::from_millis(
            1040 - u64::from(game.score().time.subsec_millis()),
        ));
        true
    }
}

fn now(ctx: &Context) -> Duration {
    Duration::from_millis((ctx.input(|input| input.time) * 1000.0) as u64)
}

fn is_activity(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. }
            | Event::PointerMoved(_)
            | Event::PointerButton { .. }
            | Event::MouseWheel { .. }
            | Event::Touch { .. }
    )
}

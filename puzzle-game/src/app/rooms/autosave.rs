//! Saving a game as it is played, and scoring it when it is won.

use std::time::Duration;

use eframe::egui::Ui;

use super::round::{Round, Standing};
use crate::app::platform::Failure;
use crate::app::scene::{Request, Scene};
use crate::app::storage::{Kept, Slot, daily};
use crate::app::text::tr;

/// Changes are gathered for this many seconds before they are saved.
const SAVE_DELAY: f64 = 0.7;
/// The most time that killing the program can take off the clock.
const UNSAVED_TIME: Duration = Duration::from_secs(10);

pub(super) struct Autosave {
    slot: Slot,
    /// The clock at the last save.
    saved_time: Duration,
    scored: bool,
    /// Set once the player has been told that saving fails.
    warned: bool,
}

impl Autosave {
    pub(super) fn new(slot: Slot, round: &Round) -> Self {
        Self {
            slot,
            saved_time: round.game.score().time,
            scored: false,
            warned: false,
        }
    }

    pub(super) fn slot(&self) -> &Slot {
        &self.slot
    }

    /// Does whatever is due in this frame.
    pub(super) fn tend(&mut self, ui: &Ui, scene: &mut Scene, round: &mut Round) {
        let outcome = if round.game.is_won() && !std::mem::replace(&mut self.scored, true) {
            ui.request_repaint();
            self.score(scene, round)
        } else if self.is_due(ui, round)
            && let Some(prepared) = self.slot.prepare(ui.ctx(), &round.game)
        {
            self.wait_for_change(round);
            prepared.and_then(|()| self.save(round))
        } else {
            Ok(())
        };
        if let Some(failure) = self.first_failure(outcome) {
            scene.ask(Request::Unsaved(failure));
        }
    }

    /// The player is told only once that saving fails.
    pub(super) fn first_failure(&mut self, outcome: Result<(), Failure>) -> Option<Failure> {
        let failure = outcome.err()?;
        (!std::mem::replace(&mut self.warned, true)).then_some(failure)
    }

    fn is_due(&self, ui: &Ui, round: &Round) -> bool {
        // A fall is written at once, so that closing the window cannot take it back.
        if round.changed.is_some() && !round.game.can_undo() {
            return true;
        }
        // The disk must not hold up a drag.
        if ui.input(|input| input.pointer.any_down()) {
            return false;
        }
        let Some(changed) = round.changed else {
            return round.begun
                && round.game.score().time >= self.saved_time.saturating_add(UNSAVED_TIME);
        };
        let wait = changed + SAVE_DELAY - round.now;
        if wait > 0.0 {
            ui.request_repaint_after(Duration::from_secs_f64(wait));
        }
        wait <= 0.0
    }

    fn wait_for_change(&mut self, round: &mut Round) {
        (round.changed, self.saved_time) = (None, round.game.score().time);
    }

    pub(super) fn save(&mut self, round: &mut Round) -> Result<(), Failure> {
        self.slot.catch_up(&mut round.game);
        self.wait_for_change(round);
        if round.begun && !round.game.is_won() && self.slot.keep(&round.game)? == Kept::Apart {
            round.standing = Standing::Repeat;
            round.say(tr!("room-saved-apart"));
        }
        Ok(())
    }

    fn score(&mut self, scene: &mut Scene, round: &mut Round) -> Result<(), Failure> {
        round.changed = None;
        let (id, today) = (round.game.id(), scene.platform.now().date());
        if self.slot.is_overtaken() {
            round.standing = Standing::Repeat;
        }
        self.slot.catch_up(&mut round.game);
        // One file that cannot be written must not cost the others.
        let mut outcome = Ok(());
        if round.standing == Standing::Ranked {
            let recorded = scene.store.record(round.game.score());
            outcome = recorded.map(|place| round.place = place);
        }
        outcome = outcome.and(self.slot.finish(&round.game));
        if let Some(day) = daily::day_of(id, today) {
            outcome = outcome.and(scene.store.win_daily(day, id));
            round.streak = Some(scene.store.logbook().streak(today));
        }
        outcome
    }
}

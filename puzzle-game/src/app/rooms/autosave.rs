//! Saving a game as it is played, and scoring it when it is won.

use std::time::Duration;

use eframe::egui::Ui;

use super::round::{Round, Standing};
use crate::app::platform::Failure;
use crate::app::scene::{Request, Scene};
use crate::app::storage::{Kept, Slot, Store, daily};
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
    /// Whether the game came from the shelf.
    is_resumed: bool,
    /// Whether there is an attempt to keep, which there is once a room has been in view.
    is_begun: bool,
    /// Set once the player has been told that saving fails.
    warned: bool,
}

impl Autosave {
    pub(super) fn new(slot: Slot, round: &Round) -> Self {
        Self {
            is_resumed: slot.is_on_shelf(),
            is_begun: slot.is_on_shelf(),
            slot,
            saved_time: round.game.score().time,
            scored: false,
            warned: false,
        }
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn slot(&self) -> &Slot {
        &self.slot
    }

    /// Notes that the first room is in view. The game is saved from this look on.
    pub(super) fn begin(&mut self, store: &mut Store, round: &mut Round) {
        let is_first = store.begin(round.game.score(), &self.slot);
        if !is_first && round.standing == Standing::Ranked {
            round.standing = Standing::Repeat;
        }
        if !std::mem::replace(&mut self.is_begun, true) {
            round.note_change();
        }
    }

    /// Does whatever is due in this frame.
    pub(super) fn tend(&mut self, ui: &Ui, scene: &mut Scene, round: &mut Round) {
        if round.game.is_won() && !self.scored {
            if scene.platform.has_turn() {
                ui.request_repaint();
                // Unlike a save, a score gets no other try while the game is in view.
                if let Err(failure) = self.score(scene.store, round) {
                    self.warned = true;
                    let text = format!("{failure}\n\n{}", tr!("unrecorded-text"));
                    scene.ask(Request::Notice {
                        title: tr!("unrecorded"),
                        text,
                    });
                }
            }
        } else if self.is_due(ui, round)
            && scene.platform.has_turn()
            && let Some(prepared) = self.slot.prepare(ui.ctx(), &round.game)
        {
            self.wait_for_change(round);
            let outcome = prepared.and_then(|()| self.save(round));
            if let Some(failure) = self.first_failure(outcome) {
                scene.ask(Request::Unsaved(failure));
            }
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
            return self.is_begun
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

    /// A won game is saved too, so that a reload finds its result.
    pub(super) fn save(&mut self, round: &mut Round) -> Result<(), Failure> {
        self.slot.catch_up(&mut round.game);
        self.wait_for_change(round);
        match self.is_begun.then(|| self.slot.keep(&round.game)) {
            Some(Ok(Kept::Apart)) if !self.scored => {
                round.standing = Standing::Repeat;
                round.say(tr!("room-saved-apart"));
            }
            Some(Err(failure)) if !self.scored || round.is_win_unrecorded => return Err(failure),
            _ => {}
        }
        Ok(())
    }

    /// Saves for the last time, or takes the game off the shelf if nothing of it is worth keeping.
    pub(super) fn leave(&mut self, store: &mut Store, round: &mut Round) -> Result<(), Failure> {
        let game = &round.game;
        let is_spent = if game.is_won() {
            self.scored && !round.is_win_unrecorded
                || self.is_begun && self.score(store, round).is_ok()
        } else {
            let is_untouched =
                game.played().is_empty() && game.undone().is_empty() && game.score().hints == 0;
            is_untouched && !self.is_resumed && round.standing != Standing::Ranked
        };
        if !is_spent {
            return self.save(round);
        }
        // One that is left behind does no harm.
        let _ = self.slot.clear(&round.game);
        Ok(())
    }

    /// Entering a win twice changes nothing.
    fn score(&mut self, store: &mut Store, round: &mut Round) -> Result<(), Failure> {
        let (id, today) = (round.game.id(), self.slot.platform().now().date());
        if !std::mem::replace(&mut self.scored, true) && self.slot.is_overtaken() {
            round.standing = Standing::Repeat;
        }
        self.slot.catch_up(&mut round.game);
        // One file that cannot be written must not cost the other.
        let mut outcome = Ok(());
        if round.standing == Standing::Ranked {
            outcome = store
                .record(round.game.score())
                .map(|place| round.place = place);
        }
        if let Some(day) = daily::day_of(id, today) {
            outcome = outcome.and(store.win_daily(day, id));
            round.streak = Some(store.logbook().streak(today));
        }
        round.is_win_unrecorded = outcome.is_err();
        outcome
    }
}

//! A game being played: its clock, its saving, and the screen of its room.

use eframe::egui::{Id, Ui};

use super::autosave::Autosave;
use super::clock::{Clock, Pause};
use super::curtain::Curtain;
use super::round::{Round, Standing};
use super::{ending, puzzle, riddle, table, temple};
use crate::app::platform::Failure;
use crate::app::scene::{Request, Scene};
use crate::app::storage::Store;
use crate::app::storage::opening::Opened;
use crate::{Event, Game, Mode, Room};

/// What each room's screen remembers: cursors, animations and typing.
#[derive(Default)]
struct Views {
    temple: temple::View,
    puzzle: puzzle::View,
    riddle: riddle::View,
    table: table::View,
}

pub(crate) struct Session {
    round: Round,
    views: Views,
    clock: Clock,
    curtain: Curtain,
    autosave: Autosave,

    /// Whether a room has been in view.
    is_seen: bool,
}

impl Session {
    pub(crate) fn new(opened: Opened, home: fn() -> Request) -> Self {
        let Opened {
            game,
            slot,
            likeness,
            ..
        } = opened;
        let id = game.id();
        let mut round = Round::new(game, home, slot.platform().clone());
        if likeness.is_blank {
            round.standing = Standing::Blank;
        }

        let mut clock = Clock::default();
        clock.pause =
            (id.mode == Mode::Adventure && !slot.is_on_shelf()).then_some(Pause::Prologue);
        Self {
            autosave: Autosave::new(slot, &round),
            round,
            views: Views::default(),
            clock,
            curtain: Curtain::default(),
            is_seen: false,
        }
    }

    /// Changes whenever the player is shown another screen.
    pub(crate) fn screen_id(&self) -> Id {
        let (room, views) = (self.game().room(), &self.views);
        let covers = [
            self.clock.pause.is_some(),
            self.round.is_in_menu,
            views.puzzle.is_covered(),
            views.table.is_covered(),
            views.table.is_ready(),
        ];
        Id::unique((std::mem::discriminant(room), room.is_finished(), covers))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.round.game
    }

    pub(crate) fn leave(&mut self, store: &mut Store) -> Result<(), Failure> {
        self.autosave.leave(store, &mut self.round)
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn save_name(&self) -> &str {
        self.autosave.slot().name()
    }

    /// Fails with what the player has not been told yet, if anything.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn save(&mut self) -> Result<(), Option<Failure>> {
        let outcome = self.autosave.save(&mut self.round);
        outcome.map_err(|failure| self.autosave.first_failure(Err(failure)))
    }

    /// A room that is not finished is in view only while the clock runs.
    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, covered: bool) {
        self.round.now = ui.input(|input| input.time);
        if matches!(self.game().room(), Room::Table(_)) && !self.views.table.is_ready() {
            self.clock.excuse(ui.ctx());
        }
        if self.clock.run(ui.ctx(), &mut self.round.game, covered)
            || self.game().room().is_finished()
        {
            if !std::mem::replace(&mut self.is_seen, true) {
                self.autosave.begin(scene.store, &mut self.round);
            }
            self.show_room(ui, scene);
        } else if let Some(pause) = self.clock.pause
            && self.curtain.show(ui, scene, &self.round, pause)
        {
            self.clock.pause = None;
            ui.request_repaint();
        }
        if std::mem::take(&mut self.round.wants_pause) {
            self.clock.pause = Some(Pause::Asked);
            ui.request_repaint();
        }
        self.autosave.tend(ui, scene, &mut self.round);
    }

    fn show_room(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let round = &mut self.round;
        let before = round.last;

        // A small room is drawn from a copy, so that its screen is free to play moves meanwhile.
        match round.game.room() {
            Room::Temple(temple) => {
                let temple = temple.clone();
                self.views.temple.show(ui, scene, round, &temple);
            }
            Room::Puzzle(puzzle) => {
                let puzzle = puzzle.clone();
                self.views.puzzle.show(ui, scene, round, &puzzle);
            }
            Room::Riddle(riddle) => {
                let riddle = riddle.clone();
                self.views.riddle.show(ui, scene, round, &riddle);
            }
            Room::Table(_) => self.views.table.show(ui, scene, round),
            Room::Ending(_) => ending::show(ui, scene, round),
        }
        if let Some(cue) = round.cue.take() {
            cue.play(ui.ctx());
        }
        if round.last != before {
            ui.request_repaint();
            if let Some((Event::Entered, _)) = round.last {
                (self.views, round.texture) = (Views::default(), None);
            }
        }
    }
}

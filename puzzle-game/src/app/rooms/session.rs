//! A game being played: its clock, its saving, and the screen of its room.

use eframe::egui::Ui;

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
    is_named: bool,
    /// Whether a room has been in view.
    is_seen: bool,
}

impl Session {
    pub(crate) fn new(opened: Opened, home: fn() -> Request) -> Self {
        let Opened {
            game,
            slot,
            likeness,
            is_named,
            ..
        } = opened;
        let id = game.id();
        let mut round = Round::new(game, home, slot.platform().clone());
        if likeness.is_blank {
            round.standing = Standing::Blank;
        }
        round.begun |= slot.is_on_shelf();
        let mut clock = Clock::default();
        clock.pause = (id.mode == Mode::Adventure && !round.begun).then_some(Pause::Prologue);
        Self {
            autosave: Autosave::new(slot, &round),
            round,
            views: Views::default(),
            clock,
            curtain: Curtain::default(),
            is_named,
            is_seen: false,
        }
    }

    fn begin_attempt(&mut self, store: &mut Store) {
        let round = &mut self.round;
        let is_first = store.begin(round.game.id(), self.autosave.slot());
        if !is_first && round.standing == Standing::Ranked {
            round.standing = Standing::Repeat;
        }
        // Its one ranked attempt cannot be had afresh, so a mere look is kept too.
        if self.is_named && round.standing == Standing::Ranked && !round.begun {
            (round.begun, round.changed) = (true, Some(round.now));
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.round.game
    }

    pub(crate) fn save(&mut self) -> Result<(), Failure> {
        self.autosave.save(&mut self.round)
    }

    /// Returns a failure only if the player has not been told of one.
    #[cfg(target_family = "wasm")]
    pub(crate) fn save_or_warn(&mut self) -> Option<Failure> {
        let outcome = self.save();
        self.autosave.first_failure(outcome)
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
                self.begin_attempt(scene.store);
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

//! A game being played: its clock, its saving, and the screen of its room.

mod board;
mod clock;
mod door;
mod ending;
mod hall;
mod overview;
mod puzzle;
mod riddle;

mod story;
mod temple;
mod tray;

use std::time::Duration;

use eframe::egui::Ui;

use super::platform::Failure;
use super::round::Round;
use super::scene::{Request, Scene};
use super::store::Store;
use crate::{Event, Game, Room};
use clock::Clock;

/// Changes are gathered for this many seconds before they are saved.
const SAVE_DELAY: f64 = 0.7;

/// What each room's screen remembers: cursors, animations and typing.
#[derive(Default)]
struct Views {
    temple: temple::View,
    puzzle: puzzle::View,
    riddle: riddle::View,
    table: super::table::View,
}

pub(crate) struct Session {
    round: Round,
    views: Views,
    clock: Clock,
    scored: bool,
    /// Set once the player has been told that saving fails.
    warned: bool,
}

impl Session {
    pub(crate) fn new(game: Game, home: fn() -> Request) -> Self {
        Self {
            round: Round::new(game, home),
            views: Views::default(),
            clock: Clock::default(),
            scored: false,
            warned: false,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.round.game
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, covered: bool) {
        let round = &mut self.round;
        round.now = ui.input(|input| input.time);
        round.resting = !self.clock.run(ui.ctx(), &mut round.game, covered);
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
        if round.last != before {
            ui.request_repaint();
            if let Some((Event::Entered, _)) = round.last {
                (self.views, round.texture) = (Views::default(), None);
                // Studying a new room is part of the game.
                self.clock.wake();
            }
        }
        if let Err(error) = self.keep(ui, scene.store)
            && !std::mem::replace(&mut self.warned, true)
        {
            scene.ask(Request::Unsaved(error));
        }
    }

    fn keep(&mut self, ui: &Ui, store: &mut Store) -> Result<(), Failure> {
        let round = &mut self.round;
        if round.game.is_won() && !std::mem::replace(&mut self.scored, true) {
            round.place = store.record(round.game.score())?;
            return self.save(store);
        }
        let Some(changed) = round.changed else {
            return Ok(());
        };
        // A fall is written at once, so that closing the window cannot take it back.
        let wait = if round.game.can_undo() {
            changed + SAVE_DELAY - round.now
        } else {
            0.0
        };
        if wait > 0.0 {
            ui.request_repaint_after(Duration::from_secs_f64(wait));
            return Ok(());
        }
        self.save(store)
    }

    pub(crate) fn save(&mut self, store: &mut Store) -> Result<(), Failure> {
        self.round.changed = None;
        if self.round.begun {
            store.keep(&self.round.game)
        } else {
            Ok(())
        }
    }
}

//! A game being played: its clock, its saving, and the screen of its room.

mod board;
mod clock;
mod door;
mod ending;
mod hall;
mod overview;
mod puzzle;
mod riddle;
mod side;
mod story;
mod temple;
mod tray;

use std::time::Duration;

use eframe::egui::{TextureHandle, Ui};
use puzzle_game::{Event, Game, Hint, Move, Room};

use super::app::{Request, Scene};
use super::dialogs::Dialog;
use super::{paint, words};
use crate::{files::FileError, store::Store};
use clock::Clock;

/// Changes are gathered for this many seconds before they are saved.
const SAVE_DELAY: f64 = 0.7;

/// A line for the player, until the next move.
struct Message {
    text: String,
    is_warning: bool,
}

/// What the screens of all rooms share.
struct Table {
    game: Game,
    /// The plate or picture of this room, made when it is first shown.
    texture: Option<TextureHandle>,
    message: Option<Message>,
    hint: Option<Hint>,
    /// The last move's event, and when it happened.
    last: Option<(Event, f64)>,
    now: f64,
    /// When the oldest change that is not saved was made.
    changed: Option<f64>,
    /// Whether anything has been played, since only that may replace an older save.
    begun: bool,
    /// Where a won game came in the best scores.
    place: Option<usize>,
    resting: bool,
    home: fn() -> Request,
}

impl Table {
    fn play(&mut self, action: Move) -> Option<Event> {
        match self.game.play(action) {
            Ok(event) => {
                self.note_change();
                self.last = Some((event, self.now));
            }
            Err(refusal) => {
                self.message = Some(Message {
                    text: words::sentence(refusal),
                    is_warning: true,
                });
                return None;
            }
        }
        self.last.map(|(event, _)| event)
    }

    fn note_change(&mut self) {
        (self.message, self.hint, self.last) = (None, None, None);
        self.begun = true;
        self.changed.get_or_insert(self.now);
    }

    fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message {
            text: text.into(),
            is_warning: false,
        });
    }

    /// Undo and redo take a run of turns of the tray as one.
    fn undo(&mut self) {
        while self.game.undo().is_some_and(is_turn)
            && self.game.played().last().copied().is_some_and(is_turn)
        {}
        self.note_change();
    }

    fn redo(&mut self) {
        while self.game.redo().is_some_and(is_turn)
            && self.game.undone().first().copied().is_some_and(is_turn)
        {}
        self.note_change();
    }

    /// Asking twice for the same hint costs it once.
    fn take_hint(&mut self) -> Option<Hint> {
        let hint = self.hint.or_else(|| self.game.hint());
        self.note_change();
        self.hint = hint;
        hint
    }

    fn texture(&mut self, ui: &Ui) -> TextureHandle {
        self.texture
            .get_or_insert_with(|| paint::texture(ui.ctx(), &self.game.to_picture()))
            .clone()
    }

    /// How far an animation of the last event has come, if it was of the kind asked for.
    fn since(&self, ui: &Ui, kind: impl Fn(Event) -> bool, seconds: f64) -> f32 {
        let last = self.last.filter(|&(event, _)| kind(event));
        last.map_or(1.0, |(_, at)| paint::progress(ui.ctx(), at, seconds))
    }
}

fn is_turn(action: Move) -> bool {
    matches!(action, Move::RotateLeft(_) | Move::RotateRight(_))
}

/// What each room's screen remembers: cursors, animations and typing.
#[derive(Default)]
struct Views {
    temple: temple::View,
    puzzle: puzzle::View,
    riddle: riddle::View,
}

pub(in crate::window) struct Session {
    table: Table,
    views: Views,
    clock: Clock,
    scored: bool,
    /// Set once the player has been told that saving fails.
    warned: bool,
}

impl Session {
    pub(in crate::window) fn new(game: Game, home: fn() -> Request) -> Self {
        let begun = !game.played().is_empty();
        let table = Table {
            game,
            texture: None,
            message: None,
            hint: None,
            last: None,
            now: 0.0,
            changed: None,
            begun,
            place: None,
            resting: true,
            home,
        };
        Self {
            table,
            views: Views::default(),
            clock: Clock::default(),
            scored: false,
            warned: false,
        }
    }

    pub(in crate::window) fn game(&self) -> &Game {
        &self.table.game
    }

    pub(in crate::window) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, covered: bool) {
        let table = &mut self.table;
        table.now = ui.input(|input| input.time);
        table.resting = !self.clock.run(ui.ctx(), &mut table.game, covered);
        let before = table.last;
        // The screen draws from a copy, so that it is free to play moves meanwhile.
        match table.game.room().clone() {
            Room::Temple(temple) => self.views.temple.show(ui, scene, table, &temple),
            Room::Puzzle(puzzle) => self.views.puzzle.show(ui, scene, table, &puzzle),
            Room::Riddle(riddle) => self.views.riddle.show(ui, scene, table, &riddle),
            Room::Ending(_) => ending::show(ui, scene, table),
            room => unreachable!("the window has no screen for {room:?}"),
        }
        if table.last != before {
            ui.request_repaint();
            if let Some((Event::Entered, _)) = table.last {
                (self.views, table.texture) = (Views::default(), None);
                // Studying a new room is part of the game.
                self.clock.wake();
            }
        }
        if let Err(error) = self.keep(ui, scene.store)
            && !std::mem::replace(&mut self.warned, true)
        {
            scene.ask(Request::Open(Dialog::unsaved(error)));
        }
    }

    fn keep(&mut self, ui: &Ui, store: &mut Store) -> Result<(), FileError> {
        let table = &mut self.table;
        if table.game.is_won() && !std::mem::replace(&mut self.scored, true) {
            table.place = store.record(table.game.score())?;
            return self.save(store);
        }
        let Some(changed) = table.changed else {
            return Ok(());
        };
        // A fall is written at once, so that closing the window cannot take it back.
        let wait = if table.game.can_undo() {
            changed + SAVE_DELAY - table.now
        } else {
            0.0
        };
        if wait > 0.0 {
            ui.request_repaint_after(Duration::from_secs_f64(wait));
            return Ok(());
        }
        self.save(store)
    }

    pub(in crate::window) fn save(&mut self, store: &mut Store) -> Result<(), FileError> {
        self.table.changed = None;
        if self.table.begun {
            store.keep(&self.table.game)
        } else {
            Ok(())
        }
    }
}

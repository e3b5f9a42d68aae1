//! The game in hand, as the screens of all rooms share it.

use std::sync::Arc;

use eframe::egui::{TextureHandle, Ui};

use crate::app::platform::Platform;
use crate::app::platform::sound::Cue;
use crate::app::scene::Request;
use crate::app::text::{tr, words};
use crate::app::widgets::artwork::Plate;
use crate::app::widgets::style;
use crate::{Event, Game, Hint, Move};

/// A table's history is cut back to this many moves whenever it has grown by so many more. That
/// bounds its save, which must share a few megabytes with all others in a browser.
const MOVES_KEPT: usize = 2_000;
const MOVES_BETWEEN_CUTS: usize = 4_000;

/// A line for the player, until the next move.
pub(crate) struct Message {
    pub(crate) text: String,
    pub(crate) is_warning: bool,
}

/// Whether a win would count among the best scores.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    Ranked,
    Repeat,
    Blank,
}

impl Standing {
    pub(crate) fn why_unranked(self) -> Option<String> {
        match self {
            Self::Ranked => None,
            Self::Repeat => Some(tr!("room-unranked-repeat")),
            Self::Blank => Some(tr!("room-unranked-blank")),
        }
    }
}

pub(crate) struct Round {
    pub(crate) game: Game,
    /// The plate or picture of this room, made when it is first shown.
    pub(crate) texture: Option<Plate>,
    platform: Arc<dyn Platform>,
    pub(crate) message: Option<Message>,

    /// The last move's event, and when it happened.
    pub(crate) last: Option<(Event, f64)>,
    pub(crate) now: f64,
    /// When the oldest change that is not saved was made.
    pub(crate) changed: Option<f64>,
    /// The length of history at which it is next shortened.
    shorten_at: usize,
    /// Whether a win could not be entered in the scores or the streak.
    pub(crate) is_win_unrecorded: bool,
    /// Where a won game came in the best scores.
    pub(crate) place: Option<usize>,
    pub(crate) standing: Standing,
    /// The days in a row, once a daily is won.
    pub(crate) streak: Option<usize>,
    pub(crate) wants_pause: bool,
    /// Whether a compact window's menu is open.
    pub(crate) is_in_menu: bool,
    /// The sound of the last move, until it is played.
    pub(crate) cue: Option<Cue>,
    pub(crate) home: fn() -> Request,
}

impl Round {
    pub(crate) fn new(game: Game, home: fn() -> Request, platform: Arc<dyn Platform>) -> Self {
        Self {
            game,
            texture: None,
            platform,
            message: None,

            last: None,
            now: 0.0,
            changed: None,
            shorten_at: MOVES_KEPT + MOVES_BETWEEN_CUTS,
            is_win_unrecorded: false,
            place: None,
            standing: Standing::Ranked,
            streak: None,
            wants_pause: false,
            is_in_menu: false,
            cue: None,
            home,
        }
    }

    pub(crate) fn play(&mut self, action: Move) -> Option<Event> {
        self.play_together(&[action])
    }

    pub(crate) fn play_together(&mut self, moves: &[Move]) -> Option<Event> {
        let outcome = self.game.play_together(moves);
        self.cue = outcome.map_or(Some(Cue::Refusal), cue);
        match outcome {
            Ok(event) => {
                self.note_change();
                self.keep_history_short();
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

    fn keep_history_short(&mut self) {
        if self.game.played().len() >= self.shorten_at {
            self.game.shorten_history(MOVES_KEPT);
            self.shorten_at = self.game.played().len() + MOVES_BETWEEN_CUTS;
        }
    }

    pub(crate) fn note_change(&mut self) {
        (self.message, self.last) = (None, None);
        self.changed.get_or_insert(self.now);
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message {
            text: text.into(),
            is_warning: false,
        });
    }

    /// Undo and redo take a run of turns of the tray as one.
    pub(crate) fn undo(&mut self) {
        while self.game.undo().is_some_and(is_turn)
            && self.game.played().last().copied().is_some_and(is_turn)
        {}
        self.note_change();
    }

    pub(crate) fn redo(&mut self) {
        while self.game.redo().is_some_and(is_turn)
            && self.game.undone().first().copied().is_some_and(is_turn)
        {}
        self.note_change();
    }

    /// A hint is paid for once, and asking again only points it out.
    pub(crate) fn take_hint(&mut self) -> Option<Hint> {
        self.note_change();
        self.game.standing_hint().or_else(|| self.game.hint())
    }

    /// How a won game went.
    pub(crate) fn result(&self) -> String {
        let mut sentences = vec![words::result(self.game.score(), self.place)];
        sentences.extend(self.standing.why_unranked());
        sentences.extend(self.is_win_unrecorded.then(|| tr!("room-unrecorded")));
        sentences.extend(self.streak.map(|days| tr!("room-streak", count = days)));
        sentences.join(" ")
    }

    pub(crate) fn texture(&mut self, ui: &Ui) -> TextureHandle {
        self.texture
            .get_or_insert_with(|| Plate::new(&self.platform, ui.ctx(), &self.game))
            .texture()
    }

    /// How far an animation of the last event has come, if it was of the kind asked for.
    pub(crate) fn since(&self, ui: &Ui, kind: impl Fn(Event) -> bool, seconds: f64) -> f32 {
        let last = self.last.filter(|&(event, _)| kind(event));
        last.map_or(1.0, |(_, at)| style::progress(ui.ctx(), at, seconds))
    }
}

fn cue(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Stepped | Event::Marked | Event::Turned => Cue::Step,
        Event::Placed { fits: true, .. } | Event::Joined { .. } | Event::Settled => Cue::Join,
        Event::Placed { .. } | Event::Returned | Event::Moved | Event::PutAway => Cue::Place,
        Event::Fell(_) | Event::WrongAnswer(_) => Cue::Fall,
        Event::FoundPlate | Event::Solved | Event::DoorOpened => Cue::Solved,
        Event::Rotated | Event::Restarted | Event::Entered => return None,
    })
}

fn is_turn(action: Move) -> bool {
    matches!(action, Move::RotateLeft(_) | Move::RotateRight(_))
}

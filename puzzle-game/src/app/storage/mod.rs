//! Saves, scores and the logbook, in the platform's storage, which other windows may share.

pub(crate) mod daily;
mod ledger;
pub(crate) mod likeness;
pub(crate) mod opening;
mod saves;
pub(crate) mod settings;
mod slot;
mod transfer;

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::platform::{Failure, Platform};
use super::storage::settings::Settings;
use super::text::tr;
use crate::stored::{Heading, Logbook};
use crate::{GameId, Level, Mode, Score, Scores};
use ledger::Ledger;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use saves::CopyPicture;
pub(crate) use saves::{Saved, Snapshot};
pub(crate) use slot::{Kept, Slot};
pub(crate) use transfer::{ExportSave, ImportSave, Imported};

/// Stands in the logbook for a first attempt that was made on another device, or under another ID.
const ELSEWHERE: &str = "-";

pub(crate) struct Store {
    platform: Arc<dyn Platform>,
    saves: Result<Vec<Saved>, Failure>,
    scores: Ledger<Scores>,
    logbook: Ledger<Logbook>,
    stored_settings: Ledger<Settings>,
    settings: Settings,
}

impl Store {
    pub(crate) fn open(platform: Arc<dyn Platform>) -> Self {
        let mut store = Self {
            platform,
            saves: Ok(Vec::new()),
            scores: Ledger::new("scores"),
            logbook: Ledger::new("logbook"),
            stored_settings: Ledger::new("settings"),
            settings: Settings::default(),
        };
        store.stored_settings.refresh(&*store.platform);
        store.settings = store.stored_settings.value;
        store.refresh();
        store
    }

    pub(crate) fn refresh(&mut self) {
        self.saves = saves::list(&*self.platform);
        self.scores.refresh(&*self.platform);
        self.logbook.refresh(&*self.platform);
    }

    /// What could not be used.
    pub(crate) fn problems(&self) -> Vec<&Failure> {
        match &self.saves {
            Err(failure) => vec![failure],
            Ok(_) => self
                .scores
                .problems
                .iter()
                .chain(&self.logbook.problems)
                .chain(&self.stored_settings.problems)
                .collect(),
        }
    }

    /// The latest first.
    pub(crate) fn saves(&self) -> &[Saved] {
        self.saves.as_deref().unwrap_or_default()
    }

    /// The name and the game of the latest save that is of this kind.
    pub(crate) fn latest(&self, wanted: impl Fn(&Heading) -> bool) -> Option<(&str, GameId)> {
        self.saves().iter().find_map(|saved| {
            let heading = saved
                .heading
                .as_ref()
                .ok()
                .filter(|heading| wanted(heading))?;
            Some((&*saved.name, heading.id))
        })
    }

    /// Adds an imported save, replacing none. It is not ranked, since anyone may have played it.
    pub(crate) fn shelve(&mut self, id: GameId, text: &str) -> Result<(), Failure> {
        self.refresh();
        let first = self.save_of(id).unwrap_or(ELSEWHERE).to_owned();
        slot::add(&*self.platform, id, text.as_bytes())?;
        self.note_attempt(id, &first);
        self.refresh();
        Ok(())
    }

    /// Refuses a save that has been played on since the player saw it.
    pub(crate) fn delete(&mut self, seen: &Saved) -> Result<(), Failure> {
        self.refresh();
        if self
            .saves()
            .iter()
            .any(|saved| saved.name == seen.name && saved != seen)
        {
            return Err(Failure::of(&seen.name)(tr!("store-played-on")));
        }
        self.platform.remove(&seen.name)?;
        if let Ok(Heading {
            picture: Some(fingerprint),
            ..
        }) = seen.heading
        {
            saves::release_picture(&*self.platform, fingerprint);
        }
        self.refresh();
        Ok(())
    }

    /// As they were when the window opened, with its own changes since.
    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    /// Stores only what has changed, so that other windows' choices stand. They hold in this window
    /// even if they cannot be stored.
    pub(crate) fn set_settings(&mut self, settings: Settings) -> Result<(), Failure> {
        let before = std::mem::replace(&mut self.settings, settings);
        let change = |stored: &mut Settings| stored.follow(before, settings);
        self.stored_settings.change(&*self.platform, change).1
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores.value
    }

    /// Returns the score's place, if it is among the best.
    pub(crate) fn record(&mut self, score: Score) -> Result<Option<usize>, Failure> {
        let (place, written) = self.scores.change(&*self.platform, |scores| {
            scores.place_of(score).or_else(|| scores.record(score))
        });
        written.map(|()| place)
    }

    /// Adds the scores of another device to these.
    pub(crate) fn merge_scores(&mut self, others: &Scores) -> Result<(), Failure> {
        let merge = |scores: &mut Scores| {
            for &score in others.tables().flatten() {
                scores.place_of(score).or_else(|| scores.record(score));
            }
        };
        self.scores.change(&*self.platform, merge).1
    }

    pub(crate) fn logbook(&self) -> &Logbook {
        &self.logbook.value
    }

    /// Notes that a game is in view, and returns whether this is the first attempt at it.
    pub(crate) fn begin(&mut self, Score { id, time, .. }: Score, slot: &Slot) -> bool {
        self.refresh();
        // Scores and saves from before there was a logbook tell of attempts too.
        let is_tried = |id| {
            self.logbook().has_begun(id)
                || self.scores_of(id).next().is_some()
                || self.save_of(id).is_some()
        };
        let first = match self.save_of(id) {
            _ if slot.is_on_shelf() => slot.name(),
            Some(earlier) => earlier,
            None if sharing_floors(id).into_iter().any(is_tried) => ELSEWHERE,
            None => slot.name(),
        }
        .to_owned();
        self.note_attempt(id, &first)
            && first == slot.name()
            && self.is_ranked(id, slot.name(), time)
    }

    /// Whether a save, with this time on its clock, is the first attempt at its game. The only
    /// score that such a game can have is the save's own, if it is won.
    pub(crate) fn is_ranked(&self, id: GameId, save: &str, time: Duration) -> bool {
        self.logbook().is_first(id, save) && self.scores_of(id).all(|score| score.time == time)
    }

    /// Returns whether the logbook has this save as the first attempt.
    fn note_attempt(&mut self, id: GameId, save: &str) -> bool {
        // Storage that fails is reported at the first save.
        self.logbook
            .change(&*self.platform, |logbook| logbook.begin(id, save))
            .0
    }

    /// The save of a game's first attempt, or else its latest.
    pub(crate) fn save_of(&self, id: GameId) -> Option<&str> {
        let is_of_game = |saved: &&Saved| saved.heading.as_ref().is_ok_and(|it| it.id == id);
        let names = self
            .saves()
            .iter()
            .filter(is_of_game)
            .map(|saved| &*saved.name);
        names.min_by_key(|name| !self.logbook().is_first(id, name))
    }

    fn scores_of(&self, id: GameId) -> impl Iterator<Item = &Score> {
        self.scores()
            .tables()
            .flatten()
            .filter(move |score| score.id == id)
    }

    pub(crate) fn win_daily(&mut self, day: Date, id: GameId) -> Result<(), Failure> {
        self.logbook
            .change(&*self.platform, |logbook| logbook.win(day, id))
            .1
    }
}

/// An adventure has the floors of the temples with its seed, so either gives the other away.
fn sharing_floors(GameId { mode, seed }: GameId) -> Vec<GameId> {
    let levels = std::iter::successors(Some(Level::FIRST), |level| level.next());
    match mode {
        Mode::Adventure => levels.map(|level| GameId::temple(level, seed)).collect(),
        Mode::Temple(_) => vec![GameId::adventure(seed)],
        _ => Vec::new(),
    }
}

//! Saves, scores and the logbook, in the platform's storage, which other windows may share.

pub(crate) mod daily;
mod ledger;
pub(crate) mod likeness;
pub(crate) mod opening;
mod saves;
pub(crate) mod settings;
mod slot;
mod transfer;

use std::sync::Arc;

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
    settings: Ledger<Settings>,
}

impl Store {
    pub(crate) fn open(platform: Arc<dyn Platform>) -> Self {
        let mut store = Self {
            platform,
            saves: Ok(Vec::new()),
            scores: Ledger::new("scores"),
            logbook: Ledger::new("logbook"),
            settings: Ledger::new("settings"),
        };
        store.settings.refresh(&*store.platform);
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
                .chain(&self.settings.problems)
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
    pub(crate) fn shelve(&mut self, save: &Imported) -> Result<(), Failure> {
        self.refresh();
        let first = self.save_of(save.id).unwrap_or(ELSEWHERE).to_owned();
        slot::add(&*self.platform, save.id, save.text.as_bytes())?;
        self.note_attempt(save.id, &first);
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

    /// As they were when the window opened, or when it last changed them.
    pub(crate) fn settings(&self) -> Settings {
        self.settings.value
    }

    /// They hold in this window even if they cannot be stored.
    pub(crate) fn set_settings(&mut self, settings: Settings) -> Result<(), Failure> {
        self.settings
            .change(&*self.platform, |stored| *stored = settings)
            .1
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores.value
    }

    /// Returns the score's place, if it is among the best.
    pub(crate) fn record(&mut self, score: Score) -> Result<Option<usize>, Failure> {
        let (place, written) = self
            .scores
            .change(&*self.platform, |scores| scores.record(score));
        written.map(|()| place)
    }

    pub(crate) fn logbook(&self) -> &Logbook {
        &self.logbook.value
    }

    /// Notes that a game is in view, and returns whether this is the first attempt at it.
    pub(crate) fn begin(&mut self, id: GameId, slot: &Slot) -> bool {
        self.refresh();
        // Scores and saves from before there was a logbook tell of attempts too.
        let is_tried =
            |id| self.logbook().has_begun(id) || self.has_score(id) || self.save_of(id).is_some();
        let first = match self.save_of(id) {
            _ if slot.is_on_shelf() => slot.name(),
            Some(earlier) => earlier,
            None if sharing_floors(id).into_iter().any(is_tried) => ELSEWHERE,
            None => slot.name(),
        }
        .to_owned();
        self.note_attempt(id, &first) && first == slot.name() && !self.has_score(id)
    }

    /// Returns whether the logbook has this save as the first attempt.
    fn note_attempt(&mut self, id: GameId, save: &str) -> bool {
        // Storage that fails is reported at the first save.
        self.logbook
            .change(&*self.platform, |logbook| logbook.begin(id, save))
            .0
    }

    fn save_of(&self, id: GameId) -> Option<&str> {
        Some(self.latest(|heading| heading.id == id)?.0)
    }

    fn has_score(&self, id: GameId) -> bool {
        self.scores().tables().flatten().any(|score| score.id == id)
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

//! Saves, scores and the logbook, in the platform's storage, which other windows may share.

mod ledger;
mod parcel;
mod saves;
mod slot;

use std::sync::Arc;

use jiff::civil::Date;

use super::platform::{Failure, Platform};
use super::{settings::Settings, tr};
use crate::stored::{Heading, Logbook};
use crate::{GameId, Score, Scores};
use ledger::Ledger;
pub(super) use parcel::{Pack, Unpack, Unpacked};
#[cfg(any(test, target_family = "wasm"))]
pub(super) use saves::CopyPicture;
pub(super) use saves::{Saved, Snapshot};
pub(super) use slot::{Kept, Slot};

pub(super) struct Store {
    platform: Arc<dyn Platform>,
    saves: Result<Vec<Saved>, Failure>,
    scores: Ledger<Scores>,
    logbook: Ledger<Logbook>,
    settings: Ledger<Settings>,
}

impl Store {
    pub(super) fn open(platform: Arc<dyn Platform>) -> Self {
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

    pub(super) fn refresh(&mut self) {
        self.saves = saves::list(&*self.platform);
        self.scores.refresh(&*self.platform);
        self.logbook.refresh(&*self.platform);
    }

    /// What could not be used.
    pub(super) fn problems(&self) -> Vec<&Failure> {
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
    pub(super) fn saves(&self) -> &[Saved] {
        self.saves.as_deref().unwrap_or_default()
    }

    /// The name and the game of the latest save that is of this kind.
    pub(super) fn latest(&self, wanted: impl Fn(&Heading) -> bool) -> Option<(&str, GameId)> {
        self.saves().iter().find_map(|saved| {
            let heading = saved
                .heading
                .as_ref()
                .ok()
                .filter(|heading| wanted(heading))?;
            Some((&*saved.name, heading.id))
        })
    }

    /// Adds an imported save, replacing none.
    pub(super) fn shelve(&mut self, save: &Unpacked) -> Result<(), Failure> {
        slot::add(&*self.platform, save.id, save.text.as_bytes())?;
        self.refresh();
        Ok(())
    }

    /// Refuses a save that has been played on since the player saw it.
    pub(super) fn delete(&mut self, seen: &Saved) -> Result<(), Failure> {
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
    pub(super) fn settings(&self) -> Settings {
        self.settings.value
    }

    /// They hold in this window even if they cannot be stored.
    pub(super) fn set_settings(&mut self, settings: Settings) -> Result<(), Failure> {
        self.settings
            .change(&*self.platform, |stored| *stored = settings)
            .1
    }

    pub(super) fn scores(&self) -> &Scores {
        &self.scores.value
    }

    /// Returns the score's place, if it is among the best.
    pub(super) fn record(&mut self, score: Score) -> Result<Option<usize>, Failure> {
        let (place, written) = self
            .scores
            .change(&*self.platform, |scores| scores.record(score));
        written.map(|()| place)
    }

    pub(super) fn logbook(&self) -> &Logbook {
        &self.logbook.value
    }

    /// Notes that a game is in view, and returns whether this is the first attempt at it.
    pub(super) fn begin(&mut self, id: GameId, slot: &Slot) -> bool {
        self.refresh();
        // Scores and saves from before there was a logbook tell of attempts too.
        let scored = self.scores().tables().flatten().any(|score| score.id == id);
        let earlier = self
            .latest(|heading| heading.id == id)
            .filter(|_| !slot.is_on_shelf());
        let first = earlier.map_or(slot.name(), |(name, _)| name).to_owned();
        // Storage that fails is reported at the first save.
        let (is_first, _) = self
            .logbook
            .change(&*self.platform, |logbook| logbook.begin(id, &first));
        is_first && first == slot.name() && !scored
    }

    pub(super) fn win_daily(&mut self, day: Date, id: GameId) -> Result<(), Failure> {
        self.logbook
            .change(&*self.platform, |logbook| logbook.win(day, id))
            .1
    }
}

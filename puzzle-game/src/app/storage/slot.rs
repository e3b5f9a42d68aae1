//! One game's place on the shelf. It only ever replaces the line of play that it last saw there.

use std::{error::Error, sync::Arc, time::Duration};

use eframe::egui::Context;

use super::saves::{self, CopyPicture, EXTENSION, Snapshot};
use crate::app::platform::job::{Job, Sent};
use crate::app::platform::{Failure, Platform};
use crate::app::text::tr;
use crate::{Game, GameId};

pub(crate) struct Slot {
    platform: Arc<dyn Platform>,
    name: String,
    /// What was last read or written.
    stored: Option<Vec<u8>>,
    /// Whether the picture's copy is known to be good.
    has_copy: bool,
    copying: Option<Job<()>>,
}

#[derive(PartialEq)]
pub(crate) enum Kept {
    InPlace,
    /// Another window had played on, so this game went into a save of its own.
    Apart,
}

impl Slot {
    pub(crate) fn new(platform: Arc<dyn Platform>, id: GameId) -> Self {
        Self {
            name: fresh_name(&*platform, id),
            platform,
            stored: None,
            has_copy: false,
            copying: None,
        }
    }

    pub(crate) fn of(platform: Arc<dyn Platform>, snapshot: &Snapshot) -> Self {
        Self {
            platform,
            name: snapshot.name.clone(),
            stored: snapshot.text.as_ref().ok().map(|text| text.0.to_vec()),
            has_copy: true,
            copying: None,
        }
    }

    pub(crate) fn platform(&self) -> &Arc<dyn Platform> {
        &self.platform
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn is_on_shelf(&self) -> bool {
        self.stored.is_some()
    }

    /// Copies a large photo in the background, so that [`keep`](Self::keep) will be quick.
    /// Returns `None` until that is over.
    pub(crate) fn prepare(&mut self, ctx: &Context, game: &Game) -> Option<Result<(), Failure>> {
        let own = game.picture_fingerprint().zip(game.own_picture());
        let Some((fingerprint, picture)) = own.filter(|_| !self.has_copy) else {
            return Some(Ok(()));
        };
        let copying = self.copying.get_or_insert_with(|| {
            let task = CopyPicture {
                fingerprint,
                picture: Sent(Arc::clone(picture)),
            };
            Job::start(&self.platform, ctx, task)
        });
        let outcome = copying.finished()?;
        (self.has_copy, self.copying) = (outcome.is_ok(), None);
        Some(outcome.map_err(|error| Failure::of(game.id())(error as Box<dyn Error>)))
    }

    pub(crate) fn keep(&mut self, game: &Game) -> Result<Kept, Failure> {
        let text = game.save().into_bytes();
        let found = self.platform.read(&self.name)?;
        let untouched = same_play(found.as_deref(), self.stored.as_deref());
        if !untouched && same_play(Some(&text), self.stored.as_deref()) {
            // Nothing has been played here that the other window lacks.
            return Ok(Kept::InPlace);
        }
        // The picture goes first, so that no save is ever without it.
        if let Some(fingerprint) = game.picture_fingerprint()
            && !(self.has_copy && saves::has_picture(&*self.platform, fingerprint)?)
        {
            saves::write_picture(&*self.platform, fingerprint, &game.to_picture())?;
            self.has_copy = true;
        }
        let kept = if untouched
            && self
                .platform
                .swap(&self.name, found.as_deref(), Some(&text))?
        {
            Kept::InPlace
        } else {
            self.name = add(&*self.platform, game.id(), &text)?;
            Kept::Apart
        };
        self.stored = Some(text);
        Ok(kept)
    }

    /// Raises the clock to the save's, since another window may have thought about this position.
    pub(crate) fn catch_up(&self, game: &mut Game) {
        if let Ok(Some(found)) = self.platform.read(&self.name)
            && same_play(Some(&found), self.stored.as_deref())
        {
            game.raise_time(clock(&found).unwrap_or_default());
        }
    }

    /// Whether another window has played on in this save, or finished it.
    pub(crate) fn is_overtaken(&self) -> bool {
        let found = self.platform.read(&self.name);
        found.is_ok_and(|found| !same_play(found.as_deref(), self.stored.as_deref()))
    }

    /// Takes the game off the shelf, unless the save has become another window's.
    pub(crate) fn clear(&mut self, game: &Game) -> Result<(), Failure> {
        let found = self.platform.read(&self.name)?;
        if found.is_some() && same_play(found.as_deref(), self.stored.as_deref()) {
            self.platform.swap(&self.name, found.as_deref(), None)?;
            self.stored = None;
        }
        if let Some(fingerprint) = game.picture_fingerprint() {
            saves::release_picture(&*self.platform, fingerprint);
        }
        Ok(())
    }
}

/// Stores a save under a new name, and returns that.
pub(super) fn add(platform: &dyn Platform, id: GameId, text: &[u8]) -> Result<String, Failure> {
    let name = fresh_name(platform, id);
    if !platform.swap(&name, None, Some(text))? {
        return Err(Failure::of(name)(tr!("store-name-taken")));
    }
    Ok(name)
}

fn fresh_name(platform: &dyn Platform, id: GameId) -> String {
    format!("{id}.{:x}{EXTENSION}", platform.seed())
}

fn clock(save: &[u8]) -> Option<Duration> {
    let mut lines = str::from_utf8(save).ok()?.lines();
    let number = lines.find_map(|line| line.trim().strip_prefix("milliseconds"))?;
    number.trim().parse().ok().map(Duration::from_millis)
}

/// Whether two saves differ in nothing but their clocks and their spacing.
fn same_play(one: Option<&[u8]>, other: Option<&[u8]>) -> bool {
    fn play(save: &[u8]) -> impl Iterator<Item = &[u8]> {
        let lines = save.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        lines.filter(|line| !line.is_empty() && !line.starts_with(b"milliseconds"))
    }
    match (one, other) {
        (Some(one), Some(other)) => one == other || play(one).eq(play(other)),
        _ => one == other,
    }
}

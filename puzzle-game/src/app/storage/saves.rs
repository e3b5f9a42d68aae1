//! What is on the shelf, and the pictures that it needs.

use std::{cmp::Reverse, sync::Arc};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::app::platform::job::{Outcome, Sent, Task};
use crate::app::platform::{Failure, Files, Listed, Platform};
use crate::app::text::tr;
use crate::stored::Heading;
use crate::{Game, LoadError, Picture, codec};

pub(super) const EXTENSION: &str = ".save";

#[derive(Clone, PartialEq)]
pub(crate) struct Saved {
    pub(crate) name: String,
    pub(crate) written: Timestamp,
    pub(crate) heading: Result<Heading, Failure>,
}

/// A save's text as it was at one moment.
#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(super) name: String,
    pub(super) text: Result<Sent<Arc<[u8]>>, Failure>,
}

impl Snapshot {
    pub(crate) fn take(platform: &dyn Platform, name: String) -> Self {
        let text = platform
            .read(&name)
            .and_then(|found| found.ok_or_else(|| Failure::of(&name)(tr!("store-gone"))));
        let text = text.map(|text| Sent(text.into()));
        Self { name, text }
    }

    /// May be slow, since it decodes the picture and replays the moves.
    pub(crate) fn load(self, files: &dyn Files) -> Result<Game, Failure> {
        let Sent(text) = self.text?;
        let text = String::from_utf8_lossy(&text);
        match Game::load(&text, None) {
            Err(LoadError::NeedsPicture { fingerprint }) => {
                Game::load(&text, Some(read_picture(files, fingerprint)?))
            }
            other => other,
        }
        .map_err(Failure::of(&self.name))
    }
}

/// The latest first.
pub(super) fn list(platform: &dyn Platform) -> Result<Vec<Saved>, Failure> {
    let saved = |Listed { name, written }| {
        let heading = match platform.read(&name) {
            Ok(bytes) => String::from_utf8_lossy(&bytes?)
                .parse()
                .map_err(Failure::of(&name)),
            Err(failure) => Err(failure),
        };
        Some(Saved {
            name,
            written,
            heading,
        })
    };
    let listed = platform.list()?.into_iter();
    let mut saves: Vec<Saved> = listed
        .filter(|listed| listed.name.ends_with(EXTENSION))
        .filter_map(saved)
        .collect();
    saves.sort_by_key(|saved| Reverse(saved.written));
    Ok(saves)
}

pub(super) fn picture_name(fingerprint: u64) -> String {
    format!("picture-{fingerprint}.png")
}

pub(super) fn has_picture(platform: &dyn Platform, fingerprint: u64) -> Result<bool, Failure> {
    let name = picture_name(fingerprint);
    Ok(platform.list()?.iter().any(|listed| listed.name == name))
}

pub(super) fn read_png(files: &dyn Files, fingerprint: u64) -> Result<Vec<u8>, Failure> {
    let name = picture_name(fingerprint);
    let found = files.read(&name)?;
    found.ok_or_else(|| Failure::of(&name)(tr!("store-no-picture")))
}

fn read_picture(files: &dyn Files, fingerprint: u64) -> Result<Picture, Failure> {
    let (name, bytes) = (picture_name(fingerprint), read_png(files, fingerprint)?);
    Ok(codec::decode(&bytes).map_err(Failure::of(&name))?.picture)
}

pub(super) fn write_picture(
    files: &dyn Files,
    fingerprint: u64,
    picture: &Picture,
) -> Result<(), Failure> {
    let name = picture_name(fingerprint);
    files.write(&name, &codec::encode(picture).map_err(Failure::of(&name))?)
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CopyPicture {
    pub(super) fingerprint: u64,
    pub(super) picture: Sent<Arc<Picture>>,
}

impl Task for CopyPicture {
    type Output = ();

    fn run(self, files: &dyn Files) -> Outcome<()> {
        Ok(write_picture(files, self.fingerprint, &self.picture.0)?)
    }
}

/// Removes a picture that no save needs. One that cannot be read might, so then it stays.
pub(super) fn release_picture(platform: &dyn Platform, fingerprint: u64) {
    let spares = |saved: &Saved| {
        saved
            .heading
            .as_ref()
            .is_ok_and(|heading| heading.picture != Some(fingerprint))
    };
    if list(platform).is_ok_and(|saves| saves.iter().all(spares)) {
        // A copy left behind does no harm.
        let _ = platform.remove(&picture_name(fingerprint));
    }
}

//! What is on the shelf, and the pictures that it needs.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::app::platform::{Failure, Listed, Platform};
use crate::{Picture, codec, stored::Heading};

pub(super) const EXTENSION: &str = ".save";

#[derive(Clone, PartialEq)]
pub(crate) struct Saved {
    pub(crate) name: String,
    pub(crate) written: Timestamp,
    pub(crate) heading: Result<Heading, Failure>,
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

fn picture_name(fingerprint: u64) -> String {
    format!("picture-{fingerprint}.png")
}

pub(super) fn has_picture(platform: &dyn Platform, fingerprint: u64) -> Result<bool, Failure> {
    let name = picture_name(fingerprint);
    Ok(platform.list()?.iter().any(|listed| listed.name == name))
}

pub(super) fn read_picture(platform: &dyn Platform, fingerprint: u64) -> Result<Picture, Failure> {
    let name = picture_name(fingerprint);
    let bytes = platform
        .read(&name)?
        .ok_or_else(|| Failure::of(&name)("the save's picture is missing"))?;
    Ok(codec::decode(&bytes).map_err(Failure::of(&name))?.picture)
}

pub(super) fn write_picture(
    platform: &dyn Platform,
    fingerprint: u64,
    picture: &Picture,
) -> Result<(), Failure> {
    let name = picture_name(fingerprint);
    platform.write(&name, &codec::encode(picture).map_err(Failure::of(&name))?)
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

//! All that the screens ask of the machine. Nothing here names a path or waits for the player, so
//! a browser can stand behind it as well as a desktop.

pub(crate) mod job;
pub(crate) mod sound;

use std::{error::Error, fmt::Display};

use eframe::egui::{Context, Ui};
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::input::keys::Press;
use super::text::language::Language;
use super::text::{errors, tr};
use crate::GameId;

/// What a task may ask of the machine.
pub(crate) trait Files {
    /// `None` if nothing has this name.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Failure>;
    /// Writes whole or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Failure>;
    /// Gives the player a new file, replacing nothing, and says where it is.
    fn export(&self, stem: &str, kind: FileKind, bytes: &[u8]) -> Result<String, Failure>;
}

/// A stored picture is read only in a task, since a browser's page cannot wait for one.
pub(crate) trait Platform: Files + Send + Sync {
    /// What the game has stored, in any order.
    fn list(&self) -> Result<Vec<Listed>, Failure>;
    fn remove(&self, name: &str) -> Result<(), Failure>;
    /// Writes `new`, or removes for `None`, only if `old` is still what is there, and returns
    /// whether it was. No other window's swap comes between the look and the write.
    fn swap(&self, name: &str, old: Option<&[u8]>, new: Option<&[u8]>) -> Result<bool, Failure>;

    /// Whether this window may write now, where [`swap`](Self::swap) cannot wait for the others. If
    /// not, it is woken when it may.
    fn has_turn(&self) -> bool {
        true
    }

    /// A write that seemed to succeed, and has failed since.
    fn late_failure(&self) -> Option<Failure> {
        None
    }

    /// A file that the player has just dropped on the window.
    fn dropped(&self, ctx: &Context) -> Option<PlayerFile>;
    fn chooser(&self, kind: FileKind) -> Box<dyn Chooser>;
    /// An address that opens this game, if the game has one.
    fn link(&self, _: GameId) -> Option<String> {
        None
    }

    /// Asked once, at the start.
    fn device(&self) -> Device;
    /// Starts a sound at [`SAMPLE_RATE`](sound::SAMPLE_RATE), if it can be heard.
    fn play(&self, samples: Vec<f32>);
    fn is_full_screen(&self, ctx: &Context) -> bool;
    fn set_full_screen(&self, ctx: &Context, full: bool);

    /// The time of day. Clocks and animations go by the frame's own time.
    fn now(&self) -> ZonedDateTime;
    fn seed(&self) -> u64;
    /// Does slow work apart from the drawing.
    fn spawn(&self, work: Box<dyn Work>);
}

/// A task as a platform sees it: to be run on a thread, or posted to a worker.
pub(crate) trait Work: Send {
    #[cfg(not(target_family = "wasm"))]
    fn run(self: Box<Self>);
    #[cfg(any(test, target_family = "wasm"))]
    fn post(self: Box<Self>) -> Letter;
}

/// Work as bytes, for a worker.
#[cfg(any(test, target_family = "wasm"))]
pub(crate) struct Letter {
    pub(crate) request: Vec<u8>,
    /// Takes what the worker made of the request.
    pub(crate) deliver: Box<dyn FnOnce(Answer)>,
}

/// A task's output, or what went wrong in the player's words.
#[cfg(any(test, target_family = "wasm"))]
pub(crate) type Answer = Result<Vec<u8>, String>;

/// What the system says of itself and of the player's wishes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Device {
    pub(crate) language: Language,
    /// Whether a finger is the usual way to point.
    pub(crate) touch: bool,
    pub(crate) reduced_motion: bool,
    /// A page in a browser cannot close itself.
    pub(crate) can_quit: bool,
}

/// What the player brings, or takes away.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    Picture,
    Save,
    Scores,
}

impl FileKind {
    /// That of an exported file.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Picture => "png",
            Self::Save => "save",
            Self::Scores => "txt",
        }
    }

    /// A file's name tells a save, or scores. Anything else is tried as a picture.
    pub(crate) fn of(name: &str) -> Self {
        let end = name.rsplit_once('.').map_or("", |(_, end)| end);
        let is_named = |kind: &Self| end.eq_ignore_ascii_case(kind.extension());
        [Self::Save, Self::Scores]
            .into_iter()
            .find(is_named)
            .unwrap_or(Self::Picture)
    }

    /// The heading of a [`Chooser`].
    pub(crate) fn invitation(self) -> String {
        match self {
            Self::Picture => tr!("files"),
            Self::Save | Self::Scores => tr!("transfer-choose"),
        }
    }
}

/// The platform's way to choose a file.
pub(crate) trait Chooser {
    /// Called when it comes into view.
    fn refresh(&mut self);
    /// Fills the panel, and returns a file once one is chosen.
    fn show(&mut self, ui: &mut Ui, press: &mut Press) -> Option<PlayerFile>;
}

pub(crate) struct Listed {
    pub(crate) name: String,
    pub(crate) written: Timestamp,
}

/// One of the player's own files.
pub(crate) struct PlayerFile {
    pub(crate) name: String,
    pub(crate) read: Contents,
}

/// May be slow, so it is called in a task.
pub(crate) type Contents = Box<dyn Fn() -> Result<Vec<u8>, Failure> + Send>;

/// What went wrong, and with what.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{subject}: {cause}")]
pub(crate) struct Failure {
    subject: String,
    cause: String,
}

impl Failure {
    pub(crate) fn of<E: Into<Box<dyn Error>>>(subject: impl Display) -> impl Fn(E) -> Self {
        move |cause| Self {
            subject: subject.to_string(),
            cause: errors::explain(&*cause.into()),
        }
    }
}

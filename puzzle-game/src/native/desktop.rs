//! The platform of a desktop: a data folder, the system's clock, and threads.

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    io::{self, ErrorKind},
    path::PathBuf,
    thread,
};

use eframe::egui::Context;
use jiff::{Timestamp, ZonedDateTime};

use super::browser::Browser;
use super::files::{self, failure};
use crate::app::platform::{Chooser, Failure, Listed, Platform, PlayerFile};

pub(super) struct Desktop {
    folder: PathBuf,
}

impl Desktop {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }
}

impl Platform for Desktop {
    fn list(&self) -> Result<Vec<Listed>, Failure> {
        let listed = |entry: fs::DirEntry| {
            let written = entry.metadata().ok()?.modified().ok()?;
            Some(Listed {
                name: entry.file_name().into_string().ok()?,
                written: Timestamp::try_from(written).unwrap_or_default(),
            })
        };
        let entries = if_there(fs::read_dir(&self.folder)).map_err(failure(&self.folder))?;
        Ok(entries
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(listed)
            .collect())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Failure> {
        let path = self.folder.join(name);
        if_there(files::read(&path)).map_err(failure(&path))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        fs::create_dir_all(&self.folder).map_err(failure(&self.folder))?;
        let path = self.folder.join(name);
        safe_output::replace(&path, "puzzle-game", |out| out.write_all(bytes))
            .map_err(failure(&path))
    }

    fn remove(&self, name: &str) -> Result<(), Failure> {
        let path = self.folder.join(name);
        if_there(fs::remove_file(&path))
            .map(drop)
            .map_err(failure(&path))
    }

    fn dropped(&self, ctx: &Context) -> Option<PlayerFile> {
        ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
            .map(files::player_file)
    }

    fn chooser(&self) -> Box<dyn Chooser> {
        Box::new(Browser::default())
    }

    fn now(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }

    /// Short enough to make a six-character game ID.
    fn seed(&self) -> u64 {
        RandomState::new().hash_one(()) >> 34
    }

    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        thread::spawn(work);
    }
}

fn if_there<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

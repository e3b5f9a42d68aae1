//! The platform of a desktop: a data folder, the system's clock, and threads.

use std::{
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, ErrorKind},
    path::PathBuf,
    thread,
};

use eframe::egui::{Context, ViewportCommand};
use jiff::{Timestamp, ZonedDateTime};

use super::browser::Browser;
use super::files::{self, failure};
use super::speaker::Speaker;
use crate::app::platform::{
    Chooser, Device, Failure, FileKind, Files, Listed, Platform, PlayerFile, Work,
};
use crate::app::text::language::Language;

pub(super) struct Desktop {
    folder: PathBuf,
    /// Where each kind of file is exported to.
    exports: Box<dyn Fn(FileKind) -> PathBuf + Send + Sync>,
    speaker: Speaker,
}

impl Desktop {
    pub(super) fn new(
        folder: PathBuf,
        exports: impl Fn(FileKind) -> PathBuf + Send + Sync + 'static,
    ) -> Self {
        Self {
            folder,
            exports: Box::new(exports),
            speaker: Speaker::default(),
        }
    }

    /// Keeps other windows' swaps waiting until it is dropped.
    fn lock(&self) -> Result<File, Failure> {
        fs::create_dir_all(&self.folder).map_err(failure(&self.folder))?;
        let path = self.folder.join("lock");
        // Windows cannot lock a file that is open only for appending.
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&path);
        let file = file.map_err(failure(&path))?;
        match file.lock() {
            // Where files cannot be locked, the look alone must do.
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(failure(&path)(error)),
            _ => Ok(file),
        }
    }
}

impl Files for Desktop {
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

    fn export(&self, stem: &str, kind: FileKind, bytes: &[u8]) -> Result<String, Failure> {
        let folder = (self.exports)(kind);
        let path = files::claim(&folder, stem, kind.extension()).map_err(failure(&folder))?;
        safe_output::replace(&path, "puzzle-game", |out| out.write_all(bytes))
            .inspect_err(|_| _ = fs::remove_file(&path))
            .map_err(failure(&path))?;
        Ok(files::printable(&path))
    }
}

impl Platform for Desktop {
    fn list(&self) -> Result<Vec<Listed>, Failure> {
        let listed = |entry: fs::DirEntry| {
            let written = fs::metadata(entry.path())
                .ok()
                .filter(fs::Metadata::is_file)?
                .modified()
                .ok()?;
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

    fn remove(&self, name: &str) -> Result<(), Failure> {
        let path = self.folder.join(name);
        if_there(fs::remove_file(&path))
            .map(drop)
            .map_err(failure(&path))
    }

    fn swap(&self, name: &str, old: Option<&[u8]>, new: Option<&[u8]>) -> Result<bool, Failure> {
        let _lock = self.lock()?;
        if self.read(name)?.as_deref() != old {
            return Ok(false);
        }
        match new {
            Some(bytes) => self.write(name, bytes)?,
            None => self.remove(name)?,
        }
        Ok(true)
    }

    fn dropped(&self, ctx: &Context) -> Option<PlayerFile> {
        ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
            .map(files::player_file)
    }

    fn chooser(&self, kind: FileKind) -> Box<dyn Chooser> {
        Box::new(Browser::new(kind))
    }

    fn device(&self) -> Device {
        Device {
            language: Language::first_of(sys_locale::get_locales()),
            can_quit: true,
            ..Device::default()
        }
    }

    fn play(&self, samples: Vec<f32>) {
        self.speaker.play(samples);
    }

    fn is_full_screen(&self, ctx: &Context) -> bool {
        ctx.input(|input| input.viewport().fullscreen == Some(true))
    }

    fn set_full_screen(&self, ctx: &Context, full: bool) {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(full));
    }

    fn now(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }

    /// Short enough to make a six-character game ID.
    fn seed(&self) -> u64 {
        RandomState::new().hash_one(()) >> 34
    }

    fn spawn(&self, work: Box<dyn Work>) {
        let language = Language::spoken();
        thread::spawn(move || {
            language.speak();
            work.run();
        });
    }
}

fn if_there<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

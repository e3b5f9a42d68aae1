//! A platform with no machine behind it. Two windows that share one share its storage.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

use eframe::egui::{Context, Key, Ui};
use jiff::{Timestamp, ToSpan, ZonedDateTime, tz::TimeZone};

use crate::app::input::keys::Press;
use crate::app::platform::{
    Chooser, Device, Failure, FileKind, Files, Listed, Platform, PlayerFile, Work,
};
use crate::app::shell::tasks;

#[derive(Clone, Default)]
pub(super) struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub(super) struct Contents {
    stored: BTreeMap<String, (Timestamp, Vec<u8>)>,
    pub(super) now: Timestamp,
    pub(super) full: bool,
    /// The name of a file that cannot be written.
    pub(super) read_only: &'static str,
    /// If set, work waits here.
    pub(super) held: Option<Vec<Box<dyn Work>>>,
    pub(super) dropped: Option<PlayerFile>,
    /// What the chooser gives on Enter.
    pub(super) chosen: Option<PlayerFile>,
    pub(super) exported: Vec<(String, Vec<u8>)>,
    pub(super) device: Device,
    pub(super) sounds: Vec<Vec<f32>>,
    pub(super) full_screen: bool,
    seeds: u64,
}

impl Memory {
    pub(super) fn get(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.get().stored.keys().cloned().collect()
    }

    pub(super) fn saves(&self) -> Vec<String> {
        self.names()
            .into_iter()
            .filter(|name| name.ends_with(".save"))
            .collect()
    }

    pub(super) fn set_day(&self, day: &str) {
        self.get().now = format!("{day}T12:00Z").parse().unwrap();
    }

    pub(super) fn put(&self, name: &str, text: &str) {
        self.write(name, text.as_bytes()).unwrap();
    }

    pub(super) fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name).unwrap().unwrap()).unwrap()
    }
}

impl Files for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Failure> {
        Ok(self.get().stored.get(name).map(|(_, bytes)| bytes.clone()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        let contents = &mut *self.get();
        if contents.full {
            return Err(Failure::of(name)("the storage is full"));
        }
        if name == contents.read_only {
            return Err(Failure::of(name)("it is read-only"));
        }
        contents.now += 1.second();
        contents
            .stored
            .insert(name.into(), (contents.now, bytes.into()));
        Ok(())
    }

    fn export(&self, stem: &str, kind: FileKind, bytes: &[u8]) -> Result<String, Failure> {
        self.get().exported.push((stem.into(), bytes.into()));
        Ok(format!("{stem}.{}", kind.extension()))
    }
}

impl Platform for Memory {
    fn list(&self) -> Result<Vec<Listed>, Failure> {
        let listed = |(name, &(written, _)): (&String, &(Timestamp, _))| Listed {
            name: name.clone(),
            written,
        };
        Ok(self.get().stored.iter().map(listed).collect())
    }

    fn remove(&self, name: &str) -> Result<(), Failure> {
        self.get().stored.remove(name);
        Ok(())
    }

    fn swap(&self, name: &str, old: Option<&[u8]>, new: Option<&[u8]>) -> Result<bool, Failure> {
        if self.read(name)?.as_deref() != old {
            return Ok(false);
        }
        new.map_or_else(|| self.remove(name), |bytes| self.write(name, bytes))?;
        Ok(true)
    }

    fn dropped(&self, _: &Context) -> Option<PlayerFile> {
        self.get().dropped.take()
    }

    fn chooser(&self, _: FileKind) -> Box<dyn Chooser> {
        Box::new(self.clone())
    }

    fn device(&self) -> Device {
        self.get().device
    }

    fn play(&self, samples: Vec<f32>) {
        self.get().sounds.push(samples);
    }

    fn is_full_screen(&self, _: &Context) -> bool {
        self.get().full_screen
    }

    fn set_full_screen(&self, _: &Context, full: bool) {
        self.get().full_screen = full;
    }

    fn now(&self) -> ZonedDateTime {
        self.get().now.to_zoned_datetime(TimeZone::UTC)
    }

    fn seed(&self) -> u64 {
        let mut contents = self.get();
        contents.seeds += 1;
        1000 + contents.seeds
    }

    /// By way of bytes, as in a browser.
    fn spawn(&self, work: Box<dyn Work>) {
        if let Some(held) = &mut self.get().held {
            return held.push(work);
        }
        let letter = work.post();
        (letter.deliver)(tasks::answer(&letter.request, self));
    }
}

impl Chooser for Memory {
    fn refresh(&mut self) {}

    fn show(&mut self, _: &mut Ui, press: &mut Press) -> Option<PlayerFile> {
        self.get().chosen.take_if(|_| press.take(&[Key::Enter]))
    }
}

pub(super) fn file(name: &str, bytes: Vec<u8>) -> PlayerFile {
    PlayerFile {
        name: name.into(),
        read: Box::new(move || Ok(bytes.clone())),
    }
}

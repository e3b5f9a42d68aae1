//! The platform of a browser's tab: its storage, its clock and its workers.

use eframe::egui::Context;
use jiff::{Timestamp, ZonedDateTime, tz::Offset};
use js_sys::{Date, Math, Uint8Array};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::picker::Picker;
use super::scripts::{self, failure};
use crate::GameId;
use crate::app::platform::sound::SAMPLE_RATE;
use crate::app::platform::{
    Chooser, Device, Failure, FileKind, Files, Listed, Platform, PlayerFile, Work,
};
use crate::app::text::language::Language;
use crate::app::text::tr;

pub(super) struct Tab;

impl Files for Tab {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Failure> {
        let text = scripts::read_text(name).map_err(failure(name))?;
        Ok(text.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        match str::from_utf8(bytes) {
            Ok(text) => scripts::write_text(name, text),
            Err(_) => scripts::keep_picture_soon(name, bytes),
        }
        .map_err(failure(name))
    }

    fn export(&self, stem: &str, kind: FileKind, bytes: &[u8]) -> Result<String, Failure> {
        let name = format!("{stem}.{}", kind.extension());
        scripts::download(&name, bytes);
        Ok(name)
    }
}

impl Platform for Tab {
    fn list(&self) -> Result<Vec<Listed>, Failure> {
        let listed = |name: String| {
            let written = time(scripts::written(&name)?);
            Ok(Listed { name, written })
        };
        scripts::names()
            .and_then(|names| names.into_iter().map(listed).collect())
            .map_err(failure(&tr!("shelf")))
    }

    fn remove(&self, name: &str) -> Result<(), Failure> {
        scripts::remove(name).map_err(failure(name))
    }

    fn has_turn(&self) -> bool {
        scripts::has_turn()
    }

    /// A page cannot wait for a lock, so all writes that can be put off first wait for their turn.
    fn swap(&self, name: &str, old: Option<&[u8]>, new: Option<&[u8]>) -> Result<bool, Failure> {
        if self.read(name)?.as_deref() != old {
            return Ok(false);
        }
        new.map_or_else(|| self.remove(name), |bytes| self.write(name, bytes))?;
        Ok(true)
    }

    fn late_failure(&self) -> Option<Failure> {
        let error = Some(scripts::take("unsaved")).filter(|error| !error.is_undefined())?;
        Some(failure(&tr!("shelf"))(error))
    }

    fn dropped(&self, _: &Context) -> Option<PlayerFile> {
        scripts::take_file("dropped")
    }

    fn chooser(&self, kind: FileKind) -> Box<dyn Chooser> {
        Box::new(Picker(kind))
    }

    fn link(&self, id: GameId) -> Option<String> {
        Some(scripts::link(&id.to_string()))
    }

    fn device(&self) -> Device {
        Device {
            language: Language::first_of(scripts::languages()),
            touch: scripts::prefers("(pointer: coarse)"),
            reduced_motion: scripts::prefers("(prefers-reduced-motion: reduce)"),
            can_quit: false,
        }
    }

    fn play(&self, samples: Vec<f32>) {
        // A browser with no sound plays on in silence.
        let _ = scripts::play(&samples, SAMPLE_RATE);
    }

    fn is_full_screen(&self, _: &Context) -> bool {
        scripts::is_full_screen()
    }

    fn set_full_screen(&self, _: &Context, full: bool) {
        scripts::set_full_screen(full);
    }

    /// At the present offset, which spares the download a database of time zones.
    fn now(&self) -> ZonedDateTime {
        let now = Date::new_0();
        let offset = Offset::from_seconds((now.get_timezone_offset() * -60.0) as i32);
        time(now.get_time()).to_zoned_datetime(offset.unwrap_or(Offset::UTC).to_time_zone())
    }

    /// Short enough to make a six-character game ID.
    fn seed(&self) -> u64 {
        (Math::random() * f64::from(1 << 30)) as u64
    }

    fn spawn(&self, work: Box<dyn Work>) {
        let letter = work.post();
        let reply = JsFuture::from(scripts::run(&letter.request, Language::spoken().code()));
        let deliver = letter.deliver;
        spawn_local(async move {
            let answer = reply.await.map(|bytes| Uint8Array::from(bytes).to_vec());
            deliver(answer.map_err(scripts::explain));
        });
    }
}

fn time(milliseconds: f64) -> Timestamp {
    Timestamp::from_millisecond(milliseconds as i64).unwrap_or_default()
}

//! A stored text that every window adds to. One that cannot be understood is left exactly as it
//! is, and the entries go on under a numbered name beside it.

use std::{fmt::Display, str::FromStr};

use crate::LoadError;
use crate::app::platform::{Failure, Platform};
use crate::app::text::tr;

/// How many numbered names it may go by.
const NAMES: usize = 20;
/// How often another window may get in first.
const TRIES: usize = 8;

pub(super) struct Ledger<T> {
    stem: &'static str,
    pub(super) value: T,
    pub(super) problems: Vec<Failure>,
}

/// Where the value is kept, and what is there.
struct Place {
    name: String,
    bytes: Option<Vec<u8>>,
}

impl<T: Default + Display + FromStr<Err = LoadError>> Ledger<T> {
    pub(super) fn new(stem: &'static str) -> Self {
        Self {
            stem,
            value: T::default(),
            problems: Vec::new(),
        }
    }

    pub(super) fn refresh(&mut self, platform: &dyn Platform) {
        self.read(platform);
    }

    /// Changes the value as it is stored now. If that cannot be written, it is changed in memory.
    pub(super) fn change<R>(
        &mut self,
        platform: &dyn Platform,
        change: impl Fn(&mut T) -> R,
    ) -> (R, Result<(), Failure>) {
        let mut tries = 0;
        loop {
            let place = self.read(platform);
            let outcome = change(&mut self.value);
            let Some(Place { name, bytes }) = place else {
                return (outcome, Err(Failure::of(self.stem)(tr!("store-blocked"))));
            };
            let text = self.value.to_string();
            if bytes.as_deref() == Some(text.as_bytes()) {
                return (outcome, Ok(()));
            }
            tries += 1;
            match platform.swap(&name, bytes.as_deref(), Some(text.as_bytes())) {
                Ok(false) if tries < TRIES => {}
                Ok(false) => {
                    return (outcome, Err(Failure::of(name)(tr!("store-contested"))));
                }
                written => return (outcome, written.map(drop)),
            }
        }
    }

    /// Takes the first name that is understood, or else the first that is free.
    fn read(&mut self, platform: &dyn Platform) -> Option<Place> {
        self.problems.clear();
        let mut free = None;
        for number in 1..=NAMES {
            let name = match number {
                1 => format!("{}.txt", self.stem),
                _ => format!("{}-{number}.txt", self.stem),
            };
            match platform.read(&name) {
                Ok(None) => free = free.or(Some(Place { name, bytes: None })),
                Ok(Some(bytes)) => match String::from_utf8_lossy(&bytes).parse() {
                    Ok(value) => {
                        self.value = value;
                        return Some(Place {
                            name,
                            bytes: Some(bytes),
                        });
                    }
                    Err(error) => self.problems.push(Failure::of(&name)(error)),
                },
                Err(failure) => self.problems.push(failure),
            }
        }
        free
    }
}

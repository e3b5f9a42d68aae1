//! The other files that a level names: tilesets, templates and pictures.

use alloc::boxed::Box;
use alloc::sync::Arc;
use core::fmt;
use std::io::{self, Read};
use std::path::Path;

type Open = dyn Fn(&Path) -> io::Result<Box<dyn Read>> + Send + Sync;

/// The caller's means to open them.
#[derive(Clone)]
pub(super) struct Opener(pub(super) Arc<Open>);

impl PartialEq for Opener {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Opener {}

impl fmt::Debug for Opener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Opener")
    }
}

#[cfg(feature = "editors")]
impl super::Job<'_> {
    /// Reads the file that a level names. Any fault in it is put down to that name.
    pub(super) fn read_other<T>(
        self,
        name: &str,
        read: impl FnOnce(&mut super::Source<'_>) -> Result<T, crate::format::ReadError>,
    ) -> Result<T, crate::format::ParseError> {
        use crate::format::{Doubt, ParseErrorKind, ReadError};
        let Some(Opener(open)) = &self.legend.files else {
            return Err(Doubt::OtherFile { name: name.into() }.into());
        };
        let file = open(Path::new(name)).map_err(ReadError::Io);
        let outcome = file.and_then(|file| read(&mut super::Source::open(file)?));
        outcome.map_err(|error| match error {
            ReadError::Parse(error) if !error.choices().is_empty() => error,
            error => {
                let (name, reason) = (name.into(), alloc::format!("{error}"));
                ParseErrorKind::BadOtherFile { name, reason }.nowhere()
            }
        })
    }
}

//! A push parser: bytes go in, in chunks of any size, and rows of bits come out.
//!
//! ```text
//! bytes → encoding → cursor → header → lines or pbm → raster
//!                  ↘ png                 ↘ scan (vector short cuts) ↗
//! ```

mod cursor;
mod document;
mod encoding;
#[cfg(feature = "std")]
pub(super) mod grey;
mod header;
mod lines;
mod packed;
mod pbm;
#[cfg(feature = "png")]
pub(super) mod png;
mod raster;
mod scan;
mod swap;
#[cfg(feature = "std")]
pub(super) mod whole;

use alloc::vec::Vec;

use self::document::Document;
pub(super) use self::encoding::{Encoding, sniff};
use self::encoding::{SIGNATURE_LENGTH, Utf16};
#[cfg(feature = "std")]
pub(super) use self::header::{Header, Syntax};
pub(super) use self::raster::Raster;
use super::{ParseError, ParseErrorKind};
use crate::support::simd::Level;

/// Bytes parsed at a time. Small enough to stay in the L2 cache between the read and the scan.
pub(super) const CHUNK: usize = 128 << 10;

#[derive(Debug)]
enum Source {
    /// The first bytes, until there are enough to tell the encoding by.
    Unknown(Vec<u8>),
    Bytes,
    Utf16(Utf16),
    /// The whole file, which the decoder wants to pull from.
    #[cfg(feature = "png")]
    Png(Vec<u8>),
}

/// After an error it must not be used again.
#[derive(Debug)]
pub(super) struct Parser {
    source: Source,
    document: Document,
}

impl Parser {
    pub(super) fn new(level: Level, max_tiles: u64) -> Self {
        Self {
            source: Source::Unknown(Vec::new()),
            document: Document::new(level, max_tiles),
        }
    }

    pub(super) fn feed(&mut self, bytes: &[u8]) -> Result<(), ParseError> {
        bytes
            .chunks(CHUNK)
            .try_for_each(|chunk| self.feed_chunk(chunk))
    }

    /// The rows so far, once there is a header.
    #[cfg(feature = "std")]
    pub(super) fn raster(&mut self) -> Option<&mut Raster> {
        Some(&mut self.document.raster).filter(|raster| raster.rows > 0)
    }

    pub(super) fn finish(mut self) -> Result<Raster, ParseError> {
        self.choose_source()?;
        match &self.source {
            Source::Unknown(_) | Source::Bytes => {}
            Source::Utf16(decoder) => self.document.feed(decoder.finish())?,
            #[cfg(feature = "png")]
            Source::Png(file) => {
                let mut greys = grey::Greys::new(grey::DEFAULT_THRESHOLD);
                return png::decode(file, self.document.max_tiles, &mut greys);
            }
        }
        self.document.finish()
    }

    fn feed_chunk(&mut self, bytes: &[u8]) -> Result<(), ParseError> {
        match &mut self.source {
            Source::Unknown(start) => {
                let (head, rest) = bytes.split_at(bytes.len().min(SIGNATURE_LENGTH - start.len()));
                start.extend_from_slice(head);
                if start.len() == SIGNATURE_LENGTH {
                    self.choose_source()?;
                }
                self.feed(rest)
            }
            Source::Bytes => self.document.feed(bytes),
            Source::Utf16(decoder) => {
                let fed = self.document.feed(decoder.decode(bytes));
                if self.document.is_binary() {
                    return Err(pbm::damaged("its bytes were saved as UTF-16 text"));
                }
                fed
            }
            #[cfg(feature = "png")]
            Source::Png(file) => {
                crate::support::memory::reserve(file, bytes.len())?;
                file.extend_from_slice(bytes);
                Ok(())
            }
        }
    }

    fn choose_source(&mut self) -> Result<(), ParseError> {
        let Source::Unknown(start) = &mut self.source else {
            return Ok(());
        };
        let start = core::mem::take(start);
        self.source = match sniff(&start) {
            Encoding::Bytes => Source::Bytes,
            Encoding::Utf16(decoder) => Source::Utf16(decoder),
            #[cfg(feature = "png")]
            Encoding::Png => Source::Png(Vec::new()),
            Encoding::Foreign(name) => {
                return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
            }
        };
        self.feed(&start)
    }
}

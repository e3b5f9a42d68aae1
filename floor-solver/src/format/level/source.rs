//! A file on its way in: as pieces, lines or a whole, and in UTF-8 if it is text.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::kind;
use crate::format::parse::{self, CHUNK};
use crate::format::{Location, ParseError, ParseErrorKind, ReadError};
use crate::support::memory::{self, PAGE};

/// The longest text that is read by lines or whole.
const MAX_BYTES: u64 = 1 << 30;

pub(in crate::format) struct Source<'a> {
    /// Gone once it has ended, as a terminal would wait for a second end.
    file: Option<Box<dyn Read + 'a>>,
    buffer: Vec<u8>,
    /// The part of the buffer that has been read and not yet taken.
    fresh: Range<usize>,
    /// A line or a run of bytes that came in several pieces.
    joined: Vec<u8>,
    start: Vec<u8>,
    bytes_read: u64,
    lines_read: u64,
    is_after_cr: bool,
    was_utf16: bool,
}

impl<'a> Source<'a> {
    pub(in crate::format) fn open(file: impl Read + 'a) -> Result<Self, ReadError> {
        let mut file: Box<dyn Read + 'a> = Box::new(file);
        let (mut start, mut has_more) = read_start(&mut file)?;
        let was_utf16 = parse::is_utf16(&start);
        if was_utf16 {
            let rest = file.take(if has_more { u64::MAX } else { 0 });
            file = Box::new(DecodeReaderBytes::new(Cursor::new(start).chain(rest)));
            (start, has_more) = read_start(&mut file)?;
        }
        let mut buffer = memory::zeroed((CHUNK + PAGE) as u64)?;
        buffer[..start.len()].copy_from_slice(&start);
        Ok(Self {
            file: has_more.then_some(file),
            buffer,
            fresh: 0..start.len(),
            joined: Vec::new(),
            bytes_read: start.len() as u64,
            start,
            lines_read: 0,
            is_after_cr: false,
            was_utf16,
        })
    }

    /// The first bytes, which are enough to tell the kind of file by.
    pub(in crate::format) fn start(&self) -> &[u8] {
        &self.start
    }

    #[cfg(feature = "editors")]
    pub(super) fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Refuses binary data that has been through a conversion of text.
    pub(in crate::format) fn check_binary(&self, format: &'static str) -> Result<(), ParseError> {
        let damaged = || ParseError::damaged(format, "its bytes were saved as UTF-16 text");
        (!self.was_utf16).then_some(()).ok_or_else(damaged)
    }

    /// The next bytes, which stay until they are skipped. There are none only at the end.
    #[inline]
    pub(super) fn peek(&mut self) -> io::Result<&[u8]> {
        if self.fresh.is_empty() {
            self.refill(CHUNK)?;
        }
        Ok(&self.buffer[self.fresh.clone()])
    }

    #[inline]
    pub(super) fn skip(&mut self, length: usize) {
        self.fresh.start += length;
    }

    fn refill(&mut self, most: usize) -> io::Result<()> {
        // Reading starts on a page. At the 16 bytes past one that an allocator tends to give, the
        // system's copy from a file runs four times slower on AMD's Zen 3.
        let first = self.buffer.as_ptr().addr().wrapping_neg() % PAGE;
        if let Some(file) = &mut self.file {
            let length = read_some(file, &mut self.buffer[first..][..most])?;
            self.fresh = first..first + length;
            self.bytes_read += length as u64;
            self.file.take_if(|_| length == 0);
        }
        Ok(())
    }

    /// Takes what has come, or waits for up to `most` bytes. There are none only at the end.
    pub(in crate::format) fn piece(&mut self, most: usize) -> io::Result<&[u8]> {
        if self.fresh.is_empty() {
            self.refill(most)?;
        }
        Ok(&self.buffer[core::mem::take(&mut self.fresh)])
    }

    /// Takes `length` bytes, or all that are left.
    pub(super) fn bytes(&mut self, length: usize) -> Result<&[u8], ReadError> {
        self.take_until(|fresh, held| Some(length - held).filter(|&rest| rest <= fresh.len()))
    }

    /// Takes bytes up to where `find_end` says, given the next ones and the count of those before.
    #[inline]
    fn take_until(
        &mut self,
        find_end: impl Fn(&[u8], usize) -> Option<usize>,
    ) -> Result<&[u8], ReadError> {
        self.joined.clear();
        loop {
            let held = self.joined.len();
            let fresh = self.peek()?;
            let end = find_end(fresh, held).or(fresh.is_empty().then_some(0));
            let length = end.unwrap_or(fresh.len());
            let taken = self.fresh.start..self.fresh.start + length;
            self.fresh.start += length;
            if end.is_some() && held == 0 {
                return Ok(&self.buffer[taken]);
            }
            check_length((held + length) as u64, MAX_BYTES)?;
            memory::reserve(&mut self.joined, length)?;
            self.joined.extend_from_slice(&self.buffer[taken]);
            if end.is_some() {
                return Ok(&self.joined);
            }
        }
    }

    /// Takes a line that ends in LF, CRLF or CR, and gives its number from 1 and its bytes.
    #[inline]
    pub(super) fn line(&mut self) -> Result<Option<(u64, &[u8])>, ReadError> {
        if core::mem::take(&mut self.is_after_cr) && self.peek()?.starts_with(b"\n") {
            self.skip(1);
        }
        if self.peek()?.is_empty() {
            return Ok(None);
        }
        check_length(self.bytes_read, MAX_BYTES)?;
        self.lines_read += 1;
        let number = self.lines_read;
        let line = self.take_until(|fresh, _| Some(memchr::memchr2(b'\n', b'\r', fresh)? + 1))?;
        let (length, end) = (line.len(), line.last().copied());
        self.is_after_cr = end == Some(b'\r');
        let line = match self.joined.is_empty() {
            true => &self.buffer[self.fresh.start - length..self.fresh.start],
            false => &self.joined[..],
        };
        let line = &line[..length - usize::from(matches!(end, Some(b'\n' | b'\r')))];
        Ok(Some((number, line.strip_prefix(MARK).unwrap_or(line))))
    }

    /// Takes the rest, which must be under `limit` bytes.
    #[cfg(any(feature = "png", feature = "editors"))]
    pub(super) fn rest(&mut self, limit: u64) -> Result<Vec<u8>, ReadError> {
        let mut rest = self.buffer[core::mem::take(&mut self.fresh)].to_vec();
        if let Some(file) = self.file.take() {
            file.take(limit).read_to_end(&mut rest)?;
        }
        self.bytes_read = self.bytes_read.max(rest.len() as u64);
        check_length(rest.len() as u64, limit)?;
        Ok(rest)
    }

    /// Takes the rest as text, which must be under `limit` bytes and 1 GiB.
    #[cfg(feature = "editors")]
    pub(super) fn text(&mut self, limit: u64) -> Result<String, ReadError> {
        let mut bytes = self.rest(limit.min(MAX_BYTES))?;
        if bytes.starts_with(MARK) {
            bytes.drain(..MARK.len());
        }
        String::from_utf8(bytes)
            .map_err(|error| not_text(1, error.as_bytes(), error.utf8_error()).into())
    }
}

/// UTF-8's byte order mark.
pub(super) const MARK: &[u8] = "\u{FEFF}".as_bytes();

/// A line as text.
pub(super) fn text_of(number: u64, line: &[u8]) -> Result<&str, ParseError> {
    str::from_utf8(line).map_err(|error| not_text(number, line, error))
}

fn not_text(first_line: u64, bytes: &[u8], error: core::str::Utf8Error) -> ParseError {
    let (valid, rest) = bytes.split_at(error.valid_up_to());
    let Location { line, column } = parse::location_after(valid);
    let line = line + first_line - 1;
    ParseErrorKind::UnexpectedByte { found: rest[0] }.at(Location { line, column })
}

/// The first bytes as text, as far as they are any.
pub(super) fn lossy(start: &[u8]) -> alloc::borrow::Cow<'_, str> {
    String::from_utf8_lossy(start.strip_prefix(MARK).unwrap_or(start))
}

fn check_length(length: u64, limit: u64) -> Result<(), ParseErrorKind> {
    (length < limit)
        .then_some(())
        .ok_or(ParseErrorKind::FileTooLong { limit })
}

/// Reads enough to tell the kind of file by, and says whether there may be more.
fn read_start(file: &mut dyn Read) -> io::Result<(Vec<u8>, bool)> {
    let (mut start, mut length, mut has_more) = (alloc::vec![0; kind::START], 0, true);
    while has_more && length < start.len() && !kind::is_floor_text(&start[..length]) {
        let more = read_some(file, &mut start[length..])?;
        (length, has_more) = (length + more, more > 0);
    }
    start.truncate(length);
    Ok((start, has_more))
}

fn read_some(file: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match file.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            outcome => return outcome,
        }
    }
}

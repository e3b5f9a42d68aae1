//! Bytes to characters, with the line and column of each.

use crate::format::{Location, ParseError, ParseErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// White space within a line.
    Blank,
    /// LF, CR or CRLF.
    LineBreak,
    Character(char),
    /// The first byte of a sequence that is not UTF-8.
    Invalid(u8),
}

impl Symbol {
    /// The error for finding this among tiles that are described as `expected`.
    pub(super) fn unexpected(self, expected: &'static str, at: Location) -> ParseError {
        let found = match self {
            Self::Invalid(found) => return ParseErrorKind::UnexpectedByte { found }.at(at),
            Self::Character(found) => found,
            Self::Blank => ' ',
            Self::LineBreak => '\n',
        };
        ParseErrorKind::UnexpectedCharacter { expected, found }.at(at)
    }
}

/// A place in UTF-8 text that arrives in chunks, which may split a character or a CRLF.
#[derive(Debug)]
pub(super) struct Cursor {
    /// Of the next character.
    location: Location,
    after_cr: bool,
    /// The first `held` bytes are an unfinished character.
    partial: [u8; 4],
    held: usize,
}

impl Cursor {
    pub(super) fn new() -> Self {
        Self {
            location: Location { line: 1, column: 1 },
            after_cr: false,
            partial: [0; 4],
            held: 0,
        }
    }

    pub(super) fn location(&self) -> Location {
        self.location
    }

    /// Whether the next byte starts a character, so that a kernel may take over.
    pub(super) fn is_between_characters(&self) -> bool {
        self.held == 0
    }

    pub(super) fn is_at_line_start(&self) -> bool {
        self.held == 0 && self.location.column == 1
    }

    /// Whether the last character was a CR.
    pub(super) fn is_after_cr(&self) -> bool {
        self.after_cr
    }

    /// Passes `length` bytes of ASCII with no line break in them.
    pub(super) fn skip(&mut self, bytes: &mut &[u8], length: usize) {
        self.location.column += length as u64;
        self.after_cr &= length == 0;
        *bytes = &bytes[length..];
    }

    /// Passes `length` bytes that make `lines` whole lines.
    pub(super) fn skip_lines(&mut self, bytes: &mut &[u8], length: usize, lines: usize) {
        let (passed, rest) = bytes.split_at(length);
        self.location.line += lines as u64;
        self.after_cr = passed.last().map_or(self.after_cr, |&last| last == b'\r');
        *bytes = rest;
    }

    /// Takes one symbol off the front of `bytes`, or all of them if they end before one does.
    #[inline]
    pub(super) fn next(&mut self, bytes: &mut &[u8]) -> Option<(Symbol, Location)> {
        loop {
            let at = self.location;
            let character = self.decode(bytes)?;
            let after_cr = core::mem::replace(&mut self.after_cr, character == Ok('\r'));
            let symbol = match character {
                Ok('\n') if after_cr => continue,
                // A byte order mark takes no room.
                Ok('\u{FEFF}') => continue,
                Ok('\n' | '\r') => {
                    self.location = Location {
                        line: at.line + 1,
                        column: 1,
                    };
                    return Some((Symbol::LineBreak, at));
                }
                Ok(character) if character.is_whitespace() => Symbol::Blank,
                Ok(character) => Symbol::Character(character),
                Err(byte) => Symbol::Invalid(byte),
            };
            self.location.column += 1;
            return Some((symbol, at));
        }
    }

    #[inline]
    fn decode(&mut self, bytes: &mut &[u8]) -> Option<Result<char, u8>> {
        loop {
            let (&byte, rest) = bytes.split_first()?;
            if byte.is_ascii() {
                // It is left for the next call if it cuts a character short: it may end a comment.
                if core::mem::take(&mut self.held) > 0 {
                    return Some(Err(self.partial[0]));
                }
                *bytes = rest;
                return Some(Ok(char::from(byte)));
            }
            *bytes = rest;
            self.partial[self.held] = byte;
            self.held += 1;
            let decoded = match core::str::from_utf8(&self.partial[..self.held]) {
                Ok(text) => text.chars().next().ok_or(byte),
                Err(error) if error.error_len().is_none() => continue,
                Err(_) => Err(self.partial[0]),
            };
            self.held = 0;
            return Some(decoded);
        }
    }
}

#[cfg(feature = "std")]
pub(in crate::format) fn location_after(mut text: &[u8]) -> Location {
    let mut cursor = Cursor::new();
    while cursor.next(&mut text).is_some() {}
    cursor.location()
}

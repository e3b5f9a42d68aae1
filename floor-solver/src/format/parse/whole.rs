//! The parser's first steps, for a file that is held whole.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::CHUNK;
use super::cursor::Cursor;
use super::encoding::{self, Encoding};
use super::header::{Header, HeaderParser};
use crate::format::error::{Location, ParseError, ParseErrorKind};
use crate::support::memory;

/// The file in UTF-8, or as it is if it is not UTF-16.
pub(in crate::format) fn to_utf8(file: &[u8]) -> Result<Cow<'_, [u8]>, ParseError> {
    let Encoding::Utf16(mut decoder) = encoding::sniff(file) else {
        return Ok(file.into());
    };
    let mut decoded = Vec::new();
    memory::reserve(&mut decoded, file.len() / 2 * 3 + 3)?;
    for chunk in file.chunks(CHUNK) {
        decoded.extend_from_slice(decoder.decode(chunk));
    }
    decoded.extend_from_slice(decoder.finish());
    Ok(decoded.into())
}

/// A whole file of text, which can say where any part of itself is.
#[derive(Debug)]
pub(in crate::format) struct Text(String);

impl Text {
    pub(in crate::format) fn new(mut file: Vec<u8>) -> Result<Self, ParseError> {
        if let Cow::Owned(decoded) = to_utf8(&file)? {
            file = decoded;
        }
        String::from_utf8(file).map(Self).map_err(|error| {
            let (valid, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
            ParseErrorKind::UnexpectedByte { found: rest[0] }.at(location_after(valid))
        })
    }

    pub(in crate::format) fn as_str(&self) -> &str {
        self.0.trim_start_matches('\u{FEFF}')
    }

    /// The error `kind` at the start of `part`, which is a slice of this text.
    pub(in crate::format) fn error_at(&self, part: &str, kind: ParseErrorKind) -> ParseError {
        let offset = part.as_ptr().addr() - self.0.as_ptr().addr();
        kind.at(location_after(&self.0.as_bytes()[..offset]))
    }

    /// The header that the text starts with, and what follows it.
    pub(in crate::format) fn header(&self) -> Result<(Header, &str), ParseError> {
        let (mut parser, mut cursor) = (HeaderParser::new(), Cursor::new());
        let mut rest = self.0.as_bytes();
        while let Some((symbol, at)) = cursor.next(&mut rest) {
            if let Some(header) = parser.push(symbol, at)? {
                return Ok((header, &self.0[self.0.len() - rest.len()..]));
            }
        }
        Err(parser.unfinished(cursor.location()))
    }
}

fn location_after(mut text: &[u8]) -> Location {
    let mut cursor = Cursor::new();
    while cursor.next(&mut text).is_some() {}
    cursor.location()
}

/// The lines of `text`, which may end in LF, CRLF or CR.
pub(in crate::format) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    (text.split('\n')).flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

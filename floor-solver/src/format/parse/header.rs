//! The headers of all the formats that start with text, word by word.

use alloc::string::String;

use super::cursor::Symbol;
use crate::Floor;
use crate::format::{Location, ParseError, ParseErrorKind};

/// No word of a header is this long, in bytes, so a longer one is judged at once.
const LONGEST_WORD: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Syntax {
    Text,
    MovingAi,
    PlainPbm,
    RawPbm,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Header {
    pub(in crate::format) syntax: Syntax,
    pub(in crate::format) rows: usize,
    pub(in crate::format) columns: usize,
    /// Of the first dimension.
    pub(in crate::format) location: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Expect {
    FirstWord,
    Rows,
    Columns,
    Keyword,
    MapType,
}

#[derive(Debug)]
pub(super) struct HeaderParser {
    /// A dimension is 0 until it has been read.
    header: Header,
    expect: Expect,
    word: String,
    word_location: Location,
    in_comment: bool,
}

impl HeaderParser {
    pub(super) fn new() -> Self {
        let location = Location { line: 1, column: 1 };
        Self {
            header: Header {
                syntax: Syntax::Text,
                rows: 0,
                columns: 0,
                location,
            },
            expect: Expect::FirstWord,
            word: String::new(),
            word_location: location,
            in_comment: false,
        }
    }

    /// Returns the header along with the one white-space character that ends it.
    pub(super) fn push(
        &mut self,
        symbol: Symbol,
        at: Location,
    ) -> Result<Option<Header>, ParseError> {
        let character = match symbol {
            Symbol::LineBreak => {
                self.in_comment = false;
                return self.end_word();
            }
            _ if self.in_comment => return Ok(None),
            Symbol::Blank => return self.end_word(),
            Symbol::Character('#') if self.allows_comments() => {
                self.in_comment = true;
                return Ok(None);
            }
            Symbol::Character(character) => character,
            Symbol::Invalid(found) => return Err(ParseErrorKind::UnexpectedByte { found }.at(at)),
        };
        if self.word.is_empty() {
            self.word_location = at;
        }
        self.word.push(character);
        if self.word.len() < LONGEST_WORD {
            Ok(None)
        } else if is_number(&self.word) {
            Err(ParseErrorKind::SideTooLong.at(self.word_location))
        } else {
            Err(self.bad_word())
        }
    }

    /// The error for input that ends here.
    pub(super) fn unfinished(&self, at: Location) -> ParseError {
        match self.expect {
            Expect::FirstWord => ParseErrorKind::Empty.at(at),
            _ => ParseErrorKind::BadHeader {
                expected: self.expected(),
                found: None,
            }
            .at(at),
        }
    }

    fn allows_comments(&self) -> bool {
        matches!(self.header.syntax, Syntax::PlainPbm | Syntax::RawPbm)
            || self.expect == Expect::FirstWord && matches!(&*self.word, "P1" | "P4")
    }

    fn end_word(&mut self) -> Result<Option<Header>, ParseError> {
        if self.word.is_empty() {
            return Ok(None);
        }
        let next = self.take_word()?;
        self.word.clear();
        self.expect = next.unwrap_or(self.expect);
        Ok(next.is_none().then_some(self.header))
    }

    /// Returns what comes next, or `None` after the last word.
    fn take_word(&mut self) -> Result<Option<Expect>, ParseError> {
        match self.expect {
            Expect::FirstWord => {
                (self.header.syntax, self.expect) = self.identify()?;
                if self.expect == Expect::Columns {
                    // The word was a PBM's magic number, and has no more to say.
                    return Ok(Some(Expect::Columns));
                }
                return self.take_word();
            }
            Expect::Keyword => return self.keyword(),
            Expect::MapType => {}
            Expect::Rows => self.header.rows = self.dimension()?,
            Expect::Columns => self.header.columns = self.dimension()?,
        }
        Ok(match self.header {
            Header {
                syntax: Syntax::MovingAi,
                ..
            } => Some(Expect::Keyword),
            Header { rows: 0, .. } => Some(Expect::Rows),
            Header { columns: 0, .. } => Some(Expect::Columns),
            _ => None,
        })
    }

    fn identify(&self) -> Result<(Syntax, Expect), ParseError> {
        let foreign = |name| Err(ParseErrorKind::UnsupportedFormat { name }.at(self.word_location));
        match &*self.word {
            "P1" => Ok((Syntax::PlainPbm, Expect::Columns)),
            "P4" => Ok((Syntax::RawPbm, Expect::Columns)),
            "P2" | "P5" => foreign("a grey PGM picture without a `Reader` and the `std` feature"),
            "P3" | "P6" | "P7" => foreign("a colour PPM or PAM picture"),
            "version" => foreign("a Moving AI scenario"),
            _ if self.keyword().is_ok() => Ok((Syntax::MovingAi, Expect::Keyword)),
            _ => Ok((Syntax::Text, Expect::Rows)),
        }
    }

    fn keyword(&self) -> Result<Option<Expect>, ParseError> {
        let is = |keyword| self.word.eq_ignore_ascii_case(keyword);
        match (self.header.rows, self.header.columns) {
            _ if is("type") => Ok(Some(Expect::MapType)),
            (0, _) if is("height") => Ok(Some(Expect::Rows)),
            (_, 0) if is("width") => Ok(Some(Expect::Columns)),
            (1.., 1..) if is("map") => Ok(None),
            _ => Err(self.bad_word()),
        }
    }

    fn dimension(&mut self) -> Result<usize, ParseError> {
        if !is_number(&self.word) {
            return Err(self.bad_word());
        }
        if (self.header.rows, self.header.columns) == (0, 0) {
            self.header.location = self.word_location;
        }
        match self.word.parse() {
            Ok(0) => Err(ParseErrorKind::ZeroDimension.at(self.word_location)),
            Ok(side @ ..=Floor::MAX_SIDE) => Ok(side),
            _ => Err(ParseErrorKind::SideTooLong.at(self.word_location)),
        }
    }

    fn expected(&self) -> &'static str {
        match self.expect {
            Expect::FirstWord | Expect::Rows => "the number of rows",
            Expect::Columns => "the number of columns",
            Expect::MapType => "the type of map",
            Expect::Keyword if self.header.rows == 0 => "\"height\"",
            Expect::Keyword if self.header.columns == 0 => "\"width\"",
            Expect::Keyword => "\"map\"",
        }
    }

    fn bad_word(&self) -> ParseError {
        let opens = |opening| self.word.starts_with(opening);
        if self.word_location.column == 1 && ["<?xml", "<map", "{"].into_iter().any(opens) {
            let name = "a Tiled or LDtk file without a `Reader` and the `editors` feature";
            return ParseErrorKind::UnsupportedFormat { name }.at(self.word_location);
        }
        let found = Some(self.word.clone());
        ParseErrorKind::BadHeader {
            expected: self.expected(),
            found,
        }
        .at(self.word_location)
    }
}

/// The header that `text` starts with, if any, and the offset of what follows it.
#[cfg(feature = "std")]
pub(in crate::format) fn header_of(text: &str) -> Option<(Header, usize)> {
    let (mut parser, mut cursor) = (HeaderParser::new(), super::cursor::Cursor::new());
    let mut rest = text.as_bytes();
    loop {
        let (symbol, at) = cursor.next(&mut rest)?;
        if let Some(header) = parser.push(symbol, at).ok()? {
            return Some((header, text.len() - rest.len()));
        }
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

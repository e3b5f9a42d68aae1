use alloc::string::String;
use core::fmt;

use crate::{Floor, SizeError};

/// A place in a text, counted from 1 as editors do. Columns count characters, not bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    /// The line, from 1.
    pub line: u64,
    /// The character within the line, from 1.
    pub column: u64,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why some data is not a floor, and where.
///
/// ```
/// use floor_solver::Floor;
/// use floor_solver::format::{Location, ParseErrorKind};
///
/// let error = "2 3\n#--\n-x-\n".parse::<Floor>().unwrap_err();
/// assert!(matches!(error.kind(), ParseErrorKind::UnexpectedCharacter { found: 'x', .. }));
/// assert_eq!(error.location(), Some(Location { line: 3, column: 2 }));
/// assert_eq!(
///     error.to_string(),
///     "line 3, column 2: unexpected character 'x' (U+0078); a tile is '-' or '#'"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{kind}", Prefix(*location))]
pub struct ParseError {
    kind: ParseErrorKind,
    location: Option<Location>,
}

impl ParseError {
    /// The cause.
    pub fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }

    /// Where in the text the fault is. Binary data and lack of memory have no location.
    pub fn location(&self) -> Option<Location> {
        self.location
    }
}

impl From<SizeError> for ParseError {
    fn from(error: SizeError) -> Self {
        ParseErrorKind::Size(error).nowhere()
    }
}

/// The cause of a [`ParseError`]. Messages escape whatever they quote, so they are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There is no data, or only blanks.
    #[error("the input is empty")]
    Empty,
    /// The data is in a known format that holds no floor, or one whose feature is off.
    #[error("cannot read {name}; a floor is text, PBM, a Moving AI map or a PNG mask")]
    #[non_exhaustive]
    UnsupportedFormat {
        /// What the data seems to be, in words.
        name: &'static str,
    },
    /// A dimension or a keyword of the header is missing or malformed.
    #[error("expected {expected} in the header, found {}", Word(found.as_deref()))]
    #[non_exhaustive]
    BadHeader {
        /// What belongs here, in words.
        expected: &'static str,
        /// The start of the word that stands here, or `None` at the end of the input.
        found: Option<String>,
    },
    /// The header gives no rows or no columns.
    #[error("a dimension is zero, but a floor needs at least one row and one column")]
    ZeroDimension,
    /// The header gives a side longer than [`Floor::MAX_SIDE`].
    #[error("a dimension is over the limit of {} tiles a side", Floor::MAX_SIDE)]
    SideTooLong,
    /// The header gives more tiles than the reader's limit.
    #[error("{rows} × {columns} tiles are over the limit of {limit} tiles")]
    #[non_exhaustive]
    TooManyTiles {
        /// The header's rows.
        rows: usize,
        /// The header's columns.
        columns: usize,
        /// The limit in force.
        limit: u64,
    },
    /// The rows fit the header only if its two numbers change places.
    #[error(
        "the dimensions are swapped: the header gives {rows} × {columns} (rows × columns), \
         but the tiles make {columns} × {rows}"
    )]
    #[non_exhaustive]
    SwappedDimensions {
        /// The header's rows.
        rows: usize,
        /// The header's columns.
        columns: usize,
    },
    /// A row ends early.
    #[error("short row: it ends after {found} of the header's {expected} columns")]
    #[non_exhaustive]
    ShortRow {
        /// The header's columns.
        expected: usize,
        /// The tiles in the row.
        found: usize,
    },
    /// A row goes on past its last column.
    #[error("long row: it goes on past column {expected}, the header's last")]
    #[non_exhaustive]
    LongRow {
        /// The header's columns.
        expected: usize,
    },
    /// The input ends before the last row.
    #[error("missing row: the input ends after {found} of the header's {expected} rows")]
    #[non_exhaustive]
    MissingRow {
        /// The header's rows.
        expected: usize,
        /// The whole rows read.
        found: usize,
    },
    /// The input goes on past the last row.
    #[error("extra row: the input goes on past row {expected}, the header's last")]
    #[non_exhaustive]
    ExtraRow {
        /// The header's rows.
        expected: usize,
    },
    /// A character that is neither a tile nor a blank.
    #[error("unexpected character {found:?} (U+{:04X}); a tile is {expected}", u32::from(*found))]
    #[non_exhaustive]
    UnexpectedCharacter {
        /// The format's tiles, in words.
        expected: &'static str,
        /// The character.
        found: char,
    },
    /// A byte that is not part of any character.
    #[error("unexpected byte 0x{found:02X}, which is not UTF-8 text")]
    #[non_exhaustive]
    UnexpectedByte {
        /// The byte.
        found: u8,
    },
    /// A binary file is damaged.
    #[error("damaged {format} file: {reason}")]
    #[non_exhaustive]
    Damaged {
        /// The format's name.
        format: &'static str,
        /// What is wrong, in words.
        reason: String,
    },
    /// Memory ran out.
    #[error(transparent)]
    Size(SizeError),
}

impl ParseErrorKind {
    pub(super) fn at(self, location: Location) -> ParseError {
        ParseError {
            kind: self,
            location: Some(location),
        }
    }

    pub(super) fn nowhere(self) -> ParseError {
        ParseError {
            kind: self,
            location: None,
        }
    }
}

struct Prefix(Option<Location>);

impl fmt::Display for Prefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |location| write!(f, "{location}: "))
    }
}

struct Word<'a>(Option<&'a str>);

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(word) => write!(f, "{word:?}"),
            None => f.write_str("the end of the input"),
        }
    }
}

/// Why a floor could not be read from a file or a stream.
#[cfg(feature = "std")]
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The data is not a floor.
    #[error(transparent)]
    Parse(#[from] ParseError),
}

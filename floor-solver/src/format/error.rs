use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use super::doubt::shortened;
use super::{Choice, Doubt, ParseErrorKind};
use crate::grid::SizeError;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    kind: ParseErrorKind,
    location: Option<Location>,
    /// A choice that would help with this file, though not with every fault of this kind.
    hint: Option<Choice>,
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

    /// The choices that would get past this error, any one of which will do. A damaged file has none.
    pub fn choices(&self) -> &[Choice] {
        match &self.hint {
            Some(hint) => core::slice::from_ref(hint),
            None => self.kind.choices(),
        }
    }

    /// The message, with advice in your program's own words: `name` gives your option for a choice,
    /// or `None` if you offer none.
    ///
    /// ```
    /// use floor_solver::format::{Choice, Reader};
    ///
    /// let error = Reader::new().parse(b"1,0\n0,1").unwrap_err();
    /// assert_eq!(
    ///     error.explain(|choice| (choice == Choice::DarkValues).then_some("--walls")),
    ///     "a CSV of numbers does not say which are firm; it holds 0, 1; list the dark values with --walls"
    /// );
    /// ```
    pub fn explain<'a>(&self, name: impl Fn(Choice) -> Option<&'a str>) -> String {
        let mut message = match self.location {
            Some(location) => alloc::format!("{location}: {}", self.kind),
            None => self.kind.to_string(),
        };
        let named = (self.choices().iter()).filter_map(|&choice| Some((choice, name(choice)?)));
        for (index, (choice, name)) in named.enumerate() {
            let joint = if index == 0 { ";" } else { ", or" };
            let _ = write!(message, "{joint} {} with {name}", choice.advice().0);
        }
        message
    }

    #[cfg(feature = "std")]
    pub(super) fn with_hint(mut self, hint: Option<Choice>) -> Self {
        self.hint = hint.or(self.hint);
        self
    }

    /// `reason` may quote the file.
    pub(super) fn damaged(format: &'static str, reason: impl fmt::Display) -> Self {
        let reason = shortened(&reason.to_string(), 300).replace(char::is_control, "?");
        ParseErrorKind::Damaged { format, reason }.nowhere()
    }
}

/// Where the file leaves a choice open, the message names the reader's methods that make it.
impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ParseErrorKind::*;
        let asks = matches!(
            self.kind,
            Doubt(_) | SeveralLayers { .. } | NoCosts | NoCharacters
        );
        f.write_str(&self.explain(|choice| asks.then_some(choice.advice().1)))
    }
}

impl core::error::Error for ParseError {}

impl ParseErrorKind {
    pub(super) fn at(self, location: Location) -> ParseError {
        ParseError {
            location: Some(location),
            ..self.nowhere()
        }
    }

    pub(super) fn nowhere(self) -> ParseError {
        ParseError {
            kind: self,
            location: None,
            hint: None,
        }
    }
}

/// Lets `?` take each of these for an error with no location.
macro_rules! from_causes {
    ($($cause:ty => $kind:expr),*) => {$(
        impl From<$cause> for ParseError {
            fn from(cause: $cause) -> Self {
                $kind(cause).nowhere()
            }
        }

        #[cfg(feature = "std")]
        impl From<$cause> for ReadError {
            fn from(cause: $cause) -> Self {
                Self::Parse(cause.into())
            }
        }
    )*};
}

from_causes!(
    SizeError => ParseErrorKind::Size,
    Doubt => ParseErrorKind::Doubt,
    ParseErrorKind => core::convert::identity
);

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

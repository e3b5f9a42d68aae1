use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::doubt::Listed;
use super::{Choice, Doubt};
use crate::grid::{Floor, Position, SizeError};

/// The cause of a [`ParseError`](super::ParseError). Messages escape whatever they quote, so they are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There is no data, or only blanks.
    #[error("the input is empty")]
    Empty,
    /// The data is in a known format that holds no floor, or one whose feature is off.
    #[error(
        "cannot read {name}; a floor is text, PBM, PGM, PNG, CSV, or a Moving AI, Tiled, LDtk or ROS map"
    )]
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
    /// A picture or an editor's file is damaged.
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
    /// With no header, a row is not as long as the first.
    #[error("uneven row: it has {found} tiles, but the first has {expected}")]
    #[non_exhaustive]
    UnevenRow {
        /// The tiles in the first row.
        expected: usize,
        /// The tiles in this one.
        found: usize,
    },
    /// A cell of a grid of numbers holds something else.
    #[error("expected a whole number, found {found:?}")]
    #[non_exhaustive]
    NotANumber {
        /// The start of the cell.
        found: String,
    },
    /// The format holds no costs, or it needs `Reader::with_char_costs`.
    #[error("expected costs: a CSV of numbers, a PGM picture, or a Tiled or LDtk layer")]
    NoCosts,
    /// A cost is out of range.
    #[error("a cost is from 1 to 255, not {found}{}", OnTile(*tile))]
    #[non_exhaustive]
    BadCost {
        /// The value.
        found: i64,
        /// Its tile, where the error has no line and column.
        tile: Option<Position>,
    },
    /// The file needs `Reader::with_layer`, or several layers have the name given.
    #[error("there are several layers to choose from: {}", Listed(layers))]
    #[non_exhaustive]
    SeveralLayers {
        /// Their paths.
        layers: Vec<String>,
    },
    /// No layer has the name or the path given.
    #[error("no layer is named {wanted:?}; the layers are {}", Listed(layers))]
    #[non_exhaustive]
    UnknownLayer {
        /// The name given.
        wanted: String,
        /// The paths of all the layers.
        layers: Vec<String>,
    },
    /// A file that must be held whole is too long.
    #[error("a level file must be under {limit} bytes")]
    #[non_exhaustive]
    FileTooLong {
        /// The limit in force.
        limit: u64,
    },
    /// A PGM picture or a layer needs `Reader::with_value_costs`, and not `with_char_costs`.
    #[error("characters have been given costs, but the file holds numbers")]
    NoCharacters,
    /// The file could mean two things, and the reader has not been told which.
    #[error(transparent)]
    Doubt(#[from] Doubt),
    /// The file has no level of the number given.
    #[error("there is no level {wanted}; they are counted from 1, and the file holds {count}")]
    #[non_exhaustive]
    UnknownLevel {
        /// The number given.
        wanted: usize,
        /// How many levels there are.
        count: usize,
    },
    /// A file that the level names could not be read.
    #[error(
        "cannot read {}, which the level names: {reason}",
        Listed(core::slice::from_ref(name))
    )]
    #[non_exhaustive]
    BadOtherFile {
        /// As the level has it.
        name: String,
        /// What is wrong, in words.
        reason: String,
    },
    /// An editor's file holds more of something than can be read.
    #[error("the level is over the limit of {limit} {things}")]
    #[non_exhaustive]
    OverLimit {
        /// The limit.
        limit: u64,
        /// What it counts, in words.
        things: &'static str,
    },
}

impl ParseErrorKind {
    /// The choices that settle this fault, whatever the file.
    pub(super) fn choices(&self) -> &'static [Choice] {
        match self {
            Self::Doubt(doubt) => doubt.choices(),
            Self::TooManyTiles { .. } => &[Choice::MaxTiles],
            Self::SeveralLayers { .. } | Self::UnknownLayer { .. } => &[Choice::Layer],
            Self::BadCost { .. } | Self::NoCharacters => &[Choice::ValueCosts],
            _ => &[],
        }
    }
}

#[cfg(feature = "std")]
impl ParseErrorKind {
    pub(super) fn not_a_number(word: &str) -> Self {
        let found = word.chars().take(32).collect();
        Self::NotANumber { found }
    }

    /// For a fault in a cell that has no line and column.
    pub(super) fn on_tile(mut self, row: usize, column: usize) -> super::ParseError {
        if let Self::BadCost { tile, .. } = &mut self {
            *tile = Some(Position::new(row, column));
        }
        self.nowhere()
    }
}

struct OnTile(Option<Position>);

impl fmt::Display for OnTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |tile| write!(f, ", at {tile}"))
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

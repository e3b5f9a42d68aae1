use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Choice;

/// What a level file leaves open, where the answer would change the floor or its costs.
///
/// A list in a doubt may be cut short, but never a list of layers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    /// A Moving AI map has a letter that the format does not define.
    #[error("the letter {found:?} is not one of a Moving AI map's, which are .GS and @OTW")]
    #[non_exhaustive]
    UnknownLetter {
        /// The first such letter.
        found: char,
    },
    /// Lines of digits with nothing between them are a grid of characters, or one column of numbers.
    #[error("the lines are digits with nothing between them, as in a grid of characters")]
    UnspacedDigits,
    /// A text holds more than one grid.
    #[error(
        "the text holds {count} levels, between titles or blank lines{}",
        Titled(titles)
    )]
    #[non_exhaustive]
    SeveralLevels {
        /// How many.
        count: usize,
        /// The titles among them.
        titles: Vec<String>,
    },
    /// Titles part some levels of a text, but only a blank line parts two others.
    #[error(
        "this row follows a blank line, but other levels follow a title; \
         take the blank line out, or put a title there"
    )]
    UntitledLevel,
    /// An empty line parts the rows of a CSV file that is not double-spaced.
    #[error("this row follows an empty line, so it may start another level, and a CSV holds one")]
    SeveralBlocks,
    /// A line beside a grid may be a title, a header or a row.
    #[error(
        "{} may be a title or a header, or else a row",
        Listed(core::slice::from_ref(line))
    )]
    #[non_exhaustive]
    TitleOrRow {
        /// The line.
        line: String,
    },
    /// A CSV file does not say what its numbers mean.
    #[error(
        "a CSV of numbers does not say which are firm; it holds {}",
        Listed(values)
    )]
    #[non_exhaustive]
    NoFirmValues {
        /// The values that it holds.
        values: Vec<i64>,
    },
    /// No tile of a layer or a CSV file is firm.
    #[error("every tile would be dark; the values are {}", Listed(values))]
    #[non_exhaustive]
    AllDark {
        /// The values that it holds.
        values: Vec<i64>,
    },
    /// No character of a grid is firm.
    #[error("every tile would be dark; the characters are {}", Listed(characters))]
    #[non_exhaustive]
    DarkCharacters {
        /// The characters that it holds.
        characters: Vec<char>,
    },
    /// Some tiles or objects of a layer have a property that may mark walls.
    #[error("a property may mark the walls: {}", Listed(properties))]
    #[non_exhaustive]
    WallProperty {
        /// Each as `name=value`.
        properties: Vec<String>,
    },
    /// No tile or object has the property that was named, or that value of it.
    #[error(
        "no tile has the property {wanted:?}; the properties are {}",
        Listed(properties)
    )]
    #[non_exhaustive]
    UnknownProperty {
        /// The name given.
        wanted: String,
        /// The names that there are, or each value of that name as `name=value`.
        properties: Vec<String>,
    },
    /// The numbers of a layer name its tiles, and are not costs.
    #[error(
        "a layer's values name its tiles, and are not costs; they are {}",
        Listed(values)
    )]
    #[non_exhaustive]
    NoCostLegend {
        /// The values that it holds.
        values: Vec<i64>,
    },
    /// A tenth or more of a picture is from 32 to 223 in grey, and it is not just one dark grey and
    /// one light one.
    #[error("{percent}% of the pixels are neither near black nor near white")]
    #[non_exhaustive]
    MidGreys {
        /// The share of the pixels, rounded down.
        percent: u8,
    },
    /// A picture is all dark but not all black, as a mask of zeros and ones is.
    #[error("every tile would be dark; the greys are from {darkest} to {lightest}, of 255")]
    #[non_exhaustive]
    DarkGreys {
        /// The least grey.
        darkest: u8,
        /// The greatest.
        lightest: u8,
    },
    /// A picture has the grey with which robots map unknown ground.
    #[error(
        "the grey 205, which a ROS map has for unknown ground, is in {pixels} of the pixels; \
         a threshold of 250 makes it dark, and 128 firm"
    )]
    #[non_exhaustive]
    UnknownGround {
        /// How many pixels have it.
        pixels: u64,
    },
    /// A picture has both light pixels and transparent ones.
    #[error("light pixels on a transparent ground would be firm, just as the ground is")]
    LightOnTransparent,
    /// A Tiled map is hexagonal.
    #[error("the map is hexagonal, so its tiles have other neighbours than squares")]
    Hexagonal,
    /// A Tiled map is staggered.
    #[error("the map is staggered, so its tiles have other neighbours than squares")]
    Staggered,
    /// The level is partly in another file.
    #[error("the level needs the file {}", Listed(core::slice::from_ref(name)))]
    #[non_exhaustive]
    OtherFile {
        /// As the level has it.
        name: String,
    },
}

impl Doubt {
    pub(super) fn choices(&self) -> &'static [Choice] {
        use Choice::*;
        match self {
            Self::UnknownLetter { .. } | Self::UnspacedDigits | Self::DarkCharacters { .. } => {
                &[FirmChars]
            }
            Self::SeveralBlocks => &[EveryLine],
            Self::SeveralLevels { .. } | Self::TitleOrRow { .. } => &[Level, EveryLine],
            Self::NoFirmValues { .. } | Self::AllDark { .. } => &[FirmValues, DarkValues],
            Self::WallProperty { .. } => &[DarkProperty, FirmValues],
            Self::UntitledLevel | Self::UnknownProperty { .. } => &[],
            Self::NoCostLegend { .. } => &[ValueCosts, CostProperty],
            Self::MidGreys { .. } | Self::DarkGreys { .. } | Self::UnknownGround { .. } => {
                &[Threshold]
            }
            Self::LightOnTransparent => &[Transparency],
            Self::Hexagonal => &[HexMoves, SquareTiles],
            Self::Staggered => &[SquareTiles],
            Self::OtherFile { .. } => &[Files],
        }
    }
}

/// The most items of a list that a message shows.
pub(super) const MOST_LISTED: usize = 20;

/// Items from a file, escaped and cut short so that a message stays safe and brief.
pub(super) struct Listed<'a, T>(pub(super) &'a [T]);

impl<T: fmt::Debug> fmt::Display for Listed<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().take(MOST_LISTED).enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            write!(f, "{comma}{}", shortened(&alloc::format!("{item:?}"), 64))?;
        }
        match self.0.len() {
            0 => f.write_str("none"),
            1..=MOST_LISTED => Ok(()),
            _ => f.write_str(" and more"),
        }
    }
}

/// `text` without its middle, if it has over `most` bytes.
pub(super) fn shortened(text: &str, most: usize) -> String {
    if text.len() <= most {
        return text.into();
    }
    let head = text.floor_char_boundary(most / 2);
    let tail = text.ceil_char_boundary(text.len() - most / 2);
    [&text[..head], "…", &text[tail..]].concat()
}

struct Titled<'a>(&'a [String]);

impl fmt::Display for Titled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [] => Ok(()),
            titles => write!(f, ": {}", Listed(titles)),
        }
    }
}

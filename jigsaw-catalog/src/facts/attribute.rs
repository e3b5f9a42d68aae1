use alloc::string::String;
use core::{cmp::Ordering, fmt, str::FromStr};

/// One of the seven things that can be known about a jigsaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Attribute {
    /// The number of pieces in all.
    Pieces,
    /// The number of pieces with a straight edge.
    Border,
    /// The number of pieces with no straight edge.
    Inside,
    /// The number of pieces from top to bottom.
    Rows,
    /// The number of pieces from left to right.
    Columns,
    /// Columns ÷ rows.
    AspectRatio,
    /// Portrait, square or landscape.
    Format,
}

impl Attribute {
    /// All seven, in the order in which this crate lists them.
    pub const ALL: [Self; 7] = [
        Self::Pieces,
        Self::Border,
        Self::Inside,
        Self::Rows,
        Self::Columns,
        Self::AspectRatio,
        Self::Format,
    ];

    /// The name in JSON and in a sheet's header. `Display` gives the name in prose.
    ///
    /// ```
    /// use jigsaw_catalog::Attribute;
    ///
    /// assert_eq!(Attribute::AspectRatio.key(), "aspectRatio");
    /// assert_eq!(Attribute::AspectRatio.to_string(), "aspect ratio");
    /// ```
    #[must_use]
    pub const fn key(self) -> &'static str {
        match self {
            Self::Pieces => "pieces",
            Self::Border => "border",
            Self::Inside => "inside",
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::AspectRatio => "aspectRatio",
            Self::Format => "format",
        }
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AspectRatio => "aspect ratio",
            other => other.key(),
        })
    }
}

/// Which way up a jigsaw lies.
///
/// It parses from English, Spanish, German or French, in any case.
///
/// ```
/// use jigsaw_catalog::Format;
///
/// assert_eq!("Landscape".parse(), Ok(Format::Landscape));
/// assert_eq!("cuadrado".parse(), Ok(Format::Square));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Format {
    /// More rows than columns.
    Portrait,
    /// As many rows as columns.
    Square,
    /// More columns than rows.
    Landscape,
}

impl Format {
    pub(crate) fn from_width_against_height(ordering: Ordering) -> Self {
        match ordering {
            Ordering::Less => Self::Portrait,
            Ordering::Equal => Self::Square,
            Ordering::Greater => Self::Landscape,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portrait => "portrait",
            Self::Square => "square",
            Self::Landscape => "landscape",
        })
    }
}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let word: String = text.trim().to_lowercase();
        match word.as_str() {
            "portrait" | "vertical" | "retrato" | "hochformat" | "hoch" | "verticale" => {
                Ok(Self::Portrait)
            }
            "square" | "cuadrado" | "cuadrada" | "quadratisch" | "quadrat" | "carré" | "carrée"
            | "carre" | "carre\u{301}" => Ok(Self::Square),
            "landscape" | "horizontal" | "apaisado" | "apaisada" | "querformat" | "quer"
            | "paysage" | "horizontale" => Ok(Self::Landscape),
            _ => Err(ParseFormatError),
        }
    }
}

/// The text names no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a format is portrait, square or landscape")]
#[non_exhaustive]
pub struct ParseFormatError;

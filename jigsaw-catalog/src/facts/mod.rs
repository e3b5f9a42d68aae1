//! What a collector knows: single facts, and sets of them.

mod attribute;
mod count;
mod ratio;

use core::fmt;

pub use attribute::{Attribute, Format, ParseFormatError};
pub use count::{ParseCountError, parse_count};
pub use ratio::{AspectRatio, RatioError};

/// An attribute with its value.
///
/// It displays as a phrase.
///
/// ```
/// use jigsaw_catalog::{Fact, Format};
///
/// assert_eq!(Fact::Border(126).to_string(), "126 border pieces");
/// assert_eq!(Fact::Format(Format::Square).to_string(), "a square format");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The number of pieces in all.
    Pieces(u64),
    /// The number of pieces with a straight edge.
    Border(u64),
    /// The number of pieces with no straight edge.
    Inside(u64),
    /// The number of pieces from top to bottom.
    Rows(u64),
    /// The number of pieces from left to right.
    Columns(u64),
    /// Columns ÷ rows.
    AspectRatio(AspectRatio),
    /// Portrait, square or landscape.
    Format(Format),
}

impl Fact {
    /// The attribute that this fact is about.
    #[must_use]
    pub const fn attribute(self) -> Attribute {
        match self {
            Self::Pieces(_) => Attribute::Pieces,
            Self::Border(_) => Attribute::Border,
            Self::Inside(_) => Attribute::Inside,
            Self::Rows(_) => Attribute::Rows,
            Self::Columns(_) => Attribute::Columns,
            Self::AspectRatio(_) => Attribute::AspectRatio,
            Self::Format(_) => Attribute::Format,
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, noun) = match *self {
            Self::Pieces(count) => (count, "piece"),
            Self::Border(count) => (count, "border piece"),
            Self::Inside(count) => (count, "inside piece"),
            Self::Rows(count) => (count, "row"),
            Self::Columns(count) => (count, "column"),
            Self::AspectRatio(ratio) => return write!(f, "an aspect ratio of {ratio}"),
            Self::Format(format) => return write!(f, "a {format} format"),
        };
        write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" })
    }
}

/// Any subset of the seven attributes. [`Facts::infer`] works out the rest.
///
/// ```
/// use jigsaw_catalog::{Fact, Facts, Format};
///
/// let facts = Facts { rows: Some(3), format: Some(Format::Portrait), ..Facts::default() };
/// assert_eq!(facts, Facts::from_iter([Fact::Rows(3), Fact::Format(Format::Portrait)]));
/// assert_eq!(facts.infer()?.jigsaw().columns(), 2);
/// # Ok::<(), jigsaw_catalog::InferError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Facts {
    /// The number of pieces in all.
    pub pieces: Option<u64>,
    /// The number of pieces with a straight edge.
    pub border: Option<u64>,
    /// The number of pieces with no straight edge.
    pub inside: Option<u64>,
    /// The number of pieces from top to bottom.
    pub rows: Option<u64>,
    /// The number of pieces from left to right.
    pub columns: Option<u64>,
    /// Columns ÷ rows.
    pub aspect_ratio: Option<AspectRatio>,
    /// Portrait, square or landscape.
    pub format: Option<Format>,
}

impl Facts {
    /// What is known about one attribute.
    #[must_use]
    pub fn get(&self, attribute: Attribute) -> Option<Fact> {
        match attribute {
            Attribute::Pieces => self.pieces.map(Fact::Pieces),
            Attribute::Border => self.border.map(Fact::Border),
            Attribute::Inside => self.inside.map(Fact::Inside),
            Attribute::Rows => self.rows.map(Fact::Rows),
            Attribute::Columns => self.columns.map(Fact::Columns),
            Attribute::AspectRatio => self.aspect_ratio.map(Fact::AspectRatio),
            Attribute::Format => self.format.map(Fact::Format),
        }
    }

    /// Adds a fact, in place of any about the same attribute.
    pub fn insert(&mut self, fact: Fact) {
        match fact {
            Fact::Pieces(count) => self.pieces = Some(count),
            Fact::Border(count) => self.border = Some(count),
            Fact::Inside(count) => self.inside = Some(count),
            Fact::Rows(count) => self.rows = Some(count),
            Fact::Columns(count) => self.columns = Some(count),
            Fact::AspectRatio(ratio) => self.aspect_ratio = Some(ratio),
            Fact::Format(format) => self.format = Some(format),
        }
    }

    /// The known facts, in the order of [`Attribute::ALL`].
    pub fn iter(&self) -> impl Iterator<Item = Fact> + Clone + '_ {
        Attribute::ALL
            .into_iter()
            .filter_map(|attribute| self.get(attribute))
    }
}

impl Extend<Fact> for Facts {
    fn extend<I: IntoIterator<Item = Fact>>(&mut self, facts: I) {
        facts.into_iter().for_each(|fact| self.insert(fact));
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        let mut all = Self::default();
        all.extend(facts);
        all
    }
}

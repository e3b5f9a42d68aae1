//! The four ends that a row can come to.

use std::fmt;

/// What came of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Inference {
    /// One jigsaw fits.
    Complete,
    /// Several grids fit.
    Insufficient,
    /// No grid fits, or none within 64 bits.
    Contradictory,
    /// A cell could not be understood.
    Unreadable,
}

impl Inference {
    /// All four.
    pub const ALL: [Self; 4] = [
        Self::Complete,
        Self::Insufficient,
        Self::Contradictory,
        Self::Unreadable,
    ];

    /// The word in the `inference` column.
    #[must_use]
    pub const fn key(self) -> &'static str {
        match self {
            Self::Complete => "complete",
            Self::Insufficient => "insufficient",
            Self::Contradictory => "contradictory",
            Self::Unreadable => "unreadable",
        }
    }

    pub(super) fn from_key(text: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|inference| text.eq_ignore_ascii_case(inference.key()))
    }
}

impl fmt::Display for Inference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

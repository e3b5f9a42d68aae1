//! Whose a column is: an attribute's, ours to rewrite, or the user's.

use crate::Attribute;
use crate::catalog::inference::Inference;
use crate::catalog::record::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Role {
    Attribute(Attribute),
    Ours(Ours),
    Overflow,
    /// The user's own.
    Own,
}

/// Ends each cell of [`Ours::LikelyGrid`].
pub(in crate::catalog) const GUESS_MARK: &str = " (guess)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Ours {
    Inference,
    Explanation,
    Inferred,
    LikelyGrid,
}

impl Ours {
    pub(in crate::catalog) const fn key(self) -> &'static str {
        match self {
            Self::Inference => "inference",
            Self::Explanation => "explanation",
            Self::Inferred => "inferred",
            Self::LikelyGrid => "likelyGrid",
        }
    }

    /// Whether we could have written this. Anything else is never overwritten.
    pub(in crate::catalog) fn could_hold(self, text: &str) -> bool {
        match self {
            Self::Inference => Inference::from_key(text).is_some(),
            Self::Explanation => true,
            Self::Inferred => Record::parse(text).is_some(),
            Self::LikelyGrid => text.ends_with(GUESS_MARK),
        }
    }
}

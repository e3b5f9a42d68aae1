//! All that the player reads, in the player's language.

pub(crate) mod errors;
pub(crate) mod language;
pub(crate) mod words;

pub(crate) use language::tr;

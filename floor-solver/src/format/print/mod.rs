//! Rows of bits to bytes.

#[cfg(feature = "std")]
mod packed;
#[cfg(feature = "png")]
pub(super) mod png;
mod text;

pub(super) use text::{Glyphs, TextPrinter};
#[cfg(feature = "std")]
pub(super) use {packed::PackedPrinter, text::BATCH};

//! Rows of bits to bytes.

mod text;

pub(super) use text::{Glyphs, TextPrinter};

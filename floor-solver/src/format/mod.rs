//! Floors as files.

mod error;
mod parse;
mod print;
mod reader;
mod text;

#[cfg(feature = "std")]
pub use error::ReadError;
pub use error::{Location, ParseError, ParseErrorKind};
pub use reader::Reader;

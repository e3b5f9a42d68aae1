//! CSV and TSV. A cell that was not edited is written back byte for byte.
//!
//! A general CSV library cannot do that: it forgets blank lines, each cell's quoting and each
//! line's ending, and lets one unclosed quote swallow the rest of the file.

mod dialect;
mod encoding;
mod fields;
mod guard;
mod read;
mod write;

pub(in crate::catalog) use dialect::Dialect;
pub use encoding::{Encoding, ParseEncodingError};
pub(in crate::catalog) use read::read;
pub(in crate::catalog) use write::{to_text, write};

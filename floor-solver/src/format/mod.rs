//! Floors as files: text, PBM, Moving AI maps and PNG masks, and the levels that editors save.
//!
//! | To | Use |
//! |---|---|
//! | Read a format below, told from the content | [`Reader`], or `str::parse` |
//! | Read those, a grid of any characters, CSV, PGM, Tiled or LDtk, as a floor or as costs | `LevelReader` |
//! | Solve a floor as it is read | `Reader::summarize` |
//! | Solve a floor larger than memory | `Reader::survey` |
//! | Read a Moving AI scenario file | [`Scenario::parse_all`] |
//! | Write a floor | `write`, `write_rows`, or `Display` |
//! | Show an answer on the floor | `write_plates`, `write_route`, `write_view` |
//!
//! Whatever takes a `Read` or a `Write` needs the `std` feature, PNG needs `png`, and Tiled and
//! LDtk need `editors`.
//!
//! # The formats
//!
//! | Format | Starts with | Firm | Dark |
//! |---|---|---|---|
//! | Text | The rows, then the columns | `-` | `#` |
//! | PBM | `P1` or `P4`, the columns, then the rows | 0 (white) | 1 (black) |
//! | Moving AI map | `type`, `height`, `width`, `map` | `.` `G` `S` | Any other visible ASCII |
//! | PNG | Its signature | Light or transparent | Darker than mid-grey when laid over white |
//!
//! Text may be UTF-8 or UTF-16, with any line endings, blank lines and indentation. A line holds
//! one row, with or without blanks between its tiles, or several unspaced rows with blanks between
//! them. Anything else is a [`ParseError`] that gives the cause, the line and the column.
//!
//! ```
//! use floor_solver::Floor;
//!
//! let tidy: Floor = "2 3\n#--\n---\n".parse()?;
//! assert_eq!("2\r\n3\r\n\r\n  # - -\r\n  - - -".parse::<Floor>()?, tidy);
//! assert_eq!("2 3 #-- ---".parse::<Floor>()?, tidy);
//!
//! let error = "3 2\n#--\n---\n".parse::<Floor>().unwrap_err();
//! assert!(error.to_string().contains("the dimensions are swapped"));
//! # Ok::<(), floor_solver::format::ParseError>(())
//! ```

#[cfg(feature = "serde")]
pub mod compact;
mod error;
#[cfg(feature = "std")]
mod level;
#[cfg(feature = "std")]
mod marked;
mod parse;
mod print;
mod reader;
mod scenarios;
#[cfg(feature = "serde")]
mod serde;
mod text;
#[cfg(feature = "std")]
mod writer;

pub use error::{Location, ParseError, ParseErrorKind};
#[cfg(feature = "png")]
pub(crate) use print::png::io_error as png_io_error;
pub use reader::Reader;
pub use scenarios::{Scenario, ScenarioError};
#[cfg(feature = "std")]
pub use {
    error::ReadError,
    level::{Level, LevelReader, Note},
    marked::{write_plates, write_route, write_view},
    reader::Progress,
    writer::{Format, write, write_rows},
};

#[cfg(test)]
mod tests;

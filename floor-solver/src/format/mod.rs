//! Floors as files: text, PBM, Moving AI maps and PNG masks, and the levels that editors save.
//!
//! | To | Use |
//! |---|---|
//! | Read a floor in any format, told from the content | [`Reader`] |
//! | Read floor text | `str::parse` |
//! | Read a level's costs, or its moves and origin | `Reader::read_costs`, `Reader::read_level` |
//! | Solve a floor as it is read | `Reader::summarize` |
//! | Solve a floor larger than memory | `Reader::survey` |
//! | Read a Moving AI scenario file | [`Scenario::parse_all`] |
//! | Write a floor | `write`, `write_rows`, or `Display` |
//! | Show an answer on the floor | `write_plates`, `write_route`, `write_view` |
//!
//! Whatever takes a `Read` or a `Write` needs the `std` feature, as do level files. PNG needs `png`,
//! and Tiled, LDtk and ROS maps need `editors`.
//!
//! # The formats that can be written too
//!
//! | Format | Starts with | Firm | Dark |
//! |---|---|---|---|
//! | Text | The rows, then the columns | `-` | `#` |
//! | PBM | `P1` or `P4`, the columns, then the rows | 0 (white) | 1 (black) |
//! | Moving AI map | `type`, `height`, `width`, `map` | `.` `G` `S` | `@` `O` `T` `W` |
//! | PNG | Its signature | Light or transparent | Darker than mid-grey when laid over white |
//!
//! Text may be UTF-8, or UTF-16 with a byte order mark, with any line endings, blank lines and
//! indentation. A line holds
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

mod choice;
#[cfg(feature = "serde")]
pub mod compact;
mod doubt;
mod error;
mod fault;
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
#[cfg(feature = "std")]
mod streams;
mod text;
#[cfg(feature = "std")]
mod writer;

pub use choice::Choice;
pub use doubt::Doubt;
pub use error::{Location, ParseError};
pub use fault::ParseErrorKind;
#[cfg(feature = "png")]
pub(crate) use print::png::io_error as png_io_error;
pub use reader::Reader;
pub use scenarios::{Scenario, ScenarioError};
#[cfg(feature = "std")]
pub use {
    error::ReadError,
    level::{Level, Transparency, Values, ValuesError},
    marked::{write_plates, write_route, write_view},
    streams::Progress,
    writer::{Format, write, write_rows},
};

/// Another name for [`Reader`], which reads level files too.
#[cfg(feature = "std")]
pub type LevelReader = Reader;

#[cfg(all(test, feature = "std"))]
mod tests;

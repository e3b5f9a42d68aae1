//! Exact inference of a jigsaw's grid from partial facts, grids for pictures, and a collection kept
//! in a spreadsheet.
//!
//! | To | Use |
//! |---|---|
//! | Work out a jigsaw from any of its seven attributes | [`Facts::infer`] |
//! | Tell a player which facts their answer breaks | [`Facts::contradicted_by`] |
//! | Cut a picture into about N pieces | [`Cut::choose`] |
//! | Give the pieces interlocking shapes, or write them as SVG | [`Outlines`] |
//! | Guess the real grid behind the count on a box | [`guess`] |
//! | Complete, add to or list a CSV or xlsx collection | the `catalog` module (feature `sheets`) |
//!
//! ```
//! use jigsaw_catalog::{Fact, Facts, Format, InferError};
//!
//! let mut facts = Facts { pieces: Some(300), border: Some(70), ..Facts::default() };
//! let Err(InferError::Insufficient(open)) = facts.infer() else { panic!() };
//! assert_eq!(open.to_string(), "2 grids fit (12 × 25, 25 × 12); the format would settle it");
//!
//! facts.insert(Fact::Format(Format::Portrait));
//! assert_eq!(facts.infer()?.jigsaw().rows(), 25);
//! # Ok::<(), InferError>(())
//! ```
//!
//! With default features the crate is `no_std` and needs only `alloc`.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "sheets")]
extern crate std;

#[cfg(feature = "sheets")]
pub mod catalog;
mod cut;
mod facts;
mod infer;
mod jigsaw;
mod outline;

pub use cut::{Cut, CutError, FinishedSize, PieceCount, Position, Rect, Size, guess};
pub use facts::{
    AspectRatio, Attribute, Fact, Facts, Format, ParseCountError, ParseFormatError, RatioError,
    parse_count,
};
pub use infer::{
    Ambiguity, Candidates, Conflict, GridCount, InferError, RatioReading, Solution, Strips,
};
pub use jigsaw::Jigsaw;
pub use outline::{Bounds, Curve, Outline, Outlines, Point};

#[cfg(all(doctest, feature = "sheets"))]
#[doc = include_str!("../README.md")]
struct Readme;

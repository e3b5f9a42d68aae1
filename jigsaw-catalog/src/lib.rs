//! Exact inference of a jigsaw's grid from partial facts, and grids for pictures.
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

pub use cut::{Cut, CutError, FinishedSize, PieceCount, Position, Rect, Size, guess};
pub use facts::{
    AspectRatio, Attribute, CountError, Fact, Facts, Format, ParseFormatError, RatioError,
    parse_count,
};
pub use infer::{
    Ambiguity, Candidates, Conflict, GridCount, InferError, RatioReading, Solution, Strips,
};
pub use jigsaw::Jigsaw;

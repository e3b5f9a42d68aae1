//! The ways in which a catalog changes: its gaps are filled, or a puzzle is added, corrected or removed.

mod change;
mod complete;
mod convert;
mod figures;
mod like;
mod puzzle;
mod rows;
mod size;
mod typed;
mod write;

pub use puzzle::{Correction, NewPuzzle};

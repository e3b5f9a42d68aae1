//! The ways in which a catalog changes: its gaps are filled, or a puzzle is added, corrected or removed.

mod change;
mod complete;
mod puzzle;
mod typed;

pub use puzzle::{Correction, NewPuzzle};

//! Levels as editors and other tools save them.
//!
//! ```text
//! first bytes → kind ─┬ the reader's own formats, passed through
//!                     └ characters, csv, pgm or editor → cells → a floor, or costs
//! ```

mod cells;
mod characters;
mod costs;
mod csv;
#[cfg(feature = "editors")]
mod editor;
mod kind;
mod legend;
mod letters;
mod load;
mod note;
mod opened;
mod pgm;
mod reader;
mod tiles;

pub use note::Note;
pub use opened::Level;
pub use reader::LevelReader;

#[cfg(test)]
mod tests;

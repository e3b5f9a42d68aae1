//! The firm tiles farthest from every dark tile.

mod answer;
mod by_lines;
mod by_rings;
mod by_sieve;
mod matrix;
mod plates;
mod survey;
mod word_runs;

pub use answer::Farthest;
pub(crate) use by_lines::by_lines;
pub(crate) use by_rings::{by_rings, suits_rings};
pub(crate) use by_sieve::{GRAIN, by_sieve};
pub use matrix::{MatrixError, mark_plates};
pub use plates::{PlateTiles, Plates};
pub use survey::{Summary, Survey};
use word_runs::WordRuns;

/// The best tiles that one thread has found in its share of the rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Leaders {
    /// At least 1. There may be no tiles at this distance in this share.
    distance: u64,
    tiles: WordRuns,
}

impl Leaders {
    /// Forgets the tiles so far, since some tile is as far as `distance`.
    fn raise_to(&mut self, distance: u64) {
        self.distance = distance;
        self.tiles.clear();
    }
}

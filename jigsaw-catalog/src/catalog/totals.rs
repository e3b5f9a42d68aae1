//! Counting puzzles and their pieces.

use super::{Entry, Inference};

/// Sums over some puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    counts: [usize; Inference::ALL.len()],
    pieces: u128,
    without_pieces: usize,
    guessed: usize,
}

impl Totals {
    /// How many puzzles there are.
    #[must_use]
    pub fn puzzles(&self) -> usize {
        self.counts.iter().sum()
    }

    /// How many puzzles came to this end.
    #[must_use]
    pub fn count(&self, inference: Inference) -> usize {
        self.counts[inference as usize]
    }

    /// The sum of their pieces: stated, inferred, or else as printed on the box.
    #[must_use]
    pub fn pieces(&self) -> u128 {
        self.pieces
    }

    /// How many puzzles are left out of [`pieces`](Self::pieces) because theirs are not known.
    #[must_use]
    pub fn without_pieces(&self) -> usize {
        self.without_pieces
    }

    /// How many of the insufficient ones have a [likely grid](Entry::likely_grid).
    #[must_use]
    pub fn guessed(&self) -> usize {
        self.guessed
    }

    pub(super) fn include(&mut self, entry: &Entry<'_>) {
        self.guessed += usize::from(entry.likely_grid().is_some());
        self.counts[entry.inference() as usize] += 1;
        match entry.pieces() {
            Some(pieces) => self.pieces += u128::from(pieces),
            None => self.without_pieces += 1,
        }
    }
}

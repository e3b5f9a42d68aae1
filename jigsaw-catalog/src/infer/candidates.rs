//! Families of grids, held as formulas and listed on demand.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use super::{fan::Fan, run::Run};
use crate::Jigsaw;

/// How many grids fit some facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GridCount {
    /// Exactly this many.
    Finite(u64),
    /// There is no end to them.
    Endless,
}

impl GridCount {
    pub(super) fn plus(self, more: Option<u128>) -> Self {
        match (self, more) {
            (Self::Finite(count), Some(more)) => {
                Self::Finite(count.saturating_add(more.try_into().unwrap_or(u64::MAX)))
            }
            _ => Self::Endless,
        }
    }
}

/// Writes the number, or `endlessly many`.
impl fmt::Display for GridCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finite(count) => count.fmt(f),
            Self::Endless => f.pad("endlessly many"),
        }
    }
}

/// The jigsaws that fit some facts, made one at a time. See [`Ambiguity::candidates`].
///
/// [`Ambiguity::candidates`]: crate::Ambiguity::candidates
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Candidates(pub(super) Source);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// In falling order, so that the next is the last.
    Listed(Vec<Jigsaw>),
    /// At most four runs, merged by rows.
    Runs(Vec<Run>),
    /// At most four runs, merged by pieces so that none hides the others.
    EndlessRuns(Vec<Run>),
    Fan(Fan),
}

impl Iterator for Candidates {
    type Item = Jigsaw;

    fn next(&mut self) -> Option<Jigsaw> {
        let by_pieces = |jigsaw: Jigsaw| (jigsaw.pieces(), jigsaw);
        match &mut self.0 {
            Source::Listed(jigsaws) => jigsaws.pop(),
            Source::Runs(runs) => take_least(runs, |jigsaw| jigsaw),
            Source::EndlessRuns(runs) => take_least(runs, by_pieces),
            Source::Fan(fan) => fan.next(),
        }
    }
}

impl FusedIterator for Candidates {}

fn take_least<K: Ord>(runs: &mut Vec<Run>, key: impl Fn(Jigsaw) -> K) -> Option<Jigsaw> {
    let index = (0..runs.len()).min_by_key(|&index| key(runs[index].first()))?;
    let run = runs.swap_remove(index);
    runs.extend(run.rest());
    Some(run.first())
}

//! Families of grids, held as formulas and listed on demand.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use super::{fan::Fan, wedge::Span};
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

/// Jigsaws at even steps along a line. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    first: Jigsaw,
    row_step: u64,
    /// Added with wrapping, so `u64::MAX` steps down by one.
    column_step: u64,
    len: u64,
}

impl Run {
    pub(super) fn single(jigsaw: Jigsaw) -> Self {
        Self {
            first: jigsaw,
            row_step: 0,
            column_step: 0,
            len: 1,
        }
    }

    /// The jigsaws `grid(n)` for each `n` in a span, all of which fit in 64 bits.
    fn along(
        span: Span,
        row_step: u64,
        column_step: u64,
        grid: impl Fn(u64) -> Option<Jigsaw>,
    ) -> Option<Self> {
        let len = span.len().filter(|&len| len > 0)? as u64;
        Some(Self {
            first: grid(span.least as u64)?,
            row_step,
            column_step,
            len,
        })
    }

    pub(super) fn with_rows(rows: u64, columns: Span) -> Option<Self> {
        let columns = columns.at_most((u64::MAX / rows).into());
        Self::along(columns, 0, 1, |columns| Jigsaw::new(rows, columns))
    }

    pub(super) fn with_columns(rows: Span, columns: u64) -> Option<Self> {
        let rows = rows.at_most((u64::MAX / columns).into());
        Self::along(rows, 1, 0, |rows| Jigsaw::new(rows, columns))
    }

    /// The grids whose sides add up to `sum`. The squarest have the most pieces, so where those
    /// overflow, one run remains at each end.
    pub(super) fn with_sum(sum: u64, rows: Span) -> [Option<Self>; 2] {
        let run = |rows| Self::along(rows, 1, u64::MAX, |rows| Jigsaw::new(rows, sum - rows));
        let sum = u128::from(sum);
        let fits = |rows: u128| rows * (sum - rows) <= u128::from(u64::MAX);
        if fits(sum / 2) {
            return [run(rows), None];
        }
        let near = (sum - (sum * sum - 4 * u128::from(u64::MAX)).isqrt()) / 2;
        let short = if fits(near) { near } else { near - 1 };
        [run(rows.at_most(short)), run(rows.at_least(sum - short))]
    }

    /// `unit` scaled by each whole number from `least` on.
    pub(super) fn multiples(unit: Jigsaw, least: u128) -> Option<Self> {
        let scales = Span {
            least,
            greatest: Some((u64::MAX / unit.pieces()).isqrt().into()),
        };
        Self::along(scales, unit.rows(), unit.columns(), |scale| {
            Jigsaw::new(unit.rows() * scale, unit.columns() * scale)
        })
    }

    pub(super) fn first(self) -> Jigsaw {
        self.first
    }

    pub(super) fn rest(self) -> Option<Self> {
        let len = Some(self.len - 1).filter(|&len| len > 0)?;
        let columns = self.first.columns().wrapping_add(self.column_step);
        Some(Self {
            first: Jigsaw::new(self.first.rows() + self.row_step, columns)?,
            len,
            ..self
        })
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
    let index = (0..runs.len()).min_by_key(|&index| key(runs[index].first))?;
    let run = runs.swap_remove(index);
    runs.extend(run.rest());
    Some(run.first)
}

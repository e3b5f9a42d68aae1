//! A family of grids that lie along a line.

use super::wedge::Span;
use crate::Jigsaw;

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

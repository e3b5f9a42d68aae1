//! Which column holds the nearest dark tile, in a straight line, for each tile of a row.
//!
//! Seen along the row, the squared distance to a column's dark tile is a parabola, and any two of
//! them cross once. So one pass with a stack finds their lower envelope, as in Meijster, Roerdink
//! and Hesselink's transform.

use alloc::vec::Vec;
use core::ops::Range;

use crate::support::memory;
use crate::support::simd::{Level, vectorised};
use crate::{Edge, SizeError};

/// A column's nearest dark tile. The column is outside the floor where it lies past an edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub(crate) column: i64,
    pub(crate) height: u32,
}

impl Site {
    #[inline(always)]
    fn squared_height(self) -> u64 {
        u64::from(self.height) * u64::from(self.height)
    }

    /// For a column that this site wins, which is therefore less than 2³² away.
    #[inline(always)]
    fn distance_from(self, column: usize) -> u64 {
        let apart = u64::from(
            (column as i32)
                .wrapping_sub(self.column as i32)
                .unsigned_abs(),
        );
        apart * apart + self.squared_height()
    }
}

#[derive(Clone, Copy, Debug)]
struct Winner {
    site: Site,
    /// The first column that it wins.
    from: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Envelope {
    winners: Vec<Winner>,
    columns: usize,
}

/// Heights that are compared with the reach together, to skip runs of columns that cannot win.
const GROUP: usize = 16;

impl Envelope {
    pub(crate) fn prepare(&mut self, columns: usize) -> Result<(), SizeError> {
        self.columns = columns;
        self.winners.clear();
        memory::reserve(&mut self.winners, columns.min(1 << 16))
    }

    /// Finds the winners, ignoring heights over `reach`. Where two tie, `prefer(right, left)` says
    /// whether the one on the right wins.
    pub(crate) fn build(
        &mut self,
        heights: &[u32],
        sides: Edge,
        reach: u32,
        prefer: impl Fn(Site, Site) -> bool,
    ) -> Result<(), SizeError> {
        self.winners.clear();
        let columns = heights.len();
        let mut offer = |first: i64, heights: &[u32]| {
            for (first, group) in (first..).step_by(GROUP).zip(heights.chunks(GROUP)) {
                if group
                    .iter()
                    .fold(false, |any, &height| any | (height <= reach))
                {
                    for (column, &height) in
                        (first..).zip(group).filter(|&(_, &height)| height <= reach)
                    {
                        self.offer(Site { column, height }, &prefer)?;
                    }
                }
            }
            Ok(())
        };
        let wrapped = columns.div_ceil(2).min(reach as usize);
        let (before, after) = match sides {
            Edge::Safe => (&[][..], &[][..]),
            Edge::Dark => (&[0][..], &[0][..]),
            Edge::Wrap => (&heights[columns - wrapped..], &heights[..wrapped]),
        };
        offer(-(before.len() as i64), before)?;
        offer(0, heights)?;
        offer(columns as i64, after)
    }

    #[inline(always)]
    fn offer(&mut self, site: Site, prefer: &impl Fn(Site, Site) -> bool) -> Result<(), SizeError> {
        let mut from = 0;
        while let Some(last) = self.winners.last() {
            // The parabolas cross at half of: the sum of their columns, plus `rise / apart`.
            let rise = site.squared_height() as i64 - last.site.squared_height() as i64;
            let apart = site.column - last.site.column;
            let twice = site.column
                + last.site.column
                + if apart == 1 {
                    rise
                } else {
                    rise.div_euclid(apart)
                };
            let wins_tie = prefer(site, last.site) && twice % 2 == 0 && rise % apart == 0;
            let first_won = (twice >> 1) + i64::from(!wins_tie);
            if first_won >= self.columns as i64 {
                return Ok(());
            } else if first_won > last.from as i64 {
                from = first_won as usize;
                break;
            }
            self.winners.pop();
        }
        memory::push(&mut self.winners, Winner { site, from })
    }

    /// Each winner with the columns that it wins, from left to right.
    #[inline(always)]
    pub(crate) fn stretches(&self) -> impl Iterator<Item = (Site, Range<usize>)> {
        let ends = self
            .winners
            .iter()
            .skip(1)
            .map(|next| next.from)
            .chain([self.columns]);
        self.winners
            .iter()
            .zip(ends)
            .map(|(winner, end)| (winner.site, winner.from..end))
    }

    /// Writes the row's squared distances, and returns the greatest.
    pub(super) fn write(&self, level: Level, out: &mut [u64]) -> u64 {
        vectorised!(level, {
            let mut greatest = 0;
            for (site, columns) in self.stretches() {
                // Beside a wall every column wins only itself, which is not worth a vector loop.
                if columns.len() == 1 {
                    out[columns.start] = site.distance_from(columns.start);
                    greatest = greatest.max(out[columns.start]);
                    continue;
                }
                greatest = site
                    .distance_from(columns.start)
                    .max(site.distance_from(columns.end - 1))
                    .max(greatest);
                for (out, column) in out[columns.clone()].iter_mut().zip(columns) {
                    *out = site.distance_from(column);
                }
            }
            greatest
        })
    }
}

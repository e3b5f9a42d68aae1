//! Which column holds the nearest dark tile, in a straight line, for each tile of a row.
//!
//! Seen along the row, the squared distance to a column's dark tile is a parabola, and any two of
//! them cross once. So one pass with a stack finds their lower envelope, as in Meijster, Roerdink
//! and Hesselink's transform. It goes column by column, and takes distances of any length.

use alloc::vec::Vec;
use core::ops::Range;

use super::strips::FAR;
use crate::support::memory;
use crate::support::simd::{Level, vectorised};
use crate::{Edge, SizeError};

/// Columns that are passed over together if none has a dark tile.
const GROUP: usize = 32;

/// A column's nearest dark tile. The column is outside the floor where it lies past an edge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub(super) column: i64,
    pub(super) height: u32,
}

impl Site {
    #[inline(always)]
    fn squared_height(self) -> u64 {
        u64::from(self.height) * u64::from(self.height)
    }
}

#[derive(Clone, Copy, Debug)]
struct Winner {
    site: Site,
    /// The first column that it wins.
    from: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Envelope {
    winners: Vec<Winner>,
    columns: usize,
}

impl Envelope {
    pub(super) fn prepare(&mut self, columns: usize) -> Result<(), SizeError> {
        self.winners.clear();
        memory::reserve(&mut self.winners, columns.min(1 << 16) + GROUP)
    }

    /// Finds the winners. Where two tie, `prefer(right, left)` says whether the one on the right wins.
    pub(super) fn build(
        &mut self,
        heights: &[u32],
        sides: Edge,
        prefer: impl Fn(Site, Site) -> bool,
    ) -> Result<(), SizeError> {
        self.winners.clear();
        self.columns = heights.len();
        let wrapped = self.columns.div_ceil(2);
        let (before, after) = match sides {
            Edge::Safe => (&[][..], &[][..]),
            Edge::Dark => (&[0][..], &[0][..]),
            Edge::Wrap => (&heights[self.columns - wrapped..], &heights[..wrapped]),
        };
        for (first, heights) in [
            (-(before.len() as i64), before),
            (0, heights),
            (self.columns as i64, after),
        ] {
            for (first, group) in (first..).step_by(GROUP).zip(heights.chunks(GROUP)) {
                if group.iter().fold(FAR, |all, height| all & height) == FAR {
                    continue;
                }
                memory::reserve(&mut self.winners, GROUP)?;
                for (column, &height) in (first..).zip(group) {
                    if height != FAR {
                        self.offer(Site { column, height }, &prefer);
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn offer(&mut self, site: Site, prefer: &impl Fn(Site, Site) -> bool) {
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
            let wins_tie = twice % 2 == 0 && prefer(site, last.site) && rise % apart == 0;
            let first_won = (twice >> 1) + i64::from(!wins_tie);
            if first_won >= self.columns as i64 {
                return;
            } else if first_won > i64::from(last.from) {
                from = first_won as u32;
                break;
            }
            self.winners.pop();
        }
        self.winners.push(Winner { site, from });
    }

    /// Each winner with the columns that it wins, from left to right.
    #[inline(always)]
    pub(super) fn stretches(&self) -> impl Iterator<Item = (Site, Range<usize>)> {
        let ends = self.winners.iter().skip(1).map(|next| next.from as usize);
        (self.winners.iter().zip(ends.chain([self.columns])))
            .map(|(winner, end)| (winner.site, winner.from as usize..end))
    }

    /// Writes the row's squared distances.
    pub(super) fn write(&self, level: Level, out: &mut [u64]) {
        vectorised!(level, {
            for (site, columns) in self.stretches() {
                for (out, column) in out[columns.clone()].iter_mut().zip(columns) {
                    // A site is less than 2³¹ away from a column that it wins.
                    let apart = (column as i32).wrapping_sub(site.column as i32);
                    *out = u64::from(apart.unsigned_abs()).pow(2) + site.squared_height();
                }
            }
        });
    }
}

//! Which column holds the nearest dark tile, in a straight line, for each tile of a row.
//!
//! Seen along the row, the squared distance to a column's dark tile is a parabola, and any two of
//! them cross once. So one pass with a stack finds their lower envelope, as in Meijster, Roerdink
//! and Hesselink's transform.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, dispatch, prelude::*, u32x16};

use super::heights::FAR;
use crate::grid::words::Ones;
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
    from: u32,
    /// It stands for a run of dark tiles, from that column to its own.
    solid: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Envelope {
    winners: Vec<Winner>,
    columns: usize,
}

/// Heights that are compared with the reach together, to skip runs of columns that cannot win.
pub(super) const GROUP: usize = 16;

impl Envelope {
    pub(crate) fn prepare(&mut self, columns: usize) -> Result<(), SizeError> {
        self.columns = columns;
        self.winners.clear();
        memory::reserve(&mut self.winners, columns.min(1 << 16) + 2 * GROUP)
    }

    /// Finds enough winners to give the distances, none of which is over `reach` in a straight line.
    pub(super) fn build_for_distances(
        &mut self,
        level: Level,
        heights: &[u32],
        sides: Edge,
        reach: u32,
    ) -> Result<(), SizeError> {
        dispatch!(level, simd => self.build::<_, true>(simd, heights, sides, reach, |_, _| false))
    }

    /// Finds every winner. Where two tie, `prefer(right, left)` says whether the one on the right wins.
    pub(crate) fn build_for_sites(
        &mut self,
        level: Level,
        heights: &[u32],
        sides: Edge,
        prefer: &dyn Fn(Site, Site) -> bool,
    ) -> Result<(), SizeError> {
        dispatch!(level, simd => self.build::<_, false>(simd, heights, sides, FAR - 1, prefer))
    }

    /// Finds the winners, ignoring heights over `reach`. With `SOLID`, one may stand for a run of
    /// dark tiles.
    #[inline(always)]
    fn build<S: Simd, const SOLID: bool>(
        &mut self,
        simd: S,
        heights: &[u32],
        sides: Edge,
        reach: u32,
        prefer: impl Fn(Site, Site) -> bool,
    ) -> Result<(), SizeError> {
        self.winners.clear();
        let columns = heights.len();
        let wrapped = columns.div_ceil(2).min(reach as usize);
        let (before, after) = match sides {
            Edge::Safe => (&[][..], &[][..]),
            Edge::Dark => (&[0][..], &[0][..]),
            Edge::Wrap => (&heights[columns - wrapped..], &heights[..wrapped]),
        };
        for (first, heights) in [
            (-(before.len() as i64), before),
            (0, heights),
            (columns as i64, after),
        ] {
            let (groups, rest) = heights.as_chunks::<GROUP>();
            for (offset, group) in (0usize..).step_by(GROUP).zip(groups) {
                let start = first + offset as i64;
                let vector = u32x16::load_array_ref(simd, group);
                let near = vector.simd_le(reach).to_bitmask() as u32;
                if near == 0 {
                    continue;
                } else if SOLID && first == 0 && vector.simd_eq(0).all_true() {
                    self.offer_dark_group(start, &prefer)?;
                } else {
                    let around = offset
                        .checked_sub(1)
                        .and_then(|before| heights[before..].first_chunk());
                    let chosen = match around {
                        Some(around) if reach < 1 << 15 => contenders(simd, around, reach),
                        _ => near,
                    };
                    self.offer_each(start, group, chosen, &prefer)?;
                }
            }
            self.offer_each(
                first + (groups.len() * GROUP) as i64,
                rest,
                within_reach(rest, reach),
                &prefer,
            )?;
        }
        Ok(())
    }

    /// Offers the columns from `first` on whose bits are set in `chosen`.
    #[inline(always)]
    fn offer_each(
        &mut self,
        first: i64,
        heights: &[u32],
        chosen: u32,
        prefer: &impl Fn(Site, Site) -> bool,
    ) -> Result<(), SizeError> {
        memory::reserve(&mut self.winners, heights.len() + 1)?;
        for index in Ones(chosen.into()) {
            self.offer(
                Site {
                    column: first + index as i64,
                    height: heights[index],
                },
                prefer,
            );
        }
        Ok(())
    }

    /// Each of these tiles wins itself, and hides all sites on one side from the other.
    #[inline(always)]
    fn offer_dark_group(
        &mut self,
        first: i64,
        prefer: &impl Fn(Site, Site) -> bool,
    ) -> Result<(), SizeError> {
        let site = Site {
            column: first + GROUP as i64 - 1,
            height: 0,
        };
        match self.winners.last_mut() {
            Some(last) if last.solid && last.site.column + 1 == first => last.site = site,
            _ => {
                self.offer_each(first, &[0], 1, prefer)?;
                self.winners.push(Winner {
                    site,
                    from: first as u32 + 1,
                    solid: true,
                });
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
            let wins_tie = prefer(site, last.site) && twice % 2 == 0 && rise % apart == 0;
            let first_won = (twice >> 1) + i64::from(!wins_tie);
            if first_won >= self.columns as i64 {
                return;
            } else if first_won > i64::from(last.from) {
                from = first_won as u32;
                break;
            }
            self.winners.pop();
        }
        self.winners.push(Winner {
            site,
            from,
            solid: false,
        });
    }

    /// Each winner with the columns that it wins, from left to right.
    #[inline(always)]
    pub(crate) fn stretches(&self) -> impl Iterator<Item = (Site, Range<usize>)> {
        let ends = self
            .winners
            .iter()
            .skip(1)
            .map(|next| next.from as usize)
            .chain([self.columns]);
        self.winners
            .iter()
            .zip(ends)
            .map(|(winner, end)| (winner.site, winner.from as usize..end))
    }

    /// Writes the row's squared distances, and returns the greatest.
    pub(super) fn write(&self, level: Level, out: &mut [u64]) -> u64 {
        vectorised!(level, {
            for (winner, (site, columns)) in self.winners.iter().zip(self.stretches()) {
                for (out, column) in out[columns.clone()].iter_mut().zip(columns) {
                    *out = if winner.solid && column as i64 <= site.column {
                        0
                    } else {
                        site.distance_from(column)
                    };
                }
            }
            out.iter().copied().fold(0, u64::max)
        })
    }

    /// [`write`](Self::write) for distances that fit in 32 bits. `out` has [`GROUP`] values to spare,
    /// since a whole vector is quicker than a loop, and the next stretch overwrites the excess.
    #[inline(always)]
    pub(super) fn write_narrow<S: Simd>(&self, simd: S, out: &mut [u32]) -> u32 {
        let (lanes, zero) = (
            u32x16::from_fn(simd, |lane| lane as u32),
            u32x16::splat(simd, 0),
        );
        let mut ends = self.winners[1..].iter().map(|next| next.from as usize);
        for &Winner { site, from, solid } in &self.winners {
            let (mut start, end) = (from as usize, ends.next().unwrap_or(self.columns));
            if solid {
                while start < site.column as usize {
                    zero.store_slice(&mut out[start..][..GROUP]);
                    start += GROUP;
                }
                start = site.column as usize;
            }
            while start < end {
                let apart = lanes + (start as u32).wrapping_sub(site.column as u32);
                (apart * apart + site.squared_height() as u32)
                    .store_slice(&mut out[start..][..GROUP]);
                start += GROUP;
            }
        }
        out[..self.columns].iter().copied().fold(0, u32::max)
    }
}

#[inline(always)]
fn within_reach(heights: &[u32], reach: u32) -> u32 {
    (0..).zip(heights).fold(0, |chosen, (bit, &height)| {
        chosen | u32::from(height <= reach) << bit
    })
}

/// A bit for each column of a group, given with one on either side, unless it cannot win a tile
/// within `reach`. A column that is higher than its neighbour beats it only some way off, and on a
/// slope that is soon out of reach.
#[inline(always)]
fn contenders<S: Simd>(simd: S, around: &[u32; GROUP + 2], reach: u32) -> u32 {
    let height = u32x16::from_slice(simd, &around[1..=GROUP]).min(reach + 1);
    let lower = u32x16::from_slice(simd, &around[..GROUP])
        .min(u32x16::from_slice(simd, &around[2..]))
        .min(height);
    let off = ((height * height - lower * lower).saturating_sub(1) >> 1).min(reach + 1);
    (height * height + off * off)
        .simd_le(reach * reach)
        .to_bitmask() as u32
}

//! Which column holds the nearest dark tile, in a straight line, for each tile of a row.
//!
//! Seen along the row, the squared distance to a column's dark tile is a parabola, and any two of
//! them cross once. So one pass with a stack finds their lower envelope, as in Meijster, Roerdink
//! and Hesselink's transform.

mod contenders;
mod write;

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, dispatch, prelude::*, u32x16};

pub(super) use self::contenders::GROUP;
use self::contenders::{contenders, within_reach};
use super::heights::FAR;
use crate::grid::words::Ones;
use crate::support::memory;
use crate::support::simd::Level;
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
                } else if SOLID
                    && first == 0
                    && self.is_beside_wall(start, group[0])
                    && vector.simd_eq(group[0]).all_true()
                {
                    memory::reserve(&mut self.winners, GROUP)?;
                    self.winners
                        .extend((start..start + GROUP as i64).map(|column| Winner {
                            site: Site {
                                column,
                                height: group[0],
                            },
                            from: column as u32,
                            solid: false,
                        }));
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

    /// Whether the column before `column` is of this height and wins its own tile, so that each
    /// further column of that height does too.
    #[inline(always)]
    fn is_beside_wall(&self, column: i64, height: u32) -> bool {
        self.winners.last().is_some_and(|last| {
            last.site.height == height
                && last.site.column + 1 == column
                && i64::from(last.from) < column
        })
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
}

//! The Chebyshev or Manhattan map of a floor with few dark tiles, from its Voronoi diagram.
//!
//! Distances there are long, and sweeps would carry them through memory twice. Here each block of
//! tiles gets the few *sites*, runs of dark tiles, that may be nearest to one of them, and each
//! distance is written once, as the least over those sites.

mod write;

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::dispatch;

use super::lane::Lane;
use crate::distance::settings::Settings;
use crate::distance::width::AnyWidth;
use crate::grid::{GridView, words};
use crate::support::memory;
use crate::{Edges, Metric, SizeError};

/// The fewest words worth a thread of their own.
pub(crate) const GRAIN: usize = 1 << 14;

/// A block's columns, which a byte can count, and its rows.
const WIDTH: usize = 128;
const HEIGHT: usize = if cfg!(test) { 8 } else { 64 };

/// With more sites than one to so many tiles, or than so many to a block, sweeping is quicker.
const TILES_PER_SITE: usize = if cfg!(test) { 1 << 9 } else { 1 << 15 };
const SITES_PER_BLOCK: usize = 5;

/// The dark tiles of one row from `first` to `last`.
#[derive(Clone, Copy, Debug)]
struct Site {
    row: u32,
    first: u32,
    last: u32,
}

impl Site {
    /// Its least and its greatest distance to a tile of a block.
    #[inline]
    fn bounds(self, metric: Metric, rows: &Range<usize>, columns: &Range<usize>) -> [u64; 2] {
        let along = |first: u32, last: u32, side: &Range<usize>| {
            let gap = |at: u32| first.saturating_sub(at).max(at.saturating_sub(last));
            let (start, end) = (side.start as u32, side.end as u32 - 1);
            [
                first.saturating_sub(end).max(start.saturating_sub(last)),
                gap(start).max(gap(end)),
            ]
            .map(u64::from)
        };
        let (down, across) = (
            along(self.row, self.row, rows),
            along(self.first, self.last, columns),
        );
        [
            metric.across(down[0], across[0]),
            metric.across(down[1], across[1]),
        ]
    }
}

/// A floor's sites, in reading order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sites(Vec<Site>);

impl Sites {
    /// Lists them and readies `strips`, and returns whether this engine suits the floor.
    pub(crate) fn find(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
        strips: &mut [Strip],
    ) -> Result<bool, SizeError> {
        let (rows, columns) = (floor.rows(), floor.columns());
        if settings.metric == Metric::SquaredEuclidean
            || settings.edges != Edges::SAFE
            || rows < HEIGHT
            || columns < WIDTH
        {
            return Ok(false);
        }
        let most = floor.words().len() / (TILES_PER_SITE / words::BITS);
        self.0.clear();
        memory::reserve(&mut self.0, most)?;
        strips
            .iter_mut()
            .try_for_each(|strip| strip.prepare(most, columns))?;
        for row in 0..rows {
            let (dark, mut end) = (floor.row(row), 0);
            if !GridView::new(1, columns, dark).any() {
                continue;
            }
            while let Some(first) = words::find(dark, end..columns, true) {
                if self.0.len() == most {
                    return Ok(false);
                }
                end = words::find(dark, first..columns, false).unwrap_or(columns);
                self.0.push(Site {
                    row: row as u32,
                    first: first as u32,
                    last: end as u32 - 1,
                });
            }
        }
        Ok(!self.0.is_empty())
    }
}

/// The sites crowd some blocks, and the map is unfinished.
#[derive(Debug)]
pub(crate) struct Crowded;

/// One thread's row of blocks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Strip {
    /// The sites within reach of the strip, in any order.
    near: Vec<Site>,
    /// Each block's sites in turn, and where each block's end.
    sites: Vec<Site>,
    ends: Vec<usize>,
}

impl Strip {
    fn prepare(&mut self, most: usize, columns: usize) -> Result<(), SizeError> {
        let blocks = columns.div_ceil(WIDTH);
        self.clear();
        memory::reserve(&mut self.near, most)?;
        memory::reserve(&mut self.sites, (blocks + 2) * SITES_PER_BLOCK)?;
        memory::reserve(&mut self.ends, blocks)
    }

    fn clear(&mut self) {
        self.near.clear();
        self.sites.clear();
        self.ends.clear();
    }

    /// Writes the distances of `rows`, or the type's limit where that is less.
    pub(crate) fn fill(
        &mut self,
        settings: &Settings,
        sites: &Sites,
        rows: Range<usize>,
        out: AnyWidth<'_>,
    ) -> Result<(), Crowded> {
        match out {
            AnyWidth::U8(out) => self.fill_typed(settings, &sites.0, rows, out),
            AnyWidth::U16(out) => self.fill_typed(settings, &sites.0, rows, out),
            AnyWidth::U32(out) => self.fill_typed(settings, &sites.0, rows, out),
        }
    }

    fn fill_typed<T: Lane>(
        &mut self,
        settings: &Settings,
        sites: &[Site],
        rows: Range<usize>,
        out: &mut [T],
    ) -> Result<(), Crowded> {
        let columns = out.len() / rows.len();
        // No tile of a strip has its nearest site more rows than this above or below the strip.
        let mut reach = u64::from(u32::MAX);
        for (top, out) in rows
            .clone()
            .step_by(HEIGHT)
            .zip(out.chunks_mut(HEIGHT * columns))
        {
            let strip = top..rows.end.min(top + HEIGHT);
            let first = sites.partition_point(|site| u64::from(site.row) + reach < top as u64);
            let end = sites.partition_point(|site| u64::from(site.row) < strip.end as u64 + reach);
            self.clear();
            self.near.extend_from_slice(&sites[first..end]);
            reach = self.cull(settings.metric, &strip, 0..columns, end - first)? + HEIGHT as u64;
            dispatch!(settings.level, simd => match settings.metric {
                Metric::Chebyshev => self.write(simd, true, strip, out),
                _ => self.write(simd, false, strip, out),
            });
        }
        Ok(())
    }

    /// Gives each block of `columns` those of the first `count` near sites that may be nearest to
    /// one of its tiles. Returns a distance that none of its tiles passes.
    fn cull(
        &mut self,
        metric: Metric,
        rows: &Range<usize>,
        columns: Range<usize>,
        count: usize,
    ) -> Result<u64, Crowded> {
        let near = &mut self.near[..count];
        let bound = near
            .iter()
            .map(|site| site.bounds(metric, rows, &columns)[1])
            .fold(u64::MAX, u64::min);
        let mut kept = 0;
        for index in 0..count {
            let contends = near[index].bounds(metric, rows, &columns)[0] <= bound;
            near.swap(kept, index);
            kept += usize::from(contends);
        }
        if columns.len() > WIDTH {
            let middle = columns.start + (columns.len() / 2).next_multiple_of(WIDTH);
            let left = self.cull(metric, rows, columns.start..middle, kept)?;
            return Ok(left.max(self.cull(metric, rows, middle..columns.end, kept)?));
        }
        if self.sites.len() + kept > self.sites.capacity() {
            return Err(Crowded);
        }
        self.sites.extend_from_slice(&near[..kept]);
        self.ends.push(self.sites.len());
        Ok(bound)
    }
}

//! Exact distances under any metric, one row at a time, with no whole map.
//!
//! First each tile gets its *height*: the distance to the nearest dark tile in its own column. A
//! tile's distance is then the least, over the columns of its row, of the metric applied to that
//! column's height and the columns between. Where distances are short, trying the neighbouring
//! columns with vectors is quickest; otherwise a linear scan finds the winners.

pub(crate) mod envelope;
pub(crate) mod heights;
mod near;
mod scans;

use alloc::vec::Vec;
use core::ops::Range;

use envelope::{Envelope, Site};
use heights::{FAR, Heights};
use near::Near;

use crate::distance::solver::Settings;
use crate::grid::BitGrid;
use crate::grid::words::{BITS, Ones};
use crate::support::memory;
use crate::support::simd::{Level, vectorised};
use crate::{Metric, SizeError};

/// The fewest words worth turning into lines on a thread of their own.
pub(crate) const GRAIN: usize = 1 << 11;

/// One row's distances.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) distances: Distances<'a>,
    pub(crate) greatest: u64,
    level: Level,
}

#[derive(Clone, Copy)]
pub(crate) enum Distances<'a> {
    Short(&'a [u16]),
    Long(&'a [u64]),
}

/// Runs `$body` with `$values` as a slice of whichever width the line has.
macro_rules! with_values {
    ($line:expr, $values:ident => $body:expr) => {
        match $line.distances {
            Distances::Short($values) => vectorised!($line.level, $body),
            Distances::Long($values) => vectorised!($line.level, $body),
        }
    };
}

#[inline(always)]
fn widen(value: impl Into<u64>) -> u64 {
    value.into()
}

impl Line<'_> {
    /// The greatest distance among the columns of `mask`, or 0.
    pub(crate) fn greatest_within(&self, mask: &[u64]) -> u64 {
        let columns = mask
            .iter()
            .enumerate()
            .flat_map(|(index, &word)| Ones(word).map(move |bit| index * BITS + bit));
        with_values!(self, values => columns.map(|column| widen(values[column])).max().unwrap_or(0))
    }

    /// Word `index` of the mask of columns at `least` or more.
    pub(crate) fn word_at_least(&self, index: usize, least: u64) -> u64 {
        with_values!(self, values => {
            let tiles = values[index * BITS..].iter().take(BITS).enumerate();
            tiles.fold(0, |word, (bit, &value)| word | u64::from(widen(value) >= least) << bit)
        })
    }

    /// Writes each distance to `out` through `convert`.
    #[inline]
    pub(crate) fn write<T>(&self, out: &mut [T], convert: impl Fn(u64) -> T) {
        with_values!(self, values => {
            out.iter_mut().zip(values).for_each(|(out, &value)| *out = convert(widen(value)));
        });
    }
}

/// The buffers of one thread's rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lines {
    heights: Heights,
    near: Near,
    envelope: Envelope,
    contenders: Vec<Site>,
    long: Vec<u64>,
}

impl Lines {
    /// Gives `visit` each of `rows` in order. The floor or its edges must have something dark.
    pub(crate) fn for_each(
        &mut self,
        settings: &Settings,
        floor: &BitGrid,
        rows: Range<usize>,
        visit: &mut dyn FnMut(usize, Line<'_>) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        let Settings {
            level,
            metric,
            edges,
            ..
        } = *settings;
        let Self {
            heights,
            near,
            envelope,
            contenders,
            long,
        } = self;
        memory::resize(long, floor.columns() as u64)?;
        near.prepare(floor.columns())?;
        envelope.prepare(floor.columns())?;
        // No tile is more than a step farther from danger than the tile above it.
        let mut reach = u64::from(FAR - 1);
        heights.for_each(level, floor, edges.top_bottom, rows, |row, heights| {
            let (distances, greatest) = if reach <= near::REACH as u64 {
                let short = near.measure(level, metric, edges.left_right, heights);
                (
                    Distances::Short(short),
                    vectorised!(level, short.iter().copied().fold(0, u16::max)).into(),
                )
            } else {
                let greatest = match metric {
                    Metric::Chebyshev => {
                        scans::chebyshev(heights, edges.left_right, contenders, long)?
                    }
                    Metric::Manhattan => scans::manhattan(heights, edges.left_right, long),
                    Metric::SquaredEuclidean => {
                        envelope.build(heights, edges.left_right, reach as u32, |_, _| false)?;
                        envelope.write(level, long)
                    }
                };
                (Distances::Long(long), greatest)
            };
            reach = (metric.straight_within(greatest) + 1).min(u64::from(FAR - 1));
            visit(
                row,
                Line {
                    distances,
                    greatest,
                    level,
                },
            )
        })
    }
}

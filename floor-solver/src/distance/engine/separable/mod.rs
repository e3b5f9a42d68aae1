//! The separable distance transform (Meijster, Roerdink and Hesselink): exact distances under any
//! metric, one row at a time, with no whole map.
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

use fearless_simd::dispatch;

use envelope::{Envelope, Site};
use heights::{FAR, Heights};
use near::Near;

use crate::distance::settings::Settings;
use crate::distance::width::Distance;
use crate::grid::GridView;
use crate::grid::words::{BITS, Ones};
use crate::support::memory;
use crate::support::simd::{Level, vectorised};
use crate::{Metric, SizeError};

/// The fewest words worth measuring on a thread of their own.
pub(crate) const GRAIN: usize = 1 << 11;

/// One row's distances.
#[derive(Clone, Copy)]
pub(crate) struct MeasuredRow<'a> {
    pub(crate) distances: Distances<'a>,
    pub(crate) greatest: u64,
    level: Level,
}

#[derive(Clone, Copy)]
pub(crate) enum Distances<'a> {
    Short(&'a [u16]),
    Medium(&'a [u32]),
    Long(&'a [u64]),
}

/// Runs `$body` with `$values` as a slice of whichever width the row has.
macro_rules! with_values {
    ($row:expr, $values:ident => $body:expr) => {
        match $row.distances {
            Distances::Short($values) => vectorised!($row.level, $body),
            Distances::Medium($values) => vectorised!($row.level, $body),
            Distances::Long($values) => vectorised!($row.level, $body),
        }
    };
}

#[inline(always)]
fn widen(value: impl Into<u64>) -> u64 {
    value.into()
}

impl MeasuredRow<'_> {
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
pub(crate) struct RowTransform {
    heights: Heights,
    near: Near,
    envelope: Envelope,
    contenders: Vec<Site>,
    long: Vec<u64>,
}

impl RowTransform {
    /// Makes room to measure so many rows.
    pub(crate) fn prepare(&mut self, rows: usize, columns: usize) -> Result<(), SizeError> {
        memory::resize(&mut self.long, (columns + envelope::GROUP) as u64)?;
        self.near.prepare(columns)?;
        self.envelope.prepare(columns)?;
        self.heights.prepare(rows, columns)
    }

    /// Writes the distances of `rows` to `out`, or the type's limit where that is less.
    pub(crate) fn fill<T: Distance>(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
        rows: Range<usize>,
        out: &mut [T],
    ) -> Result<(), SizeError> {
        if !settings.has_danger(floor) {
            out.fill(T::MAX);
            return Ok(());
        }
        let mut out = out.chunks_exact_mut(floor.columns());
        self.for_each(settings, floor, rows, &mut |_, measured| {
            measured.write(out.next().unwrap_or_default(), T::saturating);
            Ok(())
        })
    }

    /// Gives `visit` each of `rows` in order. The floor or its edges must have something dark.
    pub(crate) fn for_each(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
        rows: Range<usize>,
        visit: &mut dyn FnMut(usize, MeasuredRow<'_>) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        self.prepare(rows.len(), floor.columns())?;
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
        let columns = floor.columns();
        // No tile is more than a step farther from danger than the tile above it.
        let mut reach = u64::from(FAR - 1);
        heights.for_each(level, floor, edges.top_bottom, rows, |row, heights| {
            let (distances, greatest) = if reach <= near::REACH as u64 {
                let short = near.measure(level, metric, edges.left_right, heights);
                (
                    Distances::Short(short),
                    vectorised!(level, short.iter().copied().fold(0, u16::max)).into(),
                )
            } else if metric == Metric::SquaredEuclidean && reach <= u16::MAX.into() {
                let squares = bytemuck::cast_slice_mut(long);
                envelope.build_for_distances(level, heights, edges.left_right, reach as u32)?;
                let greatest = dispatch!(level, simd => envelope.write_narrow(simd, squares));
                (Distances::Medium(&squares[..columns]), greatest.into())
            } else {
                let greatest = match metric {
                    Metric::Chebyshev => scans::chebyshev(
                        heights,
                        edges.left_right,
                        contenders,
                        &mut long[..columns],
                    )?,
                    Metric::Manhattan => {
                        scans::manhattan(heights, edges.left_right, &mut long[..columns])
                    }
                    Metric::SquaredEuclidean => {
                        envelope.build_for_distances(
                            level,
                            heights,
                            edges.left_right,
                            reach as u32,
                        )?;
                        envelope.write(level, &mut long[..columns])
                    }
                };
                (Distances::Long(&long[..columns]), greatest)
            };
            reach = (metric.straight_within(greatest) + 1).min(u64::from(FAR - 1));
            visit(
                row,
                MeasuredRow {
                    distances,
                    greatest,
                    level,
                },
            )
        })
    }
}

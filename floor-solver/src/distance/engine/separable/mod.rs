//! The separable distance transform (Meijster, Roerdink and Hesselink): exact distances under any
//! metric, a strip of rows at a time, with no whole map.
//!
//! A tile's *height* is its distance to the nearest dark tile in its own column. Its distance is
//! the least, over the columns of its row, of the metric applied to that column's height and the
//! columns between. So a strip needs to know the rest of the floor only by its heights.
//!
//! ```text
//! Chebyshev, Manhattan   steps       scan the strip's first and last rows, and sweep between them
//! Euclidean              near        short distances: try the neighbouring columns
//!                        filtering   long ones: narrow down each block's dark tiles
//!                        envelope    any length, column by column
//! ```

mod envelope;
mod filtering;
mod heights;
mod key;
mod near;
mod nearest;
mod row;
mod squares;
mod steps;
mod strips;

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use self::nearest::FeatureTransform;
pub(crate) use self::row::{Distances, MeasuredRow};
use self::squares::Squares;
use self::steps::Steps;
use self::strips::{HEIGHT, Strip, Strips};
use crate::distance::settings::Settings;
use crate::distance::width::{AnyWidth, Distance};
use crate::grid::GridView;
use crate::support::memory;
use crate::{Metric, SizeError};

/// The fewest words worth measuring on a thread of their own.
pub(crate) const GRAIN: usize = 1 << 12;

type Visit<'a> = dyn FnMut(usize, MeasuredRow<'_>) -> Result<(), SizeError> + 'a;

/// The buffers of one thread's rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct RowTransform {
    strips: Strips,
    measurer: Measurer,
    /// One strip's distances.
    narrow: Vec<u32>,
}

impl RowTransform {
    /// Makes room to measure any floor of this size.
    pub(crate) fn prepare(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
    ) -> Result<(), SizeError> {
        self.strips.prepare(floor, floor.rows())?;
        memory::grow(&mut self.narrow, strip_tiles(floor))?;
        if settings.metric != Metric::SquaredEuclidean {
            return self.measurer.steps.prepare(floor);
        }
        memory::resize(&mut self.measurer.wide, floor.columns() as u64)?;
        self.measurer
            .squares
            .prepare(floor, settings.edges.left_right)?;
        self.measurer.squares.start(floor)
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
        let (top, columns) = (rows.start, floor.columns());
        let AnyWidth::U32(out) = T::erase(out) else {
            return self.for_each(settings, floor, rows, &mut |row, measured| {
                measured.write(&mut out[(row - top) * columns..], T::saturating);
                Ok(())
            });
        };
        self.measurer.squares.start(floor)?;
        self.strips.for_each(settings, floor, rows, &mut |strip| {
            let tiles = (strip.rows.start - top) * columns..(strip.rows.end - top) * columns;
            if self.measurer.narrow(strip, &mut out[tiles])? {
                return Ok(());
            }
            self.measurer.wide(strip, &mut |row, measured| {
                let saturating = |distance| u32::try_from(distance).unwrap_or(u32::MAX);
                measured.write(&mut out[(row - top) * columns..], saturating);
                Ok(())
            })
        })
    }

    /// Gives `visit` each of `rows` in order. The floor or its edges must have something dark.
    pub(crate) fn for_each(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
        rows: Range<usize>,
        visit: &mut Visit<'_>,
    ) -> Result<(), SizeError> {
        memory::grow(&mut self.narrow, strip_tiles(floor))?;
        self.measurer.squares.start(floor)?;
        self.strips.for_each(settings, floor, rows, &mut |strip| {
            let narrow = &mut self.narrow[..strip.rows.len() * floor.columns()];
            if !self.measurer.narrow(strip, narrow)? {
                return self.measurer.wide(strip, visit);
            }
            let mut rows = strip.rows.clone().zip(narrow.chunks(floor.columns()));
            rows.try_for_each(|(row, distances)| {
                let (distances, level) = (Distances::Narrow(distances), settings.level);
                visit(row, MeasuredRow { distances, level })
            })
        })
    }
}

fn strip_tiles(floor: GridView<'_>) -> u64 {
    floor.rows().min(HEIGHT) as u64 * floor.columns() as u64
}

#[derive(Clone, Debug, Default)]
struct Measurer {
    steps: Steps,
    squares: Squares<u16, u32>,
    /// One row's distances.
    wide: Vec<u64>,
}

impl Measurer {
    /// Writes the strip's distances, and returns whether it could. If not, they are [wide](Self::wide).
    fn narrow(&mut self, strip: &Strip<'_>, out: &mut [u32]) -> Result<bool, SizeError> {
        match strip.settings.metric {
            Metric::SquaredEuclidean => self.squares.measure(strip, out),
            Metric::Chebyshev | Metric::Manhattan => self.steps.measure(strip, out).map(|()| true),
        }
    }

    fn wide(&mut self, strip: &Strip<'_>, visit: &mut Visit<'_>) -> Result<(), SizeError> {
        let Settings { level, edges, .. } = *strip.settings;
        memory::resize(&mut self.wide, strip.floor.columns() as u64)?;
        self.squares.envelopes(strip, |row, heights, envelope| {
            envelope.build(heights, edges.left_right, |_, _| false)?;
            envelope.write(level, &mut self.wide);
            let distances = Distances::Wide(&self.wide);
            visit(row, MeasuredRow { distances, level })
        })
    }
}

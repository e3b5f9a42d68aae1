//! Strips of rows, each with how far its columns are from a dark tile above it and below it. That is
//! all that the rest of the floor can mean to a strip.
//!
//! Looking up needs only the strip before. Looking down needs the strips to come, so a first pass
//! notes the view down from the top of each.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use crate::distance::settings::Settings;
use crate::grid::GridView;
use crate::grid::words::{BITS, Ones};
use crate::support::memory;
use crate::support::simd::{Level, vectorised};
use crate::{Edge, SizeError};

/// The view along a column with no dark tile.
pub(super) const FAR: u32 = u32::MAX;

/// The rows of a strip, unless it is the last.
pub(super) const HEIGHT: usize = 64;

/// A *view* gives, for each column, the steps from a row to the first dark tile, which may be its own.
pub(super) struct Strip<'a> {
    pub(super) settings: &'a Settings,
    pub(super) floor: GridView<'a>,
    pub(super) rows: Range<usize>,
    /// The view up from the row before the strip, and down from the row after it.
    pub(super) above: &'a [u32],
    pub(super) below: &'a [u32],
    /// The view down from its first row, and up from its last.
    pub(super) from_first: &'a [u32],
    pub(super) from_last: &'a [u32],
}

#[derive(Clone, Debug, Default)]
pub(super) struct Strips {
    /// The view down from the first row of each strip, and from the row after the last.
    down: Vec<u32>,
    /// Two views up.
    up: Vec<u32>,
    /// The columns that a search has not yet settled.
    pending: Vec<u64>,
}

impl Strips {
    pub(super) fn prepare(&mut self, floor: GridView<'_>, rows: usize) -> Result<(), SizeError> {
        let columns = floor.columns() as u64;
        memory::grow(&mut self.down, (rows.div_ceil(HEIGHT) as u64 + 1) * columns)?;
        memory::grow(&mut self.up, 2 * columns)?;
        memory::resize(&mut self.pending, floor.stride() as u64)
    }

    /// Gives `visit` the strips of `rows` in order.
    pub(super) fn for_each(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
        rows: Range<usize>,
        visit: &mut dyn FnMut(&Strip<'_>) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        self.prepare(floor, rows.len())?;
        let Self { down, up, pending } = self;
        let (level, edge) = (settings.level, settings.edges.top_bottom);
        let (total, columns, count) = (floor.rows(), floor.columns(), rows.len().div_ceil(HEIGHT));
        let rows_of = |strip: usize| {
            rows.start + strip * HEIGHT..rows.end.min(rows.start + (strip + 1) * HEIGHT)
        };
        let past_edge = |rows_between: usize| match edge {
            Edge::Dark => rows_between as u32,
            Edge::Safe | Edge::Wrap => FAR,
        };
        let wrapped = if edge == Edge::Wrap { total } else { 0 };

        let last = &mut down[count * columns..][..columns];
        last.fill(past_edge(total - rows.end));
        let mut after = (rows.end..total).chain(0..wrapped);
        look(level, floor, &mut after, pending, last);
        for strip in (0..count).rev() {
            let (view, next) = down[strip * columns..].split_at_mut(columns);
            step_back(level, next, rows_of(strip).len(), view);
            look(level, floor, &mut rows_of(strip), pending, view);
        }

        let (mut above, mut from_last) = up[..2 * columns].split_at_mut(columns);
        above.fill(past_edge(rows.start));
        let mut before = (0..rows.start).rev().chain((0..wrapped).rev());
        look(level, floor, &mut before, pending, above);
        for strip in 0..count {
            step_back(level, above, rows_of(strip).len(), from_last);
            look(level, floor, &mut rows_of(strip).rev(), pending, from_last);
            visit(&Strip {
                settings,
                floor,
                rows: rows_of(strip),
                above,
                below: &down[(strip + 1) * columns..][..columns],
                from_first: &down[strip * columns..][..columns],
                from_last,
            })?;
            mem::swap(&mut above, &mut from_last);
        }
        Ok(())
    }
}

/// The same view from so many firm rows farther back.
fn step_back(level: Level, view: &[u32], rows: usize, out: &mut [u32]) {
    vectorised!(level, {
        for (out, steps) in out.iter_mut().zip(view) {
            *out = steps.saturating_add(rows as u32);
        }
    });
}

/// For each column with a dark tile in `rows`, sets `out` to the number of rows before the first.
fn look(
    level: Level,
    floor: GridView<'_>,
    rows: &mut impl Iterator<Item = usize>,
    pending: &mut [u64],
    out: &mut [u32],
) {
    pending.fill(u64::MAX);
    let mut unsettled = floor.columns();
    vectorised!(level, {
        for (passed, row) in rows.enumerate() {
            let groups = pending.chunks_mut(BITS).zip(floor.row(row).chunks(BITS));
            for (group, (pending, dark)) in groups.enumerate() {
                let words = pending.iter().zip(dark).zip(0u64..);
                let hits = words.fold(0, |hits, ((pending, dark), index)| {
                    hits | u64::from(pending & dark != 0) << index
                });
                for index in Ones(hits) {
                    let out = &mut out[(group * BITS + index) * BITS..];
                    for bit in Ones(pending[index] & dark[index]) {
                        out[bit] = passed as u32;
                        unsettled -= 1;
                    }
                    pending[index] &= !dark[index];
                }
            }
            if unsettled == 0 {
                break;
            }
        }
    });
}

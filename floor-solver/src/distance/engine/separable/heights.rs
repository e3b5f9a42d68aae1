//! Each tile's distance to the nearest dark tile in its own column.
//!
//! Looking up needs only the row before. Looking down needs the rows to come, so a first pass
//! notes the view down from the foot of each strip of rows, and each strip is then filled in from
//! its foot while it fits in the cache.

use alloc::vec::Vec;
use core::ops::Range;

use crate::grid::GridView;
use crate::grid::words::{self, BITS, Ones};
use crate::support::memory;
use crate::support::simd::{Level, vectorised};
use crate::{Edge, SizeError};

/// The height in a column with no dark tile.
pub(crate) const FAR: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(crate) struct Heights {
    /// For each strip, the distance down to a dark tile from the row just below it.
    feet: Vec<u32>,
    /// The distance down to a dark tile from each row of the current strip.
    strip: Vec<u32>,
    /// The heights of the latest row.
    current: Vec<u32>,
    /// The columns that a search has not yet settled.
    pending: Vec<u64>,
}

impl Heights {
    pub(super) fn prepare(&mut self, rows: usize, columns: usize) -> Result<(), SizeError> {
        let height = strip_height(rows);
        memory::resize(
            &mut self.feet,
            rows.div_ceil(height) as u64 * columns as u64,
        )?;
        memory::resize(&mut self.strip, height as u64 * columns as u64)?;
        memory::resize(&mut self.current, columns as u64)?;
        memory::resize(&mut self.pending, words::stride(columns) as u64)
    }

    /// Gives `visit` the heights of each of `rows` in order.
    pub(crate) fn for_each(
        &mut self,
        level: Level,
        floor: GridView<'_>,
        edge: Edge,
        rows: Range<usize>,
        mut visit: impl FnMut(usize, &[u32]) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        self.prepare(rows.len(), floor.columns())?;
        let Self {
            feet,
            strip,
            current,
            pending,
        } = self;
        let columns = floor.columns();
        let height = strip_height(rows.len());
        let strips = rows.len().div_ceil(height);
        let rows_of = |strip: usize| {
            rows.start + strip * height..rows.end.min(rows.start + (strip + 1) * height)
        };

        let total = floor.rows();
        let past_edge = |rows_between: usize| {
            if edge == Edge::Dark {
                rows_between as u32
            } else {
                FAR
            }
        };
        let wrapped = if edge == Edge::Wrap { total } else { 0 };
        current.fill(past_edge(rows.start));
        look(
            floor,
            (0..rows.start).rev().chain((0..wrapped).rev()),
            pending,
            current,
        );
        let last_foot = &mut feet[(strips - 1) * columns..];
        last_foot.fill(past_edge(total - rows.end));
        look(
            floor,
            (rows.end..total).chain(0..wrapped),
            pending,
            last_foot,
        );
        for below in (1..strips).rev() {
            let (foot, next) = feet[(below - 1) * columns..].split_at_mut(columns);
            let span = rows_of(below).len() as u32;
            foot.iter_mut()
                .zip(&*next)
                .for_each(|(foot, next)| *foot = next.saturating_add(span));
            look(floor, rows_of(below), pending, foot);
        }

        for (index, foot) in feet.chunks_exact(columns).enumerate() {
            let mut below = foot;
            for (row, out) in rows_of(index).zip(strip.chunks_exact_mut(columns)).rev() {
                vectorised!(level, climb(floor.row(row), below, out));
                below = out;
            }
            for (row, down) in rows_of(index).zip(strip.chunks_exact(columns)) {
                vectorised!(level, {
                    for (height, &down) in current.iter_mut().zip(down) {
                        *height = down.min(one_more(*height));
                    }
                });
                visit(row, current)?;
            }
        }
        Ok(())
    }
}

/// This height balances the memory of the feet against that of the strip.
fn strip_height(rows: usize) -> usize {
    rows.isqrt()
}

#[inline(always)]
fn one_more(height: u32) -> u32 {
    height.min(FAR - 1) + 1
}

/// For each column with a dark tile in `rows`, sets `out` to the number of rows before the first.
fn look(
    floor: GridView<'_>,
    rows: impl Iterator<Item = usize>,
    pending: &mut [u64],
    out: &mut [u32],
) {
    pending.fill(u64::MAX);
    let mut unsettled = floor.columns();
    for (passed, row) in rows.enumerate() {
        for (index, (pending, dark)) in pending.iter_mut().zip(floor.row(row)).enumerate() {
            for bit in Ones(*pending & dark) {
                out[index * BITS + bit] = passed as u32;
                unsettled -= 1;
            }
            *pending &= !dark;
        }
        if unsettled == 0 {
            return;
        }
    }
}

/// The view down from a row, given the view from the row below.
#[inline(always)]
fn climb(dark: &[u64], below: &[u32], out: &mut [u32]) {
    const HALF: usize = BITS / 2;
    #[inline(always)]
    fn climb_half(dark: u32, below: &[u32], out: &mut [u32]) {
        for (bit, (out, &below)) in out.iter_mut().zip(below).enumerate() {
            *out = if dark & 1 << bit == 0 {
                one_more(below)
            } else {
                0
            };
        }
    }
    let half = |index: usize| (dark[index / 2] >> (index % 2 * HALF)) as u32;
    let ((below, below_rest), (out, out_rest)) =
        (below.as_chunks::<HALF>(), out.as_chunks_mut::<HALF>());
    for (index, (below, out)) in below.iter().zip(out).enumerate() {
        climb_half(half(index), below, out);
    }
    if !out_rest.is_empty() {
        climb_half(half(below.len()), below_rest, out_rest);
    }
}

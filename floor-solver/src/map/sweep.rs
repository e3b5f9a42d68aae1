//! The Chebyshev or Manhattan map, by sweeping rows.
//!
//! A shortest path from a dark tile can always run along that tile's row first, and then only down
//! or only up. So:
//!
//! ```text
//! for each strip of rows, top to bottom:
//!     for each row, downward: distances along the row, lowered from the row above
//!     for each row, upward:   lowered from the row below
//!     carry on upward into earlier strips until a row does not change
//! ```
//!
//! A strip is swept back while it is still in the cache, so most of the map goes to memory once.
//! Threads sweep their own shares, and the seams are then mended in the same way.

use core::convert::Infallible;
use core::ops::Range;

use fearless_simd::dispatch;

use super::along_row::along_row;
use super::lane::Lane;
use super::lower::Facing;
use super::width::AnyWidth;
use crate::grid::BitGrid;
use crate::solver::Settings;
use crate::{Edge, Metric, threads};

/// The fewest words worth sweeping on a thread of their own.
const GRAIN: usize = 1 << 13;

/// The bytes of map in a strip, unless distances are so long that it must be taller.
const STRIP_BYTES: usize = if cfg!(test) { 1 << 10 } else { 1 << 18 };

/// Writes every distance, or the type's limit where that is less.
pub(crate) fn sweep(settings: &Settings, floor: &BitGrid, out: AnyWidth<'_>) {
    let sweeper = Sweeper { settings, floor };
    match out {
        AnyWidth::U8(out) => sweeper.run(out),
        AnyWidth::U16(out) => sweeper.run(out),
        AnyWidth::U32(out) => sweeper.run(out),
    }
}

struct Sweeper<'a> {
    settings: &'a Settings,
    floor: &'a BitGrid,
}

impl Sweeper<'_> {
    fn run<T: Lane>(&self, map: &mut [T]) {
        let rows = self.floor.rows();
        let shares = self
            .settings
            .threads
            .split(rows, self.floor.stride(), GRAIN);
        let jobs = shares
            .ranges()
            .zip(map.chunks_mut(shares.height * self.floor.columns()));
        let Ok(()) = threads::run::<_, Infallible>(jobs, |(rows, out)| {
            self.sweep_share(rows, out);
            Ok(())
        });

        let seams = || (shares.height..rows).step_by(shares.height);
        for seam in seams() {
            self.spread(map, seam - 1, seam..rows.min(seam + shares.height));
        }
        for seam in seams().rev() {
            self.spread(map, seam, (seam - shares.height..seam).rev());
        }
        if self.settings.edges.top_bottom == Edge::Wrap {
            self.spread(map, rows - 1, 0..rows - 1);
            self.spread(map, 0, (1..rows).rev());
        }
    }

    /// Makes `out` the map of `rows` as if no other rows held dark tiles.
    fn sweep_share<T: Lane>(&self, rows: Range<usize>, out: &mut [T]) {
        let Settings { level, edges, .. } = *self.settings;
        let columns = self.floor.columns();
        let least_height = (STRIP_BYTES / size_of::<T>() / columns).max(1);
        let mut strip = 0..least_height.min(rows.len());
        while !strip.is_empty() {
            for index in strip.clone() {
                let (row, tiles) = (rows.start + index, &mut out[index * columns..][..columns]);
                dispatch!(level, simd => along_row(simd, self.floor.row(row), edges.left_right, tiles));
                if edges.top_bottom == Edge::Dark && (row == 0 || row == self.floor.rows() - 1) {
                    tiles
                        .iter_mut()
                        .for_each(|tile| *tile = Ord::min(*tile, T::from(1)));
                }
                if index > 0 {
                    self.lower(out, index - 1, index);
                }
            }
            for index in (strip.start + 1..strip.end).rev() {
                self.lower(out, index, index - 1);
            }
            let redone = self.spread(out, strip.start, (0..strip.start).rev());
            // Strips several times as tall as what gets redone keep the total work linear.
            let height = least_height
                .max(redone.saturating_mul(4))
                .max(strip.len() / 2);
            strip = strip.end..rows.len().min(strip.end.saturating_add(height));
        }
    }

    /// Lowers each of `rows` from the one before, until one does not change. Returns how many did.
    fn spread<T: Lane>(
        &self,
        map: &mut [T],
        mut from: usize,
        rows: impl Iterator<Item = usize>,
    ) -> usize {
        rows.take_while(|&row| self.lower(map, core::mem::replace(&mut from, row), row))
            .count()
    }

    fn lower<T: Lane>(&self, map: &mut [T], from: usize, to: usize) -> bool {
        let columns = self.floor.columns();
        let (earlier, later) = map.split_at_mut(from.max(to) * columns);
        let (earlier, later) = (
            &mut earlier[from.min(to) * columns..][..columns],
            &mut later[..columns],
        );
        let (from, to) = if from < to {
            (earlier, later)
        } else {
            (later, earlier)
        };
        let Settings {
            level,
            metric,
            edges,
            ..
        } = *self.settings;
        let facing = Facing {
            row: from,
            diagonal: metric == Metric::Chebyshev,
            wraps: edges.left_right == Edge::Wrap,
        };
        dispatch!(level, simd => facing.lower(simd, to))
    }
}

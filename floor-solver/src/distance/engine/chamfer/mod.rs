//! The two-pass chamfer distance transform (Rosenfeld and Pfaltz), for the Chebyshev and Manhattan
//! maps, with nothing carried along a row so that it runs on vectors.
//!
//! A shortest path from a dark tile can always be laid so that it never goes down after going up. So:
//!
//! ```text
//! for each strip of rows, top to bottom:
//!     for each row, downward: start it from its bits and the row above
//!     for each row, upward:   lower it from the row below
//!     carry on upward into earlier strips until a row does not change
//! ```
//!
//! The sweeps carry nothing sideways. Either each row starts with its distances [along the
//! row](mod@along_row), or rows [descend](mod@descend) more cheaply and the last is scanned sideways.
//!
//! A strip is swept back while it is still in the cache, so most of the map goes to memory once.
//! Threads sweep their own shares, and the seams are then mended in the same way.

mod adjacent_row;
mod along_row;
mod descend;
mod relax;

use core::convert::Infallible;
use core::ops::Range;

use fearless_simd::{Simd, dispatch};

use self::adjacent_row::AdjacentRow;
use self::along_row::along_row;
use self::descend::{descend, scan_sideways};
use self::relax::relax;
use super::lane::Lane;
use crate::distance::settings::Settings;
use crate::distance::width::AnyWidth;
use crate::grid::GridView;
use crate::grid::words::BITS;
use crate::support::threads;
use crate::{Edge, Metric};

/// The fewest words worth sweeping on a thread of their own.
const GRAIN: usize = 1 << 13;

/// The bytes of map in a strip, unless distances are so long that it must be taller.
const STRIP_BYTES: usize = if cfg!(test) { 1 << 10 } else { 1 << 18 };

/// The fewest rows worth [descending](mod@descend), since the last of them needs a scan sideways.
const TALL_SHARE: usize = if cfg!(test) { 3 } else { 16 };

/// A strip this tall repays a scan of its last row too. Without it, a long way sideways would drag
/// the sweep up over half as many rows.
const TALL_STRIP: usize = 4 * TALL_SHARE;

/// Writes every distance, or the type's limit where that is less.
pub(crate) fn sweep(settings: &Settings, floor: GridView<'_>, out: AnyWidth<'_>) {
    let sweeper = Sweeper { settings, floor };
    match out {
        AnyWidth::U8(out) => sweeper.run(out),
        AnyWidth::U16(out) => sweeper.run(out),
        AnyWidth::U32(out) => sweeper.run(out),
    }
}

/// Makes `out` the map of `rows` as if no other rows held dark tiles.
pub(super) fn sweep_strip(
    settings: &Settings,
    floor: GridView<'_>,
    rows: Range<usize>,
    out: &mut [u32],
) {
    Sweeper { settings, floor }.sweep_share(rows, out);
}

/// Mends a strip's map after its first or its last `row` has been lowered.
pub(super) fn spread_inward(settings: &Settings, floor: GridView<'_>, row: usize, out: &mut [u32]) {
    let way = if row == 0 { Way::Down } else { Way::Up };
    let others = out.len() / floor.columns() - 1;
    Sweeper { settings, floor }.spread(out, row, way, others, 0);
}

#[derive(Clone, Copy)]
enum Way {
    Down,
    Up,
}

struct Sweeper<'a> {
    settings: &'a Settings,
    floor: GridView<'a>,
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

        let height = shares.height;
        for seam in (height..rows).step_by(height) {
            self.spread(map, seam - 1, Way::Down, height.min(rows - seam), 0);
        }
        for seam in (height..rows).step_by(height).rev() {
            self.spread(map, seam, Way::Up, height, 0);
        }
        if self.settings.edges.top_bottom == Edge::Wrap {
            self.spread(map, rows - 1, Way::Down, rows - 1, 0);
            self.spread(map, 0, Way::Up, rows - 1, 0);
        }
    }

    /// Makes `out` the map of `rows` as if no other rows held dark tiles.
    fn sweep_share<T: Lane>(&self, rows: Range<usize>, out: &mut [T]) {
        let least_height = (STRIP_BYTES / size_of::<T>() / self.floor.columns()).max(1);
        let mut strip = 0..least_height.min(rows.len());
        while !strip.is_empty() {
            dispatch!(self.settings.level, simd => self.sweep_down(simd, rows.start, strip.clone(), out));
            let (last, inside) = (strip.end - 1, strip.len() - 1);
            let redone = self.spread(out, last, Way::Up, last, inside) - inside;
            // Strips several times as tall as what gets redone keep the total work linear.
            let height = least_height
                .max(redone.saturating_mul(4))
                .max(strip.len() / 2);
            strip = strip.end..rows.len().min(strip.end.saturating_add(height));
        }
    }

    /// Writes the rows `strip` of `out`, whose row 0 is the floor's row `top`.
    #[inline(always)]
    fn sweep_down<S: Simd, T: Lane>(
        &self,
        simd: S,
        top: usize,
        strip: Range<usize>,
        out: &mut [T],
    ) {
        let (edges, columns) = (self.settings.edges, self.floor.columns());
        let height = out.len() / columns;
        let descends = self.diagonal() && columns >= BITS && height >= TALL_SHARE;
        let (must_scan, worth_scanning) = (strip.end == height, strip.len() >= TALL_STRIP);
        for index in strip.clone() {
            let (row, (earlier, later)) = (top + index, out.split_at_mut(index * columns));
            let (dark, tiles) = (self.floor.row(row), &mut later[..columns]);
            let above = (index > 0).then(|| self.adjacent(&earlier[(index - 1) * columns..]));
            if descends && let Some(above) = above {
                descend(simd, above, dark, edges.left_right, tiles);
                if (must_scan || worth_scanning) && index + 1 == strip.end {
                    scan_sideways(simd, tiles, edges.left_right);
                }
            } else {
                along_row(simd, dark, edges.left_right, tiles);
                if let Some(above) = above {
                    relax(simd, above, self.diagonal(), tiles);
                }
            }
            if edges.top_bottom == Edge::Dark && (row == 0 || row == self.floor.rows() - 1) {
                tiles
                    .iter_mut()
                    .for_each(|tile| *tile = Ord::min(*tile, T::from(1)));
            }
        }
    }

    /// Lowers up to `most` rows in turn, each from the last, going on from row `from` and round the
    /// map's ends. After the first `least`, it stops at one that does not change. Returns how many
    /// came before that.
    fn spread<T: Lane>(
        &self,
        map: &mut [T],
        mut from: usize,
        way: Way,
        most: usize,
        least: usize,
    ) -> usize {
        let columns = self.floor.columns();
        let last = map.len() / columns - 1;
        dispatch!(self.settings.level, simd => {
            for done in 0..most {
                let to = match way {
                    Way::Down => if from == last { 0 } else { from + 1 },
                    Way::Up => from.checked_sub(1).unwrap_or(last),
                };
                let (adjacent, tiles) = two_rows(map, columns, from, to);
                if !relax(simd, self.adjacent(adjacent), self.diagonal(), tiles) && done >= least {
                    return done;
                }
                from = to;
            }
            most
        })
    }

    #[inline(always)]
    fn adjacent<'a, T: Lane>(&self, row: &'a [T]) -> AdjacentRow<'a, T> {
        AdjacentRow::new(row, self.settings.edges.left_right == Edge::Wrap)
    }

    #[inline(always)]
    fn diagonal(&self) -> bool {
        self.settings.metric == Metric::Chebyshev
    }
}

/// Two different rows of `map`.
#[inline(always)]
pub(super) fn two_rows<T>(
    map: &mut [T],
    columns: usize,
    from: usize,
    to: usize,
) -> (&[T], &mut [T]) {
    let (earlier, later) = map.split_at_mut(from.max(to) * columns);
    let (earlier, later) = (
        &mut earlier[from.min(to) * columns..][..columns],
        &mut later[..columns],
    );
    if from < to {
        (earlier, later)
    } else {
        (later, earlier)
    }
}

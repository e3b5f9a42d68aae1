//! The vector kernel that writes a strip's distances from its blocks' sites.

use core::ops::Range;

use fearless_simd::{Simd, prelude::*};

use super::{Site, Strip, WIDTH};
use crate::distance::engine::lane::Lane;
use crate::support::prefetch::prefetch;

/// How many tiles before they are written their memory is asked for.
const AHEAD: usize = 8 * WIDTH;

impl Strip {
    #[inline(always)]
    pub(super) fn write<S: Simd, T: Lane>(
        &self,
        simd: S,
        diagonal: bool,
        rows: Range<usize>,
        out: &mut [T],
    ) {
        let columns = out.len() / rows.len();
        for (row, out) in rows.zip(out.chunks_exact_mut(columns)) {
            let mut first = 0;
            for (block, &end) in self.ends.iter().enumerate() {
                // The last block may overlap the one before it, whose sites it then needs too.
                let start = (block * WIDTH).min(columns - WIDTH);
                let from = if start < block * WIDTH {
                    block.checked_sub(2).map_or(0, |earlier| self.ends[earlier])
                } else {
                    first
                };
                prefetch(
                    out.get(start + AHEAD..start + AHEAD + WIDTH)
                        .unwrap_or_default(),
                );
                write_block(
                    simd,
                    diagonal,
                    &self.sites[from..end],
                    row as u32,
                    start as u32,
                    &mut out[start..][..WIDTH],
                );
                first = end;
            }
        }
    }
}

/// Writes one row of the block that starts at `column`.
#[inline(always)]
fn write_block<S: Simd, T: Lane>(
    simd: S,
    diagonal: bool,
    sites: &[Site],
    row: u32,
    column: u32,
    out: &mut [T],
) {
    const MOST_VECTORS: usize = WIDTH / 16;
    let lanes = 2 * T::LANES;
    let last_column = column + WIDTH as u32 - 1;
    let mut least = [T::Wide::splat(simd, T::MAX); MOST_VECTORS];
    for site in sites {
        let down = splat::<S, T>(simd, site.row.abs_diff(row));
        // A site to one side is at the block's end, and so many columns more.
        let beyond = splat::<S, T>(
            simd,
            site.first
                .saturating_sub(last_column)
                .max(column.saturating_sub(site.last)),
        );
        let first = splat::<S, T>(simd, site.first.clamp(column, last_column) - column);
        let last = splat::<S, T>(simd, site.last.clamp(column, last_column) - column);
        for (vector, least) in least[..WIDTH / lanes].iter_mut().enumerate() {
            let at = T::Wide::from_fn(simd, |lane| T::from((vector * lanes + lane) as u8));
            let across =
                (first.saturating_sub(at) | at.saturating_sub(last)).saturating_add(beyond);
            *least = (*least).min(if diagonal {
                across.max(down)
            } else {
                across.saturating_add(down)
            });
        }
    }
    for (least, out) in least.into_iter().zip(out.chunks_exact_mut(lanes)) {
        least.store_slice(out);
    }
}

#[inline(always)]
fn splat<S: Simd, T: Lane>(simd: S, value: u32) -> T::Wide<S> {
    T::Wide::splat(simd, T::saturating(value.into()))
}

//! The map of a narrow floor, by transposition: a row of a few tiles fills no vector, but the same
//! floor on its side has long ones.
//!
//! It goes a slab of rows at a time, to stay in the cache. Each slab is mapped with a halo of rows
//! on either side, and again with a larger one if some distance reaches past it.

use alloc::vec::Vec;
use core::ops::Range;

use bytemuck::Pod;

use crate::distance::settings::Settings;
use crate::distance::width::Distance;
use crate::grid::GridView;
use crate::grid::words::{self, BITS};
use crate::support::memory;
use crate::support::simd::vectorised;
use crate::support::threads::Threads;
use crate::{Edge, Edges, Metric, SizeError};

/// The fewest rows worth a thread of their own.
pub(crate) const GRAIN: usize = 1 << 15;

const FIRST_HALO: usize = if cfg!(test) { 4 } else { 256 };

/// A slab's rows over its halo's, and how much a halo grows that proves too small.
const RATIO: usize = 16;

pub(crate) fn suits(metric: Metric, floor: GridView<'_>) -> bool {
    let widest = if metric == Metric::SquaredEuclidean {
        BITS / 2
    } else {
        BITS / 2 - 1
    };
    floor.columns() <= widest && floor.rows() >= BITS.max(4 * floor.columns())
}

/// One thread's slab, on its side.
#[derive(Clone, Debug, Default)]
pub(crate) struct Transposed {
    dark: Vec<u64>,
    /// Distances of any width.
    distances: Vec<u32>,
}

impl Transposed {
    /// Writes the distances of `rows` to `out`, with `fill` to map each slab on one thread.
    pub(crate) fn map<T: Distance + Pod>(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
        mut rows: Range<usize>,
        mut out: &mut [T],
        mut fill: impl FnMut(&Settings, GridView<'_>, &mut [T]) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        let Edges {
            top_bottom,
            left_right,
        } = settings.edges;
        let edges = Edges {
            top_bottom: left_right,
            left_right: top_bottom,
        };
        let turned = Settings {
            edges,
            threads: Threads::AtMost(1),
            ..*settings
        };
        let columns = floor.columns();
        let mut halo = if top_bottom == Edge::Wrap {
            floor.rows()
        } else {
            FIRST_HALO
        };
        while !rows.is_empty() {
            let slab = rows.start..rows.start + rows.len().min(halo.saturating_mul(RATIO));
            let seen =
                slab.start.saturating_sub(halo)..floor.rows().min(slab.end.saturating_add(halo));
            let tiles = seen.len() as u64 * columns as u64;
            memory::resize(
                &mut self.dark,
                words::stride(seen.len()) as u64 * columns as u64,
            )?;
            memory::resize(
                &mut self.distances,
                tiles.div_ceil((size_of::<u32>() / size_of::<T>()) as u64),
            )?;
            let distances = &mut bytemuck::cast_slice_mut(&mut self.distances)[..tiles as usize];

            vectorised!(
                settings.level,
                turn_bits(&floor.words()[seen.clone()], &mut self.dark)
            );
            fill(
                &turned,
                GridView::new(columns, seen.len(), &self.dark),
                distances,
            )?;
            let inside = slab.start - seen.start..slab.end - seen.start;
            let written = &mut out[..slab.len() * columns];
            let greatest = vectorised!(
                settings.level,
                turn_back(distances, seen.len(), inside, written)
            );
            if seen.len() == floor.rows()
                || greatest.into() <= settings.metric.across(halo as u64, 0)
            {
                (rows.start, out) = (slab.end, &mut out[slab.len() * columns..]);
            } else {
                halo = halo.saturating_mul(RATIO);
            }
        }
        Ok(())
    }
}

/// Makes each row of `out` one column of `rows`.
#[inline(always)]
fn turn_bits(rows: &[u64], out: &mut [u64]) {
    for (column, out) in out.chunks_exact_mut(words::stride(rows.len())).enumerate() {
        let gather = |rows: &[u64]| {
            rows.iter()
                .zip(0u64..)
                .fold(0, |word, (row, bit)| word | (row >> column & 1) << bit)
        };
        let (whole, rest) = rows.as_chunks::<BITS>();
        for (out, rows) in out.iter_mut().zip(whole) {
            *out = gather(rows);
        }
        if !rest.is_empty() {
            out[whole.len()] = gather(rest);
        }
    }
}

/// Writes the part `inside` of each row of `turned` as a column of `out`, and returns the greatest.
#[inline(always)]
fn turn_back<T: Distance>(turned: &[T], length: usize, inside: Range<usize>, out: &mut [T]) -> T {
    /// Rows of `out` that stay in the nearest cache while each column is written.
    const BATCH: usize = 256;
    let columns = turned.len() / length;
    if columns == 1 {
        out.copy_from_slice(&turned[inside]);
    } else {
        for (start, out) in inside.step_by(BATCH).zip(out.chunks_mut(BATCH * columns)) {
            for (column, turned) in turned.chunks_exact(length).enumerate() {
                for (row, &distance) in out.chunks_exact_mut(columns).zip(&turned[start..]) {
                    row[column] = distance;
                }
            }
        }
    }
    out.iter().copied().fold(T::from(0), Ord::max)
}

//! A row's distances where all are short: try the columns on either side, many tiles at once,
//! until the columns between cost more than the worst distance so far.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch, prelude::*, u16x32};

use crate::support::memory;
use crate::support::simd::Level;
use crate::{Edge, Metric, SizeError};

/// The farthest column tried. Past it, the linear scans are quicker.
pub(super) const REACH: usize = 128;

/// Columns tried between checks on whether to stop.
const BURST: usize = 4;

const LANES: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Near {
    /// What each column's height costs, with [`REACH`] columns before the row and more after it.
    costs: Vec<u16>,
    distances: Vec<u16>,
}

impl Near {
    pub(super) fn prepare(&mut self, columns: usize) -> Result<(), SizeError> {
        let padded = columns.next_multiple_of(LANES) as u64;
        memory::resize(&mut self.costs, padded + 2 * REACH as u64)?;
        memory::resize(&mut self.distances, padded)
    }

    /// The row's distances, given that each tile has a nearest dark tile within [`REACH`] rows and columns.
    pub(super) fn measure(
        &mut self,
        level: Level,
        metric: Metric,
        sides: Edge,
        heights: &[u32],
    ) -> &[u16] {
        let Self { costs, distances } = self;
        // Each arm is compiled for its own metric, with no test of it in the loop.
        match metric {
            Metric::Chebyshev => {
                dispatch!(level, simd => measure(simd, Metric::Chebyshev, sides, heights, costs, distances));
            }
            Metric::Manhattan => {
                dispatch!(level, simd => measure(simd, Metric::Manhattan, sides, heights, costs, distances));
            }
            Metric::SquaredEuclidean => {
                dispatch!(level, simd => measure(simd, Metric::SquaredEuclidean, sides, heights, costs, distances));
            }
        }
        &distances[..heights.len()]
    }
}

#[inline(always)]
fn measure<S: Simd>(
    simd: S,
    metric: Metric,
    sides: Edge,
    heights: &[u32],
    costs: &mut [u16],
    out: &mut [u16],
) {
    let cost = |length: u16| {
        if metric == Metric::SquaredEuclidean {
            length * length
        } else {
            length
        }
    };
    let columns = heights.len();
    for (out, &height) in costs[REACH..].iter_mut().zip(heights) {
        // Capping changes no distance, since this is still too far to win.
        *out = cost(height.min(255) as u16);
    }
    if sides == Edge::Wrap {
        (0..REACH)
            .rev()
            .for_each(|at| costs[at] = costs[at + columns]);
        (REACH + columns..costs.len()).for_each(|at| costs[at] = costs[at - columns]);
    } else {
        let beyond = if sides == Edge::Dark { 0 } else { u16::MAX };
        costs[..REACH].fill(beyond);
        costs[REACH + columns..].fill(beyond);
    }

    for (block, out) in out.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let around = &costs[block * LANES..][..LANES + 2 * REACH];
        let mut best = u16x32::from_slice(simd, &around[REACH..][..LANES]);
        for tried in (0..REACH).step_by(BURST) {
            for step in 1..=BURST {
                let apart = tried + step;
                let left = u16x32::from_slice(simd, &around[REACH - apart..][..LANES]);
                let right = u16x32::from_slice(simd, &around[REACH + apart..][..LANES]);
                let (height, across) = (left.min(right), cost(apart as u16));
                best = best.min(if metric == Metric::Chebyshev {
                    height.max(across)
                } else {
                    height.saturating_add(across)
                });
            }
            if best.simd_le(cost((tried + BURST + 1) as u16)).all_true() {
                break;
            }
        }
        best.store_slice(out);
    }
}

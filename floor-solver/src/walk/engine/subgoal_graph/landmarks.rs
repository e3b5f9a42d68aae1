//! Landmarks (Goldberg and Harrelson, SODA 2005). If two corners' distances from a third differ by
//! d, no way between the two is shorter than d.
//!
//! The bound needs only that the numbers at the two ends of each edge differ by no more than its
//! length. True distances give the best bounds, but after an edit it is enough to lower a few.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::edges::Edge;
use crate::SizeError;
use crate::support::memory;
use crate::walk::engine::bucket_queue::BucketQueue;
use crate::walk::engine::geometry::Spot;

const LANES: usize = 16;
const LANDMARKS: usize = LANES - 1;

/// A corner's distance from each landmark, and then its tile, in one line of the cache. A distance
/// saturates, which only weakens the estimate.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Corner([u32; LANES]);

impl Corner {
    /// A corner that is as far as can be from every landmark.
    pub(super) fn at(tile: Spot) -> Self {
        let mut lanes = [u32::MAX; LANES];
        lanes[LANDMARKS] = (tile.row as u32) << u16::BITS | tile.column as u32;
        Self(lanes)
    }

    #[inline(always)]
    pub(super) fn tile(&self) -> Spot {
        let packed = self.0[LANDMARKS];
        Spot::new((packed >> u16::BITS) as i32, i32::from(packed as u16))
    }

    /// Takes in the ways that come by an edge from `other`, and returns whether any is shorter.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lower<S: Simd>(&mut self, simd: S, other: &Self, length: u32) -> bool {
        let length = u32x16::splat(simd, length) | u32x16::simd_from(simd, TILE_LANE);
        let own = u32x16::simd_from(simd, self.0);
        let lowered = own.min(u32x16::simd_from(simd, other.0).min(!length) + length);
        let is_lowered = lowered.simd_lt(own).any_true();
        if is_lowered {
            self.0 = lowered.into();
        }
        is_lowered
    }
}

const TILE_LANE: [u32; LANES] = {
    let mut lanes = [0; LANES];
    lanes[LANDMARKS] = u32::MAX;
    lanes
};

/// For each landmark, the least and the greatest distance that a goal has, as seen through the
/// corners that it is linked to.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Brackets {
    least: [u32; LANES],
    greatest: [u32; LANES],
}

impl Brackets {
    pub(super) const EMPTY: Self = Self {
        least: [u32::MAX; LANES],
        greatest: [0; LANES],
    };

    /// Takes in a goal's link to `corner`, unless no edge can come before it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add<S: Simd>(&mut self, simd: S, link: Edge, corner: &Corner) {
        let length = u32x16::splat(
            simd,
            select_unpredictable(link.is_dead_end(), u32::MAX, link.length),
        );
        let corner = u32x16::simd_from(simd, corner.0);
        self.least = (u32x16::simd_from(simd, self.least).min(corner.min(!length) + length)).into();
        self.greatest =
            (u32x16::simd_from(simd, self.greatest).max(corner.max(length) - length)).into();
    }

    /// No way from the corner to a goal is shorter.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn estimate<S: Simd>(&self, simd: S, corner: &Corner) -> u32 {
        let corner = u32x16::simd_from(simd, corner.0);
        let outward = corner.max(u32x16::simd_from(simd, self.least)) - corner;
        let inward = corner - corner.min(u32x16::simd_from(simd, self.greatest));
        (outward.max(inward) & !u32x16::simd_from(simd, TILE_LANE)).reduce_max()
    }
}

/// The ways between corners that a survey measures along, in both directions.
pub(super) struct Ways {
    /// Where each corner's ways start, and then where the last one's end.
    starts: Vec<usize>,
    /// The far end and the length.
    all: Vec<[u32; 2]>,
}

impl Ways {
    /// Each of `pairs` is two corners and the length between them.
    pub(super) fn new(corners: usize, pairs: &[[u32; 3]]) -> Result<Self, SizeError> {
        let mut starts: Vec<usize> = memory::zeroed(corners as u64 + 1)?;
        let mut all = memory::zeroed(2 * pairs.len() as u64)?;
        for &end in pairs.iter().flat_map(|pair| &pair[..2]) {
            starts[end as usize] += 1;
        }
        for corner in 0..corners {
            starts[corner + 1] += starts[corner];
        }
        for &[one, other, length] in pairs {
            for (from, to) in [(one, other), (other, one)] {
                starts[from as usize] -= 1;
                all[starts[from as usize]] = [to, length];
            }
        }
        Ok(Self { starts, all })
    }
}

/// Chooses each region's landmarks, each as far as can be from those before it, and fills in
/// every corner's distances from them. A straight step is `step` long.
pub(super) fn survey(ways: &Ways, step: u64, corners: &mut [Corner]) -> Result<(), SizeError> {
    let mut dijkstra = Dijkstra {
        ways,
        step,
        lengths: memory::zeroed(corners.len() as u64)?,
        region: Vec::new(),
        queue: BucketQueue::default(),
    };
    dijkstra.lengths.fill(u64::MAX);
    let mut to_nearest = dijkstra.lengths.clone();
    for first in 0..corners.len() {
        if dijkstra.lengths[first] != u64::MAX {
            continue;
        }
        dijkstra.run(first as u32)?;
        let mut landmark = dijkstra.region[dijkstra.region.len() - 1];
        for lane in 0..LANDMARKS {
            for &corner in &dijkstra.region {
                dijkstra.lengths[corner as usize] = u64::MAX;
            }
            dijkstra.run(landmark)?;
            let mut farthest = 0;
            for &corner in &dijkstra.region {
                let length = dijkstra.lengths[corner as usize];
                corners[corner as usize].0[lane] = u32::try_from(length).unwrap_or(u32::MAX);
                let nearest = &mut to_nearest[corner as usize];
                *nearest = length.min(*nearest);
                if *nearest > farthest {
                    (farthest, landmark) = (*nearest, corner);
                }
            }
        }
    }
    Ok(())
}

struct Dijkstra<'a> {
    ways: &'a Ways,
    step: u64,
    lengths: Vec<u64>,
    /// The corners that the last run came to, nearest first.
    region: Vec<u32>,
    queue: BucketQueue,
}

impl Dijkstra<'_> {
    fn run(&mut self, source: u32) -> Result<(), SizeError> {
        self.region.clear();
        self.queue.start(0, self.step)?;
        self.lengths[source as usize] = 0;
        self.queue.push(0, source)?;
        while let Some((so_far, corner)) = self.queue.pop()? {
            if so_far > self.lengths[corner as usize] {
                continue;
            }
            memory::push(&mut self.region, corner)?;
            let Ways { starts, all } = self.ways;
            for &[next, length] in &all[starts[corner as usize]..starts[corner as usize + 1]] {
                let (known, length) =
                    (&mut self.lengths[next as usize], so_far + u64::from(length));
                if length < *known {
                    *known = length;
                    self.queue.push(length, next)?;
                }
            }
        }
        Ok(())
    }
}

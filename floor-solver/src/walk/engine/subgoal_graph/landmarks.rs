//! Landmarks (Goldberg and Harrelson, SODA 2005). If two tiles' distances from a third differ by
//! d, no way between the two is shorter than d.
//!
//! Each region has its own landmarks, each as far as can be from those before it.

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::edges::{Edge, Edges};
use crate::SizeError;
use crate::support::memory;
use crate::walk::engine::bucket_queue::BucketQueue;
use crate::walk::engine::geometry::{Ruler, Spot};

const LANES: usize = 16;
const LANDMARKS: usize = LANES - 1;
/// A search of so few corners needs no guide.
const TOO_FEW: usize = 32;

/// A corner's distance from each landmark, and then its tile, in one line of the cache. A distance
/// saturates, which only weakens the estimate.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Bearings([u32; LANES]);

impl Bearings {
    pub(super) fn at(tile: Spot) -> Self {
        let mut lanes = [0; LANES];
        lanes[LANDMARKS] = (tile.row as u32) << u16::BITS | tile.column as u32;
        Self(lanes)
    }

    #[inline(always)]
    pub(super) fn tile(&self) -> Spot {
        let packed = self.0[LANDMARKS];
        Spot::new((packed >> u16::BITS) as i32, i32::from(packed as u16))
    }
}

/// The least and the greatest distance of any goal from each landmark.
#[derive(Clone, Copy, Default)]
pub(super) struct Brackets {
    least: [u32; LANES],
    greatest: [u32; LANES],
}

impl Brackets {
    pub(super) fn empty() -> Self {
        let (mut least, mut greatest) = ([u32::MAX; LANES], [0; LANES]);
        (least[LANDMARKS], greatest[LANDMARKS]) = (0, u32::MAX);
        Self { least, greatest }
    }

    /// Takes in the goal whose edges are `links`.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, links: &[Edge], bearings: &[Bearings]) {
        let mut goal = u32x16::splat(simd, u32::MAX);
        for link in links {
            let corner = u32x16::simd_from(simd, bearings[link.target()].0);
            let length = u32x16::splat(simd, link.length);
            goal = goal.min(corner.min(!length) + length);
        }
        self.least = goal.min(u32x16::simd_from(simd, self.least)).into();
        self.greatest = goal.max(u32x16::simd_from(simd, self.greatest)).into();
    }

    /// No way from the corner to a goal is shorter.
    #[inline(always)]
    pub(super) fn estimate<S: Simd>(&self, simd: S, corner: &Bearings) -> u64 {
        let distances = u32x16::simd_from(simd, corner.0);
        let gaps = distances.max(u32x16::simd_from(simd, self.least))
            - distances.min(u32x16::simd_from(simd, self.greatest));
        gaps.reduce_max().into()
    }
}

/// Chooses the landmarks, and fills in every corner's distances from them.
pub(super) fn survey(
    edges: &Edges,
    ruler: Ruler,
    bearings: &mut [Bearings],
) -> Result<(), SizeError> {
    let mut dijkstra = Dijkstra {
        edges,
        ruler,
        lengths: Vec::new(),
        region: Vec::new(),
        queue: BucketQueue::default(),
    };
    memory::reserve(&mut dijkstra.lengths, bearings.len())?;
    dijkstra.lengths.resize(bearings.len(), u64::MAX);
    let mut to_nearest: Vec<u64> = memory::zeroed(bearings.len() as u64)?;
    for first in 0..bearings.len() {
        if dijkstra.lengths[first] != u64::MAX {
            continue;
        }
        dijkstra.run(first as u32)?;
        if dijkstra.region.len() <= TOO_FEW {
            continue;
        }
        let mut landmark = dijkstra.region[dijkstra.region.len() - 1];
        for lane in 0..LANDMARKS {
            for &corner in &dijkstra.region {
                dijkstra.lengths[corner as usize] = u64::MAX;
            }
            dijkstra.run(landmark)?;
            let mut farthest = 0;
            for &corner in &dijkstra.region {
                let (length, nearest) = (
                    dijkstra.lengths[corner as usize],
                    &mut to_nearest[corner as usize],
                );
                bearings[corner as usize].0[lane] = u32::try_from(length).unwrap_or(u32::MAX);
                *nearest = if lane == 0 {
                    length
                } else {
                    length.min(*nearest)
                };
                if *nearest > farthest {
                    (farthest, landmark) = (*nearest, corner);
                }
            }
        }
    }
    Ok(())
}

struct Dijkstra<'a> {
    edges: &'a Edges,
    ruler: Ruler,
    lengths: Vec<u64>,
    /// The corners that the last run came to, nearest first.
    region: Vec<u32>,
    queue: BucketQueue,
}

impl Dijkstra<'_> {
    fn run(&mut self, source: u32) -> Result<(), SizeError> {
        self.region.clear();
        self.queue.start(0, self.ruler.straight)?;
        self.lengths[source as usize] = 0;
        self.queue.push(0, source)?;
        while let Some((length, corner)) = self.queue.pop()? {
            if length > self.lengths[corner as usize] {
                continue;
            }
            memory::push(&mut self.region, corner)?;
            for edge in &self.edges.all[self.edges.of(corner as usize)] {
                let (known, length) = (
                    &mut self.lengths[edge.target()],
                    length + u64::from(edge.length),
                );
                if length < *known {
                    *known = length;
                    self.queue.push(length, edge.target() as u32)?;
                }
            }
        }
        Ok(())
    }
}

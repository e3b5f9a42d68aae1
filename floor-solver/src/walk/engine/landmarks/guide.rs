//! Orders a search: a place's cost so far, and what the lanes say of the way that is left.

use fearless_simd::{Simd, dispatch, prelude::*, u16x16};

use super::cells::Cell;
use super::ring::Labelled;
use super::{FAR, LANES, Landmarks, Lanes};
use crate::support::simd;

/// A label is this less the cost, so that 0 is a place that has not been reached.
pub(super) const NEAREST: u32 = u32::MAX >> 1;

/// The cost that a label stands for.
#[inline(always)]
pub(super) fn cost_of(label: u32) -> u32 {
    !label & NEAREST
}

/// Turns a place and its label into a bucket. Keys count halves of a fine unit.
#[derive(Clone, Copy, Default)]
pub(super) struct Guide {
    ceilings: Lanes,
    start: Lanes,
    /// The least and the greatest of each lane among the goals.
    goals: [Lanes; 2],
    /// What a key gains from a unit of cost, of a lane, and of deferred cost.
    per_cost: i64,
    per_lane: i64,
    per_deferred: i64,
    /// The base-2 logarithm of a bucket's width.
    pub(super) shift: u32,
    pub(super) is_greedy: bool,
}

impl Guide {
    pub(super) fn new(index: &Landmarks, from: u32, goals: &[u32], is_greedy: bool) -> Self {
        let (mut least, mut greatest) = ([FAR; 16], [0; 16]);
        for &goal in goals {
            for (lane, distance) in index.lanes(goal).into_iter().enumerate() {
                least[lane] = least[lane].min(distance);
                greatest[lane] = greatest[lane].max(distance);
            }
        }
        let unit = i64::from(index.scale.unit);
        Self {
            ceilings: index.ceilings,
            start: index.lanes(from),
            goals: [least, greatest],
            per_cost: 2 * i64::from(index.scale.fine),
            per_lane: if is_greedy { unit * 7 / 6 } else { unit },
            per_deferred: 2 * unit * i64::from(index.scale.share),
            shift: (256 * u32::from(index.usual_cost)).ilog2() + u32::from(is_greedy),
            is_greedy,
        }
    }

    /// A key that is above this stands for a route that costs more than `cost`.
    #[inline(always)]
    pub(super) fn key_of(&self, cost: i64) -> i64 {
        self.per_cost * cost
    }

    pub(super) fn bucket_of_one(&self, index: &Landmarks, side: usize, tile: Labelled) -> i64 {
        let places = (&index.distances[..], &index.cells.all[..]);
        dispatch!(simd::detect(), simd => self.bucket(simd, places, side, tile))
    }

    #[inline(always)]
    pub(super) fn bucket<S: Simd>(
        &self,
        simd: S,
        (distances, cells): (&[u16], &[Cell]),
        side: usize,
        (tile, label): Labelled,
    ) -> i64 {
        let first = tile as usize * LANES;
        let lanes = u16x16::from_slice(simd, &distances[first..first + 16]);
        let lanes = lanes.min(u16x16::from_slice(simd, &self.ceilings));
        let ahead = outside(simd, lanes, &self.goals[0], &self.goals[1]);
        let behind = outside(simd, lanes, &self.start, &self.start);
        let deferred = self.per_deferred * i64::from(cells[tile as usize].deferred());
        let potential = self.per_lane * (i64::from(ahead) - i64::from(behind)) - deferred;
        let cost = self.key_of(cost_of(label).into());
        (if side == 0 {
            cost + potential
        } else {
            cost - potential
        }) >> self.shift
    }
}

/// The most by which a lane lies outside its bounds.
#[inline(always)]
fn outside<S: Simd>(simd: S, lanes: u16x16<S>, least: &Lanes, greatest: &Lanes) -> u16 {
    let below = u16x16::from_slice(simd, least).saturating_sub(lanes);
    (below | lanes.saturating_sub(u16x16::from_slice(simd, greatest))).reduce_max()
}

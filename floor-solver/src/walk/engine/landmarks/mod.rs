//! The index for any board and any costs: A* with landmarks (ALT: Goldberg and Harrelson, SODA 2005).
//!
//! Each place holds its distances from a few landmarks, one in each *lane*. The search relies on
//! one rule alone: across any open step, a lane changes by no more than the step's weight. The
//! difference between two places is then a lower bound on every route between them. Closing a step
//! or making it dearer keeps the rule, so blocked tiles need no other index. `upkeep` restores the
//! rule after the other edits.

mod cells;
mod guide;
mod ring;
mod scale;
mod search;
mod spread;
mod trace;
mod upkeep;
mod wave;

use alloc::vec::Vec;

use cells::Cells;
use ring::Ring;
use scale::Scale;
pub(crate) use search::LandmarkSearch;
use upkeep::Renewal;

use crate::Position;
use crate::grid::{Moves, fingerprint};
use crate::support::memory;
use crate::walk::ground::Ground;
use crate::walk::{Regions, WalkError};

/// With a cell, a place takes 31 bytes.
const LANES: usize = 14;
/// The lanes are read as one vector, whose last two belong to the next place and have a ceiling of 0.
type Lanes = [u16; 16];
/// The distance of a place that a lane has not reached.
const FAR: u16 = u16::MAX;
const MAX_PLACES: usize = 1 << 28;
/// The most distances that one edit may lower. That is all that a floor of 256² is likely to need.
const BUDGET: usize = 1 << 18;
/// The places among which landmarks are chosen.
const SAMPLES: usize = 2048;

#[derive(Clone)]
pub(crate) struct Landmarks {
    cells: Cells,
    scale: Scale,
    /// The lanes of each place in turn.
    distances: Vec<u16>,
    /// A lane's distances are read as no greater than this, which hides its unfinished part.
    ceilings: Lanes,
    /// For each lane, the places whose neighbours may be too far from them.
    pending: [Vec<u32>; LANES],
    renewal: Renewal,
    /// `BUDGET`, but in tests.
    pub(crate) budget: usize,
    /// The median cost of a place, which sets the width of buckets.
    usual_cost: u8,
    /// A hash of the edits since it was built, or 0.
    history: u64,
    ring: Ring,
    changed: Vec<u32>,
}

impl Landmarks {
    pub(crate) fn new(ground: &Ground<'_>, regions: &Regions) -> Result<Self, WalkError> {
        let places = ground.board.rows() * ground.board.columns();
        if places > MAX_PLACES {
            return Err(WalkError::TooLargeToIndex);
        }
        let mut index = Self {
            cells: Cells::new(ground)?,
            scale: Scale::finest(ground.lengths),
            distances: memory::zeroed(places as u64 * LANES as u64 + 2)?,
            ceilings: [0; 16],
            pending: Default::default(),
            renewal: Renewal::default(),
            budget: BUDGET,
            usual_cost: 1,
            history: 0,
            ring: Ring::default(),
            changed: Vec::new(),
        };
        let mut costs = [0; SAMPLES];
        (costs.iter_mut().zip(index.samples()))
            .for_each(|(cost, tile)| *cost = index.cells.get(tile).cost());
        costs.sort_unstable();
        let free = &costs[costs.partition_point(|&cost| cost == 0)..];
        index.usual_cost = free.get(free.len() / 2).map_or(1, |&cost| cost);
        let measure = match ground.board.moves() {
            Moves::Rook => Self::measure::<4>,
            _ => Self::measure::<8>,
        };
        while !measure(&mut index, ground, regions)? {
            index.scale = index.scale.coarser();
        }
        index.ring = Ring::default();
        index.pending = Default::default();
        Ok(index)
    }

    /// Free places, spread over the floor.
    fn samples(&self) -> impl Iterator<Item = u32> + Clone {
        let places = self.cells.all.len();
        let apart = places.div_ceil(SAMPLES);
        let jitter =
            move |first: usize| first + (fingerprint::of(first as u64, 1) % apart as u64) as usize;
        let is_free = |&tile: &usize| {
            self.cells
                .all
                .get(tile)
                .is_some_and(|cell| cell.cost() != 0)
        };
        (0..places)
            .step_by(apart)
            .map(jitter)
            .filter(is_free)
            .map(|tile| tile as u32)
    }

    #[inline(always)]
    fn lanes(&self, tile: u32) -> Lanes {
        let stored = &self.distances[tile as usize * LANES..][..16];
        let mut lanes = self.ceilings;
        for (lane, &distance) in lanes.iter_mut().zip(stored) {
            *lane = distance.min(*lane);
        }
        lanes
    }

    /// About the least that a route between two places can cost, in the ground's lengths.
    pub(crate) fn bound(&self, ends: [Position; 2]) -> u64 {
        let [one, other] = ends.map(|end| self.lanes(self.cells.number(end)));
        let apart = one
            .into_iter()
            .zip(other)
            .map(|(one, other)| one.abs_diff(other));
        u64::from(apart.max().unwrap_or(0)) * u64::from(self.scale.unit)
            / u64::from(self.scale.fine)
    }

    /// Tells one state of the index from another on the same ground, and is 0 until an edit.
    pub(crate) fn history(&self) -> u64 {
        self.history
    }

    /// Whether its cells are those of the ground, and every lane keeps the rule.
    #[cfg(test)]
    pub(crate) fn is_true_to(&self, ground: &Ground<'_>) -> bool {
        let keeps_rule = |tile| {
            self.cells.steps(ground, tile, false).all(|(step, next)| {
                let weight = self
                    .scale
                    .weight(step, self.cells.get(tile), self.cells.get(next));
                let mut pairs = self.lanes(tile).into_iter().zip(self.lanes(next));
                pairs.all(|(one, other)| u32::from(one.abs_diff(other)) <= weight)
            })
        };
        self.cells.all == Cells::new(ground).unwrap().all
            && (0..self.cells.all.len() as u32).all(keeps_rule)
    }

    pub(crate) fn bytes(&self) -> usize {
        let lists = self.pending.iter().chain([&self.changed]);
        size_of::<Self>()
            + size_of_val(&self.cells.all[..])
            + size_of_val(&self.distances[..])
            + self.ring.bytes()
            + lists
                .map(|list| list.capacity() * size_of::<u32>())
                .sum::<usize>()
    }
}

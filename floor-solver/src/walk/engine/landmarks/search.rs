//! A* from both ends, each on the mean of the two ends' bounds (Ikeda and others, 1994).
//!
//! For a route that is near enough, a greedy pass overrates the bounds, never returns to a place,
//! and stops where the ends first meet. The exact pass then runs only until it has shown that no
//! route is a tenth cheaper, which the bound between the ends most often shows at once.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch};

use super::Landmarks;
use super::guide::{Guide, NEAREST};
use super::ring::Ring;
use super::wave::Wave;
use crate::grid::Moves;
use crate::support::memory;
use crate::support::simd;
use crate::walk::WalkError;
use crate::walk::engine::frontier::Halt;
use crate::walk::engine::geometry::Spot;
use crate::walk::ground::Ground;
use crate::{Position, SizeError};

/// No route is sought that costs as much as this, in the ground's lengths.
const TOO_DEAR: u32 = 1 << 30;
/// The units of effort for one place.
const EFFORT: u64 = 4;
/// The batches that one end takes before the other may have a turn.
const TURN: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct LandmarkSearch {
    /// For each place, its label from the start and from the goals. All are 0 between searches.
    pub(super) labels: Vec<[u32; 2]>,
    pub(super) touched: Vec<u32>,
    pub(super) rings: [Ring; 2],
    /// The start, and then the goals.
    ends: Vec<u32>,
    pub(super) guide: Guide,
    /// Only a route that costs less than this is of interest.
    pub(super) best: u32,
    /// Where the ends have met on a route that costs `best`, in this pass.
    pub(super) meeting: Option<u32>,
    /// Whether a place was left because it costs too much.
    pub(super) has_pruned: bool,
    is_limited: bool,
    is_near_enough: bool,
    /// The best route of the passes that have ended.
    pub(super) route: Vec<Position>,
}

impl LandmarkSearch {
    /// Begins a search for a route that costs at most `limit`, between free places.
    pub(crate) fn start(
        &mut self,
        ground: &Ground<'_>,
        (from, goals): (Position, &[Spot]),
        limit: u64,
        is_near_enough: bool,
    ) -> Result<(), SizeError> {
        let Some(index) = ground.landmarks() else {
            return Ok(());
        };
        self.ends.clear();
        for place in [from]
            .into_iter()
            .chain(goals.iter().map(|goal| goal.position()))
        {
            memory::push(&mut self.ends, index.cells.number(place))?;
        }
        self.route.clear();
        self.best = limit.min(u64::from(TOO_DEAR - 1)) as u32 + 1;
        (self.is_limited, self.is_near_enough) = (limit < TOO_DEAR.into(), is_near_enough);
        self.begin_pass(index, is_near_enough)
    }

    fn begin_pass(&mut self, index: &Landmarks, is_greedy: bool) -> Result<(), SizeError> {
        for tile in self.touched.drain(..) {
            self.labels[tile as usize] = [0; 2];
        }
        memory::grow(&mut self.labels, index.cells.all.len() as u64)?;
        memory::reserve(&mut self.touched, self.ends.len())?;
        self.touched.extend_from_slice(&self.ends);
        (self.meeting, self.has_pruned) = (None, false);
        let (from, goals) = self.ends.split_at(1);
        self.guide = Guide::new(index, from[0], goals, is_greedy);
        for (side, ends) in [from, goals].into_iter().enumerate() {
            let bucket = |tile| self.guide.bucket_of_one(index, side, tile);
            let first = ends.iter().map(|&tile| bucket((tile, NEAREST))).min();
            self.rings[side].start(first.unwrap_or(0))?;
            for &tile in ends {
                self.labels[tile as usize][side] = NEAREST;
                self.rings[side].extend(&[(tile, NEAREST)], 0, bucket)?;
            }
        }
        Ok(())
    }

    /// Goes on with the search, on the same ground and index, and takes what it spends from `effort`.
    pub(crate) fn advance(
        &mut self,
        ground: &Ground<'_>,
        effort: &mut u64,
    ) -> Result<Halt, WalkError> {
        let Some(index) = ground.landmarks() else {
            return Ok(Halt::Exhausted);
        };
        loop {
            let has_ended = match ground.board.moves() {
                Moves::Rook => {
                    dispatch!(simd::detect(), simd => self.pass::<_, 4>(simd, index, ground, effort))
                }
                _ => {
                    dispatch!(simd::detect(), simd => self.pass::<_, 8>(simd, index, ground, effort))
                }
            };
            if !has_ended? {
                return Ok(Halt::OutOfEffort);
            }
            if let Some(meeting) = self.meeting {
                self.trace(index, ground, meeting)?;
            }
            let has_seen_all = self.is_exhausted() && !self.has_pruned;
            if self.guide.is_greedy && !(has_seen_all && self.route.is_empty()) {
                self.begin_pass(index, false)?;
                continue;
            }
            return match self.route.is_empty() {
                false => Ok(Halt::Arrived(0)),
                true if has_seen_all || self.is_limited => Ok(Halt::Exhausted),
                true => Err(WalkError::TooFar),
            };
        }
    }

    /// The places of the route that was found.
    pub(crate) fn route(&self) -> &[Position] {
        &self.route
    }

    /// Returns whether the pass has ended.
    #[inline(always)]
    fn pass<S: Simd, const WAYS: usize>(
        &mut self,
        simd: S,
        index: &Landmarks,
        ground: &Ground<'_>,
        effort: &mut u64,
    ) -> Result<bool, SizeError> {
        let mut wave = Wave::<S, WAYS>::new(simd, index, ground);
        while !self.has_ended() {
            if *effort == 0 {
                return Ok(false);
            }
            // The end with the shorter front has the turn.
            let (side, mut places) = (usize::from(self.rings[1].len() < self.rings[0].len()), 0);
            for _ in 0..TURN {
                places += match side {
                    0 => wave.advance::<0>(self)?,
                    _ => wave.advance::<1>(self)?,
                };
            }
            *effort = effort.saturating_sub(EFFORT * places as u64);
        }
        Ok(true)
    }

    #[inline(always)]
    fn is_exhausted(&self) -> bool {
        self.rings[0].len() == 0 || self.rings[1].len() == 0
    }

    #[inline(always)]
    fn has_ended(&self) -> bool {
        // Every route that is still to be found costs at least this much.
        let least = (self.rings[0].first() + self.rings[1].first()) << self.guide.shift;
        let best = i64::from(self.best);
        let wanted = match self.is_near_enough && !self.route.is_empty() {
            true => (best * 10 - 1) / 11,
            false => best - 1,
        };
        self.is_exhausted()
            || least > self.guide.key_of(wanted)
            || self.guide.is_greedy && self.meeting.is_some()
    }
}

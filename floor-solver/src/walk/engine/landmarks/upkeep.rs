//! Fills the lanes, and keeps them true and useful through edits at a bounded price for each.
//!
//! An edit that opens a cheaper way lowers the distances behind it. What is too much for one edit
//! stays pending for the next ones, under the lane's ceiling. An edit that closes a way only
//! weakens the bounds, so each edit also pays a little toward measuring the lanes anew, in turn.

use bytemuck::Zeroable;

use super::spread::Spread;
use super::{FAR, LANES, Landmarks};
use crate::grid::{Moves, fingerprint};
use crate::support::memory;
use crate::walk::Regions;
use crate::walk::ground::Ground;
use crate::{Position, SizeError};

/// The distances that each edit pays to have measured anew.
const RENEWED_PER_EDIT: usize = 1024;
/// Forgetting a distance is so many times quicker than measuring it.
const FORGETTING_RATE: usize = 8;
/// The most landmarks of one lane. Each is in a part of the floor that no other reaches.
const MOST_PARTS: usize = 16;
/// A region gets no landmark of its own if it is so many times smaller than the largest. Searches
/// there are short, and a landmark in a closed room would spoil its lane once the door is opened.
const SMALL_REGION: u64 = 8;

/// The lane that is being measured anew.
#[derive(Clone, Default)]
pub(super) struct Renewal {
    lane: usize,
    stage: Stage,
    /// What edits have paid since it last went on.
    credit: usize,
}

#[derive(Clone, Copy, Default)]
enum Stage {
    #[default]
    Waiting,
    /// The places before this one have been forgotten.
    Forgetting(usize),
    /// From so many landmarks.
    Measuring(usize),
}

impl Landmarks {
    /// Fills every lane. Returns false if the floor is too wide for the scale.
    pub(super) fn measure<const WAYS: usize>(
        &mut self,
        ground: &Ground<'_>,
        regions: &Regions,
    ) -> Result<bool, SizeError>
    where
        [u16; WAYS]: Zeroable,
    {
        // A lane is measured apart from the others, where it fits a smaller cache.
        let mut plane = memory::zeroed(self.cells.all.len() as u64)?;
        let mut known = memory::zeroed::<[u16; WAYS]>(plane.len() as u64)?;
        for (tile, weights) in (0..)
            .zip(&mut known)
            .filter(|&(tile, _)| self.cells.get(tile).is_inner())
        {
            *weights = self.scale.weights(&self.cells, tile);
        }
        self.ceilings = [0; 16];
        for lane in 0..LANES {
            plane.fill(FAR);
            for _ in 0..MOST_PARTS {
                let Some(landmark) = self.next_landmark(regions, |tile| plane[tile as usize])
                else {
                    break;
                };
                plane[landmark as usize] = 0;
                memory::push(&mut self.pending[lane], landmark)?;
                let (cells, scale, usual_cost) = (&self.cells, &self.scale, self.usual_cost);
                let (distances, pending, ring) =
                    (&mut plane[..], &mut self.pending[lane], &mut self.ring);
                Spread::<1> {
                    ground,
                    cells,
                    scale,
                    usual_cost,
                    distances,
                    pending,
                    ring,
                }
                .run(usize::MAX, &known)?;
                if self
                    .samples()
                    .any(|tile| (FAR - FAR / 16..FAR).contains(&plane[tile as usize]))
                {
                    return Ok(false);
                }
            }
            for (lanes, &distance) in self
                .distances
                .as_chunks_mut::<LANES>()
                .0
                .iter_mut()
                .zip(&plane)
            {
                lanes[lane] = distance;
            }
            self.ceilings[lane] = FAR;
        }
        Ok(true)
    }

    /// Of the places that a lane has not reached, one that is far from the nearest landmark of the
    /// other lanes, and from all of them on average. That puts the landmarks round the rim. With no
    /// other lanes, it is the last in reading order, which is on the rim too.
    fn next_landmark(&self, regions: &Regions, distance: impl Fn(u32) -> u16) -> Option<u32> {
        let size = |tile| {
            regions
                .get(self.cells.place(tile))
                .map_or(0, |region| regions.sizes()[region])
        };
        let large = regions.sizes()[regions.largest()?] / SMALL_REGION;
        let remoteness = |&tile: &u32| {
            let lanes = self.lanes(tile).into_iter().zip(self.ceilings);
            let known = lanes
                .filter(|&(_, ceiling)| ceiling == FAR)
                .map(|(distance, _)| usize::from(distance));
            known.clone().min().unwrap_or(0) * known.clone().count() + 2 * known.sum::<usize>()
        };
        (self
            .samples()
            .filter(|&tile| distance(tile) == FAR && size(tile) >= large))
        .max_by_key(remoteness)
    }

    /// Follows an edit of the ground at these tiles. After an error the index is of no use.
    pub(crate) fn mend(
        &mut self,
        ground: &Ground<'_>,
        regions: &Regions,
        tiles: &[Position],
    ) -> Result<(), SizeError> {
        self.changed.clear();
        for &tile in tiles {
            memory::push(&mut self.changed, self.cells.number(tile))?;
            self.cells.reload(ground, tile, &mut self.changed)?;
        }
        for changed in 0..self.changed.len() {
            self.check_steps(ground, self.changed[changed])?;
        }

        let (budget, mut left) = (self.budget, self.budget);
        // Most lanes need little, and must not wait behind one that needs much.
        for most in [budget / (2 * LANES), usize::MAX] {
            for lane in 0..LANES {
                if left > 0
                    && !self.is_renewing(lane)
                    && (1..=most).contains(&self.pending[lane].len())
                {
                    left = left.saturating_sub(self.spread(ground, lane, most.min(left))?);
                }
            }
        }
        // A lane's front is listed anew for each slice, so a slice must be worth many of those.
        let slice = (self.cells.all.len() / 32)
            .max(RENEWED_PER_EDIT)
            .min(budget);
        self.renewal.credit += RENEWED_PER_EDIT;
        if self.renewal.credit >= slice && left >= slice {
            self.renewal.credit = 0;
            self.renew(ground, regions, slice)?;
        }
        Ok(())
    }

    /// Makes pending whichever end of a step to or from `tile` is now too near for the other.
    fn check_steps(&mut self, ground: &Ground<'_>, tile: u32) -> Result<(), SizeError> {
        let cell = self.cells.get(tile);
        let state = u64::from_le_bytes([cell.cost(), cell.exits(), 0, 0, 0, 0, 0, 0])
            | u64::from(tile) << 32;
        self.history = fingerprint::of(self.history, state) | 1;
        for (step, next) in [false, true]
            .into_iter()
            .flat_map(|backward| self.cells.steps(ground, tile, backward))
        {
            let weight = self.scale.weight(step, cell, self.cells.get(next));
            for (lane, pending) in self.pending.iter_mut().enumerate() {
                let ends =
                    [tile, next].map(|end| (self.distances[end as usize * LANES + lane], end));
                if u32::from(ends[0].0.abs_diff(ends[1].0)) > weight {
                    let (distance, nearer) = ends[0].min(ends[1]);
                    self.ceilings[lane] = self.ceilings[lane].min(distance);
                    if pending.last() != Some(&nearer) {
                        memory::push(pending, nearer)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn spread(
        &mut self,
        ground: &Ground<'_>,
        lane: usize,
        limit: usize,
    ) -> Result<usize, SizeError> {
        let mut spread = Spread::<LANES> {
            ground,
            cells: &self.cells,
            scale: &self.scale,
            usual_cost: self.usual_cost,
            distances: &mut self.distances[lane..],
            pending: &mut self.pending[lane],
            ring: &mut self.ring,
        };
        let done = match ground.board.moves() {
            Moves::Rook => spread.run::<4>(limit, &[])?,
            _ => spread.run::<8>(limit, &[])?,
        };
        self.ceilings[lane] = spread.ceiling();
        Ok(done)
    }

    fn is_renewing(&self, lane: usize) -> bool {
        lane == self.renewal.lane && !matches!(self.renewal.stage, Stage::Waiting)
    }

    /// Goes on measuring one lane anew, for about the time of `limit` places.
    fn renew(
        &mut self,
        ground: &Ground<'_>,
        regions: &Regions,
        limit: usize,
    ) -> Result<(), SizeError> {
        let lane = self.renewal.lane;
        self.renewal.stage = match self.renewal.stage {
            Stage::Waiting => self.forget(0, limit),
            Stage::Forgetting(first) => self.forget(first, limit),
            measuring => measuring,
        };
        let mut left = limit;
        while let Stage::Measuring(landmarks) = self.renewal.stage {
            if self.pending[lane].is_empty() {
                self.ceilings[lane] = 0;
                let distance = |tile| self.distances[tile as usize * LANES + lane];
                let Some(landmark) = self
                    .next_landmark(regions, distance)
                    .filter(|_| landmarks < MOST_PARTS)
                else {
                    self.ceilings[lane] = FAR;
                    (self.renewal.lane, self.renewal.stage) = ((lane + 1) % LANES, Stage::Waiting);
                    break;
                };
                self.distances[landmark as usize * LANES + lane] = 0;
                self.renewal.stage = Stage::Measuring(landmarks + 1);
                memory::push(&mut self.pending[lane], landmark)?;
            }
            left = left.saturating_sub(self.spread(ground, lane, left)?);
            if left == 0 {
                break;
            }
        }
        Ok(())
    }

    fn forget(&mut self, first: usize, limit: usize) -> Stage {
        let (lane, places) = (self.renewal.lane, self.cells.all.len());
        let end = places.min(first + limit * FORGETTING_RATE);
        (first..end).for_each(|tile| self.distances[tile * LANES + lane] = FAR);
        self.pending[lane].clear();
        self.ceilings[lane] = 0;
        if end < places {
            Stage::Forgetting(end)
        } else {
            Stage::Measuring(0)
        }
    }
}

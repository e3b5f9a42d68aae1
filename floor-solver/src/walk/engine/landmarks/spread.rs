//! Lowers one lane outward from its pending places: Dial's algorithm, which can stop and go on.

use alloc::vec::Vec;

use super::FAR;
use super::cells::{Cells, Window, each_way};
use super::ring::{BATCH, Labelled, Reached, Ring};
use super::scale::Scale;
use crate::SizeError;
use crate::support::memory;
use crate::support::prefetch::prefetch_at;
use crate::walk::ground::Ground;

/// One lane, whose distances lie `STRIDE` apart.
pub(super) struct Spread<'a, const STRIDE: usize> {
    pub(super) ground: &'a Ground<'a>,
    pub(super) cells: &'a Cells,
    pub(super) scale: &'a Scale,
    pub(super) usual_cost: u8,
    pub(super) distances: &'a mut [u16],
    pub(super) pending: &'a mut Vec<u32>,
    pub(super) ring: &'a mut Ring,
}

impl<const STRIDE: usize> Spread<'_, STRIDE> {
    /// Goes on until nothing is pending, or about `limit` places are done. Returns how many were.
    /// `known` has the [weights](Scale::weights) of every place, or of none.
    pub(super) fn run<const WAYS: usize>(
        &mut self,
        limit: usize,
        known: &[[u16; WAYS]],
    ) -> Result<usize, SizeError> {
        let straight = self.ground.lengths.straight * self.scale.fine;
        let shift = (straight * u32::from(self.usual_cost) / self.scale.unit / 2)
            .max(1)
            .ilog2();
        let bucket = move |(_, distance): Labelled| i64::from(distance >> shift);
        self.ring.start(i64::from(self.ceiling() >> shift))?;
        for &tile in &*self.pending {
            self.ring.extend(
                &[(tile, self.distances[tile as usize * STRIDE].into())],
                0,
                bucket,
            )?;
        }
        self.pending.clear();

        let (mut batch, mut inner) = ([(0, 0); BATCH], [((0, 0), [0; WAYS]); BATCH]);
        let (mut reached, mut done): (Reached, _) = ([(0, 0); _], 0);
        while self.ring.len() > 0 {
            let distances = &*self.distances;
            let is_current = |(tile, distance): Labelled| {
                u32::from(distances[tile as usize * STRIDE]) == distance
            };
            let tiles = self.ring.take(&mut batch, None, is_current);
            if done >= limit {
                memory::reserve(self.pending, tiles.len())?;
                self.pending.extend(tiles.iter().map(|&(tile, _)| tile));
                continue;
            }
            done += tiles.len();
            let mut count = 0;
            for &tile in tiles {
                if self.cells.get(tile.0).is_inner() {
                    let weights = known.get(tile.0 as usize).copied();
                    inner[count % BATCH] = (
                        tile,
                        weights.unwrap_or_else(|| self.scale.weights(self.cells, tile.0)),
                    );
                    count += 1;
                } else {
                    self.lower_along_steps(tile, bucket)?;
                }
            }
            let count = lower::<STRIDE, WAYS>(
                self.cells.window,
                &inner[..count],
                self.distances,
                &mut reached,
            );
            let (distances, cells, row) = (
                &*self.distances,
                &self.cells.all[..],
                self.cells.window.columns as usize,
            );
            self.ring.extend(
                &reached[..count],
                0,
                #[inline(always)]
                |tile| {
                    prefetch_at(known, tile.0 as usize);
                    for near in [(tile.0 as usize).wrapping_sub(row), tile.0 as usize + row] {
                        prefetch_at(distances, near.wrapping_mul(STRIDE));
                        prefetch_at(cells, near);
                    }
                    bucket(tile)
                },
            )?;
        }
        Ok(done)
    }

    /// Up to this distance the lane keeps its rule.
    pub(super) fn ceiling(&self) -> u16 {
        let pending = self
            .pending
            .iter()
            .map(|&tile| self.distances[tile as usize * STRIDE]);
        pending.min().unwrap_or(FAR)
    }

    #[inline(never)]
    fn lower_along_steps(
        &mut self,
        (tile, distance): Labelled,
        bucket: impl Fn(Labelled) -> i64,
    ) -> Result<(), SizeError> {
        for backward in [false, true] {
            for (step, next) in self.cells.steps(self.ground, tile, backward) {
                let new = distance
                    + self
                        .scale
                        .weight(step, self.cells.get(tile), self.cells.get(next));
                let old = &mut self.distances[next as usize * STRIDE];
                if new < (*old).into() {
                    *old = new as u16;
                    self.ring.extend(&[(next, new)], 0, &bucket)?;
                }
            }
        }
        Ok(())
    }
}

/// Lowers the neighbours of inner places without a branch. Returns how many it has `reached`.
#[inline(never)]
fn lower<const STRIDE: usize, const WAYS: usize>(
    window: Window,
    tiles: &[(Labelled, [u16; WAYS])],
    distances: &mut [u16],
    reached: &mut Reached,
) -> usize {
    let mut count = 0;
    for ((tile, distance), weights) in tiles {
        let around = window.around(*tile);
        let distances = &mut distances[around.start * STRIDE..(around.end - 1) * STRIDE + 1];
        let (room, mut found) = (&mut reached[count..count + 8], 0);
        each_way::<WAYS>(
            #[inline(always)]
            |way| {
                let next = window.toward(way);
                let (old, new) = (
                    u32::from(distances[next * STRIDE]),
                    distance + u32::from(weights[way as usize]),
                );
                distances[next * STRIDE] = new.min(old) as u16;
                room[found] = ((around.start + next) as u32, new);
                found += usize::from(new < old);
            },
        );
        count += found;
    }
    count
}

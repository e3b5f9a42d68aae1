//! One batch of a search. Its places are relaxed without a branch, and what they reach is then
//! weighed and queued in another loop, so that the reads of the lanes overlap.

use fearless_simd::Simd;

use super::cells::{Cell, Window, each_way};
use super::guide::{NEAREST, cost_of};
use super::ring::{BATCH, Labelled, Reached};
use super::{LANES, LandmarkSearch, Landmarks};
use crate::SizeError;
use crate::support::memory;
use crate::support::prefetch::prefetch_at;
use crate::walk::ground::{Ground, Lengths, Step};

/// Marks a label that the greedy pass will not better.
const CLOSED: u32 = !NEAREST;
/// How many places the greedy pass takes at once.
const GREEDY_BEAM: usize = 16;
/// How many buckets a greedy step may go back.
const GREEDY_BACK: i64 = 128;

/// `WAYS` is how many of the directions the moves may have.
pub(super) struct Wave<'a, S, const WAYS: usize> {
    simd: S,
    index: &'a Landmarks,
    ground: &'a Ground<'a>,
    batch: [Labelled; BATCH],
    /// The inner places of the batch, each with the directions that no blocked tile closes.
    inner: [(Labelled, u8); BATCH],
    reached: Reached,
}

impl<'a, S: Simd, const WAYS: usize> Wave<'a, S, WAYS> {
    #[inline(always)]
    pub(super) fn new(simd: S, index: &'a Landmarks, ground: &'a Ground<'a>) -> Self {
        Self {
            simd,
            index,
            ground,
            batch: [(0, 0); BATCH],
            inner: [((0, 0), 0); BATCH],
            reached: [(0, 0); _],
        }
    }

    /// Side 0 goes from the start, and side 1 backward from the goals. Returns the places taken.
    #[inline(always)]
    pub(super) fn advance<const SIDE: usize>(
        &mut self,
        search: &mut LandmarkSearch,
    ) -> Result<usize, SizeError> {
        let (index, ground, labels) = (self.index, self.ground, &search.labels[..]);
        let beam = search.guide.is_greedy.then_some(GREEDY_BEAM);
        let tiles = search.rings[SIDE].take(&mut self.batch, beam, |(tile, label)| {
            labels[tile as usize][SIDE] == label
        });
        let closed = if search.guide.is_greedy { CLOSED } else { 0 };
        let mut count = 0;
        for &(tile, label) in tiles {
            let labels = &mut search.labels[tile as usize];
            labels[SIDE] |= closed;
            let (cost, rest) = (cost_of(label), cost_of(labels[1 - SIDE]));
            let is_held =
                ground.zones.is_some() && cost > 0 && ground.is_zone(index.cells.place(tile));
            if cost + rest < search.best && (!is_held || rest == 0) {
                (search.best, search.meeting) = (cost + rest, Some(tile));
            }
            if cost >= search.best {
                search.has_pruned = true;
            } else if is_held {
                continue;
            } else if index.cells.get(tile).is_inner() {
                let free = ground.blocked.map_or(
                    u8::MAX,
                    #[inline(always)]
                    |_| ground.unblocked_ways(index.cells.place(tile)),
                );
                self.inner[count % BATCH] = ((tile, label), free);
                count += 1;
            } else {
                search.relax_steps(index, ground, SIDE, (tile, label))?;
            }
        }

        // No label may be written that could not be listed, and so cleared.
        memory::reserve(&mut search.touched, self.reached.len())?;
        let (cells, window) = (&index.cells.all[..], index.cells.window);
        let count = relax::<SIDE, WAYS>(
            cells,
            (window, ground.lengths),
            &self.inner[..count],
            &mut search.labels,
            &mut self.reached,
        );
        let (reached, labels, distances) = (
            &self.reached[..count],
            &search.labels[..],
            &index.distances[..],
        );
        search.touched.extend(reached.iter().map(|&(tile, _)| tile));
        let (guide, simd, row) = (search.guide, self.simd, window.columns as usize);
        let back = if guide.is_greedy { GREEDY_BACK } else { 0 };
        search.rings[SIDE].extend(
            reached,
            back,
            #[inline(always)]
            |tile| {
                for near in [(tile.0 as usize).wrapping_sub(row), tile.0 as usize + row] {
                    prefetch_at(labels, near);
                    prefetch_at(cells, near);
                    prefetch_at(distances, near.wrapping_mul(LANES).wrapping_add(LANES / 2));
                }
                guide.bucket(simd, (distances, cells), SIDE, tile)
            },
        )?;
        Ok(tiles.len())
    }
}

/// Returns how many places it has `reached`. Kept out of line, it knows that its slices do not
/// overlap, and holds all else in registers.
#[inline(never)]
fn relax<const SIDE: usize, const WAYS: usize>(
    cells: &[Cell],
    (window, lengths): (Window, Lengths),
    tiles: &[(Labelled, u8)],
    labels: &mut [[u32; 2]],
    reached: &mut Reached,
) -> usize {
    let mut count = 0;
    for &((tile, label), free) in tiles {
        let around = window.around(tile);
        let (cells, labels) = (&cells[around.clone()], &mut labels[around.clone()]);
        let own = &cells[window.centre()];
        let ways = u32::from(if SIDE == 0 { own.exits() & free } else { free });
        let room = &mut reached[count..count + 8];
        let mut found = 0;
        each_way::<WAYS>(
            #[inline(always)]
            |way| {
                let next = window.toward(way);
                let (is_open, entered) = match SIDE {
                    0 => (ways >> way as u8, &cells[next]),
                    _ => (
                        ways >> way as u8 & u32::from(cells[next].exits()) >> way.reversed() as u8,
                        own,
                    ),
                };
                let new = (label - lengths.of(way) * u32::from(entered.cost()))
                    & (is_open & 1).wrapping_neg();
                let old = labels[next][SIDE];
                labels[next][SIDE] = new.max(old);
                room[found] = ((around.start + next) as u32, new);
                found += usize::from(new > old);
            },
        );
        count += found;
    }
    count
}

impl LandmarkSearch {
    /// The same for a place at an edge or on a link.
    #[inline(never)]
    fn relax_steps(
        &mut self,
        index: &Landmarks,
        ground: &Ground<'_>,
        side: usize,
        (tile, label): Labelled,
    ) -> Result<(), SizeError> {
        for (step, next) in index.cells.steps(ground, tile, side == 1) {
            let new = label - index.price(ground, step, if side == 0 { next } else { tile });
            if new > self.labels[next as usize][side]
                && index.is_unblocked(ground, tile, step, next)
            {
                memory::push(&mut self.touched, next)?;
                self.labels[next as usize][side] = new;
                self.rings[side].extend(&[(next, new)], 0, |tile| {
                    self.guide.bucket_of_one(index, side, tile)
                })?;
            }
        }
        Ok(())
    }
}

impl Landmarks {
    #[inline(always)]
    pub(super) fn price(&self, ground: &Ground<'_>, step: Step, entered: u32) -> u32 {
        match step {
            Step::Toward(way) => ground.lengths.of(way) * u32::from(self.cells.get(entered).cost()),
            Step::Link(cost) => ground.lengths.scale * u32::from(cost),
        }
    }

    /// Whether the blocked tiles leave open a step between a free place and `next`.
    #[inline(always)]
    pub(super) fn is_unblocked(
        &self,
        ground: &Ground<'_>,
        tile: u32,
        step: Step,
        next: u32,
    ) -> bool {
        match step {
            _ if ground.blocked.is_none() => true,
            Step::Toward(way) => {
                ground.unblocked_ways(self.cells.place(tile)) >> way as u8 & 1 == 1
            }
            Step::Link(_) => ground.is_free(self.cells.place(next)),
        }
    }
}

//! Brings the graph up to date with an edit, by joining anew only the corners that can see it.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch};

use super::edges::Edge;
use super::sweep::Sweeper;
use super::taut::Heading;
use super::{IndexError, SubgoalGraph, whole};
use crate::SizeError;
use crate::grid::fingerprint;
use crate::support::{memory, simd};
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::geometry::{Area, Spot};

/// The buffers of an edit.
#[derive(Clone, Default)]
pub(super) struct Backlog {
    queue: Queue,
    sweeper: Sweeper,
    fan: Vec<(Heading, Edge)>,
}

/// Corners, first in and first out, each at most once at a time.
#[derive(Clone, Default)]
struct Queue {
    numbers: VecDeque<u32>,
    is_queued: Vec<bool>,
}

impl Queue {
    /// Makes room in an empty queue for every corner.
    fn fit(&mut self, corners: usize) -> Result<(), SizeError> {
        memory::grow(&mut self.is_queued, corners as u64)?;
        (self.numbers.try_reserve(corners)).or(Err(SizeError::OutOfMemory {
            bytes: (corners * size_of::<u32>()) as u64,
        }))
    }

    #[inline(always)]
    fn push(&mut self, number: usize) {
        if !core::mem::replace(&mut self.is_queued[number], true) {
            self.numbers.push_back(number as u32);
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        let number = self.numbers.pop_front()? as usize;
        self.is_queued[number] = false;
        Some(number)
    }
}

impl SubgoalGraph {
    /// Follows `firm`, which has changed only inside `changed`. After an error the graph is of no
    /// use.
    pub(crate) fn mend(&mut self, firm: &Scans, changed: Area) -> Result<(), IndexError> {
        let [first, last] = [changed.first, changed.last].map(Spot::position);
        self.history = fingerprint::of_pair(first, last, self.history) | 1;
        // Whether a tile is a corner depends on those up to two steps away.
        let near = Area {
            first: whole(firm).nearest(changed.grown().grown().first),
            last: whole(firm).nearest(changed.grown().grown().last),
        };
        self.stops.update(firm, self.moves, near);
        self.renumber(firm, near)?;
        let mut backlog = core::mem::take(&mut self.backlog);
        let Backlog {
            queue,
            sweeper,
            fan,
        } = &mut backlog;
        queue.fit(self.corners.len())?;
        dispatch!(simd::detect(), simd => self.look_round(simd, firm, [changed, near], sweeper, queue))?;

        let joined = queue.numbers.len();
        for index in 0..joined {
            let number = queue.numbers[index] as usize;
            self.join(firm, number, sweeper, fan)?;
            (self.edges.of(number).iter()).for_each(|edge| queue.push(edge.target()));
        }
        (queue.numbers.iter()).for_each(|&number| self.aim(number as usize));
        dispatch!(simd::detect(), simd => self.spread(simd, queue));
        self.backlog = backlog;
        Ok(())
    }

    /// Gives new corners numbers, and takes back those of the corners that are gone.
    fn renumber(&mut self, firm: &Scans, near: Area) -> Result<(), IndexError> {
        for tile in near.tiles() {
            let is_corner = firm.is_firm(tile) && self.stops.slants(tile).contains(&true);
            match (self.numbers.has(tile), is_corner) {
                (false, true) => self.add_corner(tile)?,
                (true, false) => memory::push(&mut self.spare, self.numbers.remove(tile))?,
                (true, true) | (false, false) => {}
            }
        }
        Ok(())
    }

    /// Queues each corner whose edges may have changed, and gives new corners their distances.
    ///
    /// An edge that came or went crosses the rim of `near`. Nothing has changed between its end
    /// and the first tile that it meets there, so a sweep from that tile finds the end.
    #[inline(always)]
    fn look_round<S: Simd>(
        &mut self,
        simd: S,
        firm: &Scans,
        [changed, near]: [Area; 2],
        sweeper: &mut Sweeper,
        queue: &mut Queue,
    ) -> Result<(), SizeError> {
        let is_on_rim = |tile| changed.gap(tile).chebyshev() == 2;
        for tile in near.tiles().filter(|&tile| firm.is_firm(tile)) {
            if self.numbers.has(tile) {
                let own = self.numbers.of(tile) as usize;
                queue.push(own);
                for corner in sweeper.sweep((&self.stops, firm), self.moves, tile, [true; 2])? {
                    let link = self.link(tile, corner);
                    let other = self.corners[link.target()];
                    self.corners[own].lower(simd, &other, link.length);
                }
            }
            for tile in self.exits(firm, tile).filter(|_| is_on_rim(tile)) {
                let joined = sweeper.sweep((&self.stops, firm), self.moves, tile, [true; 2])?;
                // A sweep passes over a corner in line that lies behind one of the other slant.
                let behind = Spot::STRAIGHTS.map(|step| {
                    let [falling, rising] = self.stops.cast(tile, step);
                    tile + step * falling.max(rising)
                });
                for corner in joined.chain(behind.into_iter().filter(|&at| firm.is_firm(at))) {
                    queue.push(self.numbers.of(corner) as usize);
                }
            }
        }
        Ok(())
    }

    /// Lowers distances until no edge is shorter than the gap between its ends. At first, only
    /// the edges of the queued corners may be.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, queue: &mut Queue) {
        while let Some(number) = queue.pop() {
            let here = self.corners[number];
            for edge in self.edges.of(number) {
                if self.corners[edge.target()].lower(simd, &here, edge.length) {
                    queue.push(edge.target());
                }
            }
        }
    }
}

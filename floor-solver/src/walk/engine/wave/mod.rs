//! Bit-parallel breadth-first search: Lee's wave (1961), with one word for each block of 8 × 8
//! tiles.
//!
//! ```text
//! for each step:
//!     for each block on the front:
//!         write the step count on its front tiles
//!         shift those tiles every way, into this block and its neighbours
//!         of what lands, keep what is still open, close it, and put its block on the next front
//! ```
//!
//! A straight front crosses a block eight tiles at a time, and a maze costs only its corridors.

mod claims;
mod counts;
mod front;
mod spread;
mod staggered;

use alloc::vec::Vec;
use core::mem;

use fearless_simd::{Simd, dispatch};

use self::claims::Claim;
use self::counts::Counts;
use self::front::{Arrivals, Blocks, FIRM, FRONTS, Front, OPEN, untouched};
use self::staggered::Schedule;
use super::area::{Area, fill_others};
use super::explored::Explored;
use super::field::{Field, Page, Seed, UNREACHED};
use super::gait::Gait;
use crate::grid::{BitGrid, Moves};
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::{Floor, SizeError};

/// What a wave is asked. Every seed starts at 0.
#[derive(Clone, Copy)]
pub(in crate::walk) struct Task<'a> {
    pub(in crate::walk) moves: Moves,
    pub(in crate::walk) seeds: &'a [Seed],
    pub(in crate::walk) range: u32,
    /// The firm tiles of a block that is not loaded yet.
    pub(in crate::walk) firm: &'a dyn Fn(usize) -> u64,
}

#[derive(Clone, Default)]
pub(in crate::walk) struct Wave {
    area: Area,
    explored: Explored,
    /// Meaningful for the blocks that are loaded.
    blocks: Blocks,
    front: Front,
    spare: Front,
    /// Which of a block's two fronts is the current one.
    side: usize,
    counts: Counts,
    owners: Counts,
    claims: [Vec<Claim>; 2],
    schedule: Schedule,
}

impl Wave {
    /// Starts over, to load each block when the wave comes near it.
    pub(in crate::walk) fn reset(&mut self, area: Area) -> Result<(), SizeError> {
        self.explored.reset(&area)?;
        self.blocks.grow(area.block_count())?;
        for front in [&mut self.front, &mut self.spare] {
            memory::grow(&mut front.blocks, area.block_count())?;
            front.length = 0;
        }
        (self.area, self.side) = (area, 0);
        Ok(())
    }

    /// Starts over with every block loaded, which is quicker for a wave that goes everywhere.
    pub(in crate::walk) fn load(&mut self, floor: &Floor, area: Area) -> Result<(), SizeError> {
        self.reset(area)?;
        self.explored.take_whole(&self.area);
        let blocks = &mut self.blocks.all()[..self.area.block_count() as usize];
        blocks.fill(untouched(0));
        self.area
            .read(floor, |block, firm| blocks[block] = untouched(firm));
        Ok(())
    }

    /// Fills `field` with the steps to the nearest seed, and `owners` with that seed's owner.
    pub(in crate::walk) fn count(
        &mut self,
        task: Task<'_>,
        field: &mut Field,
        mut owners: Option<&mut Vec<Page>>,
    ) -> Result<(), SizeError> {
        self.counts.reset(self.area.block_count())?;
        if owners.is_some() {
            self.claim(task)?;
        } else {
            dispatch!(simd::detect(), simd => match task.moves {
                Moves::King => self.count_as(simd, Moves::King, task),
                Moves::Rook | Moves::Hex(_) => self.count_as(simd, Moves::Rook, task),
                Moves::Octile => self.count_as(simd, Moves::Octile, task),
            })?;
        }

        self.explored.sort();
        let pages = self.explored.blocks().len();
        if let Some(owners) = &mut owners {
            owners.clear();
            memory::reserve_within(owners, pages, 2 * pages)?;
        }
        field.reset(&self.area, Gait::even(task.moves), pages, false)?;
        let blocks = self.blocks.all();
        vectorised!(simd::detect(), {
            for number in self.explored.blocks() {
                let block = blocks[number];
                if block[FIRM] != 0 {
                    let passed = block[FIRM] & !block[OPEN] & !block[FRONTS + self.side];
                    let mut values = self.counts.block(number);
                    fill_others(&mut values, passed, UNREACHED);
                    field.push(number, block[FIRM], &values, None);
                    if let Some(owners) = &mut owners {
                        owners.push(self.owners.block(number));
                    }
                }
            }
        });
        Ok(())
    }

    #[inline(always)]
    fn count_as<S: Simd>(
        &mut self,
        simd: S,
        moves: Moves,
        task: Task<'_>,
    ) -> Result<(), SizeError> {
        let mut counts = mem::take(&mut self.counts);
        self.start(task.seeds, task.firm);
        for step in 0..=task.range {
            if self.front.length == 0 {
                break;
            }
            let mut brush = counts.brush(simd, step)?;
            self.advance(
                moves,
                task.firm,
                #[inline(always)]
                |block, tiles, _| {
                    brush.paint(block, tiles);
                    tiles
                },
            );
        }
        self.counts = counts;
        Ok(())
    }

    /// After [`load`](Self::load), writes every tile that can be reached into `reached`. With no
    /// steps to count, each block fills at once.
    pub(in crate::walk) fn flood(&mut self, moves: Moves, seeds: &[Seed], reached: &mut BitGrid) {
        self.start(seeds, &|_| 0);
        while self.front.length > 0 {
            match moves {
                Moves::King => self.flood_as(Moves::King),
                // Octile's diagonals lead nowhere that two straight steps do not.
                Moves::Rook | Moves::Hex(_) | Moves::Octile => self.flood_as(Moves::Rook),
            }
        }
        let blocks = self.blocks.all();
        self.area
            .write(reached, |block| blocks[block][FIRM] & !blocks[block][OPEN]);
    }

    #[inline(always)]
    fn flood_as(&mut self, moves: Moves) {
        self.advance(moves, &|_| 0, |_, tiles, open| {
            let flooded = spread::flood(moves, tiles, *open);
            *open &= !flooded;
            flooded
        });
    }

    /// Makes `seeds` the front, but for those that the wave has been to.
    fn start(&mut self, seeds: &[Seed], firm: &dyn Fn(usize) -> u64) {
        let mut arrivals = Arrivals {
            blocks: self.blocks.all(),
            stride: self.area.stride(),
            side: self.side,
            front: &mut self.front.blocks,
            length: 0,
        };
        for place in seeds.iter().filter_map(|seed| self.area.place(seed.tile)) {
            let load = |block| arrivals.blocks[block] = untouched(firm(block));
            self.explored.surround(place.block, load);
            arrivals.add(place.block, 1 << place.bit);
        }
        self.front.length = arrivals.length;
    }

    /// Takes one step. `visit` is given each block's number, front tiles and open tiles, and
    /// returns the tiles to step from.
    #[inline(always)]
    fn advance(
        &mut self,
        moves: Moves,
        firm: &dyn Fn(usize) -> u64,
        mut visit: impl FnMut(usize, u64, &mut u64) -> u64,
    ) {
        let side = self.side & 1;
        let mut next = Arrivals {
            blocks: self.blocks.all(),
            stride: self.area.stride(),
            side: side ^ 1,
            front: &mut self.spare.blocks,
            length: 0,
        };
        for &centre in &self.front.blocks[..self.front.length] {
            let (centre, blocks) = (centre as usize, &mut *next.blocks);
            self.explored
                .surround(centre, move |block| blocks[block] = untouched(firm(block)));
            let block = &mut next.blocks[centre];
            let tiles = visit(
                centre,
                mem::take(&mut block[FRONTS + side]),
                &mut block[OPEN],
            );
            next.step_from(moves, centre, tiles);
        }
        (self.side, self.spare.length) = (next.side, next.length);
        mem::swap(&mut self.front, &mut self.spare);
    }
}

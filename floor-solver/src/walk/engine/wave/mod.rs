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

use alloc::vec::Vec;
use core::mem;

use fearless_simd::{Simd, dispatch};

use self::claims::Claim;
use self::counts::Counts;
use self::front::{Arrivals, Blocks, FIRM, FRONTS, Front, OPEN, untouched};
use super::explored::Explored;
use super::field::{Field, Seed, UNREACHED};
use super::layout::{Layout, fill_others, write_block};
use crate::grid::SquareMoves;
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::{Floor, SizeError};

/// What a wave is asked. Every seed starts at 0.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) moves: SquareMoves,
    pub(crate) seeds: &'a [Seed],
    pub(crate) range: u32,
    /// A floor that has nothing but dark tiles in the way, if the wave will cover most of it.
    pub(crate) whole: Option<&'a Floor>,
    /// The firm tiles of a block that is not loaded yet.
    pub(crate) firm: &'a dyn Fn(usize) -> u64,
}

#[derive(Clone, Default)]
pub(crate) struct Wave {
    layout: Layout,
    /// The field's, for the time of a search.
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
}

impl Wave {
    /// Fills a field that has been started with the steps to the nearest seed, and `owners` with
    /// that seed's owner.
    pub(crate) fn count(
        &mut self,
        task: Task<'_>,
        field: &mut Field,
        owners: Option<&mut [u32]>,
    ) -> Result<(), SizeError> {
        self.layout = field.layout.clone();
        mem::swap(&mut self.explored, &mut field.explored);
        let outcome = self.spread(task, owners.is_some());
        mem::swap(&mut self.explored, &mut field.explored);
        outcome?;

        let (blocks, mut owners) = (self.blocks.all(), owners);
        vectorised!(simd::detect(), {
            for &number in field.explored.blocks() {
                let (number, rows) = (number as usize, field.layout.rows_of(number as usize));
                let block = blocks[number];
                let passed = block[FIRM] & !block[OPEN] & !block[FRONTS + self.side];
                let mut values = [UNREACHED; 64];
                if passed != 0 {
                    values = self.counts.block(number);
                    fill_others(&mut values, passed, UNREACHED);
                    if let Some(owners) = &mut owners {
                        write_block(owners, rows, &self.owners.block(number));
                    }
                }
                write_block(&mut field.values, rows, &values);
            }
        });
        Ok(())
    }

    fn spread(&mut self, task: Task<'_>, has_owners: bool) -> Result<(), SizeError> {
        let count = self.layout.block_count();
        self.blocks.grow(count)?;
        self.counts.reset(count)?;
        for front in [&mut self.front, &mut self.spare] {
            memory::grow(&mut front.blocks, count)?;
            front.length = 0;
        }
        self.side = 0;
        if let Some(floor) = task.whole {
            self.explored.take_whole(&self.layout);
            let blocks = &mut self.blocks.all()[..count as usize];
            blocks.fill(untouched(0));
            self.layout
                .read(floor, |block, firm| blocks[block] = untouched(firm));
        }
        if has_owners {
            return self.claim(task);
        }
        dispatch!(simd::detect(), simd => match task.moves {
            SquareMoves::King => self.count_as(simd, SquareMoves::King, task),
            SquareMoves::Rook => self.count_as(simd, SquareMoves::Rook, task),
            SquareMoves::Octile => self.count_as(simd, SquareMoves::Octile, task),
        })
    }

    #[inline(always)]
    fn count_as<S: Simd>(
        &mut self,
        simd: S,
        moves: SquareMoves,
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
                |block, tiles| brush.paint(block, tiles),
            );
        }
        self.counts = counts;
        Ok(())
    }

    /// Makes `seeds` the front, but for those that the wave has been to.
    fn start(&mut self, seeds: &[Seed], firm: &dyn Fn(usize) -> u64) {
        let mut arrivals = Arrivals {
            blocks: self.blocks.all(),
            stride: self.layout.stride(),
            side: self.side,
            front: &mut self.front.blocks,
            length: 0,
        };
        for place in seeds.iter().filter_map(|seed| self.layout.place(seed.tile)) {
            let load = |block| arrivals.blocks[block] = untouched(firm(block));
            self.explored.surround(place.block, load);
            arrivals.add(place.block, 1 << place.bit);
        }
        self.front.length = arrivals.length;
    }

    /// Takes one step. `visit` is given each block's number and front tiles.
    #[inline(always)]
    fn advance(
        &mut self,
        moves: SquareMoves,
        firm: &dyn Fn(usize) -> u64,
        mut visit: impl FnMut(usize, u64),
    ) {
        let side = self.side & 1;
        let mut next = Arrivals {
            blocks: self.blocks.all(),
            stride: self.layout.stride(),
            side: side ^ 1,
            front: &mut self.spare.blocks,
            length: 0,
        };
        for &centre in &self.front.blocks[..self.front.length] {
            let (centre, blocks) = (centre as usize, &mut *next.blocks);
            self.explored
                .surround(centre, move |block| blocks[block] = untouched(firm(block)));
            let tiles = mem::take(&mut next.blocks[centre][FRONTS + side]);
            visit(centre, tiles);
            next.step_from(moves, centre, tiles);
        }
        (self.side, self.spare.length) = (next.side, next.length);
        mem::swap(&mut self.front, &mut self.spare);
    }
}

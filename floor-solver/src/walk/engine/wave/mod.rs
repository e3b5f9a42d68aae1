//! Breadth-first search with one word for each block of 8 × 8 tiles.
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

mod counts;
mod spread;
mod window;

use alloc::vec::Vec;
use core::mem;
use core::ops::RangeInclusive;

use fearless_simd::{Simd, dispatch};

pub(in crate::walk) use self::counts::Counts;
use self::spread::Cross;
pub(in crate::walk) use self::window::{Place, SIDE, Window};
use crate::support::memory;
use crate::support::simd;
use crate::walk::error::check_area;
use crate::walk::{Moves, WalkError};
use crate::{Floor, Position, SizeError};

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Block {
    firm: u64,
    /// Firm tiles that the wave has not come to.
    open: u64,
    /// The tiles of this step's front and the next's, which swap places at each step.
    fronts: [u64; 2],
}

/// The blocks that hold front tiles, each once.
#[derive(Clone, Debug, Default)]
struct Front {
    /// Longer than `length` can be, so that a block can be written before it is known to count.
    blocks: Vec<u32>,
    length: usize,
}

/// Moves open tiles to a front.
struct Arrivals<'a> {
    blocks: &'a mut [Block],
    side: usize,
    front: &'a mut [u32],
    length: usize,
}

impl Arrivals<'_> {
    /// For tiles of which some are often open. A branch on that would be mispredicted.
    #[inline(always)]
    fn add(&mut self, number: usize, tiles: u64) {
        let block = &mut self.blocks[number];
        let (fresh, before) = (tiles & block.open, block.fronts[self.side]);
        block.open ^= fresh;
        block.fronts[self.side] = before | fresh;
        self.front[self.length] = number as u32;
        self.length += usize::from((before == 0) & (fresh != 0));
    }

    /// For tiles of which none is usually open.
    #[inline(always)]
    fn add_rare(&mut self, number: usize, tiles: u64) {
        if tiles & self.blocks[number].open != 0 {
            self.add(number, tiles);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::walk) struct Wave {
    window: Window,
    blocks: Vec<Block>,
    front: Front,
    /// Between steps, the front of the step before.
    spare: Front,
    /// Which of a block's two fronts is the current one.
    side: usize,
}

impl Wave {
    /// Starts over with no tile firm.
    pub(in crate::walk) fn reset(&mut self, window: Window) -> Result<(), WalkError> {
        check_area(window.rows.len(), window.columns.len())?;
        let count = window.block_count();
        self.blocks.clear();
        memory::reserve(&mut self.blocks, count as usize)?;
        self.blocks.resize(count as usize, Block::default());
        for front in [&mut self.front, &mut self.spare] {
            memory::resize(&mut front.blocks, count)?;
            front.length = 0;
        }
        self.window = window;
        Ok(())
    }

    /// Starts over with the firm tiles of `floor` open.
    pub(in crate::walk) fn load(&mut self, floor: &Floor, window: Window) -> Result<(), WalkError> {
        self.reset(window)?;
        let blocks = &mut self.blocks[..];
        self.window.read(floor, |block, firm| {
            (blocks[block].firm, blocks[block].open) = (firm, firm);
        });
        Ok(())
    }

    pub(in crate::walk) fn lay(&mut self, block: usize, firm: u64, open: u64) {
        (self.blocks[block].firm, self.blocks[block].open) = (firm, open);
    }

    pub(in crate::walk) fn window(&self) -> &Window {
        &self.window
    }

    pub(in crate::walk) fn start_from(&mut self, sources: &[Position]) {
        for &source in sources {
            if let Some(place) = self.window.place(source) {
                self.start_at(place.block, 1 << place.bit);
            }
        }
    }

    /// Puts tiles of a block on the front, unless the wave has been there.
    pub(in crate::walk) fn start_at(&mut self, block: usize, tiles: u64) {
        let mut arrivals = Arrivals {
            blocks: &mut self.blocks,
            side: self.side,
            front: &mut self.front.blocks,
            length: self.front.length,
        };
        arrivals.add(block, tiles);
        self.front.length = arrivals.length;
    }

    /// The tiles of a block that the wave has left behind.
    pub(in crate::walk) fn passed(&self, block: usize) -> u64 {
        let block = &self.blocks[block];
        block.firm & !block.open & !block.fronts[self.side]
    }

    pub(in crate::walk) fn is_spent(&self) -> bool {
        self.front.length == 0
    }

    /// The blocks that the last step wrote to.
    pub(in crate::walk) fn last_blocks(&self) -> impl Iterator<Item = usize> {
        let blocks = &self.spare.blocks[..self.spare.length];
        blocks.iter().map(|&block| block as usize)
    }

    /// Writes each of `steps` on the front and advances it, until the wave is spent or has passed
    /// `goal`. Returns the last step written.
    pub(in crate::walk) fn count(
        &mut self,
        moves: Moves,
        steps: RangeInclusive<u32>,
        goal: Option<Place>,
        counts: &mut Counts,
    ) -> Result<Option<u32>, SizeError> {
        dispatch!(simd::detect(), simd => match moves {
            Moves::King => self.count_as(simd, Moves::King, steps, goal, counts),
            Moves::Rook => self.count_as(simd, Moves::Rook, steps, goal, counts),
            Moves::Octile => self.count_as(simd, Moves::Octile, steps, goal, counts),
        })
    }

    #[inline(always)]
    fn count_as<S: Simd>(
        &mut self,
        simd: S,
        moves: Moves,
        steps: RangeInclusive<u32>,
        goal: Option<Place>,
        counts: &mut Counts,
    ) -> Result<Option<u32>, SizeError> {
        let mut last = None;
        for step in steps {
            if self.is_spent() || goal.is_some_and(|at| self.passed(at.block) >> at.bit & 1 == 1) {
                break;
            }
            let mut brush = counts.brush(simd, step)?;
            self.advance(
                moves,
                #[inline(always)]
                |block, tiles, _| {
                    brush.paint(block, tiles);
                    tiles
                },
            );
            last = Some(step);
        }
        Ok(last)
    }

    /// Passes every tile that can be reached. With no steps to count, each block fills at once.
    pub(in crate::walk) fn flood(&mut self, moves: Moves) {
        while !self.is_spent() {
            match moves {
                Moves::King => self.flood_as(Moves::King),
                // Octile's diagonals lead nowhere that two straight steps do not.
                Moves::Rook | Moves::Octile => self.flood_as(Moves::Rook),
            }
        }
    }

    #[inline(always)]
    fn flood_as(&mut self, moves: Moves) {
        self.advance(moves, |_, tiles, open| {
            let flooded = spread::flood(moves, tiles, *open);
            *open &= !flooded;
            flooded
        });
    }

    /// Takes one step. `visit` is given each block's number, front tiles and open tiles, and
    /// returns the tiles to step from.
    #[inline(always)]
    fn advance(&mut self, moves: Moves, mut visit: impl FnMut(usize, u64, &mut u64) -> u64) {
        let (stride, side) = (self.window.stride(), self.side & 1);
        let mut next = Arrivals {
            blocks: &mut self.blocks,
            side: side ^ 1,
            front: &mut self.spare.blocks,
            length: 0,
        };
        for &centre in &self.front.blocks[..self.front.length] {
            let centre = centre as usize;
            let (above, below) = (centre - stride, centre + stride);
            let block = &mut next.blocks[centre];
            let tiles = visit(centre, mem::take(&mut block.fronts[side]), &mut block.open);
            let firm = |block: usize| next.blocks[block].firm;
            let [top, middle, bottom] = spread::spread(moves, tiles, || Cross {
                row: [firm(centre - 1), firm(centre), firm(centre + 1)],
                column: [firm(above), firm(centre), firm(below)],
            });
            next.add(centre, middle[1]);
            next.add_rare(above, top[1]);
            next.add_rare(centre - 1, middle[0]);
            next.add_rare(centre + 1, middle[2]);
            next.add_rare(below, bottom[1]);
            if !matches!(moves, Moves::Rook) {
                next.add_rare(above - 1, top[0]);
                next.add_rare(above + 1, top[2]);
                next.add_rare(below - 1, bottom[0]);
                next.add_rare(below + 1, bottom[2]);
            }
        }
        (self.side, self.spare.length) = (next.side, next.length);
        mem::swap(&mut self.front, &mut self.spare);
    }
}

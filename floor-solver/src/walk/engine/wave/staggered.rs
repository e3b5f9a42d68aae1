//! Breadth-first search from tiles that start at different times, over ground on which nearly
//! every tile costs 1.
//!
//! All steps take equally long, so the front stays sorted in a plain queue, and the first step onto
//! a tile is the best. The few tiles that cost more wait in a heap before they go on.

use alloc::collections::{BinaryHeap, VecDeque};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem;

use fearless_simd::{Simd, dispatch};

use super::Wave;
use super::front::{Arrivals, FRONTS};
use crate::SizeError;
use crate::grid::Moves;
use crate::grid::words::Ones;
use crate::support::memory;
use crate::support::simd;
use crate::walk::engine::area::{fill_others, tiles_where};
use crate::walk::engine::downhill;
use crate::walk::engine::field::Field;

/// This search needs one front in each block, so the other holds the tiles that cost more than 1.
const DEAR: usize = FRONTS + 1;

/// Tiles of one block, and when they are stepped from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ripple {
    time: u32,
    block: u32,
    tiles: u64,
}

#[derive(Clone, Default)]
pub(super) struct Schedule {
    /// As if a step that began at this time led to them. The latest is first.
    starts: Vec<Ripple>,
    front: VecDeque<Ripple>,
    waiting: BinaryHeap<Reverse<Ripple>>,
}

impl Wave {
    /// Lowers each value of `field` to a neighbour's plus the step from there, wherever that is
    /// less. Its steps are equally long, and no value is less than the step onto its own tile.
    pub(in crate::walk) fn lower(&mut self, field: &mut Field) -> Result<(), SizeError> {
        self.reset(field.area.clone())?;
        dispatch!(simd::detect(), simd => {
            self.schedule(simd, field)?;
            match field.gait.moves {
                Moves::King => self.lower_as(Moves::King, field),
                Moves::Rook | Moves::Hex(_) => self.lower_as(Moves::Rook, field),
                Moves::Octile => self.lower_as(Moves::Octile, field),
            }
        })
    }

    #[inline(always)]
    fn schedule<S: Simd>(&mut self, simd: S, field: &Field) -> Result<(), SizeError> {
        let (
            Schedule {
                starts,
                front,
                waiting,
            },
            blocks,
        ) = (&mut self.schedule, self.blocks.all());
        starts.clear();
        front.clear();
        waiting.clear();
        for block in field.blocks() {
            self.explored.surround(block, |near| blocks[near] = [0; 4]);
            let (values, costs) = (field.values(block), field.costs(block));
            blocks[block] = [
                field.firm(block),
                field.reached(block),
                0,
                tiles_where(|bit| costs[bit] > 1),
            ];
            for bit in Ones(downhill::hollows(simd, field, block)) {
                let time = values[bit] - field.gait.straight * u32::from(costs[bit]);
                memory::push(
                    starts,
                    Ripple {
                        time,
                        block: block as u32,
                        tiles: 1 << bit,
                    },
                )?;
            }
        }
        starts.sort_unstable_by_key(|start| Reverse(start.time));
        Ok(())
    }

    #[inline(always)]
    fn lower_as(&mut self, moves: Moves, field: &mut Field) -> Result<(), SizeError> {
        let (
            Schedule {
                starts,
                front,
                waiting,
            },
            step,
        ) = (&mut self.schedule, field.gait.straight);
        let mut next = Arrivals {
            blocks: self.blocks.all(),
            stride: self.area.stride(),
            side: 0,
            front: &mut self.front.blocks,
            length: 0,
        };
        loop {
            let firsts = [
                starts.last(),
                front.front(),
                waiting.peek().map(|first| &first.0),
            ];
            let Some(now) = firsts.into_iter().flatten().map(|first| first.time).min() else {
                return Ok(());
            };
            while let Some(start) = starts.pop_if(|start| start.time == now) {
                next.add(start.block as usize, start.tiles);
            }
            while let Some(&Reverse(ripple)) = waiting.peek().filter(|first| first.0.time == now) {
                waiting.pop();
                front.try_reserve(1).map_err(|_| refused(front.len()))?;
                front.push_front(ripple);
            }
            while let Some(Ripple { block, tiles, .. }) =
                front.pop_front_if(|first| first.time == now)
            {
                fill_others(field.values_mut(block as usize), !tiles, now);
                next.step_from(moves, block as usize, tiles);
            }

            front
                .try_reserve(next.length)
                .map_err(|_| refused(front.len() + next.length))?;
            for &block in &next.front[..mem::take(&mut next.length)] {
                let sets = &mut next.blocks[block as usize];
                let tiles = mem::take(&mut sets[FRONTS]);
                front.push_back(Ripple {
                    time: now + step,
                    block,
                    tiles: tiles & !sets[DEAR],
                });
                for bit in Ones(tiles & sets[DEAR]) {
                    let time = now + step * u32::from(field.costs(block as usize)[bit]);
                    waiting.try_reserve(1).map_err(|_| refused(waiting.len()))?;
                    waiting.push(Reverse(Ripple {
                        time,
                        block,
                        tiles: 1 << bit,
                    }));
                }
            }
        }
    }
}

fn refused(ripples: usize) -> SizeError {
    SizeError::OutOfMemory {
        bytes: (ripples as u64 + 1) * size_of::<Ripple>() as u64,
    }
}

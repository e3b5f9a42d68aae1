//! Multi-source breadth-first search that remembers its sources: a Voronoi diagram on foot.
//!
//! Within a step the sources advance in turn, so a tile that several reach at once goes to the
//! first of them.

use alloc::vec::Vec;
use core::mem;

use fearless_simd::{Simd, dispatch};

use super::front::{Arrivals, Block, FRONTS, OPEN, untouched};
use super::{Task, Wave};
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::{memory, simd};

/// The tiles of one block that are on one source's front.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    block: u32,
    owner: u32,
    tiles: u64,
}

impl Wave {
    /// Paints both the counts and the owners. The seeds are in the order of their owners.
    pub(super) fn claim(&mut self, task: Task<'_>) -> Result<(), SizeError> {
        self.owners.reset(self.layout.block_count())?;
        self.claims.iter_mut().for_each(Vec::clear);
        for seed in task.seeds {
            self.start(&[*seed], task.firm);
            let arrived = &self.front.blocks[..self.front.length];
            stake(self.blocks.all(), arrived, seed.owner, &mut self.claims[0])?;
        }
        dispatch!(simd::detect(), simd => match task.moves {
            SquareMoves::King => self.claim_as(simd, SquareMoves::King, task),
            SquareMoves::Rook => self.claim_as(simd, SquareMoves::Rook, task),
            SquareMoves::Octile => self.claim_as(simd, SquareMoves::Octile, task),
        })
    }

    #[inline(always)]
    fn claim_as<S: Simd>(
        &mut self,
        simd: S,
        moves: SquareMoves,
        task: Task<'_>,
    ) -> Result<(), SizeError> {
        let [claims, next_claims] = &mut self.claims;
        let (mut claims, mut next_claims) = (claims, next_claims);
        let mut next = Arrivals {
            blocks: self.blocks.all(),
            stride: self.layout.stride(),
            side: 0,
            front: &mut self.front.blocks,
            length: 0,
        };
        for step in 0..=task.range {
            let Some(first) = claims.first() else {
                break;
            };
            let mut owner = first.owner;
            let mut count_brush = self.counts.brush(simd, step)?;
            let mut owner_brush = self.owners.brush(simd, owner)?;
            for claim in claims.iter() {
                if claim.owner != owner {
                    let arrived = &next.front[..mem::take(&mut next.length)];
                    stake(next.blocks, arrived, owner, next_claims)?;
                    owner = claim.owner;
                    owner_brush = self.owners.brush(simd, owner)?;
                }
                let (centre, blocks) = (claim.block as usize, &mut *next.blocks);
                let load = move |block| blocks[block] = untouched((task.firm)(block));
                self.explored.surround(centre, load);
                count_brush.paint(centre, claim.tiles);
                owner_brush.paint(centre, claim.tiles);
                next.step_from(moves, centre, claim.tiles);
            }
            let arrived = &next.front[..mem::take(&mut next.length)];
            stake(next.blocks, arrived, owner, next_claims)?;
            claims.clear();
            mem::swap(&mut claims, &mut next_claims);
        }
        // What is still claimed is one step out of range.
        for claim in claims.iter() {
            next.blocks[claim.block as usize][OPEN] |= claim.tiles;
        }
        Ok(())
    }
}

/// Takes the fronts of the blocks that `owner` has `arrived` at, and leaves them to the next owner.
#[inline(always)]
fn stake(
    blocks: &mut [Block],
    arrived: &[u32],
    owner: u32,
    claims: &mut Vec<Claim>,
) -> Result<(), SizeError> {
    memory::reserve(claims, arrived.len())?;
    claims.extend(arrived.iter().map(|&block| Claim {
        block,
        owner,
        tiles: mem::take(&mut blocks[block as usize][FRONTS]),
    }));
    Ok(())
}

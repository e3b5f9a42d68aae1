//! A segment tree: the OR of any range of a floor's rows, in time that hardly depends on how many there are.

use alloc::vec::Vec;
use core::ops::Range;

use super::merge::or_rows;
use crate::SizeError;
use crate::grid::GridView;
use crate::support::memory;
use crate::support::simd::{Level, vectorised};
use crate::support::threads::{self, Threads};

/// The fewest words worth sieving on a thread of their own.
pub(crate) const GRAIN: usize = 1 << 17;

/// A segment tree over blocks of rows, a 32nd of the floor's size.
#[derive(Clone, Debug, Default)]
pub(crate) struct SegmentTree {
    /// Rows of words. With `n` whole blocks, row `n + b` is the OR of block `b`, and each row `i`
    /// from 1 to `n − 1` is the OR of rows `2i` and `2i + 1`.
    nodes: Vec<u64>,
}

impl SegmentTree {
    pub(crate) const BLOCK: usize = 64;
    /// The distance from which windows are tall enough to repay building a tree.
    pub(crate) const WORTHWHILE: usize = 2 * Self::BLOCK;

    /// Makes room for `floor`, so that a later frame with longer distances does not allocate. The
    /// memory is not touched until a tree is built.
    pub(crate) fn prepare(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        let blocks = floor.rows() / Self::BLOCK;
        memory::resize(&mut self.nodes, 2 * blocks as u64 * floor.stride() as u64)
    }

    pub(crate) fn build(
        &mut self,
        level: Level,
        threads: Threads,
        floor: GridView<'_>,
    ) -> Result<(), SizeError> {
        let (blocks, stride) = (floor.rows() / Self::BLOCK, floor.stride());
        self.prepare(floor)?;
        if blocks == 0 {
            return Ok(());
        }
        let block_words = Self::BLOCK * stride;
        let height = threads.split(blocks, block_words, GRAIN).height;
        let leaves = self.nodes[blocks * stride..].chunks_mut(height * stride);
        threads::run(
            leaves.zip(floor.words().chunks(height * block_words)),
            |(leaves, rows)| {
                for (leaf, block) in leaves
                    .chunks_exact_mut(stride)
                    .zip(rows.chunks(block_words))
                {
                    leaf.fill(0);
                    vectorised!(level, or_rows(block, stride, 0..Self::BLOCK, 0, leaf));
                }
                Ok(())
            },
        )?;
        for node in (1..blocks).rev() {
            let (parents, children) = self.nodes.split_at_mut(2 * node * stride);
            let parent = &mut parents[node * stride..][..stride];
            parent.fill(0);
            or_rows(children, stride, 0..2, 0, parent);
        }
        Ok(())
    }

    /// The OR of the block that holds `row`, unless that is the last few rows, which fill none.
    pub(crate) fn block_of(&self, floor: GridView<'_>, row: usize) -> Option<&[u64]> {
        let start = (floor.rows() / Self::BLOCK + row / Self::BLOCK) * floor.stride();
        self.nodes.get(start..start + floor.stride())
    }

    /// ORs whole `blocks` into `out`, from word `first` of their rows on.
    pub(super) fn or_blocks(
        &self,
        level: Level,
        floor: GridView<'_>,
        blocks: Range<usize>,
        first: usize,
        out: &mut [u64],
    ) {
        let leaves = floor.rows() / Self::BLOCK;
        let (mut low, mut high) = (blocks.start + leaves, blocks.end + leaves);
        let mut add = |node: usize| {
            vectorised!(
                level,
                or_rows(&self.nodes, floor.stride(), node..node + 1, first, out)
            );
        };
        while low < high {
            if low % 2 == 1 {
                add(low);
            }
            if high % 2 == 1 {
                add(high - 1);
            }
            (low, high) = (low.div_ceil(2), high / 2);
        }
    }
}

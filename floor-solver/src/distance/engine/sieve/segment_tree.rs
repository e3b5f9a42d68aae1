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

/// A segment tree over blocks of rows, an eighth of the floor's size.
#[derive(Clone, Debug, Default)]
pub(crate) struct SegmentTree {
    /// Rows of words. With `n` whole blocks, row `n + b` is the OR of block `b`, and each row `i`
    /// from 1 to `n − 1` is the OR of rows `2i` and `2i + 1`.
    nodes: Vec<u64>,
}

impl SegmentTree {
    pub(crate) const BLOCK: usize = 16;
    /// The distance from which windows are tall enough to repay building a tree.
    pub(crate) const WORTHWHILE: usize = 5 * Self::BLOCK;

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
        vectorised!(level, {
            for node in (1..blocks).rev() {
                let (parents, children) = self.nodes.split_at_mut(2 * node * stride);
                let children = children.iter().zip(&children[stride..]);
                for (parent, (first, second)) in
                    parents[node * stride..][..stride].iter_mut().zip(children)
                {
                    *parent = first | second;
                }
            }
        });
        Ok(())
    }

    /// The node, so many levels above the blocks, that holds `row`: its rows and their OR. Near the
    /// floor's first and last rows there may be none.
    #[inline]
    pub(crate) fn node(
        &self,
        floor: GridView<'_>,
        row: usize,
        level: u32,
    ) -> Option<(Range<usize>, &[u64])> {
        let leaves = floor.rows() / Self::BLOCK;
        let node = (leaves + row / Self::BLOCK) >> level;
        let first = (node << level).checked_sub(leaves)?;
        let end = first + (1 << level);
        (end <= leaves).then(|| {
            let merged = &self.nodes[node * floor.stride()..][..floor.stride()];
            (first * Self::BLOCK..end * Self::BLOCK, merged)
        })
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

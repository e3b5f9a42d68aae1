//! The OR of any range of a floor's rows, in time that hardly depends on how many there are.

use alloc::vec::Vec;
use core::ops::Range;

use super::Scene;
use crate::grid::BitGrid;
use crate::support::memory;
use crate::support::simd::{Level, vectorised};
use crate::support::threads::{self, Threads};
use crate::{Edge, SizeError};

/// A segment tree over blocks of rows, a 32nd of the floor's size.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pyramid {
    /// Rows of words. With `n` whole blocks, row `n + b` is the OR of block `b`, and each row `i`
    /// from 1 to `n − 1` is the OR of rows `2i` and `2i + 1`.
    nodes: Vec<u64>,
}

impl Pyramid {
    pub(super) const BLOCK: usize = 64;
    /// The distance from which windows are tall enough to repay building a pyramid.
    pub(crate) const WORTHWHILE: usize = 2 * Self::BLOCK;

    /// Makes room for `floor`, so that a later frame with longer distances does not allocate. The
    /// memory is not touched until a pyramid is built.
    pub(crate) fn prepare(&mut self, floor: &BitGrid) -> Result<(), SizeError> {
        let blocks = floor.rows() / Self::BLOCK;
        memory::resize(&mut self.nodes, 2 * blocks as u64 * floor.stride() as u64)
    }

    pub(crate) fn build(
        &mut self,
        level: Level,
        threads: Threads,
        floor: &BitGrid,
    ) -> Result<(), SizeError> {
        let (blocks, stride) = (floor.rows() / Self::BLOCK, floor.stride());
        self.prepare(floor)?;
        if blocks == 0 {
            return Ok(());
        }
        let block_words = Self::BLOCK * stride;
        let height = threads
            .split(blocks, block_words, crate::distance::farthest::GRAIN)
            .height;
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

    /// ORs whole `blocks` into `out`, from word `first` of their rows on.
    fn or_blocks(
        &self,
        level: Level,
        floor: &BitGrid,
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

/// The rows of a floor that a range reaching past its edges stands for.
pub(super) struct RowSource<'a> {
    scene: &'a Scene<'a>,
    /// The second is used where the range wraps.
    pieces: [Range<usize>; 2],
}

impl<'a> RowSource<'a> {
    /// `None` where `rows` reaches into a dark border.
    #[inline]
    pub(super) fn new(scene: &'a Scene<'a>, rows: Range<i64>) -> Option<Self> {
        let height = scene.dark.rows() as i64;
        let clip = |rows: Range<i64>| {
            rows.start.clamp(0, height) as usize..rows.end.clamp(0, height) as usize
        };
        let pieces = match scene.edges.top_bottom {
            _ if rows.start >= 0 && rows.end <= height => [clip(rows), 0..0],
            Edge::Safe => [clip(rows), 0..0],
            Edge::Dark => return None,
            Edge::Wrap => {
                let start = rows.start.rem_euclid(height);
                let end = start + height.min(rows.end - rows.start);
                [clip(start..end), clip(0..end - height)]
            }
        };
        Some(Self { scene, pieces })
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.pieces[0].is_empty()
    }

    /// The OR of one word of the rows, where that is quickest got without a loop over words.
    #[inline(always)]
    pub(super) fn merge_word(&self, word: usize) -> Option<u64> {
        let (dark, [rows, wrapped]) = (self.scene.dark, &self.pieces);
        let (words, stride) = (dark.words(), dark.stride());
        (rows.len() <= Pyramid::BLOCK / 2 && wrapped.is_empty()).then(|| {
            rows.clone()
                .fold(0, |all, row| all | words[row * stride + word])
        })
    }

    /// Makes `out` the OR of the rows' `words`.
    #[inline(always)]
    pub(super) fn merge(&self, words: Range<usize>, out: &mut [u64]) {
        let Scene {
            dark,
            pyramid,
            level,
            ..
        } = *self.scene;
        let [first, wrapped] = self.pieces.clone();
        // The bands of a crowded floor are so thin that clearing `out` first would show.
        if (1..=4).contains(&first.len()) && wrapped.is_empty() {
            let [a, b, c, d] = four_rows(dark.words(), dark.stride(), first, words);
            for ((((out, a), b), c), d) in out.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *out = a | b | c | d;
            }
            return;
        }
        out.fill(0);
        let mut loose = [first, wrapped, 0..0, 0..0];
        if let Some(pyramid) = pyramid {
            for piece in 0..2 {
                let rows = loose[piece].clone();
                let blocks = rows.start.div_ceil(Pyramid::BLOCK)..rows.end / Pyramid::BLOCK;
                if !blocks.is_empty() {
                    loose[piece].end = blocks.start * Pyramid::BLOCK;
                    loose[piece + 2] = blocks.end * Pyramid::BLOCK..rows.end;
                    pyramid.or_blocks(level, dark, blocks, words.start, out);
                }
            }
        }
        for rows in loose {
            if !rows.is_empty() {
                or_rows(dark.words(), dark.stride(), rows, words.start, out);
            }
        }
    }
}

/// ORs into `out` the words of `rows`, from word `first` of each on.
#[inline(always)]
fn or_rows(grid: &[u64], stride: usize, rows: Range<usize>, first: usize, out: &mut [u64]) {
    let length = out.len();
    if stride == 1 {
        let all = grid[rows].iter().fold(0, |all, word| all | word);
        return out.iter_mut().for_each(|word| *word |= all);
    }
    // Four rows at once keep more reads from memory in flight.
    for top in rows.clone().step_by(4) {
        let [a, b, c, d] = four_rows(grid, stride, top..rows.end, first..first + length);
        for ((((out, a), b), c), d) in out.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            *out |= a | b | c | d;
        }
    }
}

/// The `words` of the first four `rows`. Where there are fewer the last repeats, which an OR allows.
#[inline(always)]
fn four_rows(grid: &[u64], stride: usize, rows: Range<usize>, words: Range<usize>) -> [&[u64]; 4] {
    let row =
        |offset: usize| &grid[(rows.start + offset).min(rows.end - 1) * stride..][words.clone()];
    // `array::from_fn` is not inlined here, which costs small floors a fifth of their time.
    [row(0), row(1), row(2), row(3)]
}

//! A grid of bits that knows which of its 64 × 64 blocks it has touched, so that wiping it, reading
//! it and transposing it cost what was painted.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::grid::transpose::{self, LANES};
use crate::grid::words::{self, BITS, Ones};
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::{Position, SizeError, TileSet};

/// The words at `word` in the rows from `band × 64` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    band: usize,
    word: usize,
}

#[derive(Clone, Default)]
pub(in crate::sight) struct Canvas {
    tiles: TileSet,
    /// For each block, in reading order, whether it is in `touched`.
    is_touched: Vec<bool>,
    touched: Vec<Block>,
}

impl Canvas {
    pub(in crate::sight) fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    pub(in crate::sight) fn into_tiles(self) -> TileSet {
        self.tiles
    }

    /// Becomes blank, at this size.
    pub(in crate::sight) fn reset(&mut self, rows: usize, columns: usize) -> Result<(), SizeError> {
        self.wipe();
        let blocks = words::stride(rows) as u64 * words::stride(columns) as u64;
        memory::resize(&mut self.is_touched, blocks)?;
        memory::reserve(&mut self.touched, blocks as usize)?;
        if (self.tiles.rows(), self.tiles.columns()) != (rows, columns) {
            self.tiles.bits.reset(rows, columns)?;
        }
        Ok(())
    }

    pub(in crate::sight) fn wipe(&mut self) {
        let stride = self.tiles.bits.stride();
        for block in self.touched.drain(..) {
            self.is_touched[block.band * stride + block.word] = false;
            words_of(&mut self.tiles, block).for_each(|word| *word = 0);
        }
    }

    #[inline(always)]
    pub(in crate::sight) fn paint(&mut self, row: usize, columns: RangeInclusive<usize>) {
        let (first, last) = columns.into_inner();
        let start = row * self.tiles.bits.stride();
        let (mut word, mut mask) = (first / BITS, u64::MAX << (first % BITS));
        loop {
            let band = row / BITS;
            self.touch(Block { band, word });
            let painted = &mut self.tiles.bits.words_mut()[start + word];
            if word == last / BITS {
                *painted |= mask & u64::MAX >> (BITS - 1 - last % BITS);
                return;
            }
            *painted |= mask;
            (word, mask) = (word + 1, u64::MAX);
        }
    }

    #[inline(always)]
    fn touch(&mut self, block: Block) {
        let is_touched = &mut self.is_touched[block.band * self.tiles.bits.stride() + block.word];
        if !*is_touched {
            *is_touched = true;
            self.touched.push(block);
        }
    }

    /// Adds the transpose of `other`, and readies the canvas for reading.
    pub(in crate::sight) fn finish_with(&mut self, other: &Self) {
        vectorised!(simd::detect(), {
            for group in other.touched.chunks(LANES) {
                let mut blocks = [[0; LANES]; BITS];
                for (lane, &block) in group.iter().enumerate() {
                    for (lanes, word) in blocks.iter_mut().zip(other.words(block)) {
                        lanes[lane] = word;
                    }
                }
                transpose::turn(&mut blocks);
                for (lane, block) in group.iter().enumerate() {
                    let (band, word) = (block.word, block.band);
                    let block = Block { band, word };
                    self.touch(block);
                    for (word, lanes) in words_of(&mut self.tiles, block).zip(&blocks) {
                        *word |= lanes[lane];
                    }
                }
            }
        });
        self.touched.sort_unstable();
    }

    #[inline(always)]
    fn words(&self, block: Block) -> impl Iterator<Item = u64> {
        let stride = self.tiles.bits.stride();
        let from_block = &self.tiles.as_words()[block.band * BITS * stride + block.word..];
        from_block.iter().step_by(stride).take(BITS).copied()
    }

    pub(in crate::sight) fn count(&self) -> u64 {
        let words = self.touched.iter().flat_map(|&block| self.words(block));
        words.map(|word| u64::from(word.count_ones())).sum()
    }

    /// In reading order.
    pub(in crate::sight) fn iter(&self) -> impl Iterator<Item = Position> + Clone {
        let in_row = move |row: usize, blocks| {
            <[Block]>::iter(blocks).flat_map(move |block| {
                Ones(self.tiles.bits.row(row)[block.word])
                    .map(move |bit| Position::new(row, block.word * BITS + bit))
            })
        };
        (self.touched.chunk_by(|a, b| a.band == b.band)).flat_map(move |blocks| {
            let rows = (blocks[0].band * BITS..self.tiles.rows()).take(BITS);
            rows.flat_map(move |row| in_row(row, blocks))
        })
    }

    pub(in crate::sight) fn add_to(&self, set: &mut TileSet) -> Result<(), SizeError> {
        set.bits.check_same_size(&self.tiles.bits)?;
        for &block in &self.touched {
            for (theirs, ours) in words_of(set, block).zip(self.words(block)) {
                *theirs |= ours;
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn words_of(tiles: &mut TileSet, block: Block) -> impl Iterator<Item = &mut u64> {
    let stride = tiles.bits.stride();
    let from_block = &mut tiles.bits.words_mut()[block.band * BITS * stride + block.word..];
    from_block.iter_mut().step_by(stride).take(BITS)
}

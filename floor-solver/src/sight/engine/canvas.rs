//! A grid of bits that knows which of its 64 × 64 blocks it has touched, so that wiping it, reading
//! it and transposing it cost what was painted.

use alloc::vec::Vec;
use core::mem;
use core::ops::RangeInclusive;

use crate::grid::pixels::paint_word;
use crate::grid::transpose::{self, LANES};
use crate::grid::words::{self, BITS, Ones};
use crate::support::memory;
use crate::support::simd;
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
        while self.take_block(|_, _| {}).is_some() {}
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
    pub(in crate::sight) fn paint_tile(&mut self, tile: Position) {
        let (band, word) = (tile.row / BITS, tile.column / BITS);
        let index = tile.row * self.tiles.bits.stride() + word;
        self.tiles.bits.words_mut()[index] |= 1 << (tile.column % BITS);
        self.touch(Block { band, word });
    }

    #[inline(always)]
    fn touch(&mut self, block: Block) {
        let is_touched = &mut self.is_touched[block.band * self.tiles.bits.stride() + block.word];
        if !*is_touched {
            *is_touched = true;
            self.touched.push(block);
        }
    }

    /// Moves the transpose of `other` here, and readies the canvas for reading.
    pub(in crate::sight) fn finish_with(&mut self, other: &mut Self) {
        let level = simd::detect();
        while !other.touched.is_empty() {
            let (mut blocks, mut places) = ([[0; LANES]; BITS], [None; LANES]);
            for (lane, place) in places.iter_mut().enumerate() {
                *place = other.take_block(|row, word| blocks[row][lane] = word);
            }
            transpose::turn(level, &mut blocks);
            for (lane, place) in places.into_iter().flatten().enumerate() {
                let (band, word) = (place.word, place.band);
                let block = Block { band, word };
                self.touch(block);
                change(&mut self.tiles, block, |row, word| {
                    *word |= blocks[row][lane % LANES];
                });
            }
        }
        self.touched.sort_unstable();
    }

    /// Wipes one touched block, if there is one, and shows `visit` each of its rows.
    #[inline(always)]
    fn take_block(&mut self, mut visit: impl FnMut(usize, u64)) -> Option<Block> {
        let block = self.touched.pop()?;
        self.is_touched[block.band * self.tiles.bits.stride() + block.word] = false;
        change(&mut self.tiles, block, |row, word| {
            visit(row, mem::take(word));
        });
        Some(block)
    }

    fn word(&self, block: Block, row: usize) -> u64 {
        self.tiles.bits.row(block.band * BITS + row)[block.word]
    }

    pub(in crate::sight) fn count(&self) -> u64 {
        let words = self.touched.iter().flat_map(|&block| {
            (0..height(&self.tiles, block)).map(move |row| self.word(block, row))
        });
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
            change(set, block, |row, word| *word |= self.word(block, row));
        }
        Ok(())
    }

    /// `pixels` has one for each tile.
    pub(in crate::sight) fn paint_pixels<const N: usize>(
        &self,
        pixels: &mut [[u8; N]],
        inside: [u8; N],
    ) {
        for &block in &self.touched {
            let (top, stride) = (block.band * BITS, self.tiles.bits.stride());
            let words = self.tiles.as_words()[top * stride + block.word..].iter();
            for (row, &word) in (top..top + BITS)
                .zip(words.step_by(stride))
                .filter(|(_, word)| **word != 0)
            {
                let start = row * self.tiles.columns() + block.word * BITS;
                paint_word(word, &mut pixels[start..], inside);
            }
        }
    }
}

#[inline(always)]
fn height(tiles: &TileSet, block: Block) -> usize {
    BITS.min(tiles.rows() - block.band * BITS)
}

/// Hands `visit` each word of `block`, and its row within the block.
#[inline(always)]
fn change(tiles: &mut TileSet, block: Block, mut visit: impl FnMut(usize, &mut u64)) {
    let (stride, height) = (tiles.bits.stride(), height(tiles, block));
    let words = &mut tiles.bits.words_mut()[block.band * BITS * stride + block.word..];
    for row in 0..height {
        visit(row, &mut words[row * stride]);
    }
}

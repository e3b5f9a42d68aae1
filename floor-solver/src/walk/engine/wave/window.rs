use core::ops::Range;

use crate::grid::BitGrid;
use crate::grid::words::{self, BITS};
use crate::{Floor, Position};

/// Tiles along a block's side. Within its word, a tile is bit `8 × row + column`.
pub(in crate::walk) const SIDE: usize = 8;

/// The rectangle of a floor that a walk can touch, cut into blocks of 8 × 8 tiles.
///
/// Blocks are numbered in reading order, with a spare one all round so that every block with tiles
/// has eight neighbours. One spare block serves as the end of a row and the start of the next.
#[derive(Clone, Debug, Default)]
pub(in crate::walk) struct Window {
    pub(in crate::walk) rows: Range<usize>,
    /// Starts on a word of the floor.
    pub(in crate::walk) columns: Range<usize>,
}

/// Where a tile's bit is.
#[derive(Clone, Copy, Debug)]
pub(in crate::walk) struct Place {
    pub(in crate::walk) block: usize,
    pub(in crate::walk) bit: usize,
}

impl Window {
    /// Holds every tile within `range` of a source.
    pub(in crate::walk) fn around(floor: &Floor, sources: &[Position], range: u32) -> Self {
        let range = usize::try_from(range).unwrap_or(usize::MAX);
        let span = |along: fn(&Position) -> usize, side: usize| {
            let first = sources.iter().map(along).min().unwrap_or(0);
            let last = sources.iter().map(along).max().unwrap_or(0);
            first.saturating_sub(range)..side.min((last + 1).saturating_add(range))
        };
        let columns = span(|at| at.column, floor.columns());
        Self {
            rows: span(|at| at.row, floor.rows()),
            columns: columns.start / BITS * BITS..columns.end,
        }
    }

    /// From a block to the one below it.
    #[inline]
    pub(in crate::walk) fn stride(&self) -> usize {
        self.columns.len().div_ceil(SIDE) + 1
    }

    pub(in crate::walk) fn block_count(&self) -> u64 {
        (self.rows.len().div_ceil(SIDE) as u64 + 2) * self.stride() as u64 + 1
    }

    #[inline]
    pub(in crate::walk) fn place(&self, tile: Position) -> Option<Place> {
        (self.rows.contains(&tile.row) && self.columns.contains(&tile.column)).then(|| {
            let (row, column) = (tile.row - self.rows.start, tile.column - self.columns.start);
            Place {
                block: (row / SIDE + 1) * self.stride() + column / SIDE + 1,
                bit: row % SIDE * SIDE + column % SIDE,
            }
        })
    }

    #[inline]
    pub(in crate::walk) fn position(&self, Place { block, bit }: Place) -> Position {
        Position::new(
            self.rows.start + (block / self.stride() - 1) * SIDE + bit / SIDE,
            self.columns.start + (block % self.stride() - 1) * SIDE + bit % SIDE,
        )
    }

    /// Gives `store` the number and the firm tiles of each block.
    #[inline]
    pub(in crate::walk) fn read(&self, floor: &Floor, mut store: impl FnMut(usize, u64)) {
        self.for_each_strip(|strip| {
            let mut firm = [0; SIDE];
            for (firm, row) in firm.iter_mut().zip(strip.rows) {
                *firm = !floor.bits.row(row)[strip.word] & strip.mask;
            }
            for (block, firm) in strip.blocks.zip(transpose_bytes(firm)) {
                store(block, firm);
            }
        });
    }

    /// Overwrites the window's part of `grid` with the tiles that `load` gives for each block.
    #[inline]
    pub(in crate::walk) fn write(&self, grid: &mut BitGrid, load: impl Fn(usize) -> u64) {
        self.for_each_strip(|strip| {
            let mut blocks = [0; SIDE];
            for (tiles, block) in blocks.iter_mut().zip(strip.blocks) {
                *tiles = load(block);
            }
            for (row, tiles) in strip.rows.zip(transpose_bytes(blocks)) {
                grid.row_mut(row)[strip.word] = tiles;
            }
        });
    }

    #[inline]
    fn for_each_strip(&self, mut visit: impl FnMut(Strip)) {
        for (band, top) in self.rows.clone().step_by(SIDE).enumerate() {
            for left in self.columns.clone().step_by(BITS) {
                let width = BITS.min(self.columns.end - left);
                let first = (band + 1) * self.stride() + (left - self.columns.start) / SIDE + 1;
                visit(Strip {
                    rows: top..self.rows.end.min(top + SIDE),
                    word: left / BITS,
                    mask: words::last_word_mask(width),
                    blocks: first..first + width.div_ceil(SIDE),
                });
            }
        }
    }
}

/// The same word of up to eight rows, which is also up to eight blocks side by side.
struct Strip {
    rows: Range<usize>,
    word: usize,
    /// The word's bits that are inside the window.
    mask: u64,
    blocks: Range<usize>,
}

/// Byte `j` of word `i` becomes byte `i` of word `j`.
#[inline]
fn transpose_bytes(mut words: [u64; SIDE]) -> [u64; SIDE] {
    let mut swap = |apart: usize, mask: u64| {
        for low in 0..SIDE {
            if low & apart == 0 {
                let differing = (words[low] >> (8 * apart) ^ words[low + apart]) & mask;
                words[low] ^= differing << (8 * apart);
                words[low + apart] ^= differing;
            }
        }
    };
    swap(4, 0x0000_0000_FFFF_FFFF);
    swap(2, 0x0000_FFFF_0000_FFFF);
    swap(1, 0x00FF_00FF_00FF_00FF);
    words
}

//! The part of a floor that a map covers, and the blocks that it is cut into.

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
pub(in crate::walk) struct Area {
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

impl Area {
    /// Holds every tile within `range` of a source.
    pub(in crate::walk) fn around(
        floor: &Floor,
        sources: impl Iterator<Item = Position> + Clone,
        range: u32,
    ) -> Self {
        let range = usize::try_from(range).unwrap_or(usize::MAX);
        let span = |along: fn(Position) -> usize, side: usize| {
            let first = sources.clone().map(along).min().unwrap_or(0);
            let last = sources.clone().map(along).max().unwrap_or(0);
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

    /// A block's top left tile, or `None` for a spare block.
    #[inline]
    pub(in crate::walk) fn corner(&self, block: usize) -> Option<Position> {
        let (band, across) = (block / self.stride(), block % self.stride());
        let row = self.rows.start + band.checked_sub(1)? * SIDE;
        let column = self.columns.start + across.checked_sub(1)? * SIDE;
        (row < self.rows.end).then_some(Position::new(row, column))
    }

    /// The tiles of the block at `corner` that are inside the area.
    #[inline]
    pub(in crate::walk) fn inside(&self, corner: Position) -> u64 {
        let rows = SIDE.min(self.rows.end - corner.row);
        let columns = SIDE.min(self.columns.end - corner.column);
        (words::last_word_mask(columns) * 0x0101_0101_0101_0101)
            & words::last_word_mask(rows * SIDE)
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

    /// Overwrites the area's part of `grid` with the tiles that `load` gives for each block.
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

/// The tiles of a block for which `holds`, given each one's bit.
#[inline(always)]
pub(in crate::walk) fn tiles_where(holds: impl Fn(usize) -> bool) -> u64 {
    // One byte a tile lets the comparisons be vectorised; a product then packs each row's bytes.
    let mut flags = [0_u8; BITS];
    for (bit, flag) in flags.iter_mut().enumerate() {
        *flag = holds(bit).into();
    }
    let rows = flags.as_chunks().0.iter();
    rows.rfold(0, |tiles, &row| {
        tiles << SIDE | u64::from_le_bytes(row).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

/// Overwrites the values of a block's tiles that are not among `tiles`.
#[inline(always)]
pub(in crate::walk) fn fill_others<T: Copy>(values: &mut [T; BITS], tiles: u64, other: T) {
    // Testing against a constant for each lane vectorises where a shift by the lane would not.
    for (half, values) in values.as_chunks_mut::<32>().0.iter_mut().enumerate() {
        let tiles = (tiles >> (32 * half)) as u32;
        for (lane, value) in values.iter_mut().enumerate() {
            *value = if tiles & 1 << lane == 0 {
                other
            } else {
                *value
            };
        }
    }
}

/// The same word of up to eight rows, which is also up to eight blocks side by side.
struct Strip {
    rows: Range<usize>,
    word: usize,
    /// The word's bits that are inside the area.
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

//! The part of a floor that a search covers, the blocks that it is cut into, and its cells.

use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use crate::grid::words::{self, BITS};
use crate::{Direction, Floor, Position};

/// Tiles along a block's side. Within its word, a tile is bit `8 × row + column`.
pub(crate) const SIDE: usize = 8;

/// The rectangle of a floor that a walk can touch, cut into blocks of 8 × 8 tiles.
///
/// Blocks are numbered in reading order, with a spare one all round so that every block with tiles
/// has eight neighbours. One spare block serves as the end of a row and the start of the next.
///
/// Cells are the tiles of all those blocks in reading order, so each neighbour of a tile is a fixed
/// number of cells away, and a search needs no test for the edge.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub(crate) rows: Range<usize>,
    /// Starts on a word of the floor.
    pub(crate) columns: Range<usize>,
}

/// Where a tile's bit is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) block: usize,
    pub(crate) bit: usize,
}

impl Layout {
    /// Holds every tile within `range` of a source.
    pub(crate) fn around(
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
    pub(crate) fn stride(&self) -> usize {
        self.columns.len().div_ceil(SIDE) + 1
    }

    pub(crate) fn block_count(&self) -> u64 {
        (self.rows.len().div_ceil(SIDE) as u64 + 2) * self.stride() as u64 + 1
    }

    #[inline]
    pub(crate) fn place(&self, tile: Position) -> Option<Place> {
        (self.rows.contains(&tile.row) && self.columns.contains(&tile.column)).then(|| {
            let (row, column) = (tile.row - self.rows.start, tile.column - self.columns.start);
            Place {
                block: (row / SIDE + 1) * self.stride() + column / SIDE + 1,
                bit: row % SIDE * SIDE + column % SIDE,
            }
        })
    }

    /// A block's top left tile, or `None` for a spare block.
    #[inline]
    pub(crate) fn corner(&self, block: usize) -> Option<Position> {
        let (band, across) = (block / self.stride(), block % self.stride());
        let row = self.rows.start + band.checked_sub(1)? * SIDE;
        let column = self.columns.start + across.checked_sub(1)? * SIDE;
        (row < self.rows.end).then_some(Position::new(row, column))
    }

    /// Cells in a row.
    #[inline(always)]
    pub(crate) fn width(&self) -> usize {
        self.stride() * SIDE
    }

    pub(crate) fn cell_count(&self) -> u64 {
        self.block_count().next_multiple_of(self.stride() as u64) * BITS as u64
    }

    /// The cell of a tile within the rectangle.
    #[inline(always)]
    pub(crate) fn cell(&self, tile: Position) -> usize {
        (tile.row - self.rows.start + SIDE) * self.width() + tile.column - self.columns.start + SIDE
    }

    /// The tile of a cell that is not a spare one.
    #[inline(always)]
    pub(crate) fn tile(&self, cell: usize) -> Position {
        let (row, column) = self.split(cell);
        Position::new(
            self.rows.start + row - SIDE,
            self.columns.start + column - SIDE,
        )
    }

    #[inline(always)]
    pub(crate) fn block_of(&self, cell: usize) -> usize {
        let (row, column) = self.split(cell);
        row / SIDE * self.stride() + column / SIDE
    }

    /// The blocks of the 3 × 3 cells around one that is not spare, with repeats.
    #[inline(always)]
    pub(crate) fn blocks_around(&self, cell: usize) -> [usize; 4] {
        let (row, column) = self.split(cell);
        let [above, below] = [row - 1, row + 1].map(|row| row / SIDE * self.stride());
        let [left, right] = [column - 1, column + 1].map(|column| column / SIDE);
        [above + left, above + right, below + left, below + right]
    }

    /// Cells number less than 2³², and that division is the quicker.
    #[inline(always)]
    fn split(&self, cell: usize) -> (usize, usize) {
        let (cell, width) = (cell as u32, self.width() as u32);
        ((cell / width) as usize, (cell % width) as usize)
    }

    /// The first cell of each row of a block.
    #[inline(always)]
    pub(crate) fn rows_of(&self, block: usize) -> [usize; SIDE] {
        let (block, stride, width) = (block as u32, self.stride() as u32, self.width());
        let first = ((block / stride) as usize * width + (block % stride) as usize) * SIDE;
        let mut rows = [first; SIDE];
        for (row, first) in rows.iter_mut().enumerate() {
            *first += row * width;
        }
        rows
    }

    /// The cell beside `cell`, with no wrapping.
    #[inline(always)]
    pub(crate) fn beside(&self, cell: usize, direction: Direction) -> usize {
        cell.wrapping_add_signed(direction.rows() * self.width() as isize + direction.columns())
    }

    /// Gives `store` the number and the firm tiles of each block.
    #[inline]
    pub(crate) fn read(&self, floor: &Floor, mut store: impl FnMut(usize, u64)) {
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

/// Repeats its body for each direction, the last first. A loop would not be unrolled.
macro_rules! each_direction {
    ($way:ident => $body:block) => {
        each_direction!($way => $body, DownRight DownLeft UpRight UpLeft Down Right Left Up)
    };
    ($way:ident => $body:block, $($name:ident)*) => {
        $({
            let $way = $crate::Direction::$name;
            $body
        })*
    };
}
pub(crate) use each_direction;

/// The entries of one row of a block, as a vector.
#[inline(always)]
pub(crate) fn row_at<S: Simd, T: Copy + Into<u32>>(simd: S, cells: &[T], first: usize) -> u32x8<S> {
    let (row, mut lanes) = (&cells[first..first + SIDE], [0; SIDE]);
    for lane in 0..SIDE {
        lanes[lane] = row[lane].into();
    }
    u32x8::load_array(simd, lanes)
}

/// The entries of the block whose rows start at these cells.
#[inline(always)]
pub(crate) fn read_block<T: Copy + Default>(cells: &[T], rows: [usize; SIDE]) -> [T; BITS] {
    let mut block = [T::default(); BITS];
    for (row, first) in block.as_chunks_mut::<SIDE>().0.iter_mut().zip(rows) {
        row.copy_from_slice(&cells[first..first + SIDE]);
    }
    block
}

#[inline(always)]
pub(crate) fn write_block<T: Copy>(cells: &mut [T], rows: [usize; SIDE], block: &[T; BITS]) {
    for (row, first) in block.as_chunks::<SIDE>().0.iter().zip(rows) {
        cells[first..first + SIDE].copy_from_slice(row);
    }
}

/// The tiles of a block for which `holds`, given each one's bit.
#[inline(always)]
pub(crate) fn tiles_where(holds: impl Fn(usize) -> bool) -> u64 {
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
pub(crate) fn fill_others<T: Copy>(values: &mut [T; BITS], tiles: u64, other: T) {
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
#[inline(always)]
pub(crate) fn transpose_bytes(mut words: [u64; SIDE]) -> [u64; SIDE] {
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

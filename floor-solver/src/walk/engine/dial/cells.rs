//! An area's tiles in rows, so that each neighbour of a tile is a fixed number of cells away.
//!
//! The area's spare blocks are there too, as dark cells, which spares a search any test for the
//! edge.

use alloc::vec::Vec;

use crate::SizeError;
use crate::grid::Direction;
use crate::grid::words::BITS;
use crate::support::memory;
use crate::walk::engine::area::{Area, Place, SIDE};
use crate::walk::engine::field::Page;

/// A block as a search finds it.
pub(in crate::walk) struct Terrain {
    /// What a way to each tile must beat. At 0 the tile is never entered.
    pub(in crate::walk) values: Page,
    /// 0 for a dark tile.
    pub(in crate::walk) costs: [u8; BITS],
}

/// Where tiles are among the cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// Blocks in a row.
    stride: usize,
}

impl Layout {
    pub(super) fn new(area: &Area) -> Self {
        Self {
            stride: area.stride(),
        }
    }

    #[inline(always)]
    pub(super) fn width(self) -> usize {
        self.stride * SIDE
    }

    #[inline(always)]
    pub(super) fn cell(self, Place { block, bit }: Place) -> usize {
        let row = block / self.stride * SIDE + bit / SIDE;
        row * self.width() + block % self.stride * SIDE + bit % SIDE
    }

    #[inline(always)]
    pub(super) fn block(self, cell: u32) -> usize {
        let (row, column) = (cell / self.width() as u32, cell % self.width() as u32);
        row as usize / SIDE * self.stride + column as usize / SIDE
    }

    /// From a cell to its neighbour, to be added with wrapping.
    #[inline(always)]
    pub(super) fn offset(self, direction: Direction) -> usize {
        (direction.rows() * self.width() as isize + direction.columns()) as usize
    }

    #[inline(always)]
    pub(super) fn read<T: Copy>(self, cells: &[T], first: usize) -> [T; BITS] {
        let mut tiles = [cells[first]; BITS];
        for (row, tiles) in tiles.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
            tiles.copy_from_slice(&cells[first + row * self.width()..][..SIDE]);
        }
        tiles
    }

    #[inline(always)]
    fn write<T: Copy>(self, cells: &mut [T], first: usize, tiles: &[T; BITS]) {
        for (row, tiles) in tiles.as_chunks::<SIDE>().0.iter().enumerate() {
            cells[first + row * self.width()..][..SIDE].copy_from_slice(tiles);
        }
    }
}

/// Meaningful for the blocks that are loaded.
#[derive(Clone, Default)]
pub(super) struct Cells {
    pub(super) layout: Layout,
    pub(super) values: Vec<u32>,
    pub(super) costs: Vec<u8>,
    pub(super) owners: Vec<u32>,
}

impl Cells {
    pub(super) fn reset(&mut self, area: &Area, has_owners: bool) -> Result<(), SizeError> {
        let count = area.block_count().next_multiple_of(area.stride() as u64) * BITS as u64;
        if count > u32::MAX.into() {
            return Err(SizeError::OutOfMemory { bytes: 5 * count });
        }
        self.layout = Layout::new(area);
        memory::grow(&mut self.costs, count)?;
        memory::grow(&mut self.values, count)?;
        memory::grow(&mut self.owners, if has_owners { count } else { 0 })
    }

    #[inline]
    pub(super) fn load(&mut self, block: usize, terrain: &Terrain) {
        let first = self.layout.cell(Place { block, bit: 0 });
        self.layout.write(&mut self.values, first, &terrain.values);
        self.layout.write(&mut self.costs, first, &terrain.costs);
    }
}

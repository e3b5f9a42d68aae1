//! The number of the corner on each tile that has one.

use alloc::vec::Vec;

use crate::SizeError;
use crate::support::memory;
use crate::walk::engine::geometry::Spot;

const SIDE: i32 = 8;

/// A square of 8 × 8 tiles.
#[derive(Clone, Default)]
struct Patch {
    corners: u64,
    /// In the order of the bits.
    numbers: Vec<u32>,
}

impl Patch {
    #[inline(always)]
    fn rank(&self, bit: u64) -> usize {
        (self.corners & (bit - 1)).count_ones() as usize
    }
}

#[derive(Clone)]
pub(super) struct Numbers {
    patches: Vec<Patch>,
    stride: usize,
}

impl Numbers {
    pub(super) fn new(size: Spot) -> Result<Self, SizeError> {
        let [rows, stride] =
            [size.row, size.column].map(|side| ((side + SIDE - 1) / SIDE) as usize);
        let mut patches = Vec::new();
        memory::reserve(&mut patches, rows * stride)?;
        patches.resize_with(rows * stride, Patch::default);
        Ok(Self { patches, stride })
    }

    #[inline(always)]
    fn place(&self, tile: Spot) -> (usize, u64) {
        let (row, column, side) = (tile.row as usize, tile.column as usize, SIDE as usize);
        let bit = 1 << (row % side * side + column % side);
        (row / side * self.stride + column / side, bit)
    }

    /// `corner` has a number.
    #[inline(always)]
    pub(super) fn of(&self, corner: Spot) -> u32 {
        let (patch, bit) = self.place(corner);
        let patch = &self.patches[patch];
        patch.numbers[patch.rank(bit)]
    }

    pub(super) fn has(&self, tile: Spot) -> bool {
        let (patch, bit) = self.place(tile);
        self.patches[patch].corners & bit != 0
    }

    /// `corner` has no number.
    pub(super) fn insert(&mut self, corner: Spot, number: u32) -> Result<(), SizeError> {
        let (patch, bit) = self.place(corner);
        let patch = &mut self.patches[patch];
        memory::reserve(&mut patch.numbers, 1)?;
        patch.numbers.insert(patch.rank(bit), number);
        patch.corners |= bit;
        Ok(())
    }

    /// `corner` has a number.
    pub(super) fn remove(&mut self, corner: Spot) -> u32 {
        let (patch, bit) = self.place(corner);
        let patch = &mut self.patches[patch];
        patch.corners &= !bit;
        patch.numbers.remove(patch.rank(bit))
    }

    pub(super) fn bytes(&self) -> usize {
        let numbers = self.patches.iter().map(|patch| patch.numbers.capacity());
        size_of_val(&self.patches[..]) + numbers.sum::<usize>() * size_of::<u32>()
    }
}

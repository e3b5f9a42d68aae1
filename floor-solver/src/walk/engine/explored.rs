//! Which blocks a search has loaded, so that one with a range pays only for where it goes.

use alloc::vec::Vec;

use super::layout::Layout;
use crate::SizeError;
use crate::support::memory;

const UNLOADED: u8 = 0;
const LOADED: u8 = 1;
/// Loaded, and so are its eight neighbours.
const SURROUNDED: u8 = 2;

#[derive(Clone, Default)]
pub(crate) struct Explored {
    stride: usize,
    is_whole: bool,
    /// By block, and `UNLOADED` but for those listed.
    states: Vec<u8>,
    /// The first `length` are the loaded blocks.
    list: Vec<u32>,
    length: usize,
}

impl Explored {
    pub(crate) fn clear(&mut self) {
        for &block in &self.list[..self.length] {
            self.states[block as usize] = UNLOADED;
        }
        (self.length, self.is_whole) = (0, false);
    }

    /// Starts over with no block loaded.
    pub(crate) fn reset(&mut self, layout: &Layout) -> Result<(), SizeError> {
        self.clear();
        self.stride = layout.stride();
        memory::grow(&mut self.states, layout.block_count())?;
        memory::grow(&mut self.list, layout.block_count())
    }

    /// After a reset for the same layout, takes the blocks that `source` has for loaded.
    pub(crate) fn copy_from(&mut self, source: &Self) {
        (self.length, self.is_whole) = (source.length, source.is_whole);
        self.list[..source.length].copy_from_slice(source.blocks());
        for &block in source.blocks() {
            self.states[block as usize] = source.states[block as usize];
        }
    }

    /// Notes that the caller loads every block itself.
    pub(crate) fn take_whole(&mut self, layout: &Layout) {
        (self.length, self.is_whole) = (layout.block_count() as usize, true);
        self.states[..self.length].fill(SURROUNDED);
        for (block, entry) in self.list[..self.length].iter_mut().enumerate() {
            *entry = block as u32;
        }
    }

    #[inline(always)]
    pub(crate) fn is_loaded(&self, block: usize) -> bool {
        self.states[block] != UNLOADED
    }

    /// Calls `load` for each block that a step from `centre` can land on, unless it has before.
    #[inline(always)]
    pub(crate) fn surround(&mut self, centre: usize, load: impl FnMut(usize)) {
        if self.states[centre] != SURROUNDED {
            self.load_around(centre, load);
        }
    }

    #[inline(never)]
    fn load_around(&mut self, centre: usize, mut load: impl FnMut(usize)) {
        for middle in [centre - self.stride, centre, centre + self.stride] {
            for block in middle - 1..middle + 2 {
                if self.states[block] == UNLOADED {
                    self.states[block] = LOADED;
                    self.list[self.length] = block as u32;
                    self.length += 1;
                    load(block);
                }
            }
        }
        self.states[centre] = SURROUNDED;
    }

    pub(crate) fn sort(&mut self) {
        if !self.is_whole {
            self.list[..self.length].sort_unstable();
        }
    }

    /// The loaded blocks in the order of their loading, until they are sorted.
    #[inline]
    pub(crate) fn blocks(&self) -> &[u32] {
        &self.list[..self.length]
    }
}

//! Which blocks a search has loaded, so that one with a range pays only for where it goes.

use alloc::vec::Vec;

use super::area::Area;
use crate::SizeError;
use crate::support::memory;

const UNLOADED: u8 = 0;
const LOADED: u8 = 1;
/// Loaded, and so are its eight neighbours.
const SURROUNDED: u8 = 2;

#[derive(Clone, Default)]
pub(super) struct Explored {
    stride: usize,
    is_whole: bool,
    /// By block, and `UNLOADED` but for those listed.
    states: Vec<u8>,
    /// The first `length` are the loaded blocks.
    list: Vec<u32>,
    length: usize,
}

impl Explored {
    /// Starts over with no block loaded.
    pub(super) fn reset(&mut self, area: &Area) -> Result<(), SizeError> {
        for &block in &self.list[..self.length] {
            self.states[block as usize] = UNLOADED;
        }
        (self.stride, self.length, self.is_whole) = (area.stride(), 0, false);
        memory::grow(&mut self.states, area.block_count())?;
        memory::grow(&mut self.list, area.block_count())
    }

    /// Notes that the caller loads every block itself.
    pub(super) fn take_whole(&mut self, area: &Area) {
        (self.length, self.is_whole) = (area.block_count() as usize, true);
        self.states[..self.length].fill(SURROUNDED);
        for (block, entry) in self.list[..self.length].iter_mut().enumerate() {
            *entry = block as u32;
        }
    }

    #[inline]
    pub(super) fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Calls `load` for each block that a step from `centre` can land on, unless it has before.
    #[inline(always)]
    pub(super) fn surround(&mut self, centre: usize, load: impl FnMut(usize)) {
        if self.states[centre] != SURROUNDED {
            self.load_around(centre, load);
        }
    }

    #[cold]
    #[inline(never)]
    fn load_around(&mut self, centre: usize, mut load: impl FnMut(usize)) {
        for middle in [centre - self.stride, centre, centre + self.stride] {
            for block in middle - 1..=middle + 1 {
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

    pub(super) fn sort(&mut self) {
        if !self.is_whole {
            self.list[..self.length].sort_unstable();
        }
    }

    #[inline]
    pub(super) fn blocks(&self) -> impl ExactSizeIterator<Item = usize> {
        self.list[..self.length].iter().map(|&block| block as usize)
    }
}

//! The bits that a search scans: a prepared floor's own, or a copy made a block at a time as the
//! search comes near, so that its cost follows the search and not the floor.

use alloc::vec::Vec;

use super::bit_lines::Scans;
use super::geometry::{Area, Spot};
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::grid::words::{self, BITS};
use crate::support::memory;
use crate::walk::ground::{Ground, Unit};

pub(crate) trait ScanSource {
    /// Bits that are right for 64 tiles all round `tile`, which is on the floor.
    fn around(&mut self, tile: Spot) -> Scans<&[u8]>;
}

impl ScanSource for Scans<&[u8]> {
    #[inline(always)]
    fn around(&mut self, _: Spot) -> Scans<&[u8]> {
        *self
    }
}

/// The last queries in which a block of 64 × 64 tiles was copied, and in which its neighbours were.
#[derive(Clone, Copy, Default)]
struct Block {
    copied: u64,
    surrounded: u64,
}

#[derive(Clone, Default)]
pub(crate) struct ScanCache {
    scans: Scans,
    blocks: Vec<Block>,
    /// Blocks in each row of them.
    stride: usize,
    query: u64,
    source: Option<Source>,
    /// The free places that the copy shows as dark.
    closed: Vec<Spot>,
}

/// All that a copy of a prepared floor depends on, with the floor as its fingerprint.
pub(crate) type Source = (u64, Unit, SquareMoves);

impl ScanCache {
    /// Forgets every block, unless they are a copy of this same source.
    pub(crate) fn start(&mut self, size: Spot, source: Option<Source>) -> Result<(), SizeError> {
        for place in self.closed.drain(..) {
            self.scans.flip(place);
        }
        if source.is_some() && (source, size) == (self.source, self.scans.size()) {
            return Ok(());
        }
        self.source = None;
        self.scans.resize(size)?;
        self.stride = words::stride(size.column as usize);
        let count = words::stride(size.row as usize) * self.stride;
        let missing = count.saturating_sub(self.blocks.len());
        memory::reserve(&mut self.blocks, missing)?;
        self.blocks.resize(count, Block::default());
        (self.query, self.source) = (self.query + 1, source);
        Ok(())
    }
}

pub(crate) struct LazyScans<'a> {
    cache: &'a mut ScanCache,
    ground: &'a Ground<'a>,
    needs_columns: bool,
}

impl<'a> LazyScans<'a> {
    pub(crate) fn new(
        cache: &'a mut ScanCache,
        ground: &'a Ground<'a>,
        moves: SquareMoves,
    ) -> Self {
        Self {
            cache,
            ground,
            needs_columns: moves != SquareMoves::Rook,
        }
    }

    /// Makes a place dark until the cache starts again, and returns how many have been.
    pub(crate) fn close(&mut self, place: Spot) -> Result<usize, SizeError> {
        if self.around(place).is_firm(place) {
            memory::push(&mut self.cache.closed, place)?;
            self.cache.scans.flip(place);
        }
        Ok(self.cache.closed.len())
    }

    #[cold]
    fn surround(&mut self, tile: Spot) {
        let (cache, ground) = (&mut *self.cache, self.ground);
        let centre = Spot::new(tile.row / BITS as i32, tile.column / BITS as i32);
        let around = Area::at(centre).grown();
        let bands = cache.blocks.len() / cache.stride;
        let missing = around.tiles().map(Spot::position).filter(|at| {
            at.row < bands && at.column < cache.stride && {
                let block = &mut cache.blocks[at.row * cache.stride + at.column];
                core::mem::replace(&mut block.copied, cache.query) != cache.query
            }
        });
        let free = |row, word| ground.free_word(row, word);
        cache.scans.fill_blocks(missing, self.needs_columns, free);
    }
}

impl ScanSource for LazyScans<'_> {
    #[inline(always)]
    fn around(&mut self, tile: Spot) -> Scans<&[u8]> {
        let at = tile.position();
        let number = at.row / BITS * self.cache.stride + at.column / BITS;
        if self.cache.blocks[number].surrounded != self.cache.query {
            self.cache.blocks[number].surrounded = self.cache.query;
            self.surround(tile);
        }
        self.cache.scans.view()
    }
}

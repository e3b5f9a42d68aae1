//! The state of a wave's blocks, and how one step changes it.

use alloc::vec::Vec;

use super::spread::{self, Cross};
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::memory;

/// Four sets of a block's tiles, at the indices below.
pub(super) type Block = [u64; 4];
pub(super) const FIRM: usize = 0;
/// Firm tiles that the wave has not come to.
pub(super) const OPEN: usize = 1;
/// This and the next hold the fronts of this step and the next, which swap places at each step.
pub(super) const FRONTS: usize = 2;

/// A block that the wave has not come to.
#[inline]
pub(super) fn untouched(firm: u64) -> Block {
    [firm, firm, 0, 0]
}

/// Blocks that each lie within a cache line. They are plain words, since the system hands over
/// zeroed memory a page at a time only if it need not be aligned.
#[derive(Clone, Default)]
pub(super) struct Blocks(Vec<u64>);

impl Blocks {
    pub(super) fn grow(&mut self, count: u64) -> Result<(), SizeError> {
        memory::grow(&mut self.0, 4 * (count + 1))
    }

    #[inline]
    pub(super) fn all(&mut self) -> &mut [Block] {
        let skipped = self.0.as_ptr().align_offset(size_of::<Block>()) % 4;
        self.0[skipped..].as_chunks_mut().0
    }
}

/// The blocks that hold front tiles, each once.
#[derive(Clone, Default)]
pub(super) struct Front {
    /// Longer than `length` can be, so that a block can be written before it is known to count.
    pub(super) blocks: Vec<u32>,
    pub(super) length: usize,
}

/// Moves open tiles to a front.
pub(super) struct Arrivals<'a> {
    pub(super) blocks: &'a mut [Block],
    pub(super) stride: usize,
    /// Which of a block's two fronts they join.
    pub(super) side: usize,
    pub(super) front: &'a mut [u32],
    pub(super) length: usize,
}

impl Arrivals<'_> {
    /// For tiles of which some are often open. A branch on that would be mispredicted.
    #[inline(always)]
    pub(super) fn add(&mut self, number: usize, tiles: u64) {
        let (block, front) = (&mut self.blocks[number], FRONTS + (self.side & 1));
        let (fresh, before) = (tiles & block[OPEN], block[front]);
        block[OPEN] ^= fresh;
        block[front] = before | fresh;
        self.front[self.length] = number as u32;
        self.length += usize::from((before == 0) & (fresh != 0));
    }

    /// For tiles of which none is usually open.
    #[inline(always)]
    fn add_rare(&mut self, number: usize, tiles: u64) {
        if tiles & self.blocks[number][OPEN] != 0 {
            self.add(number, tiles);
        }
    }

    /// Adds wherever one step leads from some tiles of the block `centre`.
    #[inline(always)]
    pub(super) fn step_from(&mut self, moves: SquareMoves, centre: usize, tiles: u64) {
        let (above, below) = (centre - self.stride, centre + self.stride);
        let firm = |block: usize| self.blocks[block][FIRM];
        let [top, middle, bottom] = spread::spread(moves, tiles, || Cross {
            row: [firm(centre - 1), firm(centre), firm(centre + 1)],
            column: [firm(above), firm(centre), firm(below)],
        });
        self.add(centre, middle[1]);
        self.add_rare(above, top[1]);
        self.add_rare(centre - 1, middle[0]);
        self.add_rare(centre + 1, middle[2]);
        self.add_rare(below, bottom[1]);
        match moves {
            SquareMoves::Rook => {}
            SquareMoves::King | SquareMoves::Octile => {
                self.add_rare(above - 1, top[0]);
                self.add_rare(above + 1, top[2]);
                self.add_rare(below - 1, bottom[0]);
                self.add_rare(below + 1, bottom[2]);
            }
        }
    }
}

//! Lengths as the graph stores them, in 32 bits, and as a search adds them up, in 64.
//!
//! A king's length has its steps in the upper half and its diagonal steps in the lower, so of
//! equally short routes the one with the fewest diagonals is the least.

use crate::grid::SquareMoves;
use crate::walk::engine::geometry::{Ruler, Spot};

const LOWER_HALF: u32 = u16::MAX as u32;

#[derive(Clone, Copy)]
pub(super) struct Lengths {
    pub(super) stored: Ruler,
    pub(super) summed: Ruler,
    /// What is added to the upper half of a stored length, as a multiple of it.
    stretch: u64,
}

impl Lengths {
    pub(super) fn new(moves: SquareMoves) -> Self {
        let halves = |straight: u64| Ruler {
            straight,
            diagonal: straight + 1,
        };
        let (stored, summed) = match moves {
            SquareMoves::King => (halves(1 << 16), halves(1 << 32)),
            SquareMoves::Rook | SquareMoves::Octile => (Ruler::coarse(moves), Ruler::coarse(moves)),
        };
        Self {
            stored,
            summed,
            stretch: summed.straight / stored.straight - 1,
        }
    }

    #[inline(always)]
    pub(super) fn store(self, offset: Spot) -> u32 {
        self.stored.measure(offset) as u32
    }

    /// It keeps a lower bound one: a way whose diagonals would carry into the upper half has more
    /// steps than that half can hold.
    #[inline(always)]
    pub(super) fn widen(self, stored: u32) -> u64 {
        u64::from(stored) + u64::from(stored & !LOWER_HALF) * self.stretch
    }

    /// The least summed length that is more than so many straight steps.
    pub(super) fn past(self, steps: Option<u32>) -> u64 {
        let diagonals = if self.stretch == 0 { 0 } else { u32::MAX };
        (self.summed.limit(steps)).saturating_add(1 + u64::from(diagonals))
    }
}

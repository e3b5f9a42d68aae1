//! What a step can cost.

use crate::grid::{Direction, Moves};

/// The steps that a unit takes, and how long they are.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::walk) struct Gait {
    pub(in crate::walk) moves: Moves,
    pub(in crate::walk) straight: u32,
    pub(in crate::walk) diagonal: u32,
}

impl Gait {
    /// Every step has length 1.
    pub(in crate::walk) fn even(moves: Moves) -> Self {
        Self {
            moves,
            straight: 1,
            diagonal: 1,
        }
    }

    #[inline(always)]
    pub(in crate::walk) fn length(self, direction: Direction) -> u32 {
        if direction.is_diagonal() {
            self.diagonal
        } else {
            self.straight
        }
    }
}

/// What no firm tile costs less than, and more than.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::walk) struct CostBounds {
    pub(in crate::walk) least: u8,
    pub(in crate::walk) greatest: u8,
}

//! The graph's edges, each of which knows the edges that a shortest route may take next.

use alloc::vec::Vec;
use core::ops::Range;

/// A corner that a tile is joined to, and how long the way is.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The corner's number, above the count of the onward edges.
    packed: u32,
    pub(super) length: u32,
    first_onward: u32,
}

impl Edge {
    const COUNT_BITS: u32 = 9;
    pub(super) const MOST_CORNERS: usize = 1 << (u32::BITS - Self::COUNT_BITS);
    /// As a count, it stands for all the rest of the corner's edges.
    const MANY: u32 = (1 << Self::COUNT_BITS) - 1;

    pub(super) const NONE: Self = Self {
        packed: 0,
        length: 0,
        first_onward: 0,
    };

    /// `onward` is among the target's own edges.
    #[inline(always)]
    pub(super) fn new(target: usize, length: u32, onward: Range<usize>) -> Self {
        let count = onward.len().min(Self::MANY as usize) as u32;
        Self {
            packed: (target as u32) << Self::COUNT_BITS | count,
            length,
            first_onward: onward.start as u32,
        }
    }

    #[inline(always)]
    pub(super) fn target(self) -> usize {
        (self.packed >> Self::COUNT_BITS) as usize
    }

    /// A dead end matters only next to a goal.
    #[inline(always)]
    pub(super) fn is_dead_end(self) -> bool {
        self.packed & Self::MANY == 0
    }
}

#[derive(Clone, Default)]
pub(super) struct Edges {
    pub(super) all: Vec<Edge>,
    /// Where each corner's edges start, and then where the last one's end.
    pub(super) starts: Vec<u32>,
}

impl Edges {
    #[inline(always)]
    pub(super) fn of(&self, corner: usize) -> Range<usize> {
        self.starts[corner] as usize..self.starts[corner + 1] as usize
    }

    #[inline(always)]
    pub(super) fn after(&self, edge: Edge) -> &[Edge] {
        let first = edge.first_onward as usize;
        match edge.packed & Edge::MANY {
            Edge::MANY => &self.all[first..self.of(edge.target()).end],
            count => &self.all[first..][..count as usize],
        }
    }
}

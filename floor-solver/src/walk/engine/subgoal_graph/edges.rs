//! The graph's edges, each of which knows the edges that a shortest route may take next.

use alloc::vec::Vec;
use core::ops::Range;

use super::IndexError;
use super::taut::{Heading, Turns};
use crate::support::memory;
use crate::support::prefetch::prefetch_at;

/// As a count of edges, it stands for all of the corner's. Tests reach it on small floors.
const MANY: u8 = if cfg!(test) { 12 } else { u8::MAX };

/// The way from a tile to a corner that it is joined to.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The corner's number, above the count of the onward edges.
    packed: u32,
    pub(super) length: u32,
    first_onward: u32,
}

impl Edge {
    pub(super) const MOST_CORNERS: usize = 1 << 23;
    pub(super) const NONE: Self = Self {
        packed: 0,
        length: 0,
        first_onward: 0,
    };

    #[inline(always)]
    pub(super) fn target(self) -> usize {
        (self.packed >> u8::BITS) as usize
    }

    /// A dead end matters only next to a goal.
    #[inline(always)]
    pub(super) fn is_dead_end(self) -> bool {
        self.packed as u8 == 0
    }
}

/// The edges that leave one corner.
#[derive(Clone, Copy, Default)]
struct Fan {
    first: u32,
    count: u32,
    capacity: u32,
    /// For each heading that arrives, the first of the edges that may follow, and their count.
    onward: [[u8; 2]; Heading::COUNT],
}

#[derive(Clone, Default)]
pub(super) struct Edges {
    all: Vec<Edge>,
    /// By the corner's number.
    fans: Vec<Fan>,
}

impl Edges {
    pub(super) fn add_corner(&mut self) -> Result<(), IndexError> {
        Ok(memory::push(&mut self.fans, Fan::default())?)
    }

    /// The edge that arrives at a corner with this heading.
    #[inline(always)]
    pub(super) fn to(&self, corner: usize, heading: Heading, length: u32) -> Edge {
        let fan = &self.fans[corner];
        let [skipped, count] = fan.onward[heading.index()];
        Edge {
            packed: (corner as u32) << u8::BITS | u32::from(count),
            length,
            first_onward: fan.first.wrapping_add(skipped.into()),
        }
    }

    #[inline(always)]
    fn range(&self, corner: usize) -> Range<usize> {
        let Fan { first, count, .. } = self.fans[corner];
        first as usize..(first + count) as usize
    }

    #[inline(always)]
    pub(super) fn of(&self, corner: usize) -> &[Edge] {
        &self.all[self.range(corner)]
    }

    #[inline(always)]
    pub(super) fn after(&self, edge: Edge) -> &[Edge] {
        match edge.packed as u8 {
            MANY => self.of(edge.target()),
            count => &self.all[edge.first_onward as usize..][..usize::from(count)],
        }
    }

    #[inline(always)]
    pub(super) fn prefetch_after(&self, edge: Edge) {
        prefetch_at(&self.all, edge.first_onward as usize);
    }

    /// Gives a corner new edges, which it sorts. Every edge to it must then be [aimed](Self::aim).
    pub(super) fn replace(
        &mut self,
        corner: usize,
        turns: Turns,
        edges: &mut [(Heading, Edge)],
    ) -> Result<(), IndexError> {
        let fan = &mut self.fans[corner];
        if edges.len() > fan.capacity as usize {
            // Doubling keeps the room that a corner has left behind below the room that it has.
            let (first, capacity) = (self.all.len(), edges.len().max(2 * fan.capacity as usize));
            u32::try_from(first + capacity).or(Err(IndexError::TooLarge))?;
            memory::reserve(&mut self.all, capacity)?;
            self.all.resize(first + capacity, Edge::NONE);
            (fan.first, fan.capacity) = (first as u32, capacity as u32);
        }
        fan.count = edges.len() as u32;
        edges.sort_unstable_by_key(|&(heading, edge)| {
            (turns.bearing(heading), edge.length, edge.packed)
        });
        let (mut bearings, mut starts) = (0u16, [0; Heading::COUNT + 1]);
        for (place, &(heading, edge)) in edges.iter().enumerate() {
            self.all[fan.first as usize + place] = edge;
            bearings |= 1 << turns.bearing(heading);
            starts[turns.bearing(heading) + 1] += 1;
        }
        for bearing in 0..Heading::COUNT {
            starts[bearing + 1] += starts[bearing];
        }
        fan.onward = Heading::all().map(|arrival| {
            let onward = turns.bearings_after(arrival) & bearings;
            let Some(last) = onward.checked_ilog2() else {
                return [0, 0];
            };
            let (first, end) = (
                starts[onward.trailing_zeros() as usize],
                starts[last as usize + 1],
            );
            [first, end - first].map(|count| {
                if end < usize::from(MANY) {
                    count as u8
                } else {
                    MANY
                }
            })
        });
        Ok(())
    }

    /// Tells each edge of a corner which edges may follow it. `heading` is given the target.
    pub(super) fn aim(&mut self, corner: usize, heading: impl Fn(usize) -> Heading) {
        for place in self.range(corner) {
            let edge = self.all[place];
            self.all[place] = self.to(edge.target(), heading(edge.target()), edge.length);
        }
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.all.shrink_to_fit();
        self.fans.shrink_to_fit();
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.all[..]) + size_of_val(&self.fans[..])
    }
}

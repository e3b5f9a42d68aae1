//! A* over the subgoal graph.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch};

use super::SubgoalGraph;
use super::edges::Edge;
use super::landmarks::Brackets;
use super::sweep::Sweeper;
use crate::SizeError;
use crate::grid::words::Ones;
use crate::support::prefetch::prefetch_at;
use crate::support::{memory, simd};
use crate::walk::engine::bucket_queue::BucketQueue;
use crate::walk::engine::frontier::Halt;
use crate::walk::engine::geometry::Spot;
use crate::walk::engine::goals::Goals;

/// The effort of expanding a corner.
const EFFORT: u64 = 4;
/// The parent of a corner that is linked to the start is this plus the number of the start's exit.
pub(super) const FROM_START: u32 = Edge::MOST_CORNERS as u32;

/// A goal, and the one of its [exits](SubgoalGraph::exits) by which a route comes to it.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub(super) exit: Spot,
    pub(super) goal: Spot,
}

impl End {
    pub(super) fn length_from(self, graph: &SubgoalGraph, tile: Spot) -> u64 {
        let ruler = graph.lengths.summed;
        ruler.measure(self.exit - tile) + ruler.measure(self.goal - self.exit)
    }
}

/// Tells one search from another, so that nothing need be cleared between them.
pub(super) type Stamp = u16;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Visit {
    /// The search that reached it. The next four mean nothing to another.
    reached: Stamp,
    /// The length of the best way known from the start.
    length: u64,
    parent: u32,
    /// That way's last edge.
    arrival: Edge,
    is_expanded: bool,
    /// The search that linked it to a goal.
    pub(super) linked: Stamp,
    /// Which of that search's ends it has the shortest link to.
    pub(super) end: u8,
}

impl Visit {
    const NONE: Self = Self {
        reached: 0,
        length: 0,
        parent: FROM_START,
        arrival: Edge::NONE,
        is_expanded: false,
        linked: 0,
        end: 0,
    };

    /// Whether a way of this length, whose last edge is `edge`, is shorter and leads on.
    #[inline(always)]
    pub(super) fn is_served(&self, stamp: Stamp, length: u64, edge: Edge) -> bool {
        ((length < self.length) | (self.reached != stamp))
            & (!edge.is_dead_end() | (self.linked == stamp))
    }
}

/// The best route so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Best {
    /// Until there is a route, just past the limit.
    pub(super) length: u64,
    pub(super) end: Option<End>,
    pub(super) last_corner: u32,
}

impl Best {
    pub(super) fn improve(&mut self, length: u64, end: End, last_corner: u32) {
        if length < self.length {
            (self.length, self.end, self.last_corner) = (length, Some(end), last_corner);
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct GraphSearch {
    pub(super) visits: Vec<Visit>,
    pub(super) stamp: Stamp,
    pub(super) sweeper: Sweeper,
    pub(super) links: Vec<Edge>,
    /// The start's exits, of which the first is the start.
    pub(super) exits: [Spot; 3],
    pub(super) ends: Vec<End>,
    pub(super) queue: BucketQueue,
    pub(super) brackets: Brackets,
    pub(super) best: Best,
}

impl GraphSearch {
    /// Clears the last search, and makes room for so many corners.
    pub(super) fn forget(&mut self, corners: usize) -> Result<(), SizeError> {
        self.links.clear();
        if self.stamp == Stamp::MAX {
            self.stamp = 0;
            self.visits.clear();
        }
        self.stamp += 1;
        if let Some(missing @ 1..) = corners.checked_sub(self.visits.len()) {
            memory::reserve(&mut self.visits, missing)?;
            self.visits.resize(corners, Visit::NONE);
        }
        Ok(())
    }

    pub(crate) fn advance(
        &mut self,
        graph: &SubgoalGraph,
        goals: &Goals,
        effort: &mut u64,
    ) -> Result<Halt, SizeError> {
        dispatch!(simd::detect(), simd => self.expand(simd, graph, goals, effort))
    }

    #[inline(always)]
    fn expand<S: Simd>(
        &mut self,
        simd: S,
        graph: &SubgoalGraph,
        goals: &Goals,
        effort: &mut u64,
    ) -> Result<Halt, SizeError> {
        let (mut left, mut at_once) = (*effort, None);
        let halt = loop {
            // A corner whose bound is that of the last needs no turn in the queue.
            let next = match at_once.take() {
                Some((bound, number)) if left == 0 => {
                    self.queue.push(bound, number)?;
                    break Halt::OutOfEffort;
                }
                None if left == 0 => break Halt::OutOfEffort,
                None => self.queue.pop()?,
                next => next,
            };
            let Some((least, number)) = next.filter(|next| next.0 < self.best.length) else {
                let arrived = Halt::Arrived(self.best.last_corner);
                break self.best.end.map_or(Halt::Exhausted, |_| arrived);
            };
            let visit = &mut self.visits[number as usize];
            if core::mem::replace(&mut visit.is_expanded, true) {
                continue;
            }
            let (length, arrival) = (visit.length, visit.arrival);
            left = left.saturating_sub(EFFORT);
            self.arrive(graph, number as usize);
            // Few edges pass, and which do is hard to predict, so they are picked with no branch.
            for edges in graph.edges.after(arrival).chunks(u64::BITS as usize) {
                let mut useful = 0u64;
                for (bit, &edge) in edges.iter().enumerate() {
                    let (next, so_far) = (
                        &self.visits[edge.target()],
                        length + graph.lengths.widen(edge.length),
                    );
                    prefetch_at(&graph.corners, edge.target());
                    useful |= u64::from(next.is_served(self.stamp, so_far, edge)) << bit;
                }
                for edge in Ones(useful).map(|bit| edges[bit]) {
                    let bound = self.reach(simd, graph, goals, (number, length), edge);
                    let next = (bound, edge.target() as u32);
                    if let Some((bound, number)) = if bound <= least {
                        at_once.replace(next)
                    } else {
                        Some(next)
                    } {
                        self.queue.push(bound, number)?;
                    }
                }
            }
        };
        *effort = left;
        Ok(halt)
    }

    /// Takes the route that ends with a corner's link to a goal, if it has one and that is shorter.
    #[inline(always)]
    pub(super) fn arrive(&mut self, graph: &SubgoalGraph, corner: usize) {
        let visit = &self.visits[corner];
        if visit.linked == self.stamp {
            let end = self.ends[usize::from(visit.end)];
            let length = visit.length + end.length_from(graph, graph.corners[corner].tile());
            self.best.improve(length, end, corner as u32);
        }
    }

    /// Takes `edge` as the best way to its far end. Returns the least length of a route by it.
    #[inline(always)]
    pub(super) fn reach<S: Simd>(
        &mut self,
        simd: S,
        graph: &SubgoalGraph,
        goals: &Goals,
        (parent, so_far): (u32, u64),
        edge: Edge,
    ) -> u64 {
        let (corner, lengths) = (&graph.corners[edge.target()], graph.lengths);
        graph.edges.prefetch_after(edge);
        let length = so_far + lengths.widen(edge.length);
        let estimate =
            (lengths.widen(self.brackets.estimate(simd, corner))).max(match goals.tiles() {
                &[goal] => lengths.summed.measure(goal - corner.tile()),
                _ => goals.estimate(lengths.summed, corner.tile()),
            });
        let visit = &mut self.visits[edge.target()];
        (visit.reached, visit.length, visit.parent) = (self.stamp, length, parent);
        (visit.arrival, visit.is_expanded) = (edge, false);
        length + estimate
    }

    /// Appends the goal, and the turns from there back to the start.
    pub(crate) fn trace(
        &self,
        graph: &SubgoalGraph,
        turns: &mut Vec<Spot>,
    ) -> Result<(), SizeError> {
        if let Some(End { exit, goal }) = self.best.end {
            memory::push(turns, goal)?;
            if exit != goal {
                memory::push(turns, exit)?;
            }
        }
        let mut corner = self.best.last_corner;
        while corner < FROM_START {
            memory::push(turns, graph.corners[corner as usize].tile())?;
            corner = self.visits[corner as usize].parent;
        }
        if corner > FROM_START {
            memory::push(turns, self.exits[(corner - FROM_START) as usize])?;
        }
        Ok(())
    }
}

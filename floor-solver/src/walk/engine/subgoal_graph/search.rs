//! A* over the subgoal graph, with the two ends linked to it for one query.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch};

use super::SubgoalGraph;
use super::edges::Edge;
use super::landmarks::Brackets;
use crate::SizeError;
use crate::grid::words::Ones;
use crate::support::memory;
use crate::support::simd;
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::bucket_queue::BucketQueue;
use crate::walk::engine::frontier::Halt;
use crate::walk::engine::geometry::{Ruler, Spot};
use crate::walk::engine::goals::Goals;

/// Linking more goal tiles than this costs more than the graph saves.
pub(crate) const MOST_GOALS: usize = 16;
/// The effort of expanding a corner.
const EFFORT: u64 = 8;
/// The parent of a corner that is linked to the start.
const START: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Visit {
    /// The length of the best way known from the start.
    length: u64,
    parent: u32,
    /// That way's last edge.
    arrival: Edge,
    /// Which goal it has the shortest link to, counted from 1; or 0.
    goal: u8,
    is_expanded: bool,
}

impl Visit {
    const NONE: Self = Self {
        length: u64::MAX,
        parent: START,
        arrival: Edge::NONE,
        goal: 0,
        is_expanded: false,
    };

    #[inline(always)]
    fn linked_goal(&self, goals: &Goals) -> Option<Spot> {
        Some(goals.tiles()[usize::from(self.goal.checked_sub(1)?)])
    }
}

/// The best route so far.
#[derive(Clone, Copy, Default)]
struct Best {
    /// Until there is a route, just past the limit.
    length: u64,
    goal: Option<Spot>,
    last_corner: u32,
}

#[derive(Clone, Default)]
pub(crate) struct GraphSearch {
    visits: Vec<Visit>,
    /// The corners whose visits must be reset.
    touched: Vec<u32>,
    joined: Vec<Spot>,
    links: Vec<Edge>,
    queue: BucketQueue,
    brackets: Brackets,
    best: Best,
}

impl GraphSearch {
    /// `direct` is the nearest goal that `start` reaches with no detour, if there is one.
    pub(crate) fn start(
        &mut self,
        (graph, firm): (&SubgoalGraph, &Scans),
        start: Spot,
        goals: &Goals,
        direct: Option<Spot>,
        limit: Option<u32>,
    ) -> Result<(), SizeError> {
        for corner in self.touched.drain(..) {
            self.visits[corner as usize] = Visit::NONE;
        }
        let missing = graph.bearings.len().saturating_sub(self.visits.len());
        memory::reserve(&mut self.visits, missing)?;
        self.visits.resize(self.visits.len() + missing, Visit::NONE);

        let ruler = Ruler::coarse(graph.moves);
        self.best = Best {
            length: direct.map_or(ruler.limit(limit) + 1, |goal| ruler.measure(goal - start)),
            goal: direct,
            last_corner: START,
        };
        self.brackets = Brackets::empty();
        self.queue
            .start(goals.estimate(ruler, start), ruler.straight)?;
        dispatch!(simd::detect(), simd => self.link_ends(simd, (graph, firm), start, goals))
    }

    #[inline(always)]
    fn link_ends<S: Simd>(
        &mut self,
        simd: S,
        (graph, firm): (&SubgoalGraph, &Scans),
        start: Spot,
        goals: &Goals,
    ) -> Result<(), SizeError> {
        let ruler = Ruler::coarse(graph.moves);
        for (number, &goal) in (1..).zip(goals.tiles()) {
            self.link(graph, firm, goal)?;
            self.brackets.add(simd, &self.links, &graph.bearings);
            for (link, &tile) in self.links.iter().zip(&self.joined) {
                memory::push(&mut self.touched, link.target() as u32)?;
                let visit = &mut self.visits[link.target()];
                let rival = visit.linked_goal(goals);
                if rival.is_none_or(|rival| ruler.measure(rival - tile) > link.length.into()) {
                    visit.goal = number;
                }
            }
        }
        self.link(graph, firm, start)?;
        for index in 0..self.links.len() {
            self.offer(simd, graph, goals, (START, 0), self.links[index])?;
        }
        Ok(())
    }

    #[inline(always)]
    fn link(&mut self, graph: &SubgoalGraph, firm: &Scans, tile: Spot) -> Result<(), SizeError> {
        if graph.corners.rank(tile).is_some() {
            self.joined.clear();
            memory::push(&mut self.joined, tile)?;
        } else {
            graph
                .corners
                .sweep(firm, graph.moves, tile, &mut self.joined)?;
        }
        self.links.clear();
        for &corner in &self.joined {
            memory::push(&mut self.links, graph.link(tile, corner))?;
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
        let ruler = Ruler::coarse(graph.moves);
        while *effort > 0 {
            let Some((_, corner)) = self.queue.pop()?.filter(|next| next.0 < self.best.length)
            else {
                let arrived = Halt::Arrived(self.best.last_corner);
                return Ok(self.best.goal.map_or(Halt::Exhausted, |_| arrived));
            };
            let visit = self.visits[corner as usize];
            if visit.is_expanded {
                continue;
            }
            self.visits[corner as usize].is_expanded = true;
            *effort = effort.saturating_sub(EFFORT);
            if let Some(goal) = visit.linked_goal(goals) {
                let length =
                    visit.length + ruler.measure(goal - graph.bearings[corner as usize].tile());
                if length < self.best.length {
                    self.best = Best {
                        length,
                        goal: Some(goal),
                        last_corner: corner,
                    };
                }
            }
            // Few edges pass, and which do is hard to predict, so they are picked with no branch.
            for edges in graph.edges.after(visit.arrival).chunks(u64::BITS as usize) {
                let mut useful = 0u64;
                for (bit, edge) in edges.iter().enumerate() {
                    let next = &self.visits[edge.target()];
                    let is_shorter = visit.length + u64::from(edge.length) < next.length;
                    let leads_on = !edge.is_dead_end() | (next.goal != 0);
                    useful |= u64::from(is_shorter & leads_on) << bit;
                }
                for bit in Ones(useful) {
                    self.offer(simd, graph, goals, (corner, visit.length), edges[bit])?;
                }
            }
        }
        Ok(Halt::OutOfEffort)
    }

    /// Queues the far end of `edge`, to which no way as short is known.
    #[inline(always)]
    fn offer<S: Simd>(
        &mut self,
        simd: S,
        graph: &SubgoalGraph,
        goals: &Goals,
        (parent, so_far): (u32, u64),
        edge: Edge,
    ) -> Result<(), SizeError> {
        let (corner, length) = (edge.target(), so_far + u64::from(edge.length));
        let (bearings, ruler) = (&graph.bearings[corner], Ruler::coarse(graph.moves));
        let estimate =
            (self.brackets.estimate(simd, bearings)).max(goals.estimate(ruler, bearings.tile()));
        memory::push(&mut self.touched, corner as u32)?;
        let visit = &mut self.visits[corner];
        (visit.length, visit.parent, visit.arrival) = (length, parent, edge);
        self.queue.push(length + estimate, corner as u32)
    }

    /// Appends the goal, and the corners from there back to the start.
    pub(crate) fn trace(
        &self,
        graph: &SubgoalGraph,
        turns: &mut Vec<Spot>,
    ) -> Result<(), SizeError> {
        memory::push(turns, self.best.goal.unwrap_or_default())?;
        let mut corner = self.best.last_corner;
        while corner != START {
            memory::push(turns, graph.bearings[corner as usize].tile())?;
            corner = self.visits[corner as usize].parent;
        }
        Ok(())
    }
}

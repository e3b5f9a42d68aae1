//! A* over the subgoal graph, with the two ends linked to it for one query.

use alloc::vec::Vec;

use super::landmarks::Brackets;
use super::{Edge, Steps, SubgoalGraph};
use crate::SizeError;
use crate::grid::words::Ones;
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::walk::engine::routing::bit_lines::Scans;
use crate::walk::engine::routing::bucket_queue::BucketQueue;
use crate::walk::engine::routing::frontier::Halt;
use crate::walk::engine::routing::geometry::{Ruler, Spot};
use crate::walk::engine::routing::goals::Goals;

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
    /// The steps of that way's last edge.
    arrival: Steps,
    /// Which goal it has the shortest link to, counted from 1; or 0.
    goal: u8,
    is_expanded: bool,
}

impl Visit {
    const NONE: Self = Self {
        length: u64::MAX,
        parent: START,
        arrival: 0,
        goal: 0,
        is_expanded: false,
    };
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
        let missing = graph.vertices.len().saturating_sub(self.visits.len());
        memory::reserve(&mut self.visits, missing)?;
        self.visits.resize(self.visits.len() + missing, Visit::NONE);

        let ruler = Ruler::coarse(graph.moves);
        self.best = Best {
            length: direct.map_or(ruler.limit(limit) + 1, |goal| ruler.measure(goal - start)),
            goal: direct,
            last_corner: START,
        };
        self.brackets = Brackets::empty();
        for (number, &goal) in (1..).zip(goals.tiles()) {
            self.link(graph, firm, goal)?;
            vectorised!(
                simd::detect(),
                self.brackets.add(&self.links, &graph.bearings)
            );
            for link in &self.links {
                memory::push(&mut self.touched, link.target() as u32)?;
                let (visit, tile) = (
                    &mut self.visits[link.target()],
                    graph.bearings[link.target()].tile(),
                );
                let rival = goals.tiles().get(usize::from(visit.goal).wrapping_sub(1));
                if rival.is_none_or(|&rival| ruler.measure(rival - tile) > link.length.into()) {
                    visit.goal = number;
                }
            }
        }
        self.link(graph, firm, start)?;
        self.queue
            .start(goals.estimate(ruler, start), ruler.straight)?;
        vectorised!(simd::detect(), self.offer_links(graph, goals))
    }

    fn link(&mut self, graph: &SubgoalGraph, firm: &Scans, tile: Spot) -> Result<(), SizeError> {
        self.links.clear();
        match graph.corners.number(tile) {
            Some(corner) => {
                memory::push(&mut self.links, Edge::new(corner, Spot::ZERO, graph.moves))
            }
            None => graph.corners.link(firm, graph.moves, tile, &mut self.links),
        }
    }

    #[inline(always)]
    fn offer_links(&mut self, graph: &SubgoalGraph, goals: &Goals) -> Result<(), SizeError> {
        let ruler = Ruler::coarse(graph.moves);
        for index in 0..self.links.len() {
            self.offer(graph, goals, ruler, (START, 0), self.links[index])?;
        }
        Ok(())
    }

    pub(crate) fn advance(
        &mut self,
        graph: &SubgoalGraph,
        goals: &Goals,
        effort: &mut u64,
    ) -> Result<Halt, SizeError> {
        vectorised!(simd::detect(), self.expand(graph, goals, effort))
    }

    #[inline(always)]
    fn expand(
        &mut self,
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
            if let Some(&goal) = goals.tiles().get(usize::from(visit.goal).wrapping_sub(1)) {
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
            let vertex = &graph.vertices[corner as usize];
            let barred = vertex.barred(visit.arrival);
            // Few edges pass, and which do is hard to predict, so they are picked with no branch.
            for edges in vertex.edges(&graph.edges).chunks(u64::BITS as usize) {
                let mut useful = 0u64;
                for (bit, edge) in edges.iter().enumerate() {
                    let is_shorter =
                        visit.length + u64::from(edge.length) < self.visits[edge.target()].length;
                    useful |= u64::from(is_shorter & (edge.steps() & barred == 0)) << bit;
                }
                for bit in Ones(useful) {
                    self.offer(graph, goals, ruler, (corner, visit.length), edges[bit])?;
                }
            }
        }
        Ok(Halt::OutOfEffort)
    }

    /// Queues the far end of `edge`, to which no way as short is known.
    #[inline(always)]
    fn offer(
        &mut self,
        graph: &SubgoalGraph,
        goals: &Goals,
        ruler: Ruler,
        (parent, so_far): (u32, u64),
        edge: Edge,
    ) -> Result<(), SizeError> {
        let (corner, length) = (edge.target(), so_far + u64::from(edge.length));
        let bearings = &graph.bearings[corner];
        let estimate =
            (self.brackets.estimate(bearings)).max(goals.estimate(ruler, bearings.tile()));
        memory::push(&mut self.touched, corner as u32)?;
        let visit = &mut self.visits[corner];
        (visit.length, visit.parent, visit.arrival) = (length, parent, edge.steps());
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

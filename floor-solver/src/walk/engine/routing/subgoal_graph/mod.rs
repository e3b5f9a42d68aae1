//! A simple subgoal graph (Uras, Koenig and Hernández, ICAPS 2013), searched by A* with landmarks
//! (Goldberg and Harrelson, SODA 2005).
//!
//! A shortest route bends only at the corners of obstacles. The graph joins two corners when every
//! way between them that would be shortest on an open floor is free, and passes no third corner.

mod landmarks;
mod search;
mod sweep;

use alloc::vec::Vec;

use self::landmarks::Bearings;
pub(crate) use self::search::{GraphSearch, MOST_GOALS};
use self::sweep::Corners;
use super::bit_lines::Scans;
use super::geometry::{Ruler, Spot};
use crate::support::memory;
use crate::walk::{Moves, WalkError};

/// Some of the eight steps, as bits.
type Steps = u8;

#[inline(always)]
fn step_bit(step: Spot) -> Steps {
    const BITS: [Steps; 9] = [1, 2, 4, 8, 0, 16, 32, 64, 128];
    BITS[(step.row * 3 + step.column + 4) as usize]
}

/// The one or two kinds of step that a shortest way over `offset` is made of.
#[inline(always)]
fn steps_of(offset: Spot, moves: Moves) -> Steps {
    let [first, second] = offset.runs(moves);
    step_bit(first.signum()) | step_bit(second.signum())
}

#[derive(Clone, Copy, Default)]
struct Edge {
    /// The corner that it leads to, above eight bits for its [`Steps`].
    packed: u32,
    length: u32,
}

impl Edge {
    const MOST_CORNERS: usize = 1 << 24;

    #[inline(always)]
    fn new(target: u32, offset: Spot, moves: Moves) -> Self {
        Self {
            packed: target << Steps::BITS | u32::from(steps_of(offset, moves)),
            length: Ruler::coarse(moves).measure(offset) as u32,
        }
    }

    #[inline(always)]
    fn target(self) -> usize {
        (self.packed >> Steps::BITS) as usize
    }

    #[inline(always)]
    fn steps(self) -> Steps {
        self.packed as Steps
    }
}

#[derive(Clone, Copy)]
struct Vertex {
    first_edge: u32,
    end_edge: u32,
    /// For each step that arrives, the steps that no shortest route leaves by.
    slack_turns: [Steps; 8],
}

#[derive(Clone)]
pub(crate) struct SubgoalGraph {
    moves: Moves,
    corners: Corners,
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    bearings: Vec<Bearings>,
}

impl SubgoalGraph {
    /// Keeps a corner's row and column in 16 bits each, and an edge's length in 32.
    pub(crate) const MAX_SIDE: usize = u16::MAX as usize;

    pub(crate) fn new(firm: &Scans, moves: Moves) -> Result<Self, WalkError> {
        if firm.size().chebyshev() as usize > Self::MAX_SIDE {
            return Err(WalkError::TooLargeToIndex);
        }
        let corners = Corners::new(firm, moves)?;
        if corners.count() > Edge::MOST_CORNERS {
            return Err(WalkError::TooLargeToIndex);
        }
        let (mut vertices, mut edges, mut bearings) = (Vec::new(), Vec::new(), Vec::new());
        memory::reserve(&mut vertices, corners.count())?;
        memory::reserve(&mut bearings, corners.count())?;
        for tile in corners.tiles() {
            let first_edge = edges.len() as u32;
            corners.link(firm, moves, tile, &mut edges)?;
            vertices.push(Vertex {
                first_edge,
                end_edge: u32::try_from(edges.len()).or(Err(WalkError::TooLargeToIndex))?,
                slack_turns: slack_turns(firm, moves, tile),
            });
            bearings.push(Bearings::at(tile));
        }
        edges.shrink_to_fit();
        landmarks::survey(&vertices, &edges, Ruler::coarse(moves), &mut bearings)?;
        Ok(Self {
            moves,
            corners,
            vertices,
            edges,
            bearings,
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.corners.bytes()
            + size_of_val(&self.vertices[..])
            + size_of_val(&self.edges[..])
            + size_of_val(&self.bearings[..])
    }
}

impl Vertex {
    #[inline(always)]
    fn edges(self, all: &[Edge]) -> &[Edge] {
        &all[self.first_edge as usize..self.end_edge as usize]
    }

    /// The steps that no shortest route leaves by, after an edge made of `arrival`. An edge can
    /// take its steps in any order, so either may be its last.
    #[inline(always)]
    fn barred(&self, arrival: Steps) -> Steps {
        match arrival.checked_ilog2() {
            Some(high) => {
                self.slack_turns[high as usize & 7]
                    | self.slack_turns[arrival.trailing_zeros() as usize & 7]
            }
            None => 0,
        }
    }
}

/// The turns at `tile` that a shorter way cuts off.
fn slack_turns(firm: &Scans, moves: Moves, tile: Spot) -> [Steps; 8] {
    let (ruler, mut slack) = (Ruler::coarse(moves), [0; 8]);
    let steps = || Spot::STRAIGHTS.into_iter().chain(Spot::DIAGONALS);
    for arrival in steps() {
        let is_slack = |&onward: &Spot| {
            let both = arrival + onward;
            let rounds_corner = matches!(moves, Moves::Octile)
                && both.is_diagonal()
                && both.chebyshev() == 1
                && !firm.is_firm(tile - arrival + onward);
            ruler.measure(both) < ruler.measure(arrival) + ruler.measure(onward) && !rounds_corner
        };
        // Two steps at 45° are as long as any way between their ends, so they never count.
        let barred = steps().filter(is_slack).map(step_bit);
        slack[step_bit(arrival).trailing_zeros() as usize] = barred.sum();
    }
    slack
}

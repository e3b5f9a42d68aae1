//! A simple subgoal graph (Uras, Koenig and Hernández, ICAPS 2013), searched by A* with landmarks
//! (Goldberg and Harrelson, SODA 2005).
//!
//! A shortest route bends only at the corners of obstacles. The graph joins two corners when every
//! way between them that would be shortest on an open floor is free, and passes no third corner.

mod edges;
mod landmarks;
mod search;
mod sweep;
mod taut;

use alloc::vec::Vec;

use self::edges::{Edge, Edges};
use self::landmarks::Bearings;
pub(crate) use self::search::{GraphSearch, MOST_GOALS};
use self::sweep::Corners;
use self::taut::{Steps, Turns};
use super::bit_lines::Scans;
use super::geometry::{Ruler, Spot};
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::memory;

const UNNUMBERED: u32 = u32::MAX;
const PLACE_BITS: u32 = Edge::MOST_CORNERS.ilog2();

#[derive(Debug, thiserror::Error)]
pub(crate) enum IndexError {
    #[error("the floor is past the limits of an index")]
    TooLarge,
    #[error(transparent)]
    Size(#[from] SizeError),
}

#[derive(Clone)]
pub(crate) struct SubgoalGraph {
    moves: SquareMoves,
    corners: Corners,
    /// The number of each corner, by its rank in reading order.
    numbers: Vec<u32>,
    edges: Edges,
    bearings: Vec<Bearings>,
}

impl SubgoalGraph {
    /// Keeps a corner's row and column in 16 bits each, and an edge's length in 32.
    const MAX_SIDE: i32 = u16::MAX as i32;

    pub(crate) fn new(firm: &Scans, moves: SquareMoves) -> Result<Self, IndexError> {
        if firm.size().chebyshev() > Self::MAX_SIDE {
            return Err(IndexError::TooLarge);
        }
        let mut graph = Self {
            moves,
            corners: Corners::new(firm, moves)?,
            numbers: Vec::new(),
            edges: Edges::default(),
            bearings: Vec::new(),
        };
        if graph.corners.count() > Edge::MOST_CORNERS {
            return Err(IndexError::TooLarge);
        }
        graph.join_corners(firm)?;
        landmarks::survey(&graph.edges, Ruler::coarse(moves), &mut graph.bearings)?;
        Ok(graph)
    }

    /// Numbers the corners depth first, so that a route's lie close together in memory, and makes
    /// their edges.
    fn join_corners(&mut self, firm: &Scans) -> Result<(), IndexError> {
        let (count, moves, ruler) = (self.corners.count(), self.moves, Ruler::coarse(self.moves));
        memory::reserve(&mut self.bearings, count)?;
        memory::reserve(&mut self.numbers, count)?;
        self.numbers.resize(count, UNNUMBERED);
        memory::push(&mut self.edges.starts, 0)?;
        let (mut turns, mut steps) = (Vec::new(), Vec::new());
        let (mut stack, mut joined, mut clockwise) = (Vec::new(), Vec::new(), Vec::new());
        for root in self.corners.tiles().enumerate() {
            memory::push(&mut stack, root)?;
            while let Some((rank, tile)) = stack.pop() {
                if self.numbers[rank] != UNNUMBERED {
                    continue;
                }
                self.numbers[rank] = self.bearings.len() as u32;
                self.bearings.push(Bearings::at(tile));
                let here = Turns::at(firm, moves, tile);
                memory::push(&mut turns, here)?;
                self.corners.sweep(firm, moves, tile, &mut joined)?;
                clockwise.clear();
                memory::reserve(&mut clockwise, joined.len())?;
                let bearing = |next: Spot| here.bearing(Steps::of(next - tile, moves));
                // The bearing is above the place in `joined`, since plain numbers sort fastest.
                clockwise.extend(
                    (0..)
                        .zip(&joined)
                        .map(|(place, &next)| bearing(next) << PLACE_BITS | place),
                );
                clockwise.sort_unstable();
                for next in clockwise.iter().map(|key| joined[key % (1 << PLACE_BITS)]) {
                    let rank = self.corners.rank(next).unwrap_or_default();
                    let length = ruler.measure(next - tile) as u32;
                    memory::push(&mut self.edges.all, Edge::new(rank, length, 0..0))?;
                    memory::push(&mut steps, Steps::of(next - tile, moves))?;
                    if self.numbers[rank] == UNNUMBERED {
                        memory::push(&mut stack, (rank, next))?;
                    }
                }
                let end = u32::try_from(steps.len()).or(Err(IndexError::TooLarge))?;
                memory::push(&mut self.edges.starts, end)?;
            }
        }
        self.edges.all.shrink_to_fit();
        for (index, &arrival) in steps.iter().enumerate() {
            let edge = self.edges.all[index];
            let target = self.numbers[edge.target()] as usize;
            let (own, is_taut) = (self.edges.of(target), turns[target].allow_after(arrival));
            let first = steps[own.clone()].iter().position(is_taut).unwrap_or(0);
            let end = steps[own.clone()]
                .iter()
                .rposition(is_taut)
                .map_or(0, |last| last + 1);
            self.edges.all[index] =
                Edge::new(target, edge.length, own.start + first..own.start + end);
        }
        Ok(())
    }

    /// The edge from any tile to a corner that it is joined to.
    #[inline(always)]
    fn link(&self, from: Spot, corner: Spot) -> Edge {
        let number = self.numbers[self.corners.rank(corner).unwrap_or_default()] as usize;
        let length = Ruler::coarse(self.moves).measure(corner - from);
        Edge::new(number, length as u32, self.edges.of(number))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.corners.bytes()
            + size_of_val(&self.numbers[..])
            + size_of_val(&self.edges.starts[..])
            + size_of_val(&self.edges.all[..])
            + size_of_val(&self.bearings[..])
    }
}

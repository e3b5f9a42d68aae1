//! A subgoal graph (Uras, Koenig and Hernández, ICAPS 2013), searched by A* with landmarks
//! (Goldberg and Harrelson, SODA 2005), and mended where the floor is edited.
//!
//! A shortest route bends only at corners that it grazes. The graph joins two corners when a way
//! between them grazes both, and every way that would be shortest on an open floor is free and
//! grazes no third. Corners that face each other in a row or a column are always joined.
//!
//! The vector kernels are not inlined in a debug build, whose stack frames would take megabytes.

mod edges;
mod ends;
mod landmarks;
mod lengths;
mod mend;
mod numbers;
mod rays;
mod search;
mod stops;
mod sweep;
mod taut;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use self::edges::{Edge, Edges};
pub(crate) use self::ends::MOST_GOALS;
use self::landmarks::{Corner, Ways};
use self::lengths::Lengths;
use self::mend::Backlog;
use self::numbers::Numbers;
pub(crate) use self::search::GraphSearch;
use self::stops::Stops;
use self::sweep::Sweeper;
use self::taut::{Heading, Turns};
use super::bit_lines::Scans;
use super::geometry::{Area, Spot};
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::memory;

/// Keeps a row or a column in 16 bits, and an edge's length in 32.
const MAX_SIDE: i32 = u16::MAX as i32;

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
    lengths: Lengths,
    stops: Stops,
    numbers: Numbers,
    /// By number.
    corners: Vec<Corner>,
    edges: Edges,
    /// The numbers of corners that are gone.
    spare: Vec<u32>,
    backlog: Backlog,
    history: u64,
}

impl SubgoalGraph {
    pub(crate) fn new(firm: &Scans, moves: SquareMoves) -> Result<Self, IndexError> {
        if firm.size().chebyshev() > MAX_SIDE {
            return Err(IndexError::TooLarge);
        }
        let mut graph = Self {
            moves,
            lengths: Lengths::new(moves),
            stops: Stops::new(firm.size())?,
            numbers: Numbers::new(firm.size())?,
            corners: Vec::new(),
            edges: Edges::default(),
            spare: Vec::new(),
            backlog: Backlog::default(),
            history: 0,
        };
        if firm.size().row.min(firm.size().column) == 0 {
            return Ok(graph);
        }
        graph.stops.update(firm, moves, whole(firm));
        let (mut sweeper, mut fan) = (Sweeper::default(), Vec::new());
        graph.number_corners(firm, &mut sweeper)?;
        for number in 0..graph.corners.len() {
            graph.join(firm, number, &mut sweeper, &mut fan)?;
        }
        (0..graph.corners.len()).for_each(|number| graph.aim(number));
        graph.corners.shrink_to_fit();
        graph.edges.shrink_to_fit();
        graph.survey(firm, &mut sweeper)?;
        Ok(graph)
    }

    /// Numbers the corners depth first, so that a route's lie close together in memory.
    fn number_corners(&mut self, firm: &Scans, sweeper: &mut Sweeper) -> Result<(), IndexError> {
        let mut stack = Vec::new();
        for corner in self.stops.corners(firm) {
            if stack.len() == Edge::MOST_CORNERS {
                return Err(IndexError::TooLarge);
            }
            memory::push(&mut stack, corner)?;
        }
        while let Some(tile) = stack.pop() {
            if !self.numbers.has(tile) {
                self.add_corner(tile)?;
                let slants = self.stops.slants(tile);
                let joined = sweeper.sweep((&self.stops, firm), self.moves, tile, slants)?;
                memory::reserve(&mut stack, joined.len())?;
                stack.extend(joined.filter(|&next| !self.numbers.has(next)));
            }
        }
        Ok(())
    }

    fn add_corner(&mut self, tile: Spot) -> Result<(), IndexError> {
        let number = self.spare.pop().unwrap_or(self.corners.len() as u32);
        match self.corners.get_mut(number as usize) {
            Some(corner) => *corner = Corner::at(tile),
            None if number as usize == Edge::MOST_CORNERS => return Err(IndexError::TooLarge),
            None => {
                memory::push(&mut self.corners, Corner::at(tile))?;
                self.edges.add_corner()?;
            }
        }
        Ok(self.numbers.insert(tile, number)?)
    }

    /// Makes a corner's edges anew.
    fn join(
        &mut self,
        firm: &Scans,
        number: usize,
        sweeper: &mut Sweeper,
        fan: &mut Vec<(Heading, Edge)>,
    ) -> Result<(), IndexError> {
        let tile = self.corners[number].tile();
        let joined = sweeper.sweep(
            (&self.stops, firm),
            self.moves,
            tile,
            self.stops.slants(tile),
        )?;
        fan.clear();
        memory::reserve(fan, joined.len())?;
        let heading = |corner| Heading::of(corner - tile, self.moves);
        fan.extend(joined.map(|corner| (heading(corner), self.link(tile, corner))));
        (self.edges).replace(number, Turns::at(firm, self.moves, tile), fan)
    }

    /// Tells each edge of a corner which edges may follow it.
    fn aim(&mut self, number: usize) {
        let from = self.corners[number].tile();
        let heading = |target: usize| Heading::of(self.corners[target].tile() - from, self.moves);
        self.edges.aim(number, heading);
    }

    /// A way that ends at a corner need not graze it, so the edges are not enough to measure along.
    fn survey(&mut self, firm: &Scans, sweeper: &mut Sweeper) -> Result<(), SizeError> {
        let mut pairs = Vec::new();
        for (number, corner) in (0..).zip(&self.corners) {
            let tile = corner.tile();
            let others = self.stops.slants(tile).map(|is_own| !is_own);
            let seen = sweeper.sweep((&self.stops, firm), self.moves, tile, others)?;
            let links = (seen.filter(|&other| (other - tile).is_diagonal()))
                .map(|other| self.link(tile, other));
            let edges =
                (self.edges.of(number).iter().copied()).filter(|edge| edge.target() > number);
            for edge in edges.chain(links) {
                memory::push(
                    &mut pairs,
                    [number as u32, edge.target() as u32, edge.length],
                )?;
            }
        }
        let ways = Ways::new(self.corners.len(), &pairs)?;
        drop(pairs);
        landmarks::survey(&ways, self.lengths.stored.straight, &mut self.corners)
    }

    /// `tile`, and the tiles beside it if it is in a notch. The steps of a wall at 45° are not
    /// corners of the graph, so a route that ends between two of them first steps out.
    #[inline(always)]
    fn exits(&self, firm: &Scans, tile: Spot) -> impl Iterator<Item = Spot> + Clone + use<> {
        let [up, left, right, down] = Spot::STRAIGHTS.map(|step| firm.is_firm(tile + step));
        let (mut exits, mut count) = ([tile; 3], 1);
        if (self.moves == SquareMoves::Octile) & !(up & down) & !(left & right) {
            for next in Spot::STRAIGHTS.map(|step| tile + step) {
                if firm.is_firm(next) {
                    exits[count] = next;
                    count += 1;
                }
            }
        }
        exits.into_iter().take(count)
    }

    /// The edge from any tile to a corner that it is joined to.
    #[inline(always)]
    fn link(&self, from: Spot, corner: Spot) -> Edge {
        let heading = Heading::of(corner - from, self.moves);
        (self.edges).to(
            self.numbers.of(corner) as usize,
            heading,
            self.lengths.store(corner - from),
        )
    }

    /// A hash of the edits that it has followed, or 0. With the floor, it tells one graph from
    /// another.
    pub(crate) fn history(&self) -> u64 {
        self.history
    }

    pub(crate) fn bytes(&self) -> usize {
        self.stops.bytes()
            + self.numbers.bytes()
            + size_of_val(&self.corners[..])
            + self.edges.bytes()
    }
}

/// Every tile of a floor that has any.
fn whole(firm: &Scans) -> Area {
    Area {
        first: Spot::ZERO,
        last: firm.size() - Spot::ONE,
    }
}

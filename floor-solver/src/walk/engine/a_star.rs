//! A* (Hart, Nilsson and Raphael, 1968), over any graph of tiles.

use super::frontier::{Expansion, Frontier, Halt, Node};
use super::geometry::Spot;
use crate::SizeError;

/// The effort of expanding a tile.
const EFFORT: u64 = 4;

pub(crate) trait Graph {
    fn is_goal(&self, tile: Spot) -> bool;

    /// Gives `visit` each tile that a step leads to, with the step's price.
    fn successors(
        &mut self,
        tile: Spot,
        visit: impl FnMut(Spot, u64) -> Result<(), SizeError>,
    ) -> Result<(), SizeError>;
}

/// Goes on until a goal is taken from the frontier, or it is empty, or the effort is spent.
/// `heuristic` is never more than the price of the rest of the way.
#[inline]
pub(crate) fn advance(
    frontier: &mut Frontier,
    graph: &mut impl Graph,
    heuristic: impl Fn(Spot) -> u64,
    effort: &mut u64,
) -> Result<Halt, SizeError> {
    while *effort > 0 {
        let Some(Expansion { node, number, .. }) = frontier.next()? else {
            return Ok(Halt::Exhausted);
        };
        if graph.is_goal(node.tile) {
            return Ok(Halt::Arrived(number));
        }
        *effort = effort.saturating_sub(EFFORT);
        graph.successors(
            node.tile,
            #[inline(always)]
            |tile, price| {
                let next = Node::new(tile, node.length + price, number, Spot::ZERO);
                frontier.offer(next, || heuristic(tile))
            },
        )?;
    }
    Ok(Halt::OutOfEffort)
}

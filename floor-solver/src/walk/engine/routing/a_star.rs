//! A* a tile at a time (Hart, Nilsson and Raphael, 1968), for ground whose tiles differ in cost.
//! Each tile is expanded once, so it is also what a search falls back on to stay linear.

use super::frontier::{Expansion, Frontier, Halt, Node};
use super::geometry::{Ruler, Spot};
use super::goals::Goals;
use super::ground::Ground;
use crate::grid::SquareMoves;
use crate::grid::words::Ones;
use crate::{Costs, SizeError};

/// The effort of expanding a tile.
const EFFORT: u64 = 4;

/// Lengths where every tile has the least cost, which is what an estimate may assume.
pub(crate) fn cheapest(moves: SquareMoves, costs: Option<&Costs>) -> Ruler {
    let (ruler, least) = (Ruler::fine(moves), u64::from(costs.map_or(1, Costs::least)));
    Ruler {
        straight: ruler.straight * least,
        diagonal: ruler.diagonal * least,
    }
}

pub(crate) fn advance(
    frontier: &mut Frontier,
    mut ground: impl Ground,
    goals: &Goals,
    moves: SquareMoves,
    costs: Option<&Costs>,
    effort: &mut u64,
) -> Result<Halt, SizeError> {
    let (ruler, cheapest) = (Ruler::fine(moves), cheapest(moves, costs));
    let costs = costs.map(Costs::as_slice);
    while *effort > 0 {
        let Some(Expansion { node, number, .. }) = frontier.next()? else {
            return Ok(Halt::Exhausted);
        };
        let Spot { row, column } = node.tile;
        if goals.contains(node.tile) {
            return Ok(Halt::Arrived(number));
        }
        *effort = effort.saturating_sub(EFFORT);
        let rows = ground.around(node.tile).rows.windows(row, column - 1, true);
        for bit in Ones(steps(moves, rows.map(|row| row >> ((column - 1) & 7) & 7))) {
            let step = Spot::new(bit as i32 / 4 - 1, bit as i32 % 4 - 1);
            let tile = node.tile + step;
            let cost = costs.map_or(1, |costs| costs[frontier.numbers.index(tile)]);
            let length = if step.is_diagonal() {
                ruler.diagonal
            } else {
                ruler.straight
            };
            let next = Node::new(tile, node.length + length * u64::from(cost), number, step);
            frontier.offer(next, || goals.estimate(cheapest, tile))?;
        }
    }
    Ok(Halt::OutOfEffort)
}

/// The neighbours that can be stepped to, four bits to a row, given three firm bits of each row.
#[inline(always)]
fn steps(moves: SquareMoves, [above, here, below]: [u64; 3]) -> u64 {
    let reached = |row: u64| match moves {
        SquareMoves::King => row,
        SquareMoves::Rook => row & 0b010,
        SquareMoves::Octile => row & here & ((row >> 1 & 1) * 0b111),
    };
    reached(above) | (here & 0b101) << 4 | reached(below) << 8
}

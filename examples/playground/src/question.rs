//! What the page asks.

use floor_solver::walk::{Moves, Shape};
use floor_solver::{Costs, Edge, Edges, Metric, Position};
use serde::Deserialize;

use crate::Board;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Heat,
    Route,
    Flow,
    Territory,
    Sight,
}

/// The page's controls and markers. Each view reads those that it needs.
#[derive(Deserialize)]
pub(crate) struct Question {
    pub(crate) view: Kind,
    pub(crate) metric: Metric,
    pub(crate) edge: Edge,
    pub(crate) wrap: Edges,
    /// The moves on squares.
    pub(crate) moves: Moves,
    pub(crate) shape: Shape,
    pub(crate) costs: bool,
    pub(crate) index: bool,
    pub(crate) degrees: u32,
    pub(crate) radius: Option<u32>,
    pub(crate) ends: [Position; 2],
    pub(crate) sources: Vec<Position>,
    pub(crate) gaze: [Position; 2],
    pub(crate) portals: Vec<[Position; 2]>,
}

impl Question {
    pub(crate) fn costs<'a>(&self, board: &'a Board) -> Option<&'a Costs> {
        // Even ground has quicker searches.
        let is_uneven = || board.costs.as_slice().iter().any(|&cost| cost > 1);
        (self.costs && is_uneven()).then_some(&board.costs)
    }

    pub(crate) fn firm_sources(&self, board: &Board) -> Vec<Position> {
        self.sources
            .iter()
            .copied()
            .filter(|&at| board.floor.is_firm(at))
            .collect()
    }

    /// The rows down and columns right from the viewer to the target, the short way round.
    pub(crate) fn facing(&self, board: &Board) -> (isize, isize) {
        let (down, right) = self.gaze[0].offset_to(self.gaze[1]).unwrap_or((0, 0));
        let short = |offset: isize, side: usize, edge| match edge {
            Edge::Wrap if 2 * offset.unsigned_abs() > side => {
                offset - offset.signum() * side as isize
            }
            _ => offset,
        };
        (
            short(down, board.rows(), self.wrap.top_bottom),
            short(right, board.columns(), self.wrap.left_right),
        )
    }
}

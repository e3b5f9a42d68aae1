//! What the page asks.

use floor_solver::walk::{Moves, Shape, WalkMap};
use floor_solver::{Costs, Edge, Metric, Position};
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
    pub(crate) moves: Moves,
    pub(crate) shape: Shape,
    pub(crate) costs: bool,
    pub(crate) index: bool,
    pub(crate) degrees: u32,
    pub(crate) radius: Option<u32>,
    pub(crate) ends: [Position; 2],
    pub(crate) sources: Vec<Position>,
    pub(crate) gaze: [Position; 2],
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

    /// A map's distance in tiles, from the units that the recipes choose.
    pub(crate) fn tiles(&self, distance: Option<u32>) -> f32 {
        let step = if self.moves == Moves::Octile {
            70.0
        } else {
            1.0
        };
        distance.map_or(f32::NAN, |distance| distance as f32 / step)
    }

    pub(crate) fn reach(&self, map: &WalkMap) -> [f64; 2] {
        let farthest = map.farthest().map_or(0.0, |at| self.tiles(map.get(at)));
        [map.iter().count() as f64, farthest.into()]
    }
}

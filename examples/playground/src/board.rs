//! The floor and the costs that the visitor paints.

use floor_solver::walk::{Moves, Walker};
use floor_solver::{Costs, Floor, Metric, Position, Tile};
use wasm_bindgen::prelude::*;

use crate::{Answer, Fallible, for_page, views};

/// A floor and its costs. To the page, a tile is one number: its cost, or 0 for a wall.
#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) floor: Floor,
    pub(crate) costs: Costs,
}

impl Board {
    pub(crate) fn new(floor: Floor) -> Fallible<Self> {
        let costs = Costs::new(floor.rows(), floor.columns())?;
        Ok(Self { floor, costs })
    }
}

#[wasm_bindgen]
impl Board {
    /// The floor's rows.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.floor.rows()
    }

    /// The floor's columns.
    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> usize {
        self.floor.columns()
    }

    /// A copy, to undo with.
    pub fn copy(&self) -> Self {
        self.clone()
    }

    /// A tile's cost, or 0 for a wall and outside the floor.
    pub fn tile(&self, row: usize, column: usize) -> u8 {
        let at = Position::new(row, column);
        if self.floor.is_firm(at) {
            self.costs[at]
        } else {
            0
        }
    }

    /// Lays a tile of this cost, or a wall for 0.
    ///
    /// # Errors
    ///
    /// If the tile is outside the floor.
    pub fn paint(&mut self, row: usize, column: usize, cost: u8) -> Result<(), JsError> {
        let at = Position::new(row, column);
        self.floor
            .set(at, if cost == 0 { Tile::Dark } else { Tile::Firm })?;
        self.costs.set(at, cost.max(1))?;
        Ok(())
    }

    /// Moves each of `tiles`, which are numbered in reading order, to the nearest tile of the
    /// largest region that none before it has taken. So markers start apart, and in reach of each other.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn settle(&self, tiles: Vec<usize>) -> Result<Vec<usize>, JsError> {
        let regions = Walker::new(Moves::Rook).regions(&self.floor)?;
        let Some(largest) = regions.largest() else {
            return Ok(tiles);
        };
        let (mut free, columns) = (regions.to_tile_set(largest)?, self.columns());
        let settle = |tile| {
            let wish = Position::new(tile / columns, tile % columns);
            let nearest = free
                .iter()
                .min_by_key(|&at| Metric::Manhattan.distance(at, wish));
            let at = nearest.unwrap_or(wish);
            free.remove(at);
            at.row * columns + at.column
        };
        Ok(tiles.into_iter().map(settle).collect())
    }

    /// Answers a question in JSON, whose fields are those of `Question`.
    ///
    /// # Errors
    ///
    /// If the question is malformed or points outside the floor, or memory runs out.
    pub fn ask(&self, question: &str) -> Result<Answer, JsError> {
        for_page(views::answer(self, &serde_json::from_str(question)?))
    }
}

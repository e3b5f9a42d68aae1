//! The floor, the costs and the thin walls that the visitor paints.

use std::collections::BTreeSet;

use floor_solver::walk::{Moves, Walker};
use floor_solver::{Costs, Floor, HexLayout, Metric, Position, Tile};
use wasm_bindgen::prelude::*;

use crate::{Answer, Fallible, Layout, for_page, views};

/// A floor and what is on it. To the page, a tile is one number: its cost, or 0 for a wall.
#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) floor: Floor,
    pub(crate) costs: Costs,
    pub(crate) hexes: Option<HexLayout>,
    /// The two tiles of each, in reading order. Some may be from when the tiles had another shape.
    pub(crate) thin_walls: BTreeSet<[Position; 2]>,
}

/// The moves between tiles that share a side.
pub(crate) fn across_sides(hexes: Option<HexLayout>) -> Moves {
    hexes.map_or(Moves::Rook, Moves::Hex)
}

impl Board {
    pub(crate) fn new(floor: Floor) -> Fallible<Self> {
        let costs = Costs::new(floor.rows(), floor.columns())?;
        Ok(Self {
            floor,
            costs,
            hexes: None,
            thin_walls: BTreeSet::new(),
        })
    }

    /// The thin walls whose tiles share a side.
    pub(crate) fn standing_walls(&self) -> Fallible<Vec<[Position; 2]>> {
        let board =
            floor_solver::Board::new(self.rows(), self.columns(), across_sides(self.hexes))?;
        let walls = self.thin_walls.iter().copied();
        Ok(walls
            .filter(|&[one, other]| board.distance(one, other) == Some(1))
            .collect())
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

    /// The name of the hexes' layout, or nothing for squares.
    #[wasm_bindgen(getter)]
    pub fn tiling(&self) -> String {
        self.hexes
            .map(|hexes| format!("{hexes:?}"))
            .unwrap_or_default()
    }

    /// Makes the tiles hexes of the layout that has this name, or else squares.
    #[wasm_bindgen(setter)]
    pub fn set_tiling(&mut self, name: String) {
        self.hexes = serde_json::from_value(name.into()).ok();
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

    /// Puts up thin walls along a line on the canvas.
    pub fn draw_thin_wall(&mut self, layout: &Layout, x0: f32, y0: f32, x1: f32, y1: f32) {
        self.thin_walls
            .extend(layout.sides_along([[x0, y0], [x1, y1]]));
    }

    /// Puts up a thin wall on the side nearest a point of the canvas, or takes it down.
    pub fn toggle_thin_wall(&mut self, layout: &Layout, x: f32, y: f32) {
        if let Some(side) = layout.side_near([x, y])
            && !self.thin_walls.remove(&side)
        {
            self.thin_walls.insert(side);
        }
    }

    /// Takes down the thin walls of every tile within `reach` rows and columns of this one.
    pub fn erase_thin_walls(&mut self, row: usize, column: usize, reach: usize) {
        let is_near = |at: &Position| at.row.abs_diff(row).max(at.column.abs_diff(column)) <= reach;
        self.thin_walls.retain(|tiles| !tiles.iter().any(is_near));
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

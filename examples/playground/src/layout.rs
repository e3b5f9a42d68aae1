//! Where the tiles lie on the canvas.

use floor_solver::{Position, WorldGrid};
use wasm_bindgen::prelude::*;

use crate::Board;

/// A board as large as fits a canvas, in the middle of it. Lengths are in CSS pixels.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Layout {
    board: floor_solver::Board,
    grid: WorldGrid,
    tile_size: [f32; 2],
    /// The box round the board: its left, top, right and bottom.
    bounds: [f32; 4],
    /// The distance between the centres of two tiles that share a side.
    #[wasm_bindgen(readonly)]
    pub side: f32,
}

#[wasm_bindgen]
impl Layout {
    /// Lays `board` out with its own tiles, or `as_squares`.
    ///
    /// # Errors
    ///
    /// If the canvas's size is not finite.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, as_squares: bool, width: f32, height: f32) -> Result<Self, JsError> {
        let hexes = board.hexes.filter(|_| !as_squares);
        let long = 2.0 / 3_f32.sqrt();
        let unit = match hexes {
            None => [1.0, 1.0],
            Some(hexes) if hexes.is_pointy() => [1.0, long],
            Some(_) => [long, 1.0],
        };
        let board = floor_solver::Board::new(
            board.rows(),
            board.columns(),
            crate::board::across_sides(hexes),
        )?;
        let middle = [width, height].map(|length| length.max(1.0) / 2.0);
        let corner = WorldGrid::new(board, unit)?
            .with_centre([0.0, 0.0])
            .point_at(0.0, 0.0);
        let side = (middle[0] / -corner[0]).min(middle[1] / -corner[1]);
        let tile_size = unit.map(|length| length * side);
        let grid = WorldGrid::new(board, tile_size)?.with_centre(middle);
        let [left, top] = grid.point_at(0.0, 0.0);
        let bounds = [left, top, 2.0 * middle[0] - left, 2.0 * middle[1] - top];
        Ok(Self {
            board,
            grid,
            tile_size,
            bounds,
            side,
        })
    }

    /// The box round the board: its left, top, width and height.
    pub fn frame(&self) -> Vec<f32> {
        let [left, top, right, bottom] = self.bounds;
        vec![left, top, right - left, bottom - top]
    }

    /// The width and height after which a board that wraps repeats.
    pub fn period(&self) -> Vec<f32> {
        let (rows, columns) = (self.board.rows() as f32, self.board.columns() as f32);
        self.grid.vector(rows, columns).into()
    }

    /// The x and y of a tile's centre.
    pub fn centre(&self, row: usize, column: usize) -> Vec<f32> {
        self.grid.centre_of(Position::new(row, column)).into()
    }

    /// The x and y of each of a tile's corners.
    pub fn corners(&self, row: usize, column: usize) -> Vec<f32> {
        self.grid
            .corners_of(Position::new(row, column))
            .flatten()
            .collect()
    }

    /// Whether there is a tile under a point.
    pub fn contains(&self, x: f32, y: f32) -> bool {
        self.grid.tile_at([x, y]).is_some()
    }

    /// The row and column of the tile under a point, or of one on the edge that it is beyond.
    pub fn tile_near(&self, x: f32, y: f32) -> Vec<usize> {
        let tile = self.near([x, y]);
        vec![tile.row, tile.column]
    }
}

impl Layout {
    fn near(&self, point: [f32; 2]) -> Position {
        let inside = [0, 1].map(|axis| {
            // An edge of hexes is ragged, by half a tile.
            let margin = 0.51 * self.tile_size[axis];
            point[axis]
                .min(self.bounds[axis + 2] - margin)
                .max(self.bounds[axis] + margin)
        });
        let tile = self.grid.tile_at(point).or(self.grid.tile_at(inside));
        tile.unwrap_or_default()
    }

    /// The two tiles of the side that is nearest a point.
    pub(crate) fn side_near(&self, [x, y]: [f32; 2]) -> Option<[Position; 2]> {
        let away = |&tile: &Position| {
            let centre = self.grid.centre_of(tile);
            (centre[0] - x).hypot(centre[1] - y)
        };
        let tile = self.near([x, y]);
        let next = self
            .board
            .neighbours(tile)
            .min_by(|a, b| away(a).total_cmp(&away(b)))?;
        Some([tile.min(next), tile.max(next)])
    }

    /// The neighbours whose centres a line passes between. Their sides join up along it with no gap.
    pub(crate) fn sides_along(&self, line: [[f32; 2]; 2]) -> impl Iterator<Item = [Position; 2]> {
        let [from, to] = line.map(|point| self.near(point));
        let around = |a: usize, b: usize| a.min(b).saturating_sub(2)..=a.max(b) + 1;
        around(from.row, to.row)
            .flat_map(move |row| {
                around(from.column, to.column).map(move |column| Position::new(row, column))
            })
            .flat_map(|tile| self.board.neighbours(tile).map(move |next| [tile, next]))
            .filter(move |pair| {
                let centres = pair.map(|tile| self.grid.centre_of(tile));
                pair[0] < pair[1] && parts(line, centres) && parts(centres, line)
            })
    }
}

/// Whether the two points lie on different sides of the line through `from` and `to`.
fn parts([from, to]: [[f32; 2]; 2], points: [[f32; 2]; 2]) -> bool {
    let [one, other] =
        points.map(|[x, y]| (to[0] - from[0]) * (y - from[1]) > (to[1] - from[1]) * (x - from[0]));
    one != other
}

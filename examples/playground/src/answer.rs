//! What the page draws, and the colours of its tiles.

use colorous::Color;
use floor_solver::Position;
use wasm_bindgen::prelude::*;

use crate::{Board, Timing};

pub(crate) const WALL: Color = Color {
    r: 38,
    g: 42,
    b: 53,
};
const GROUND: Color = Color {
    r: 247,
    g: 244,
    b: 236,
};
const SWAMP: Color = Color {
    r: 104,
    g: 124,
    b: 52,
};

/// One view of a board. What the view does not have is empty.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, Default)]
pub struct Answer {
    /// Red, green, blue and alpha for each tile, in reading order.
    pub pixels: Vec<u8>,
    /// Each tile's distance in tiles, or NaN if it has none.
    pub distances: Vec<f32>,
    /// The rows down and columns right of each tile's step, in pairs.
    pub arrows: Vec<i8>,
    /// The plates, or a route's waypoints, as their numbers in reading order.
    pub tiles: Vec<usize>,
    /// The two tiles of each step of a route that takes a portal or crosses an edge.
    pub leaps: Vec<usize>,
    /// The two tiles of each thin wall.
    pub thin_walls: Vec<usize>,
    /// The ID of the message that sums the answer up.
    pub verdict: String,
    /// The numbers in that message.
    pub figures: Vec<f64>,
    /// The time of each of the recipe's functions.
    pub timings: Vec<Timing>,
    /// The recipe's source.
    pub code: String,
}

impl Answer {
    pub(crate) fn new(verdict: &str, figures: &[f64], code: &str) -> Self {
        Self {
            verdict: verdict.to_owned(),
            figures: figures.to_vec(),
            code: code.to_owned(),
            ..Self::default()
        }
    }
}

impl Board {
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        let columns = self.columns();
        (0..self.rows())
            .flat_map(move |row| (0..columns).map(move |column| Position::new(row, column)))
    }

    pub(crate) fn numbers(&self, tiles: impl Iterator<Item = Position>) -> Vec<usize> {
        tiles
            .map(|at| at.row * self.columns() + at.column)
            .collect()
    }

    pub(crate) fn pixels(&self, colour: impl Fn(Position) -> Color) -> Vec<u8> {
        let pixel = |Color { r, g, b }| [r, g, b, u8::MAX];
        let pixels: Vec<_> = self.positions().map(colour).map(pixel).collect();
        pixels.into_flattened()
    }

    /// A wall, or `ground` under as much swamp as the tile costs. `None` is bare ground.
    pub(crate) fn terrain(&self, at: Position, ground: Option<Color>) -> Color {
        match (self.tile(at.row, at.column), ground) {
            (0, _) => WALL,
            (cost, None) => mix(SWAMP, GROUND, f32::from(cost).powf(-0.4)),
            (cost, Some(ground)) => mix(SWAMP, ground, 0.5 + 0.5 / f32::from(cost)),
        }
    }
}

/// The colour that is `share` of the way from one to the other.
pub(crate) fn mix(from: Color, to: Color, share: f32) -> Color {
    let mix = |from, to| (f32::from(from) * (1.0 - share) + f32::from(to) * share).round() as u8;
    Color {
        r: mix(from.r, to.r),
        g: mix(from.g, to.g),
        b: mix(from.b, to.b),
    }
}

#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod format;
pub mod generate;
#[cfg(feature = "png")]
pub mod heat_map;
pub mod sight;
pub mod walk;

mod distance;
mod grid;
mod support;

pub use bitvec;

pub use distance::farthest::{Farthest, PlateTiles, Plates, Summary, Survey};
pub use distance::geometry::{Edge, Edges, Metric};
pub use distance::map::{DistanceError, DistanceMap, LiveMap, Nearest, NearestMap};
pub use distance::solver::{MatrixError, Solver, mark_plates};
pub use distance::width::Distance;
pub use grid::{Board, BoardError, CostError, Costs, Direction, HexLayout};
pub use grid::{Floor, OutsideError, Position, SizeError, Tile, TileSet, Tiles};
pub use grid::{Line, TileSizeError, WorldGrid};

#[cfg(test)]
mod testing;

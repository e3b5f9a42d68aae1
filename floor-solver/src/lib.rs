#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod format;
pub mod generate;
#[cfg(feature = "png")]
pub mod heat_map;
pub mod walk;

mod farthest;
mod geometry;
mod grid;
mod huge_pages;
mod lines;
mod map;
mod memory;
mod sieve;
mod simd;
mod solver;
mod threads;

pub use bitvec;

pub use farthest::{Farthest, MatrixError, PlateTiles, Plates, Summary, Survey, mark_plates};
pub use geometry::{Edge, Edges, Metric};
pub use grid::{Floor, OutsideError, Position, SizeError, Tile, TileSet, Tiles};
pub use map::{Distance, DistanceError, DistanceMap, LiveMap, Nearest, NearestMap};
pub use solver::Solver;

#[cfg(test)]
mod testing;

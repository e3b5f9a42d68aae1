//! The rectangles of bits that everything else works on.

mod axial;
mod bit_grid;
mod board;
mod costs;
mod direction;
mod error;
pub(crate) mod fingerprint;
mod floor;
mod hex;
pub(crate) mod lattice;
mod line;
mod moves;
pub(crate) mod pixels;
mod position;
mod tile_set;
pub(crate) mod transpose;
#[cfg(feature = "mint")]
mod vectors;
mod view;
pub(crate) mod words;
mod world;

pub(crate) use bit_grid::{BitGrid, check_size};
pub use board::{Board, BoardError};
pub use costs::{CostError, Costs};
pub use direction::Direction;
pub use error::OutsideError;
pub use floor::{Floor, Tile};
pub use hex::HexLayout;
pub use line::Line;
pub(crate) use line::Tie;
pub use moves::Moves;
pub(crate) use moves::SquareMoves;
pub use position::Position;
pub use tile_set::{TileSet, Tiles};
pub(crate) use view::GridView;
pub use world::{TileSizeError, WorldGrid};
pub(crate) use world::{tile_under, to_middle};

pub use crate::support::size_error::SizeError;

#[cfg(test)]
mod tests;

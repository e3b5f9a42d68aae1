//! Bit-packed floors and the distances on them.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod generate;
mod grid;
mod memory;
mod simd;

pub mod format;

pub use bitvec;

pub use grid::{Floor, OutsideError, Position, SizeError, Tile, TileSet, Tiles};

#[cfg(test)]
mod testing;

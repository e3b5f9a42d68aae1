//! What the benchmarks share.

#[cfg(feature = "solver")]
pub mod solver;

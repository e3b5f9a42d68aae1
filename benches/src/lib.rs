//! What the benchmarks share.

#[cfg(any(feature = "solver", feature = "sight"))]
pub mod solver;

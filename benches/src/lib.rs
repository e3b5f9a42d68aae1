//! What the benchmarks share.

#[cfg(any(feature = "walks", feature = "routes", feature = "sight"))]
pub mod solver;

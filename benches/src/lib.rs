//! What the benchmarks share.

#[cfg(any(feature = "walks", feature = "sight"))]
pub mod solver;

//! Floors and rivals for the benchmarks of floor-solver.

pub mod digest;
pub mod distance_peers;
pub mod dungeons;
pub mod shapes;
pub mod walk_peers;

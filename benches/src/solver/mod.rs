//! Floors and rivals for the benchmarks of floor-solver.

#[cfg(feature = "solver")]
pub mod digest;
#[cfg(feature = "solver")]
pub mod distance_peers;
pub mod dungeons;
#[cfg(feature = "routes")]
pub mod route_peers;
#[cfg(feature = "solver")]
pub mod shapes;
#[cfg(feature = "walks")]
pub mod walk_peers;

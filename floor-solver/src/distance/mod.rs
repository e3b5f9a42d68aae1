//! Straight-line distances to the dark tiles. Each line imports only from those below it.
//!
//! ```text
//! solver                      the entry point, which chooses an engine for each job
//! farthest, map               the public results
//! engine                      the algorithms
//! settings, geometry, width   what they are told
//! ```

mod engine;
pub(crate) mod farthest;
pub(crate) mod geometry;
pub(crate) mod map;
mod settings;
pub(crate) mod solver;
pub(crate) mod width;

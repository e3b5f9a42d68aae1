//! Straight-line distances to the dark tiles.

pub(crate) mod engine;
pub(crate) mod farthest;
pub(crate) mod geometry;
pub(crate) mod map;
pub(crate) mod solver;

//! The algorithms behind the walks.

pub(super) mod area;
mod bit_lines;
mod bucket_queue;
pub(super) mod dial;
pub(super) mod downhill;
mod explored;
pub(super) mod field;
mod frontier;
pub(super) mod gait;
mod geometry;
mod goals;
pub(super) mod ground;
pub(super) mod routing;
mod subgoal_graph;
pub(super) mod wave;

//! The algorithms behind the walks.

pub(super) mod area;
pub(super) mod dial;
pub(super) mod downhill;
mod explored;
pub(super) mod field;
pub(super) mod gait;
pub(super) mod ground;
pub(super) mod routing;
pub(super) mod wave;

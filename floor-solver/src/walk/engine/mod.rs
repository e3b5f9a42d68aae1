//! The algorithms behind the walks.

pub(super) mod routing;
pub(super) mod wave;

//! The algorithms behind the walks.

pub(super) mod wave;

//! The algorithms behind the distances.

pub(crate) mod lines;
pub(crate) mod sieve;

//! The algorithms behind the distances. None knows the public results.

pub(super) mod bit_sliced;
pub(super) mod branch_and_bound;
pub(super) mod breadth_first;
pub(super) mod chamfer;
pub(super) mod dilation;
pub(super) mod erosion_search;
pub(super) mod exhaustive;
pub(super) mod labelled_sweeps;
pub(super) mod labels;
mod lane;
pub(super) mod longest_gap;
pub(super) mod neighbours;
pub(super) mod peeling;
pub(super) mod search;
pub(super) mod separable;
pub(super) mod sieve;
pub(super) mod transposed;
pub(super) mod voronoi;
pub(super) mod word_runs;
pub(super) mod worker;

//! The searches. `dijkstra` and `a_star` serve every board, over the steps that the ground gives.
//! So does `landmarks`, the index. The rest are fast paths for plain squares, each tested against the same model as those two.
//!
//! ```text
//! dijkstra   a_star   landmarks   wave   jump_points   subgoal_graph      the searches
//! field      frontier      rays   scan_cache    goals   tilt        what a search has seen, and wants
//!                          runs   slip                             what is made of a fast path's turns
//! layout     explored      bucket_queue   bit_lines   geometry
//! ```

pub(super) mod a_star;
pub(super) mod bit_lines;
pub(super) mod bucket_queue;
pub(super) mod dijkstra;
mod explored;
pub(super) mod field;
pub(super) mod frontier;
pub(super) mod geometry;
pub(super) mod goals;
pub(super) mod jump_points;
pub(super) mod landmarks;
pub(super) mod layout;
pub(super) mod rays;
pub(super) mod runs;
pub(super) mod scan_cache;
pub(super) mod slip;
pub(super) mod subgoal_graph;
pub(super) mod tilt;
pub(super) mod wave;

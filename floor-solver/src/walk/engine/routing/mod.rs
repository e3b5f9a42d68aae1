//! The searches behind routes. Each layer imports only from those below it.
//!
//! ```text
//! planner                                   chooses a search, and pauses and resumes it
//! terrain                                   a query, and the tiles that would answer it
//! jump_points  subgoal_graph  a_star        the searches
//! safest  span_fill  string_pulling  live_regions
//! frontier  rays  goals  ground             what a search has seen, wants, and walks on
//! bucket_queue  bit_lines  obstacles  digital_lines  geometry
//! ```

mod a_star;
mod digital_lines;
mod ground;
mod jump_points;
mod live_regions;
mod obstacles;
mod planner;
mod rays;
mod safest;
mod span_fill;
mod string_pulling;
mod terrain;

use super::{bit_lines, bucket_queue, frontier, geometry, goals, subgoal_graph};
pub(crate) use bit_lines::Scans;
pub(crate) use geometry::{Area, Spot, sideways_reach};
pub(crate) use live_regions::LiveRegions;
pub(crate) use obstacles::Obstacles;
pub(crate) use planner::{Planner, Progress};
pub(crate) use safest::Safest;
pub(crate) use string_pulling::{Pull, StringPuller};
pub(crate) use subgoal_graph::{IndexError, SubgoalGraph};
pub(crate) use terrain::{Terrain, Wishes};

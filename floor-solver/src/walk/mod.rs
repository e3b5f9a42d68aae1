//! Walks over firm tiles, around the dark ones.
//!
//! A [`PreparedFloor`] describes the ground once. A [`Walker`] makes maps of it, a [`Router`] finds
//! routes on it, and a [`Crowd`] moves units over it. All follow one rule: a step costs its length
//! times the cost of the tile that it enters. A bare [`Floor`](crate::Floor) does for a simple question.
//!
//! | Question | Call | Answer |
//! |---|---|---|
//! | How far is each tile? Which way is the player? | [`Walker::distances`] | [`WalkMap`] |
//! | Where can a unit go this turn? | [`Walker::map`] | [`WalkMap`] |
//! | Which way from every tile, for an army? | [`WalkMap::flow_field`] | [`FlowField`] |
//! | …on a floor that changes, without starting over? | [`Walker::update`] | [`LiveMap`] |
//! | Which source is nearest on foot? | [`Walker::territory`] | [`Territory`] |
//! | Which way is safety? | [`Walker::flee_map`], [`Walker::flee`] | [`FleeMap`] |
//! | Where can it go at all? | [`Walker::reachable`] | [`TileSet`](crate::TileSet) |
//! | Which room is this? | [`PreparedFloor::regions`], [`Walker::regions`] | [`Regions`] |
//! | What is the cheapest way there? | [`Router::route`], [`Walker::route`] | [`Route`] |
//! | How do many units pass each other? | [`Crowd::step`] | Each [`Mover`]'s next tile |
//!
//! Each call has a twin ending in `_into` that overwrites an earlier answer. Once the buffers have
//! grown to fit, those allocate nothing.
//!
//! ```
//! use floor_solver::walk::{Moves, WalkMap, Walker};
//! use floor_solver::{Floor, Position};
//!
//! let floor: Floor = "3 5
//!     --#--
//!     --#--
//!     -----".parse()?;
//! let (player, mut goblin) = (Position::new(0, 0), Position::new(0, 4));
//! let (mut walker, mut map) = (Walker::new(Moves::King), WalkMap::new());
//!
//! for _turn in 0..3 {
//!     walker.distances_into(&floor, [player], None, &mut map)?;
//!     goblin = map.step_toward(goblin).unwrap_or(goblin);
//! }
//! assert_eq!(goblin, Position::new(1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod crowd;
mod engine;
mod error;
mod ground;
mod map;
mod options;
mod route;
mod walker;

pub use crate::grid::Moves;
pub use crowd::{Crowd, Guide, Mover};
pub use error::WalkError;
pub use ground::{PreparedFloor, Regions, Walkable};
pub use map::{
    FleeMap, FleeOptions, FlowField, ForMaps, Heading, LiveMap, Source, Territory, WalkMap,
};
pub use options::{MapOptions, RouteOptions, WalkOptions};
pub use route::{ForRoutes, Outcome, Route, Router, Shape};
pub use walker::Walker;

#[cfg(test)]
mod tests;

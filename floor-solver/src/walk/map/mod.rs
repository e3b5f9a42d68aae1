//! Maps, which answer for every tile at once, and what is made from them.

mod build;
mod chaser;
mod flee;
mod flight;
mod flow;
mod heading;
mod live;
mod options;
mod repair;
mod territory;
mod walk_map;

pub(super) use build::MapMaker;
pub use flee::{FleeMap, FleeOptions};
pub use flow::FlowField;
pub use heading::Heading;
pub use live::LiveMap;
pub use options::{ForMaps, Source};
pub use territory::Territory;
pub use walk_map::WalkMap;

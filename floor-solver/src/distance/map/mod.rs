//! Every tile's distance to the nearest dark tile.

mod along_row;
pub(crate) mod bfs;
mod descend;
mod distance_map;
mod error;
mod facing;
mod lane;
mod live;
mod lower;
mod nearest;
mod neighbours;
pub(crate) mod sweep;
pub(crate) mod width;

pub use distance_map::DistanceMap;
pub use error::DistanceError;
pub use live::LiveMap;
pub(crate) use nearest::Buffers;
pub use nearest::{Nearest, NearestMap};
pub(crate) use neighbours::Neighbours;
pub use width::Distance;

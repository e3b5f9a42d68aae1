//! Every tile's distance to the nearest dark tile.

pub(crate) mod bfs;
mod distance_map;
mod error;
mod kernels;
mod live;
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

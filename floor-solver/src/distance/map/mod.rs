//! Every tile's distance to the nearest dark tile, as users get it.

mod distance_map;
mod error;
mod live;
mod nearest;

pub use distance_map::DistanceMap;
pub use error::DistanceError;
pub use live::LiveMap;
pub use nearest::{Nearest, NearestMap};

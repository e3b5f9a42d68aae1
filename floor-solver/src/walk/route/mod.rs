//! Routes, what can be asked of them, and the floor that is prepared for them.

mod options;
mod prepared;
mod router;
#[cfg(feature = "serde")]
mod stored;
mod way;

pub use options::{RouteOptions, Shape};
pub use prepared::PreparedFloor;
pub use router::{Outcome, Router};
pub use way::Route;

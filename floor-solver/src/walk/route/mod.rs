//! Routes: what can be asked, which search answers, and how the answer is laid out.

mod both_ends;
mod clearance;
mod digital_lines;
mod fast_paths;
mod graphs;
mod laying;
mod options;
mod planner;
mod router;
mod safest;
#[cfg(feature = "serde")]
mod stored;
mod straightening;
mod string_pulling;
mod way;

pub use options::{ForRoutes, Shape};
pub use router::{Outcome, Router};
pub use way::Route;

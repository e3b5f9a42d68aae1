//! The firm tiles farthest from every dark tile, as users get them.

mod answer;
mod plates;
mod summary;
mod survey;

pub use answer::Farthest;
pub use plates::{PlateTiles, Plates};
pub use summary::Summary;
pub use survey::Survey;

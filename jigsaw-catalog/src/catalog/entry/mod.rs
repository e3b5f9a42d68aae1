//! One puzzle: what its row says, and what follows from that.

mod boxed;
mod explanation;
mod lookup;
mod puzzle;
mod reading;

pub(super) use boxed::finished_size;
pub use puzzle::Entry;
pub(super) use reading::box_count;

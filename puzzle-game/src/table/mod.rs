//! The table: a real jigsaw, whose pieces lie anywhere. The rules know no pixels.

mod groups;
mod layout;
mod play;
mod state;

pub(crate) use play::Journal;
pub use state::{Table, Turning};

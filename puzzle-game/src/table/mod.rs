//! The table: a real jigsaw, whose pieces lie anywhere. The rules know no pixels.

mod groups;
mod layout;
mod play;
mod setting;
mod state;

pub(crate) use play::Journal;
pub(crate) use setting::Placing;
pub use state::{Table, Turning};

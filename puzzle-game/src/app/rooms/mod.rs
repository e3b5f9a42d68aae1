//! A game being played. Each room has a folder, and `session` chooses among them. The rest is what
//! they share.

mod autosave;
mod clock;
mod curtain;
mod ending;
mod lens;
mod panel;
mod puzzle;
mod riddle;
mod round;
mod session;
pub(super) mod table;
mod temple;

pub(super) use session::Session;

//! The screens. They turn input into moves and draw: the rules lie below them, and all that they
//! need of the machine comes through a [`Platform`](platform::Platform).

mod dialogs;
mod help;
mod job;
pub(crate) mod keys;
pub(crate) mod paint;
mod pictures;
pub(crate) mod platform;
mod play;
mod round;
mod scene;
mod scores;
mod shell;
mod side;
mod store;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod title;
pub(crate) mod widgets;
mod words;

pub(crate) use shell::{App, Start};

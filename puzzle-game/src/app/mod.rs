//! The screens. They turn input into moves and draw: the rules lie below them, and all that they
//! need of the machine comes through a [`Platform`](platform::Platform).

mod daily;
mod dialogs;
mod dials;
mod errors;
pub(crate) mod form;
mod help;
pub(crate) mod job;
pub(crate) mod keys;
pub(crate) mod language;
mod likeness;
mod opening;
pub(crate) mod paint;
mod painting;
mod pictures;
pub(crate) mod platform;
mod play;
mod round;
mod scene;
mod scores;
mod settings;
mod shelf;
mod shell;
mod side;
pub(crate) mod sound;
mod store;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod title;
mod touch;
pub(crate) mod widgets;
mod words;

pub(crate) use language::tr;
pub(crate) use shell::{App, Start};

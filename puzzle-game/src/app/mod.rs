//! The screens. They turn input into moves and draw: the rules lie below them, and all that they
//! need of the machine comes through a [`Platform`](platform::Platform).
//!
//! Each module imports only from those that come after it in this list: `shell`, `menus`, `rooms`,
//! `scene`, `storage`, `widgets`, `platform`, `input`, `text`.

pub(crate) mod input;
mod menus;
pub(crate) mod platform;
mod rooms;
mod scene;
pub(crate) mod shell;
mod storage;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod text;
pub(crate) mod widgets;

pub(crate) use shell::{App, Start};

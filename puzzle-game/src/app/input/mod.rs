//! What the player does with the keys, the mouse and the fingers.

mod echo;
pub(crate) mod gestures;
pub(crate) mod keys;
mod pointer;

#[cfg(test)]
pub(crate) use pointer::is_on_guard;
pub(crate) use pointer::{begin_screen, listen};

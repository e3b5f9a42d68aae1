//! What the player does with the keys, the mouse and the fingers.

pub(crate) mod keys;

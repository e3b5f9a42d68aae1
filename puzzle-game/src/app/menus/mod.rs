//! The screens outside a game, and the dialogs that cover any screen.

pub(super) mod dialogs;
mod help;
pub(super) mod pictures;
pub(super) mod scores;
pub(super) mod shelf;
pub(super) mod title;

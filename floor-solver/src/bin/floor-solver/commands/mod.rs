//! One module for each command: its options, and the function that runs it.

pub(crate) mod convert;
pub(crate) mod draw;
pub(crate) mod generate;
pub(crate) mod map;
pub(crate) mod route;
pub(crate) mod sight;
pub(crate) mod solve;

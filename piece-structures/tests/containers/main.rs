//! The containers' behaviour and soundness, through the public API.
//!
//! The heap forms take part in nearly every test, so the suite needs the `alloc` feature.
#![cfg(feature = "alloc")]

mod auto_traits;
mod errors;
mod every_state;
mod extremes;
mod huge;
mod iterators;
mod panics;
mod priority;
mod sequences;
#[cfg(feature = "serde")]
mod serialisation;
mod stacks;
mod std_traits;
mod support;

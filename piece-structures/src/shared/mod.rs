//! What the queue, the list and the stack have in common, written once.
//!
//! Each macro takes a container: a struct generic over `<T, S>` whose one field, `raw`, is a core
//! type. Macros rather than a trait keep the methods inherent, so that users import nothing.

mod construct;
mod contents;
mod overflow;
#[cfg(feature = "serde")]
mod serde;
mod slice;

#[cfg(feature = "alloc")]
pub(crate) use construct::heap_constructors;
pub(crate) use construct::inline_constructors;
pub(crate) use contents::{common_methods, common_traits};
pub(crate) use overflow::{finish_collecting, refuse_any};
#[cfg(all(feature = "alloc", feature = "serde"))]
pub(crate) use serde::heap::HeapContainer;
pub(crate) use slice::slice_access;

/// The opening of a doc test, with `$alias` imported.
macro_rules! example {
    ($alias:ident) => {
        concat!("```\nuse piece_structures::", stringify!($alias), ";\n")
    };
}
pub(crate) use example;

//! The only `unsafe` code in the crate.
//!
//! A [`Storage`] is a fixed run of slots, none of which it considers live. [`Prefix`] and [`Ring`]
//! add the record of which slots hold an item. Whatever this module offers to the rest of the crate
//! is safe with any arguments.
//!
//! Every operation keeps three rules:
//!
//! 1. **The record never claims a dead slot while foreign code runs.** Before a destructor, `clone`,
//!    predicate or iterator is called, or a [`Drain`] is handed out, the length is lowered to cover
//!    only live items. A panic or `mem::forget` can then leak, but never drop twice.
//! 2. **Guards finish the job during a panic**, so that unwinding does not leak either.
//! 3. **One pointer per operation.** A raw pointer is taken from the storage once, and the storage
//!    is not borrowed again until that pointer's last use.

mod drain;
mod fill;
mod gap;
mod prefix;
mod ring;
mod slots;
mod storage;

pub use drain::Drain;
pub(crate) use prefix::Prefix;
pub(crate) use ring::Ring;
#[cfg(feature = "alloc")]
pub use storage::Heap;
pub use storage::{Inline, Storage};

/// Items up to this size move in a register or two.
const SMALL_ITEM_BYTES: usize = 32;

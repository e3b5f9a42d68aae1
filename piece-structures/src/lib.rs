// The README's examples use the heap forms.
#![cfg_attr(feature = "alloc", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "alloc"),
    doc = "Fixed-capacity [`Queue`], [`List`], [`Stack`] and [`PriorityQueue`]. `alloc` adds heap forms."
)]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod error;
mod iter;
mod list;
pub mod priority_queue;
pub mod queue;
#[allow(unsafe_code)]
mod raw;
mod rest;
mod shared;
mod stack;

pub use error::{CapacityError, CollectError, InsertError, TransferError};
pub use iter::IntoIter;
pub use list::{AnyList, GenericList, List};
#[doc(inline)]
pub use priority_queue::{AnyPriorityQueue, GenericPriorityQueue, PriorityQueue};
#[doc(inline)]
pub use queue::{AnyQueue, GenericQueue, Queue};
pub use raw::{Drain, Inline, Storage};
pub use rest::Rest;
pub use stack::{AnyStack, GenericStack, Stack};

#[cfg(feature = "alloc")]
#[doc(inline)]
pub use {
    error::AllocError, list::HeapList, priority_queue::HeapPriorityQueue, queue::HeapQueue,
    raw::Heap, stack::HeapStack,
};

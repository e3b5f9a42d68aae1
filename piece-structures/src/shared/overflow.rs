//! What happens when a container fills before its iterator ends.
//!
//! These are functions of their own because an unoptimised build gives every temporary item its
//! own room in the frame, which would otherwise lie under the whole filling loop.

use core::iter;

use crate::{CapacityError, CollectError, Rest};

/// Succeeds only if `items` is empty.
#[inline]
pub(crate) fn refuse_any<I: Iterator>(
    mut items: I,
    capacity: usize,
) -> Result<(), CapacityError<Rest<I>>> {
    let Some(first) = items.next() else {
        return Ok(());
    };
    Err(CapacityError::new(iter::once(first).chain(items), capacity))
}

/// Succeeds only if `items` is empty.
#[inline]
pub(crate) fn finish_collecting<C, I: Iterator>(
    collected: C,
    mut items: I,
    capacity: usize,
) -> Result<C, CollectError<C, I>> {
    let Some(first) = items.next() else {
        return Ok(collected);
    };
    Err(CollectError {
        collected,
        rest: iter::once(first).chain(items),
        capacity,
    })
}

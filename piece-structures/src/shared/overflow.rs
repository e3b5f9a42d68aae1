//! What happens when a container fills before its iterator ends.
//!
//! These are functions of their own because an unoptimised build gives every temporary item its
//! own room in the frame, which would otherwise lie under the whole filling loop.

use crate::{CapacityError, CollectError, Rest};

/// Succeeds only if `items` is empty.
#[inline]
pub(crate) fn refuse_any<I: Iterator>(
    items: I,
    capacity: usize,
) -> Result<(), CapacityError<Rest<I>>> {
    match Rest::of(items) {
        Some(rest) => Err(CapacityError::new(rest, capacity)),
        None => Ok(()),
    }
}

/// Succeeds only if `items` is empty.
#[inline]
pub(crate) fn finish_collecting<C, I: Iterator>(
    collected: C,
    items: I,
    capacity: usize,
) -> Result<C, CollectError<C, I>> {
    let Some(rest) = Rest::of(items) else {
        return Ok(collected);
    };
    Err(CollectError {
        collected,
        rest,
        capacity,
    })
}

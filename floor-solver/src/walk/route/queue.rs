use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use crate::SizeError;

/// A priority queue that gives its least item first, and fails with an error when it cannot grow.
#[derive(Clone)]
pub(super) struct Queue<T>(BinaryHeap<Reverse<T>>);

impl<T: Ord> Queue<T> {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn push(&mut self, item: T) -> Result<(), SizeError> {
        self.0.try_reserve(1).map_err(|_| SizeError::OutOfMemory {
            bytes: (self.0.len() as u64 + 1) * size_of::<T>() as u64,
        })?;
        self.0.push(Reverse(item));
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Option<T> {
        self.0.pop().map(|Reverse(item)| item)
    }
}

impl<T: Ord> Default for Queue<T> {
    fn default() -> Self {
        Self(BinaryHeap::new())
    }
}

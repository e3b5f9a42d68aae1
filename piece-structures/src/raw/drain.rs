//! The draining iterator of all three containers.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{Bound, Range, RangeBounds};

use super::gap::Gap;

/// An iterator that removes a range of items from a container, made by `drain`.
///
/// Dropping it drops the rest of the range and closes the gap. If it is leaked instead, as by
/// [`mem::forget`](core::mem::forget), the container keeps just the items before the range.
///
/// ```
/// use piece_structures::List;
///
/// let mut list = List::<_, 4>::from([1, 2, 3, 4]);
/// assert_eq!(list.drain(1..3).next_back(), Some(3));
/// assert_eq!(list, [1, 4]);
/// ```
pub struct Drain<'a, T> {
    gap: Gap<'a, T>,
    /// The part of the gap's hole whose items are live and owned by this iterator.
    remaining: Range<usize>,
}

// SAFETY: a drain owns or exclusively borrows every item it can reach, like `&mut [T]`.
unsafe impl<T: Send> Send for Drain<'_, T> {}
// SAFETY: a shared drain gives only shared access to its items.
unsafe impl<T: Sync> Sync for Drain<'_, T> {}

impl<'a, T> Drain<'a, T> {
    /// # Safety
    ///
    /// Every item in the gap's hole is live.
    #[inline]
    pub(super) unsafe fn new(gap: Gap<'a, T>) -> Self {
        let remaining = gap.hole();
        Self { gap, remaining }
    }
}

impl<T> Iterator for Drain<'_, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let index = self.remaining.next()?;
        // SAFETY: the index has just left `remaining`, so its item is read exactly once.
        Some(unsafe { self.gap.item(index).read() })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining.size_hint()
    }
}

impl<T> DoubleEndedIterator for Drain<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        let index = self.remaining.next_back()?;
        // SAFETY: the index has just left `remaining`, so its item is read exactly once.
        Some(unsafe { self.gap.item(index).read() })
    }
}

impl<T> ExactSizeIterator for Drain<'_, T> {}

impl<T> FusedIterator for Drain<'_, T> {}

impl<T> Drop for Drain<'_, T> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: these items are live and ours. The gap closes afterwards, panic or not.
        unsafe { self.gap.drop_items(self.remaining.clone()) }
    }
}

impl<T: fmt::Debug> fmt::Debug for Drain<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: the remaining items are live, and stay so while `self` is borrowed.
        let item = |index| unsafe { &*self.gap.item(index) };
        let items = fmt::from_fn(|f| {
            let items = self.remaining.clone().map(item);
            f.debug_list().entries(items).finish()
        });
        f.debug_tuple("Drain").field(&items).finish()
    }
}

/// Resolves `range` to `start..end` with `start <= end <= len`, or panics.
#[inline]
#[track_caller]
pub(super) fn checked_range(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    // Each bound is asked for once, as a `RangeBounds` may answer differently each time.
    let bounds = (range.start_bound().cloned(), range.end_bound().cloned());
    let start = match bounds.0 {
        Bound::Included(start) => Some(start),
        Bound::Excluded(start) => start.checked_add(1),
        Bound::Unbounded => Some(0),
    };
    let end = match bounds.1 {
        Bound::Included(end) => end.checked_add(1),
        Bound::Excluded(end) => Some(end),
        Bound::Unbounded => Some(len),
    };
    match (start, end) {
        (Some(start), Some(end)) if start <= end && end <= len => start..end,
        (Some(start), Some(end)) => panic!("cannot drain {start}..{end} when the length is {len}"),
        _ => panic!("cannot drain past usize::MAX"),
    }
}

//! The owning iterator that the queue, the list and the stack share.

use core::fmt;
use core::iter::FusedIterator;

use crate::raw::Ring;
use crate::{GenericQueue, Storage};

/// An iterator that moves the items out of a container, made by `into_iter`.
///
/// It takes over the container's storage, so a heap container's items stay on the heap until each
/// is asked for.
///
/// ```
/// use piece_structures::Stack;
///
/// let mut items = Stack::<_, 4>::from([1, 2, 3]).into_iter();
/// assert_eq!(items.next_back(), Some(3));
/// assert!(items.clone().eq([1, 2]));
/// assert_eq!(items.len(), 2);
/// ```
pub struct IntoIter<T, S: Storage<T>>(GenericQueue<T, S>);

impl<T, S: Storage<T>> IntoIter<T, S> {
    #[inline]
    pub(crate) fn new(raw: Ring<T, S>) -> Self {
        Self(GenericQueue { raw })
    }
}

impl<T, S: Storage<T>> Iterator for IntoIter<T, S> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.raw.pop_front()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }

    #[inline]
    fn count(self) -> usize {
        self.0.len()
    }
}

impl<T, S: Storage<T>> DoubleEndedIterator for IntoIter<T, S> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.0.raw.pop_back()
    }
}

impl<T, S: Storage<T>> ExactSizeIterator for IntoIter<T, S> {}

impl<T, S: Storage<T>> FusedIterator for IntoIter<T, S> {}

impl<T: Clone, S: Storage<T>> Clone for IntoIter<T, S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: fmt::Debug, S: Storage<T>> fmt::Debug for IntoIter<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("IntoIter").field(&self.0).finish()
    }
}

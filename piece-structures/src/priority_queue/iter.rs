use core::iter::FusedIterator;
use core::{fmt, slice};

use super::{Entry, GenericPriorityQueue};
use crate::Storage;

/// A priority queue's keys and items in no particular order, from
/// [`iter`](GenericPriorityQueue::iter).
pub struct Iter<'a, K, T>(pub(super) slice::Iter<'a, Entry<K, T>>);

impl<'a, K, T> Iterator for Iter<'a, K, T> {
    type Item = (&'a K, &'a T);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(Entry::as_pair)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<K, T> ExactSizeIterator for Iter<'_, K, T> {}

impl<K, T> FusedIterator for Iter<'_, K, T> {}

impl<K, T> Clone for Iter<'_, K, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K: fmt::Debug, T: fmt::Debug> fmt::Debug for Iter<'_, K, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<'a, K, T, S: Storage<Entry<K, T>> + ?Sized> IntoIterator
    for &'a GenericPriorityQueue<K, T, S>
{
    type Item = (&'a K, &'a T);
    type IntoIter = Iter<'a, K, T>;

    fn into_iter(self) -> Iter<'a, K, T> {
        self.iter()
    }
}

/// Moves the keys and items out of a priority queue in the order of leaving, made by `into_iter`.
#[derive(Clone, Debug)]
pub struct IntoIter<Q>(Q);

impl<K: Ord, T, S: Storage<Entry<K, T>>> Iterator for IntoIter<GenericPriorityQueue<K, T, S>> {
    type Item = (K, T);

    #[inline]
    fn next(&mut self) -> Option<(K, T)> {
        self.0.pop()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<Q> ExactSizeIterator for IntoIter<Q> where Self: Iterator {}

impl<Q> FusedIterator for IntoIter<Q> where Self: Iterator {}

impl<K: Ord, T, S: Storage<Entry<K, T>>> IntoIterator for GenericPriorityQueue<K, T, S> {
    type Item = (K, T);
    type IntoIter = IntoIter<Self>;

    fn into_iter(self) -> IntoIter<Self> {
        IntoIter(self)
    }
}

//! The standard traits of a queue. None of them depends on where the ring wraps.

use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::ops::{Index, IndexMut};

use super::{GenericQueue, Iter, IterMut};
use crate::{IntoIter, Storage, shared};

shared::common_traits!(GenericQueue);

impl<T: Clone, S: Storage<T>> Clone for GenericQueue<T, S> {
    /// The clone has the same capacity.
    fn clone(&self) -> Self {
        let (front, back) = self.as_slices();
        let mut raw = self.raw.blank();
        raw.fill_from_slice(front);
        raw.fill_from_slice(back);
        Self { raw }
    }
}

#[cold]
#[track_caller]
fn out_of_bounds(index: usize, len: usize) -> ! {
    panic!("index {index} is out of bounds for a length of {len}")
}

impl<T, S: Storage<T> + ?Sized> Index<usize> for GenericQueue<T, S> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        match self.get(index) {
            Some(item) => item,
            None => out_of_bounds(index, self.len()),
        }
    }
}

impl<T, S: Storage<T> + ?Sized> IndexMut<usize> for GenericQueue<T, S> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        let len = self.len();
        match self.get_mut(index) {
            Some(item) => item,
            None => out_of_bounds(index, len),
        }
    }
}

impl<T, S: Storage<T>> IntoIterator for GenericQueue<T, S> {
    type Item = T;
    type IntoIter = IntoIter<T, S>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        IntoIter::new(self.raw)
    }
}

impl<'a, T, S: Storage<T> + ?Sized> IntoIterator for &'a GenericQueue<T, S> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T, S: Storage<T> + ?Sized> IntoIterator for &'a mut GenericQueue<T, S> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<T: PartialEq<U>, U, S, R> PartialEq<GenericQueue<U, R>> for GenericQueue<T, S>
where
    S: Storage<T> + ?Sized,
    R: Storage<U> + ?Sized,
{
    /// Compares the items alone, whatever the capacities and storages.
    fn eq(&self, other: &GenericQueue<U, R>) -> bool {
        self.len() == other.len() && self.iter().eq(other)
    }
}

impl<T: PartialEq<U>, U, S: Storage<T> + ?Sized> PartialEq<[U]> for GenericQueue<T, S> {
    fn eq(&self, other: &[U]) -> bool {
        let (front, back) = self.as_slices();
        self.len() == other.len() && *front == other[..front.len()] && *back == other[front.len()..]
    }
}

impl<T: PartialOrd, S, R> PartialOrd<GenericQueue<T, R>> for GenericQueue<T, S>
where
    S: Storage<T> + ?Sized,
    R: Storage<T> + ?Sized,
{
    fn partial_cmp(&self, other: &GenericQueue<T, R>) -> Option<Ordering> {
        self.iter().partial_cmp(other)
    }
}

impl<T: Ord, S: Storage<T> + ?Sized> Ord for GenericQueue<T, S> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other)
    }
}

impl<T: Hash, S: Storage<T> + ?Sized> Hash for GenericQueue<T, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Item by item: hashing two slices would let equal queues that wrap differently disagree.
        state.write_usize(self.len());
        self.iter().for_each(|item| item.hash(state));
    }
}

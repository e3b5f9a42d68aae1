//! A priority queue with a fixed capacity, and its iterators.

mod binary_heap;
mod construct;
mod iter;
#[cfg(feature = "serde")]
mod serde;
mod traits;

pub use binary_heap::Entry;
pub use iter::{IntoIter, Iter};

use core::mem;

use crate::raw::Prefix;
use crate::{CapacityError, Inline, Rest, Storage, shared};

/// A priority queue of up to `N` items, held inline. Its methods are those of
/// [`GenericPriorityQueue`].
///
/// ```
/// use piece_structures::PriorityQueue;
///
/// let mut turns = PriorityQueue::<u32, &str, 8>::from([(10, "hero"), (10, "orc"), (5, "bat")]);
/// let (now, bat) = turns.pop().unwrap();
/// turns.push(now + 5, bat)?;
/// assert!(turns.into_iter().eq([(10, "hero"), (10, "orc"), (10, "bat")]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type PriorityQueue<K, T, const N: usize> = GenericPriorityQueue<K, T, Inline<Entry<K, T>, N>>;

/// A priority queue on the heap, with a capacity chosen at run time. Its methods are those of
/// [`GenericPriorityQueue`].
///
/// ```
/// use piece_structures::HeapPriorityQueue;
///
/// let mut timers = HeapPriorityQueue::with_capacity(5_000);
/// timers.push(60, "respawn").unwrap();
/// assert_eq!(timers.remaining_capacity(), 4_999);
/// ```
#[cfg(feature = "alloc")]
pub type HeapPriorityQueue<K, T> = GenericPriorityQueue<K, T, crate::Heap<Entry<K, T>>>;

/// A priority queue of any capacity and storage, behind a reference, like
/// [`AnyQueue`](crate::AnyQueue).
///
/// ```
/// use piece_structures::{AnyPriorityQueue, PriorityQueue};
///
/// fn kill(turns: &mut AnyPriorityQueue<u32, &str>, dead: &str) {
///     turns.retain(|_, &actor| actor != dead);
/// }
///
/// let mut turns = PriorityQueue::<_, _, 8>::from([(1, "orc"), (2, "hero")]);
/// kill(&mut turns, "orc");
/// assert_eq!(turns.pop(), Some((2, "hero")));
/// ```
pub type AnyPriorityQueue<'a, K, T> = GenericPriorityQueue<K, T, dyn Storage<Entry<K, T>> + 'a>;

/// The least key leaves first, and equal keys leave in the order they came: the type behind
/// [`PriorityQueue`], `HeapPriorityQueue` and [`AnyPriorityQueue`].
///
/// Items need no order of their own. For the greatest key first, wrap keys in
/// [`Reverse`](core::cmp::Reverse). A push or a pop takes logarithmic time, and each slot takes
/// eight bytes beside its key and item.
pub struct GenericPriorityQueue<K, T, S: Storage<Entry<K, T>> + ?Sized> {
    /// The pushes so far. At one a nanosecond it lasts for centuries.
    arrivals: u64,
    raw: Prefix<Entry<K, T>, S>,
}

impl<K, T, S: Storage<Entry<K, T>> + ?Sized> GenericPriorityQueue<K, T, S> {
    /// The key and item that would leave next, if there are any.
    #[inline]
    pub fn peek(&self) -> Option<(&K, &T)> {
        self.raw.as_slice().first().map(Entry::as_pair)
    }

    /// As [`peek`](Self::peek), with the item mutable.
    #[inline]
    pub fn peek_mut(&mut self) -> Option<(&K, &mut T)> {
        let entry = self.raw.as_mut_slice().first_mut()?;
        Some((&entry.key, &mut entry.item))
    }

    /// Iterates over the keys and items in no particular order. `iter_sorted` gives them in the
    /// order of leaving; an [`AnyPriorityQueue`] has that only with the `alloc` feature.
    #[inline]
    pub fn iter(&self) -> Iter<'_, K, T> {
        Iter(self.raw.as_slice().iter())
    }

    /// The number of items held.
    #[inline]
    pub const fn len(&self) -> usize {
        self.raw.len()
    }

    /// The most items that can be held. It never changes.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.raw.capacity()
    }

    /// How many more items fit.
    #[inline]
    pub fn remaining_capacity(&self) -> usize {
        self.capacity() - self.len()
    }

    /// Whether there are no items.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether there is no room for another item.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.len() == self.capacity()
    }

    /// Drops every item.
    #[inline]
    pub fn clear(&mut self) {
        self.raw.truncate(0);
    }
}

impl<K: Ord, T, S: Storage<Entry<K, T>> + ?Sized> GenericPriorityQueue<K, T, S> {
    /// Adds an item, to leave after every item here whose key is no greater.
    ///
    /// # Errors
    ///
    /// Hands the key and the item back if the queue is full.
    ///
    /// ```
    /// let mut turns = piece_structures::PriorityQueue::<_, _, 1>::new();
    /// assert!(turns.push(5, 'a').is_ok());
    /// assert_eq!(turns.push(1, 'b').unwrap_err().into_inner(), (1, 'b'));
    /// ```
    #[inline]
    pub fn push(&mut self, key: K, item: T) -> Result<(), CapacityError<(K, T)>> {
        let (arrival, len) = (self.arrivals, self.len());
        (self.raw.push(Entry { key, arrival, item }))
            .map_err(|full| CapacityError::new(full.into_inner().into_pair(), len))?;
        self.arrivals += 1;
        binary_heap::sift_up(self.raw.as_mut_slice(), len);
        Ok(())
    }

    /// Removes the item with the least key, and of those the one that came first.
    #[inline]
    pub fn pop(&mut self) -> Option<(K, T)> {
        let mut entry = self.raw.pop()?;
        if let Some(first) = self.raw.as_mut_slice().first_mut() {
            mem::swap(first, &mut entry);
            binary_heap::sift_down(self.raw.as_mut_slice(), 0);
        }
        Some(entry.into_pair())
    }

    /// As [`pop`](Self::pop), if `is_due` accepts that item.
    ///
    /// ```
    /// let mut timers = piece_structures::PriorityQueue::<_, _, 4>::from([(3, 'a'), (9, 'b')]);
    /// assert_eq!(timers.pop_if(|&time, _| time <= 5), Some((3, 'a')));
    /// assert_eq!(timers.pop_if(|&time, _| time <= 5), None);
    /// ```
    #[inline]
    pub fn pop_if(&mut self, is_due: impl FnOnce(&K, &T) -> bool) -> Option<(K, T)> {
        let (key, item) = self.peek()?;
        if is_due(key, item) { self.pop() } else { None }
    }

    /// Drops the items that `keep` rejects. Each is visited once, in no particular order.
    pub fn retain(&mut self, mut keep: impl FnMut(&K, &T) -> bool) {
        self.retain_mut(|key, item| keep(key, item));
    }

    /// Like [`retain`](Self::retain), but `keep` may change keys and items. Among equal keys, the
    /// item that was pushed first still leaves first.
    ///
    /// ```
    /// let mut turns = piece_structures::PriorityQueue::<_, _, 4>::from([(4, "orc"), (6, "hero")]);
    /// turns.retain_mut(|time, actor| {
    ///     *time += if *actor == "orc" { 10 } else { 0 };
    ///     true
    /// });
    /// assert_eq!(turns.pop(), Some((6, "hero")));
    /// ```
    pub fn retain_mut(&mut self, mut keep: impl FnMut(&mut K, &mut T) -> bool) {
        let entries = RebuildOnDrop(&mut self.raw);
        (entries.0).retain(|entry| keep(&mut entry.key, &mut entry.item));
    }

    /// Pushes keys and items for as long as they fit, without the panic of `extend`.
    ///
    /// # Errors
    ///
    /// Returns those that did not fit, as an iterator. Those that did stay in.
    pub fn try_extend<I: IntoIterator<Item = (K, T)>>(
        &mut self,
        items: I,
    ) -> Result<(), CapacityError<Rest<I::IntoIter>>> {
        let mut items = items.into_iter();
        if self.fill(&mut items) {
            return shared::refuse_any(items, self.capacity());
        }
        Ok(())
    }

    /// Pushes until full. Returns whether the room ran out before the items did.
    fn fill(&mut self, items: &mut impl Iterator<Item = (K, T)>) -> bool {
        for (key, item) in items.take(self.remaining_capacity()) {
            // There is room, so nothing comes back.
            let _ = self.push(key, item);
        }
        self.is_full()
    }
}

/// Restores the order after a panic too.
struct RebuildOnDrop<'a, K: Ord, T, S: Storage<Entry<K, T>> + ?Sized>(
    &'a mut Prefix<Entry<K, T>, S>,
);

impl<K: Ord, T, S: Storage<Entry<K, T>> + ?Sized> Drop for RebuildOnDrop<'_, K, T, S> {
    fn drop(&mut self) {
        binary_heap::rebuild(self.0.as_mut_slice());
    }
}

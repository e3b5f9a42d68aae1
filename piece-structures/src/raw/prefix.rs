//! Items packed at the start of a storage: the core of the list and the stack.

use core::marker::PhantomData;
use core::mem::{self, ManuallyDrop, MaybeUninit};
use core::ops::RangeBounds;
use core::ptr;

use super::drain::checked_range;
use super::gap::Gap;
use super::slots::Slots;
use super::{Drain, Ring, Storage, fill};
use crate::{CapacityError, InsertError};

pub(crate) struct Prefix<T, S: Storage<T> + ?Sized> {
    /// At most the capacity. Exactly the slots `..len` are live.
    len: usize,
    items: PhantomData<T>,
    storage: S,
}

// SAFETY: every storage, `dyn` or not, owns its items and nothing else.
unsafe impl<T: Send, S: Storage<T> + ?Sized> Send for Prefix<T, S> {}
// SAFETY: as above, and a shared prefix gives only shared access.
unsafe impl<T: Sync, S: Storage<T> + ?Sized> Sync for Prefix<T, S> {}

impl<T, S: Storage<T>> Prefix<T, S> {
    #[inline]
    pub(crate) const fn new(storage: S) -> Self {
        Self {
            len: 0,
            items: PhantomData,
            storage,
        }
    }

    /// An empty prefix of the same capacity.
    #[inline]
    pub(crate) fn blank(&self) -> Self {
        Self::new(self.storage.blank())
    }

    #[inline]
    pub(crate) fn into_ring(self) -> Ring<T, S> {
        let this = ManuallyDrop::new(self);
        // SAFETY: `this` is never dropped, so the storage and its first `len` items move once.
        unsafe { Ring::from_prefix(ptr::read(&this.storage), this.len) }
    }
}

#[cfg(feature = "alloc")]
impl<T> Prefix<T, super::Heap<T>> {
    pub(crate) fn from_vec(items: alloc::vec::Vec<T>) -> Self {
        Self {
            len: items.len(),
            items: PhantomData,
            storage: super::Heap::from_vec(items),
        }
    }
}

impl<T, S: Storage<T> + ?Sized> Prefix<T, S> {
    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn capacity(&self) -> usize {
        self.storage.slots().len()
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[T] {
        // SAFETY: the slots `..len` exist and are live.
        unsafe { (self.storage.slots().get_unchecked(..self.len)).assume_init_ref() }
    }

    #[inline]
    pub(crate) fn as_mut_slice(&mut self) -> &mut [T] {
        // SAFETY: the slots `..len` exist and are live.
        unsafe { (self.storage.slots_mut().get_unchecked_mut(..self.len)).assume_init_mut() }
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) -> Result<(), CapacityError<T>> {
        let len = self.len;
        if len == self.capacity() {
            return Err(CapacityError::new(item, len));
        }
        // SAFETY: the prefix is not full, so the slot at `len` exists and is dead.
        unsafe { Slots::of(&mut self.storage).at(len).write(item) };
        self.len = len + 1;
        Ok(())
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<T> {
        let last = self.len.checked_sub(1)?;
        self.len = last;
        // The mask shows the optimiser that the slot cannot overlap `len`, which then stays in a
        // register through a loop of pops.
        let slot = last & (usize::MAX >> 1);
        // SAFETY: the slot was live, and is no longer counted. Only zero-sized items have indices
        // that the mask changes, and their slots are all alike.
        Some(unsafe { self.storage.slots().get_unchecked(slot).assume_init_read() })
    }

    /// Fails if the prefix is full or `index > len`.
    #[inline]
    pub(crate) fn insert(&mut self, index: usize, item: T) -> Result<(), InsertError<T>> {
        let len = self.len;
        if index > len || len == self.capacity() {
            return Err(InsertError::new(item, index, len));
        }
        // SAFETY: `index <= len < capacity`, so the items from `index` have a slot to move up into.
        unsafe {
            let place = Slots::of(&mut self.storage).at(index);
            place.copy_to(place.add(1), len - index);
            place.write(item);
        }
        self.len = len + 1;
        Ok(())
    }

    #[inline]
    pub(crate) fn remove(&mut self, index: usize) -> Option<T> {
        let len = self.len;
        if index >= len {
            return None;
        }
        self.len = len - 1;
        // SAFETY: the item is live, and the live items after it move down over its slot.
        unsafe {
            let place = Slots::of(&mut self.storage).at(index);
            let item = place.read();
            place.copy_from(place.add(1), len - 1 - index);
            Some(item)
        }
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        if len < self.len {
            let surplus = len..mem::replace(&mut self.len, len);
            // SAFETY: these slots were live, and are no longer counted.
            unsafe { (self.storage.slots_mut().get_unchecked_mut(surplus)).assume_init_drop() }
        }
    }

    /// The dead slots, and the length that counts them once they are filled.
    #[inline]
    fn spare(&mut self) -> (&mut [MaybeUninit<T>], &mut usize) {
        // SAFETY: `len <= capacity`.
        let spare = unsafe { self.storage.slots_mut().get_unchecked_mut(self.len..) };
        (spare, &mut self.len)
    }

    /// Appends until full. Returns whether the room ran out before the items did.
    #[inline]
    pub(crate) fn fill(&mut self, items: &mut impl Iterator<Item = T>) -> bool {
        let (spare, len) = self.spare();
        fill::from_iter(spare, len, items)
    }

    /// Appends every item, or panics once full.
    #[inline]
    #[track_caller]
    pub(crate) fn extend(&mut self, items: impl Iterator<Item = T>) {
        let (spare, len) = self.spare();
        fill::from_whole_iter(spare, len, items);
    }

    /// Appends clones until full. Returns the items that did not fit.
    #[inline]
    pub(crate) fn fill_from_slice<'a>(&mut self, items: &'a [T]) -> &'a [T]
    where
        T: Clone,
    {
        let (spare, len) = self.spare();
        fill::from_slice(spare, len, items)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn drain(&mut self, range: impl RangeBounds<usize>) -> Drain<'_, T> {
        let range = checked_range(range, self.len);
        let slots = Slots::of(&mut self.storage);
        // SAFETY: the range holds live items, and the drain keeps `self` borrowed.
        unsafe { Drain::new(Gap::open(slots, None, &mut self.len, range)) }
    }

    #[inline]
    pub(crate) fn retain(&mut self, keep: impl FnMut(&mut T) -> bool) {
        let slots = Slots::of(&mut self.storage);
        // SAFETY: an empty hole fits any length, and the gap is closed before `self` is used again.
        unsafe { Gap::open(slots, None, &mut self.len, 0..0) }.retain(keep);
    }
}

impl<T, S: Storage<T> + ?Sized> Drop for Prefix<T, S> {
    #[inline]
    fn drop(&mut self) {
        self.truncate(0);
    }
}

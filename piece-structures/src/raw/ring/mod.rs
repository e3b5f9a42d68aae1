//! Items that wrap round the end of a storage: the core of the queue.

mod bulk;
mod rearrange;
mod step;

use core::marker::PhantomData;
use core::mem;

use super::Storage;
use super::slots::{Circle, Slots};
use crate::{CapacityError, InsertError};

pub(crate) struct Ring<T, S: Storage<T> + ?Sized> {
    /// The front item's slot: below the capacity, or 0 if that is 0 or `T` is zero-sized.
    head: usize,
    /// At most the capacity. Exactly the `len` slots from `head`, wrapping round, are live.
    len: usize,
    items: PhantomData<T>,
    storage: S,
}

// SAFETY: every storage, `dyn` or not, owns its items and nothing else.
unsafe impl<T: Send, S: Storage<T> + ?Sized> Send for Ring<T, S> {}
// SAFETY: as above, and a shared ring gives only shared access.
unsafe impl<T: Sync, S: Storage<T> + ?Sized> Sync for Ring<T, S> {}

impl<T, S: Storage<T>> Ring<T, S> {
    #[inline]
    pub(crate) const fn new(storage: S) -> Self {
        // SAFETY: no slot is claimed to be live.
        unsafe { Self::from_prefix(storage, 0) }
    }

    /// # Safety
    ///
    /// The first `len` slots are live, and the ring becomes their only owner.
    #[inline]
    pub(super) const unsafe fn from_prefix(storage: S, len: usize) -> Self {
        Self {
            head: 0,
            len,
            items: PhantomData,
            storage,
        }
    }

    /// An empty ring of the same capacity.
    #[inline]
    pub(crate) fn blank(&self) -> Self {
        Self::new(self.storage.blank())
    }
}

#[cfg(feature = "alloc")]
impl<T> Ring<T, super::Heap<T>> {
    pub(crate) fn from_vec(items: alloc::vec::Vec<T>) -> Self {
        super::Prefix::from_vec(items).into_ring()
    }
}

impl<T, S: Storage<T> + ?Sized> Ring<T, S> {
    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn capacity(&self) -> usize {
        self.storage.slots().len()
    }

    #[inline]
    fn circle(&self) -> Circle {
        Circle::of(&self.storage)
    }

    /// The slot of the item at `index`, for `index <= capacity`.
    #[inline]
    fn slot(&self, index: usize) -> usize {
        self.circle().after(self.head, index)
    }

    /// Like `get(0)`, without wrapping an index that never needs it.
    #[inline]
    pub(crate) fn front(&self) -> Option<&T> {
        let slot = (self.len > 0).then_some(self.head)?;
        // SAFETY: the ring is not empty, so the slot at `head` exists and is live.
        Some(unsafe { self.storage.slots().get_unchecked(slot).assume_init_ref() })
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Option<&T> {
        let slot = (index < self.len).then(|| self.slot(index))?;
        // SAFETY: the slot of an index below `len` exists and is live.
        Some(unsafe { self.storage.slots().get_unchecked(slot).assume_init_ref() })
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        let slot = (index < self.len).then(|| self.slot(index))?;
        // SAFETY: the slot of an index below `len` exists and is live.
        Some(unsafe { &mut *Slots::of(&mut self.storage).at(slot) })
    }

    #[inline]
    pub(crate) fn as_slices(&self) -> (&[T], &[T]) {
        let (unwrapped, wrapped) = self.circle().split(self.head, self.len);
        // SAFETY: these are the live slots. `len <= capacity` gives `wrapped <= head`.
        unsafe {
            let (low, high) = self.storage.slots().split_at_unchecked(self.head);
            (
                high.get_unchecked(..unwrapped).assume_init_ref(),
                low.get_unchecked(..wrapped).assume_init_ref(),
            )
        }
    }

    #[inline]
    pub(crate) fn as_mut_slices(&mut self) -> (&mut [T], &mut [T]) {
        let (unwrapped, wrapped) = self.circle().split(self.head, self.len);
        // SAFETY: these are the live slots. `len <= capacity` gives `wrapped <= head`.
        unsafe {
            let (low, high) = self.storage.slots_mut().split_at_mut_unchecked(self.head);
            (
                high.get_unchecked_mut(..unwrapped).assume_init_mut(),
                low.get_unchecked_mut(..wrapped).assume_init_mut(),
            )
        }
    }

    #[inline]
    pub(crate) fn push_back(&mut self, item: T) -> Result<(), CapacityError<T>> {
        let len = self.len;
        if len == self.capacity() {
            return Err(CapacityError::new(item, len));
        }
        let slot = self.slot(len);
        // SAFETY: the ring is not full, so the slot after the back exists and is dead.
        unsafe { Slots::of(&mut self.storage).at(slot).write(item) };
        self.len = len + 1;
        Ok(())
    }

    #[inline]
    pub(crate) fn push_front(&mut self, item: T) -> Result<(), CapacityError<T>> {
        let len = self.len;
        if len == self.capacity() {
            return Err(CapacityError::new(item, len));
        }
        let slot = self.circle().before(self.head, 1);
        // SAFETY: the ring is not full, so the slot before the front exists and is dead.
        unsafe { Slots::of(&mut self.storage).at(slot).write(item) };
        self.head = slot;
        self.len = len + 1;
        Ok(())
    }

    #[inline]
    pub(crate) fn pop_front(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        let slot = self.head;
        self.head = self.slot(1);
        // SAFETY: the slot was live, and is no longer counted.
        Some(unsafe { Slots::of(&mut self.storage).at(slot).read() })
    }

    #[inline]
    pub(crate) fn pop_back(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        let slot = self.slot(self.len);
        // SAFETY: the slot was live, and is no longer counted.
        Some(unsafe { Slots::of(&mut self.storage).at(slot).read() })
    }

    /// Fails if the ring is full or `index > len`.
    #[inline]
    pub(crate) fn insert(&mut self, index: usize, item: T) -> Result<(), InsertError<T>> {
        let (mut head, len) = (self.head, self.len);
        if index > len || len == self.capacity() {
            return Err(InsertError::new(item, index, len));
        }
        let slots = Slots::of(&mut self.storage);
        // SAFETY: the ring is not full, so the shorter side has a dead slot to move into. That
        // leaves the slot of `index` dead.
        unsafe {
            if index < len - index {
                head = slots.circle.before(head, 1);
                slots.step_down(head, index);
            } else {
                slots.step_up(slots.circle.after(head, index), len - index);
            }
            slots.at(slots.circle.after(head, index)).write(item);
        }
        self.head = head;
        self.len = len + 1;
        Ok(())
    }

    #[inline]
    pub(crate) fn remove(&mut self, index: usize) -> Option<T> {
        if index >= self.len {
            return None;
        }
        let (head, slot) = (self.head, self.slot(index));
        self.len -= 1;
        let after = self.len - index;
        let slots = Slots::of(&mut self.storage);
        // SAFETY: the item is live, and once it is read the shorter side moves over its slot.
        unsafe {
            let item = slots.at(slot).read();
            if index < after {
                self.head = slots.circle.after(head, 1);
                slots.step_up(head, index);
            } else {
                slots.step_down(slot, after);
            }
            Some(item)
        }
    }
}

impl<T, S: Storage<T> + ?Sized> Drop for Ring<T, S> {
    #[inline]
    fn drop(&mut self) {
        if mem::needs_drop::<T>() {
            self.truncate(0);
        }
    }
}

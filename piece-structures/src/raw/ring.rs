//! Items that wrap round the end of a storage: the core of the queue.

use core::marker::PhantomData;
use core::mem::{self, MaybeUninit};
use core::ops::RangeBounds;
use core::ptr;

use super::drain::checked_range;
use super::gap::Gap;
use super::slots::{Circle, Slots};
use super::{Drain, Storage, fill};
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
                slots.shift_down(head, index, 1);
                head = slots.circle.before(head, 1);
            } else {
                slots.shift_up(slots.circle.after(head, index), len - index, 1);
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
        let slots = Slots::of(&mut self.storage);
        // SAFETY: the hole is one live item, which is read before the gap closes over it.
        unsafe {
            let gap = Gap::open(slots, Some(&mut self.head), &mut self.len, index..index + 1);
            Some(gap.item(index).read())
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        let len = self.len;
        assert!(
            a < len && b < len,
            "cannot swap {a} and {b} when the length is {len}"
        );
        let (a, b) = (self.slot(a), self.slot(b));
        let slots = Slots::of(&mut self.storage);
        if a != b {
            // SAFETY: these are two different live slots.
            unsafe { ptr::swap_nonoverlapping(slots.at(a), slots.at(b), 1) };
        }
    }

    /// Moves the front item to the back, if there is one.
    #[inline]
    pub(crate) fn front_to_back(&mut self) {
        if self.len > 0 {
            let (from, to) = (self.head, self.slot(self.len));
            self.head = self.slot(1);
            // SAFETY: `from` was live, and `to` is dead or, in a full ring, the same slot.
            unsafe { Slots::of(&mut self.storage).move_one(from, to) };
        }
    }

    /// Moves the back item to the front, if there is one.
    #[inline]
    pub(crate) fn back_to_front(&mut self) {
        if self.len > 0 {
            let (from, to) = (self.slot(self.len - 1), self.circle().before(self.head, 1));
            self.head = to;
            // SAFETY: `from` was live, and `to` is dead or, in a full ring, the same slot.
            unsafe { Slots::of(&mut self.storage).move_one(from, to) };
        }
    }

    /// Moves the first `count` items to the back. Does nothing if `count > len`.
    #[inline]
    pub(crate) fn rotate_left(&mut self, count: usize) {
        let (head, len) = (self.head, self.len);
        let Some(others) = len.checked_sub(count) else {
            return;
        };
        let slots = Slots::of(&mut self.storage);
        let circle = slots.circle;
        let free = circle.capacity - len;
        if free == 0 {
            self.head = circle.after(head, count);
        } else if count <= others {
            // SAFETY: the first `count` items cross the dead slots, and `count + free <= capacity`.
            unsafe { slots.shift_down(head, count, free) };
            self.head = circle.after(head, count);
        } else {
            // SAFETY: the other items cross the dead slots, and `others + free <= capacity`.
            unsafe { slots.shift_up(circle.after(head, count), others, free) };
            self.head = circle.before(head, others);
        }
    }

    pub(crate) fn make_contiguous(&mut self) -> &mut [T] {
        let (unwrapped, wrapped) = self.circle().split(self.head, self.len);
        if wrapped > 0 {
            // `D E . . A B C` becomes `D E A B C . .` and then `A B C D E . .`
            let slots = Slots::of(&mut self.storage);
            // SAFETY: the front run moves down over the dead slots, if any, to meet the back run.
            unsafe { ptr::copy(slots.at(self.head), slots.at(wrapped), unwrapped) };
            self.head = 0;
            self.as_mut_slices().0.rotate_left(wrapped);
        }
        self.as_mut_slices().0
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        let (mut first, old_len) = (self.head, self.len);
        if len == 0 {
            // Starting afresh keeps the next items in one run.
            self.head = 0;
        } else if len < old_len {
            first = self.slot(len);
        } else {
            return;
        }
        self.len = len;
        // SAFETY: these slots were live, and are no longer counted.
        unsafe { Slots::of(&mut self.storage).drop_items(first, old_len - len) };
    }

    /// The dead slots that follow the back without wrapping, and the length that counts them.
    /// Once they are filled, any other dead slots form a single run too.
    #[inline]
    fn spare_run(&mut self) -> (&mut [MaybeUninit<T>], &mut usize) {
        let start = self.slot(self.len);
        let (run, _) = self.circle().split(start, self.capacity() - self.len);
        let slots = self.storage.slots_mut();
        // SAFETY: `split` stops the run at the end of the storage.
        let spare = unsafe { slots.get_unchecked_mut(start..start + run) };
        (spare, &mut self.len)
    }

    /// Appends until full. Returns whether the room ran out before the items did.
    #[inline]
    pub(crate) fn fill(&mut self, items: &mut impl Iterator<Item = T>) -> bool {
        let (spare, len) = self.spare_run();
        if !fill::from_iter(spare, len, items) {
            return false;
        }
        if self.len == self.capacity() {
            return true;
        }
        let (spare, len) = self.spare_run();
        fill::from_iter(spare, len, items)
    }

    /// Appends clones until full. Returns the items that did not fit.
    #[inline]
    pub(crate) fn fill_from_slice<'a>(&mut self, items: &'a [T]) -> &'a [T]
    where
        T: Clone,
    {
        let (spare, len) = self.spare_run();
        let rest = fill::from_slice(spare, len, items);
        if rest.is_empty() {
            return rest;
        }
        let (spare, len) = self.spare_run();
        fill::from_slice(spare, len, rest)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn drain(&mut self, range: impl RangeBounds<usize>) -> Drain<'_, T> {
        let range = checked_range(range, self.len);
        let slots = Slots::of(&mut self.storage);
        // SAFETY: the range holds live items, and the drain keeps `self` borrowed.
        unsafe { Drain::new(Gap::open(slots, Some(&mut self.head), &mut self.len, range)) }
    }

    #[inline]
    pub(crate) fn retain(&mut self, keep: impl FnMut(&mut T) -> bool) {
        let slots = Slots::of(&mut self.storage);
        // SAFETY: an empty hole fits any length, and the gap is closed before `self` is used again.
        unsafe { Gap::open(slots, Some(&mut self.head), &mut self.len, 0..0) }.retain(keep);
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

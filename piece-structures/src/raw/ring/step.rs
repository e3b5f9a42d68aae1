//! Rotating a ring by one step.
//!
//! Each step reads the `head` that the last one wrote, and a processor can hold up that read until
//! it knows where the last item went. So no arithmetic stands between `head` and that address:
//! indices wrap by branches, which go the same way many times running, and not by conditional moves.

use core::hint::cold_path;
use core::ptr;

use super::Ring;
use crate::raw::slots::Slots;
use crate::raw::{SMALL_ITEM_BYTES, Storage};

impl<T, S: Storage<T> + ?Sized> Ring<T, S> {
    /// Moves the front item to the back, if there is one.
    #[inline]
    pub(crate) fn front_to_back(&mut self) {
        let (head, len) = (self.head, self.len);
        if len == 0 || size_of::<T>() == 0 {
            return;
        }
        let slots = Slots::of(&mut self.storage);
        let mut next = head + 1;
        if next == slots.circle.capacity {
            cold_path();
            next = 0;
        }
        self.head = next;
        // SAFETY: the slot at `head` was live, and the one `len` after it is dead or, in a full
        // ring, the same.
        unsafe { move_item(slots.at(head), place_after(&slots, head, len)) };
    }

    /// Moves the back item to the front, if there is one.
    #[inline]
    pub(crate) fn back_to_front(&mut self) {
        let (mut head, len) = (self.head, self.len);
        if len == 0 || size_of::<T>() == 0 {
            return;
        }
        let slots = Slots::of(&mut self.storage);
        if head == 0 {
            cold_path();
            head = slots.circle.capacity;
        }
        head -= 1;
        self.head = head;
        // SAFETY: the slot `len` after the new `head` held the back item, and the one at `head` is
        // dead or, in a full ring, the same.
        unsafe { move_item(place_after(&slots, head, len), slots.at(head)) };
    }
}

/// The address of the slot `steps` after `slot`. `slot` is added last, as part of the access itself.
///
/// # Safety
///
/// See [`Slots`]. Also `T` is not zero-sized, so the sum cannot overflow.
#[inline]
unsafe fn place_after<T>(slots: &Slots<T>, slot: usize, steps: usize) -> *mut T {
    // SAFETY: `slot` exists, so slot 0 does.
    let mut start = unsafe { slots.at(0) }.wrapping_add(steps);
    if slot + steps >= slots.circle.capacity {
        // Not always rare, but this makes it a branch.
        cold_path();
        start = start.wrapping_sub(slots.circle.capacity);
    }
    start.wrapping_add(slot)
}

/// # Safety
///
/// Both are slots of one storage. `to` is dead, or is `from`.
#[inline]
unsafe fn move_item<T>(from: *const T, to: *mut T) {
    // Copying a small item onto itself is cheaper than checking whether that is needed.
    if size_of::<T>() <= SMALL_ITEM_BYTES || from != to {
        // SAFETY: both slots exist, and `copy` allows them to be the same.
        unsafe { ptr::copy(from, to, 1) };
    }
}

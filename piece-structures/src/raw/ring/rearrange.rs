//! Reordering a ring's items.

use core::ptr;

use super::Ring;
use crate::raw::Storage;
use crate::raw::slots::Slots;

impl<T, S: Storage<T> + ?Sized> Ring<T, S> {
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

    /// Moves the first `count` items to the back. Does nothing if `count > len`.
    #[inline]
    pub(crate) fn rotate_left(&mut self, count: usize) {
        if count <= self.len && self.len == self.capacity() {
            self.head = self.slot(count);
        } else {
            self.rotate_across_the_gap(count);
        }
    }

    /// Out of line, so that a caller's loop of single steps keeps its values in registers.
    #[inline(never)]
    fn rotate_across_the_gap(&mut self, count: usize) {
        let (head, len) = (self.head, self.len);
        let Some(others) = len.checked_sub(count) else {
            return;
        };
        let slots = Slots::of(&mut self.storage);
        let circle = slots.circle;
        let free = circle.capacity - len;
        if count <= others {
            self.head = circle.after(head, count);
            // SAFETY: the first `count` items cross the dead slots, and `count + free <= capacity`.
            unsafe { slots.shift_down(head, count, free) };
        } else {
            self.head = circle.before(head, others);
            // SAFETY: the other items cross the dead slots, and `others + free <= capacity`.
            unsafe { slots.shift_up(circle.after(head, count), others, free) };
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
}

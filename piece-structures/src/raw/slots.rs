//! A storage's slots seen as a circle: index arithmetic, and moves that may wrap.

use core::ptr::{self, NonNull};

use super::Storage;

/// Index arithmetic on a circle of slots.
///
/// Zero-sized items all share slot 0. Any other storage has at most `isize::MAX` slots, so the sum
/// of two indices cannot overflow.
#[derive(Clone, Copy)]
pub(super) struct Circle {
    pub(super) capacity: usize,
    by_mask: bool,
    zero_sized: bool,
}

impl Circle {
    #[inline]
    pub(super) fn of<T>(storage: &(impl Storage<T> + ?Sized)) -> Self {
        Self {
            capacity: storage.slots().len(),
            by_mask: storage.wraps_by_mask(),
            zero_sized: size_of::<T>() == 0,
        }
    }

    /// The slot `steps` after `slot`, for `steps <= capacity`.
    #[inline]
    pub(super) fn after(self, slot: usize, steps: usize) -> usize {
        if self.zero_sized {
            return 0;
        }
        let sum = slot + steps;
        if self.by_mask {
            sum & (self.capacity - 1)
        } else if sum >= self.capacity {
            sum - self.capacity
        } else {
            sum
        }
    }

    /// The slot `steps` before `slot`, for `steps <= capacity`.
    #[inline]
    pub(super) fn before(self, slot: usize, steps: usize) -> usize {
        if self.zero_sized {
            0
        } else if self.by_mask {
            slot.wrapping_sub(steps) & (self.capacity - 1)
        } else if slot < steps {
            slot + self.capacity - steps
        } else {
            slot - steps
        }
    }

    /// How many of the `count` slots from `slot` lie before the end of the storage, and how many
    /// wrap round to its start.
    #[inline]
    pub(super) fn split(self, slot: usize, count: usize) -> (usize, usize) {
        let unwrapped = count.min(self.capacity - slot);
        (unwrapped, count - unwrapped)
    }
}

/// A pointer to a storage's slots.
///
/// Every unsafe method requires that the storage has not been moved or borrowed since
/// [`Slots::of`], that slot indices are below the capacity (or 0 with a count of 0), and that
/// counts do not exceed it.
pub(super) struct Slots<T> {
    first: NonNull<T>,
    pub(super) circle: Circle,
}

impl<T> Slots<T> {
    #[inline]
    pub(super) fn of(storage: &mut (impl Storage<T> + ?Sized)) -> Self {
        let circle = Circle::of(storage);
        let first = NonNull::from(storage.slots_mut()).cast();
        Self { first, circle }
    }

    /// # Safety
    ///
    /// See the type.
    #[inline]
    pub(super) unsafe fn at(&self, slot: usize) -> *mut T {
        debug_assert!(slot < self.circle.capacity || slot == 0);
        // SAFETY: the offset stays within the storage.
        unsafe { self.first.as_ptr().add(slot) }
    }

    /// Moves the `count` items after the dead slot `hole` one slot towards the front.
    ///
    /// # Safety
    ///
    /// See the type. Also `count < capacity`.
    #[inline]
    pub(super) unsafe fn step_down(&self, hole: usize, count: usize) {
        let last = self.circle.capacity - 1;
        // SAFETY: each copy ends at slot `last` at most, and only overwrites items already moved.
        unsafe {
            let (start, target) = (self.at(0), self.at(hole));
            if count <= last - hole {
                target.copy_from(target.add(1), count);
            } else {
                target.copy_from(target.add(1), last - hole);
                self.at(last).copy_from_nonoverlapping(start, 1);
                start.copy_from(start.add(1), count - (last - hole) - 1);
            }
        }
    }

    /// Moves the `count` items from slot `from` one slot towards the back.
    ///
    /// # Safety
    ///
    /// See the type. Also `count < capacity`, and the slot after the items is dead.
    #[inline]
    pub(super) unsafe fn step_up(&self, from: usize, count: usize) {
        let last = self.circle.capacity - 1;
        // SAFETY: each copy ends at slot `last` at most, and only overwrites items already moved.
        unsafe {
            let (start, source) = (self.at(0), self.at(from));
            if count <= last - from {
                source.copy_to(source.add(1), count);
            } else {
                start.copy_to(start.add(1), count - (last - from) - 1);
                self.at(last).copy_to_nonoverlapping(start, 1);
                source.copy_to(source.add(1), last - from);
            }
        }
    }

    /// Moves the `count` items from slot `from` by `distance` slots towards the front.
    ///
    /// # Safety
    ///
    /// See the type. Also `count + distance <= capacity`, and the slots moved onto are dead.
    #[inline]
    pub(super) unsafe fn shift_down(&self, mut from: usize, mut count: usize, distance: usize) {
        let circle = self.circle;
        let mut to = circle.before(from, distance);
        if count <= circle.capacity - from.max(to) {
            // SAFETY: neither the source nor the target wraps.
            return unsafe { ptr::copy(self.at(from), self.at(to), count) };
        }
        // At most three straight runs, first to last, so that none overwrites an unmoved item.
        while count > 0 {
            let run = count.min(circle.capacity - from.max(to));
            // SAFETY: `run` stops at the end of the storage, for source and target alike.
            unsafe { ptr::copy(self.at(from), self.at(to), run) };
            count -= run;
            from = circle.after(from, run);
            to = circle.after(to, run);
        }
    }

    /// Moves the `count` items from slot `from` by `distance` slots towards the back.
    ///
    /// # Safety
    ///
    /// As for [`Self::shift_down`].
    #[inline]
    pub(super) unsafe fn shift_up(&self, from: usize, mut count: usize, distance: usize) {
        let circle = self.circle;
        let to = circle.after(from, distance);
        if count <= circle.capacity - from.max(to) {
            // SAFETY: neither the source nor the target wraps.
            return unsafe { ptr::copy(self.at(from), self.at(to), count) };
        }
        // At most three straight runs, last to first, so that none overwrites an unmoved item.
        while count > 0 {
            let from_last = circle.after(from, count - 1);
            let to_last = circle.after(from_last, distance);
            let rest_of_run = (count - 1).min(from_last).min(to_last);
            // SAFETY: the run stops at the start of the storage, for source and target alike.
            unsafe {
                let source = self.at(from_last - rest_of_run);
                ptr::copy(source, self.at(to_last - rest_of_run), rest_of_run + 1);
            }
            count -= rest_of_run + 1;
        }
    }

    /// Drops the `count` items from slot `from`, all of them even if one panics.
    ///
    /// # Safety
    ///
    /// See the type. The items are live, and nothing will treat them as live again.
    #[inline]
    pub(super) unsafe fn drop_items(&self, from: usize, count: usize) {
        struct DropRun<T>(*mut [T]);

        impl<T> Drop for DropRun<T> {
            #[inline]
            fn drop(&mut self) {
                // SAFETY: the caller of `drop_items` gave up these live items.
                unsafe { self.0.drop_in_place() }
            }
        }

        let (unwrapped, wrapped) = self.circle.split(from, count);
        // Locals drop in reverse order, the second even if the first panics.
        let _second = DropRun(ptr::slice_from_raw_parts_mut(self.first.as_ptr(), wrapped));
        // SAFETY: `from` is a valid slot.
        let start = unsafe { self.at(from) };
        let _first = DropRun(ptr::slice_from_raw_parts_mut(start, unwrapped));
    }
}

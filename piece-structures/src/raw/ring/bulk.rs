//! Adding and removing many items at once.

use core::mem::MaybeUninit;
use core::ops::RangeBounds;

use super::Ring;
use crate::raw::drain::checked_range;
use crate::raw::gap::Gap;
use crate::raw::slots::Slots;
use crate::raw::{Drain, Storage, fill};

impl<T, S: Storage<T> + ?Sized> Ring<T, S> {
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
        let first = self.slot(self.len);
        let (unwrapped, _) = self.circle().split(first, self.capacity() - self.len);
        let run = first..first + unwrapped;
        // SAFETY: `split` stops at the end of the storage.
        let spare = unsafe { self.storage.slots_mut().get_unchecked_mut(run) };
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

    /// Appends every item, or panics once full.
    #[inline]
    #[track_caller]
    pub(crate) fn extend(&mut self, items: impl Iterator<Item = T>) {
        let room = self.capacity() - self.len;
        let (spare, len) = self.spare_run();
        if spare.len() == room {
            fill::from_whole_iter(spare, len, items);
        } else {
            self.extend_across_the_end(items);
        }
    }

    /// Out of line, so that `extend` stays small enough to inline.
    #[inline(never)]
    #[track_caller]
    fn extend_across_the_end(&mut self, mut items: impl Iterator<Item = T>) {
        let (spare, len) = self.spare_run();
        if fill::from_iter(spare, len, &mut items) {
            let (spare, len) = self.spare_run();
            fill::from_whole_iter(spare, len, items);
        }
    }

    /// Appends clones until full. Returns the items that did not fit.
    #[inline]
    pub(crate) fn fill_from_slice<'a>(&mut self, items: &'a [T]) -> &'a [T]
    where
        T: Clone,
    {
        let (spare, len) = self.spare_run();
        if items.len() <= spare.len() {
            fill::from_slice(spare, len, items)
        } else {
            self.fill_from_slice_across_the_end(items)
        }
    }

    /// Out of line, so that the usual case saves fewer registers.
    #[inline(never)]
    fn fill_from_slice_across_the_end<'a>(&mut self, items: &'a [T]) -> &'a [T]
    where
        T: Clone,
    {
        let (spare, len) = self.spare_run();
        let rest = fill::from_slice(spare, len, items);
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

//! Removing items from the middle of a container, whatever panics meanwhile.

use core::marker::PhantomData;
use core::mem;
use core::ops::Range;

use super::slots::Slots;

/// A container opened at a run of dead slots, which closes when this is dropped.
///
/// Indices count from the container's front. Invariants:
/// - `hole.start <= hole.end <= full_len`;
/// - the items at `..hole.start` and `hole.end..full_len` are live;
/// - `*len <= hole.start`, so forgetting the gap only leaks.
pub(super) struct Gap<'a, T> {
    slots: Slots<T>,
    /// The slot of index 0.
    front: usize,
    /// Where a ring records its front. A prefix has no such record: its front cannot move.
    head: Option<&'a mut usize>,
    len: &'a mut usize,
    full_len: usize,
    hole: Range<usize>,
    /// Covariance is sound because nothing is put in that was not there already.
    items: PhantomData<&'a T>,
}

impl<'a, T> Gap<'a, T> {
    /// Opens the container. The items in `hole` become the caller's to read or drop.
    ///
    /// # Safety
    ///
    /// `slots`, `head` and `len` describe one container, borrowed exclusively for `'a`,
    /// and `hole.start <= hole.end <= *len`.
    #[inline]
    pub(super) unsafe fn open(
        slots: Slots<T>,
        head: Option<&'a mut usize>,
        len: &'a mut usize,
        hole: Range<usize>,
    ) -> Self {
        Self {
            slots,
            front: head.as_deref().copied().unwrap_or(0),
            head,
            full_len: mem::replace(len, hole.start),
            len,
            hole,
            items: PhantomData,
        }
    }

    #[inline]
    pub(super) fn hole(&self) -> Range<usize> {
        self.hole.clone()
    }

    #[inline]
    fn slot(&self, index: usize) -> usize {
        self.slots.circle.after(self.front, index)
    }

    /// # Safety
    ///
    /// `index < full_len`.
    #[inline]
    pub(super) unsafe fn item(&self, index: usize) -> *mut T {
        // SAFETY: the index is within the container, so its slot is within the storage.
        unsafe { self.slots.at(self.slot(index)) }
    }

    /// # Safety
    ///
    /// `indices` lie in the hole and hold items that have been neither read nor dropped.
    #[inline]
    pub(super) unsafe fn drop_items(&self, indices: Range<usize>) {
        let first = self.slot(indices.start);
        // SAFETY: the caller owns these items, and the container no longer counts them.
        unsafe { self.slots.drop_items(first, indices.len()) }
    }

    /// Sweeps the hole to the back, moving kept items across it and dropping the others into it.
    #[inline]
    pub(super) fn retain(mut self, mut keep: impl FnMut(&mut T) -> bool) {
        while self.hole.end < self.full_len {
            // SAFETY: the item just past the hole is live, and nothing else refers to it.
            let item = unsafe { self.item(self.hole.end) };
            // SAFETY: as above. Should `keep` panic, the item is still outside the hole.
            if keep(unsafe { &mut *item }) {
                if !self.hole.is_empty() {
                    // SAFETY: the hole's first slot is dead, and is not the item's own.
                    unsafe { item.copy_to_nonoverlapping(self.item(self.hole.start), 1) };
                }
                self.hole.start += 1;
                self.hole.end += 1;
            } else {
                self.hole.end += 1;
                // SAFETY: the item is already in the hole, so a panic cannot drop it again.
                unsafe { item.drop_in_place() };
            }
        }
    }
}

impl<T> Drop for Gap<'_, T> {
    #[inline]
    fn drop(&mut self) {
        let (before, width) = (self.hole.start, self.hole.len());
        let after = self.full_len - self.hole.end;
        let past_hole = self.slot(self.hole.end);
        match &mut self.head {
            _ if width == 0 => {}
            Some(head) if before < after => {
                // SAFETY: the items move into the hole, and `before + width <= full_len`.
                unsafe { self.slots.shift_up(self.front, before, width) };
                **head = self.slots.circle.after(self.front, width);
            }
            // SAFETY: the items move into the hole, and `after + width <= full_len`.
            _ => unsafe { self.slots.shift_down(past_hole, after, width) },
        }
        *self.len = before + after;
    }
}

//! Filling a straight run of dead slots.
//!
//! There is no `unsafe` here, but soundness rests on this file: callers read and drop every slot
//! that `len` counts. So `len` may grow only by the slots at the start of `spare` that have been
//! written, with no gap among them, even if an iterator or a `clone` panics or a size hint lies.

use core::mem::MaybeUninit;

use super::SMALL_ITEM_BYTES;

/// Adds to a length when dropped. Counting in a local lets the loop vectorise, and adding on drop
/// keeps the items written before a panic.
struct Tally<'a> {
    len: &'a mut usize,
    written: usize,
}

impl Drop for Tally<'_> {
    #[inline]
    fn drop(&mut self) {
        *self.len += self.written;
    }
}

/// Writes items to the start of `spare` and adds their number to `len`.
/// Returns whether the slots ran out before the items did.
#[inline]
pub(super) fn from_iter<T>(
    spare: &mut [MaybeUninit<T>],
    len: &mut usize,
    items: &mut impl Iterator<Item = T>,
) -> bool {
    let mut tally = Tally { len, written: 0 };
    while tally.written < spare.len() {
        let Some(item) = items.next() else {
            return false;
        };
        spare[tally.written].write(item);
        tally.written += 1;
    }
    true
}

/// Like [`from_iter`], for a container's last dead slots: it panics if the items do not all fit.
#[inline]
#[track_caller]
pub(super) fn from_whole_iter<T>(
    spare: &mut [MaybeUninit<T>],
    len: &mut usize,
    mut items: impl Iterator<Item = T>,
) {
    let capacity = *len + spare.len();
    if size_of::<T>() <= SMALL_ITEM_BYTES
        && let (_, Some(most)) = items.size_hint()
        && let Some((promised, beyond)) = spare.split_at_mut_checked(most)
    {
        // When the iterator drives the loop and its promise is visibly true, the check below is
        // compiled away, and the loop vectorises with no scalar tail.
        let tally = Tally { len, written: 0 };
        items.fold(tally, |mut tally, item| {
            match promised.get_mut(tally.written) {
                Some(slot) => slot.write(item),
                None => unpromised_slot(beyond, tally.written - most, capacity).write(item),
            };
            tally.written += 1;
            tally
        });
    } else if from_iter(spare, len, &mut items) && items.next().is_some() {
        overflowed(capacity);
    }
}

#[cold]
#[inline(never)]
fn unpromised_slot<S>(slots: &mut [S], index: usize, capacity: usize) -> &mut S {
    slots.get_mut(index).unwrap_or_else(|| overflowed(capacity))
}

#[cold]
#[track_caller]
fn overflowed(capacity: usize) -> ! {
    panic!("more items than fit in a capacity of {capacity}")
}

/// Clones items to the start of `spare` and adds their number to `len`.
/// Returns those that did not fit.
#[inline]
pub(super) fn from_slice<'a, T: Clone>(
    spare: &mut [MaybeUninit<T>],
    len: &mut usize,
    items: &'a [T],
) -> &'a [T] {
    let Some(slots) = spare.get_mut(..items.len()) else {
        return from_longer_slice(spare, len, items);
    };
    // Optimises to a bulk copy for plain data. If a clone panics, it drops the clones made so far.
    slots.write_clone_of_slice(items);
    *len += items.len();
    &[]
}

/// Out of line, so that the usual case saves fewer registers.
#[inline(never)]
fn from_longer_slice<'a, T: Clone>(
    spare: &mut [MaybeUninit<T>],
    len: &mut usize,
    items: &'a [T],
) -> &'a [T] {
    let (fitting, rest) = items.split_at(spare.len());
    spare.write_clone_of_slice(fitting);
    *len += fitting.len();
    rest
}

//! Filling a straight run of dead slots.

use core::mem::MaybeUninit;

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

/// Clones items to the start of `spare` and adds their number to `len`.
/// Returns those that did not fit.
#[inline]
pub(super) fn from_slice<'a, T: Clone>(
    spare: &mut [MaybeUninit<T>],
    len: &mut usize,
    items: &'a [T],
) -> &'a [T] {
    let (fitting, rest) = items.split_at(items.len().min(spare.len()));
    // A `memcpy` for plain data. If a clone panics, it drops the clones made so far.
    spare[..fitting.len()].write_clone_of_slice(fitting);
    *len += fitting.len();
    rest
}

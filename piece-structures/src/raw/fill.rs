//! Filling a straight run of dead slots.

use core::mem::MaybeUninit;

/// Adds to a length when dropped. Counting in a local lets the loop vectorise, and adding on drop
/// keeps the items written before a panic.
struct Tally<'a> {
    len: &'a mut usize,
    written: usize,
}

impl Tally<'_> {
    /// Carries on filling `slots`. Returns whether they ran out before the items did.
    #[inline]
    fn write<T>(
        &mut self,
        slots: &mut [MaybeUninit<T>],
        items: &mut impl Iterator<Item = T>,
    ) -> bool {
        while self.written < slots.len() {
            let Some(item) = items.next() else {
                return false;
            };
            slots[self.written].write(item);
            self.written += 1;
        }
        true
    }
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
    // Up to the promised count the compiler can often prove that `next` succeeds, and vectorise
    // with no scalar tail. A false promise only ends that first run early.
    let promised = items.size_hint().0.min(spare.len());
    tally.write(&mut spare[..promised], items) && tally.write(spare, items)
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
    // Optimises to a bulk copy for plain data. If a clone panics, it drops the clones made so far.
    spare[..fitting.len()].write_clone_of_slice(fitting);
    *len += fitting.len();
    rest
}

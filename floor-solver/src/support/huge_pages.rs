//! Asks Linux to back large buffers with huge pages. This is the crate's only `unsafe` code.
//!
//! Filling fresh memory 4 KiB at a time is mostly page faults, which made a first map several
//! times slower than the next. The "First call" column of the comparison measures it.

use alloc::vec::Vec;

/// The bytes of an ordinary page of memory. Only speed depends on it.
pub(crate) const PAGE: usize = 4096;

/// Smaller buffers may not hold one whole huge page, and rounding up to one would waste memory.
#[cfg(all(feature = "std", target_os = "linux"))]
const WORTHWHILE: usize = 4 << 20;

/// Only a hint, which the system is free to ignore.
#[cfg(all(feature = "std", target_os = "linux"))]
#[expect(unsafe_code, reason = "the standard library has no madvise")]
pub(crate) fn advise<T>(buffer: &mut Vec<T>) {
    let bytes = buffer.capacity() * size_of::<T>();
    if bytes >= WORTHWHILE {
        // From the start of the page, so that the allocator's mapping stays in one piece and can
        // still grow without a copy.
        let before = buffer.as_ptr().addr() % PAGE;
        let start = buffer.as_mut_ptr().wrapping_byte_sub(before);
        // SAFETY: `MADV_HUGEPAGE` changes neither the contents nor the protection of any memory,
        // whoever owns it, and a range that the kernel rejects only gives an error code.
        unsafe { libc::madvise(start.cast(), before + bytes, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(all(feature = "std", target_os = "linux")))]
pub(crate) fn advise<T>(_: &mut Vec<T>) {}

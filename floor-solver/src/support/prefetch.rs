//! Asks the CPU to bring memory into its cache while other work goes on.

/// Only a hint, and on other CPUs than x86-64 not even that.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T]) {
    prefetch_bytes(items.as_ptr().cast(), size_of_val(items));
}

/// The start of one item. An index past the end does no harm, and so is not checked.
#[inline(always)]
pub(crate) fn prefetch_at<T>(items: &[T], index: usize) {
    prefetch_bytes(items.as_ptr().wrapping_add(index).cast(), 1);
}

#[inline(always)]
fn prefetch_bytes(start: *const i8, bytes: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        const LINE: usize = 64;
        fearless_simd::kernel!(
            #[inline]
            fn lines(_sse2: Sse2, start: *const i8, count: usize) {
                for line in 0..count {
                    _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(line * LINE));
                }
            }
        );
        lines(sse2, start, bytes.div_ceil(LINE));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (start, bytes);
}

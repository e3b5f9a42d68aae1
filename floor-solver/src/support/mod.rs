//! What every question needs, and none owns.

pub(crate) mod huge_pages;
pub(crate) mod memory;
pub(crate) mod prefetch;
pub(crate) mod simd;
pub(crate) mod size_error;
pub(crate) mod threads;

/// Gives a closure back. As an argument, it may be marked `#[inline(always)]`.
#[inline(always)]
pub(crate) fn inlined<F>(closure: F) -> F {
    closure
}

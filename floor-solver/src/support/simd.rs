//! The one place that chooses a CPU level. Kernels take the [`Level`] as an argument.

pub(crate) use fearless_simd::Level;

/// The best level of this CPU; without `std`, the best that the build's target guarantees.
#[inline]
pub(crate) fn detect() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Compiles plain code once for each level, so that the compiler vectorises it for the CPU at hand.
/// Whatever the code calls must be `#[inline(always)]` to take part.
macro_rules! vectorised {
    ($level:expr, $body:expr) => {
        fearless_simd::dispatch!($level, _ => $body)
    };
}
pub(crate) use vectorised;

/// Every level that this CPU can run.
#[cfg(test)]
pub(crate) fn levels() -> alloc::vec::Vec<Level> {
    let best = detect();
    let levels = [Level::fallback(), best].into_iter();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = levels
        .chain(best.as_sse2().map(Level::Sse2))
        .chain(best.as_sse4_2().map(Level::Sse4_2))
        .chain(best.as_avx512().and(best.as_avx2()).map(Level::Avx2));
    levels.collect()
}

#[cfg(all(test, target_feature = "simd128"))]
#[test]
fn a_wasm_build_with_simd_uses_it() {
    assert!(detect().as_wasm_simd128().is_some());
}

//! The vector that goes with each width of distance.

use fearless_simd::{
    Simd, SimdIntElement, prelude::*, u8x32, u8x64, u16x16, u16x32, u32x8, u32x16,
};

use crate::distance::width::Distance;

/// A distance type with its 256-bit vector.
pub(crate) trait Lane: Distance + SimdIntElement {
    type Vector<S: Simd>: SimdInt<S, Element = Self>;
    /// Twice as long, for kernels that load little. Those that read a neighbouring row would split
    /// a cache line with every load.
    type Wide<S: Simd>: SimdInt<S, Element = Self>;
    const LANES: usize = 32 / size_of::<Self>();

    /// Writes 32 distances.
    fn store_bytes<S: Simd>(bytes: u8x32<S>, out: &mut [Self]);

    /// Each lane's left neighbour, where `before` is the vector to the left of `own`.
    fn lefts<S: Simd>(before: Self::Vector<S>, own: Self::Vector<S>) -> Self::Vector<S>;

    /// Makes each lane 0 whose bit is set.
    #[inline(always)]
    fn zero_where<S: Simd>(simd: S, bits: u64, vector: Self::Vector<S>) -> Self::Vector<S> {
        <Self::Vector<S> as SimdBase<S>>::Mask::from_bitmask(simd, bits)
            .select(Self::Vector::splat(simd, Self::from(0)), vector)
    }
}

impl Lane for u8 {
    type Vector<S: Simd> = u8x32<S>;
    type Wide<S: Simd> = u8x64<S>;

    #[inline(always)]
    fn lefts<S: Simd>(before: u8x32<S>, own: u8x32<S>) -> u8x32<S> {
        before.slide::<31>(own)
    }

    #[inline(always)]
    fn store_bytes<S: Simd>(bytes: u8x32<S>, out: &mut [Self]) {
        bytes.store_slice(out);
    }
}

impl Lane for u16 {
    type Vector<S: Simd> = u16x16<S>;
    type Wide<S: Simd> = u16x32<S>;

    #[inline(always)]
    fn lefts<S: Simd>(before: u16x16<S>, own: u16x16<S>) -> u16x16<S> {
        before.slide::<15>(own)
    }

    #[inline(always)]
    fn store_bytes<S: Simd>(bytes: u8x32<S>, out: &mut [Self]) {
        let (low, high) = bytes.widen();
        low.store_slice(&mut out[..16]);
        high.store_slice(&mut out[16..]);
    }
}

impl Lane for u32 {
    type Vector<S: Simd> = u32x8<S>;
    type Wide<S: Simd> = u32x16<S>;

    #[inline(always)]
    fn lefts<S: Simd>(before: u32x8<S>, own: u32x8<S>) -> u32x8<S> {
        before.slide::<7>(own)
    }

    #[inline(always)]
    fn store_bytes<S: Simd>(bytes: u8x32<S>, out: &mut [Self]) {
        let (low, high) = bytes.widen();
        let ((first, second), (third, fourth)) = (low.widen(), high.widen());
        for (quarter, out) in [first, second, third, fourth]
            .into_iter()
            .zip(out.chunks_exact_mut(8))
        {
            quarter.store_slice(out);
        }
    }
}

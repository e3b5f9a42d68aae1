//! What a tile keeps of the best dark tile so far. The least key wins.

use bytemuck::Pod;
use fearless_simd::{Simd, SimdIntElement, prelude::*, u16x32, u32x16, u64x8};

/// A squared distance. In a `u64` it is the high half, and the low half holds the dark tile's
/// [label](crate::distance::engine::labels::Labels), which settles ties and names the winner.
pub(super) trait Key: SimdIntElement + Pod + Ord + Into<u64> {
    type Vector<S: Simd>: SimdInt<S, Element = Self>;
    const LANES: usize = 64 / size_of::<Self>();
    const IS_LABELLED: bool = size_of::<Self>() == 8;
    const SHIFT: u32 = if Self::IS_LABELLED { 32 } else { 0 };

    fn truncating(value: u64) -> Self;

    #[inline(always)]
    fn new(squared: u32, label: u32) -> Self {
        let label = if Self::IS_LABELLED { label } else { 0 };
        Self::truncating(u64::from(squared) << Self::SHIFT | u64::from(label))
    }

    #[inline(always)]
    fn squared(self) -> u32 {
        (Into::<u64>::into(self) >> Self::SHIFT) as u32
    }

    /// The key of a squared distance alone in every lane. Adding it keeps the labels.
    #[inline(always)]
    fn all<S: Simd>(simd: S, squared: u32) -> Self::Vector<S> {
        Self::Vector::splat(simd, Self::new(squared, 0))
    }

    /// Each lane's number, plus `first`.
    #[inline(always)]
    fn counting<S: Simd>(simd: S, first: u64) -> Self::Vector<S> {
        Self::Vector::from_fn(simd, |lane| Self::truncating(lane as u64))
            + Self::Vector::splat(simd, Self::truncating(first))
    }
}

macro_rules! keys {
    ($($type:ty => $vector:ident),*) => {$(
        impl Key for $type {
            type Vector<S: Simd> = $vector<S>;

            #[inline(always)]
            fn truncating(value: u64) -> Self {
                value as Self
            }
        }
    )*};
}
keys!(u16 => u16x32, u32 => u32x16, u64 => u64x8);

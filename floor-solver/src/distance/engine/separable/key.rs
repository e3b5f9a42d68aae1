//! What a tile keeps of the best dark tile so far. The least key wins.

use bytemuck::Pod;
use fearless_simd::{Simd, SimdIntElement, prelude::*};

/// The greatest squared distance of a key. Past it, a labelled key is no finite `f64`.
pub(super) const FARTHEST: u32 = 0x7FDF_FFFF;

/// A squared distance. In a `u64` it is the high half, and the low half holds the dark tile's
/// [label](crate::distance::engine::labels::Labels), which settles ties and names the winner.
pub(super) trait Key: SimdIntElement + Pod + Ord + Into<u64> {
    /// As many keys as fill one of the CPU's registers.
    type Vector<S: Simd>: SimdInt<S, Element = Self, ByteVector = S::u8s>;
    const IS_LABELLED: bool = size_of::<Self>() == 8;
    const SHIFT: u32 = if Self::IS_LABELLED { 32 } else { 0 };
    /// Added to the squared distance, so that a labelled key is a normal `f64` for [`least`](Self::least).
    const BASE: u32 = if Self::IS_LABELLED { 1 << 20 } else { 0 };

    fn truncating(value: u64) -> Self;

    /// `squared` is at most [`FARTHEST`].
    #[inline(always)]
    fn new(squared: u32, label: u32) -> Self {
        let label = if Self::IS_LABELLED { label } else { 0 };
        Self::truncating(u64::from(squared + Self::BASE) << Self::SHIFT | u64::from(label))
    }

    #[inline(always)]
    fn squared(self) -> u32 {
        (Into::<u64>::into(self) >> Self::SHIFT) as u32 - Self::BASE
    }

    /// `value` where each lane has its squared distance. Adding it to keys keeps their labels.
    #[inline(always)]
    fn all<S: Simd>(simd: S, value: u32) -> Self::Vector<S> {
        Self::Vector::splat(simd, Self::truncating(u64::from(value) << Self::SHIFT))
    }

    /// Most CPUs have no such instruction for 64-bit integers, but positive floats order as their bits do.
    #[inline(always)]
    fn least<S: Simd>(one: Self::Vector<S>, other: Self::Vector<S>) -> Self::Vector<S> {
        match Self::IS_LABELLED {
            true => one
                .bitcast::<S::f64s>()
                .min(other.bitcast::<S::f64s>())
                .bitcast(),
            false => one.min(other),
        }
    }

    /// Whether any of `keys` is at least `bound`.
    #[inline(always)]
    fn any_reaches<S: Simd>(keys: &[Self::Vector<S>], bound: Self::Vector<S>) -> bool {
        let mut worst = keys[0];
        for &keys in &keys[1..] {
            worst = match Self::IS_LABELLED {
                true => worst
                    .bitcast::<S::f64s>()
                    .max(keys.bitcast::<S::f64s>())
                    .bitcast(),
                false => worst.max(keys),
            };
        }
        worst.simd_ge(bound).any_true()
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
            type Vector<S: Simd> = S::$vector;

            #[inline(always)]
            fn truncating(value: u64) -> Self {
                value as Self
            }
        }
    )*};
}
keys!(u16 => u16s, u32 => u32s, u64 => u64s);

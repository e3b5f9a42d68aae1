//! The number types that a map can hold.

use core::fmt::{Debug, Display};
use core::hash::Hash;

/// A number type for the distances of a map: `u8`, `u16` or `u32`. Narrower is faster.
///
/// This trait is sealed.
pub trait Distance:
    Copy + Ord + Hash + Default + Debug + Display + Send + Sync + From<u8> + Into<u64> + Width + 'static
{
    /// The type's greatest value.
    const MAX: Self;
}

/// What seals [`Distance`]. Its items are not part of the public API.
pub trait Width: bytemuck::Zeroable + Sized {
    /// `value`, or the type's greatest if that is less.
    #[doc(hidden)]
    fn saturating(value: u64) -> Self;

    /// Forgets the type, so that the kernels are compiled in this crate and not in each user's.
    #[doc(hidden)]
    fn erase(values: &mut [Self]) -> AnyWidth<'_>;
}

/// A map's values, of whichever type.
#[derive(Debug)]
pub enum AnyWidth<'a> {
    U8(&'a mut [u8]),
    U16(&'a mut [u16]),
    U32(&'a mut [u32]),
}

macro_rules! widths {
    ($($type:ty => $variant:ident),*) => {$(
        impl Distance for $type {
            const MAX: Self = <$type>::MAX;
        }

        impl Width for $type {
            #[inline(always)]
            fn saturating(value: u64) -> Self {
                value.min(Self::MAX.into()) as Self
            }

            fn erase(values: &mut [Self]) -> AnyWidth<'_> {
                AnyWidth::$variant(values)
            }
        }
    )*};
}
widths!(u8 => U8, u16 => U16, u32 => U32);

/// One step farther, stopping at the type's limit.
#[inline(always)]
pub(crate) fn farther<T: Distance>(distance: T) -> T {
    T::saturating(distance.into() + 1)
}

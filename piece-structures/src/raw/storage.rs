//! Where a container's slots live.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};
use core::fmt;
use core::mem::MaybeUninit;

#[cfg(feature = "alloc")]
use crate::AllocError;

/// The place where a container keeps its items: [`Inline`], or `Heap` with the `alloc` feature.
///
/// Name this trait to write a function that is compiled afresh, at full speed, for each kind of
/// container it is given. For one that is compiled once, see [`AnyQueue`](crate::AnyQueue).
/// The trait is sealed: other crates cannot implement it.
///
/// ```
/// use piece_structures::{GenericList, List, Storage};
///
/// fn total(scores: &GenericList<u32, impl Storage<u32>>) -> u32 {
///     scores.iter().sum()
/// }
///
/// assert_eq!(total(&List::<_, 4>::from([1, 2, 3])), 6);
/// ```
pub trait Storage<T>: sealed::Sealed<T> {}

mod sealed {
    use core::mem::MaybeUninit;

    /// # Safety
    ///
    /// `slots` and `slots_mut` always return the same slots, with their contents untouched.
    /// The type holds nothing else, so it may cross threads whenever `T` may.
    pub unsafe trait Sealed<T> {
        fn slots(&self) -> &[MaybeUninit<T>];

        fn slots_mut(&mut self) -> &mut [MaybeUninit<T>];

        /// Whether the capacity is a constant power of two, so that a mask wraps an index.
        #[inline]
        fn wraps_by_mask(&self) -> bool {
            false
        }

        /// Fresh storage of the same capacity.
        fn blank(&self) -> Self
        where
            Self: Sized;
    }
}

/// Storage for `N` items inside the container itself, with no allocator.
pub struct Inline<T, const N: usize>([MaybeUninit<T>; N]);

impl<T, const N: usize> Inline<T, N> {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; N])
    }
}

impl<T, const N: usize> Storage<T> for Inline<T, N> {}

// SAFETY: both methods return the array, which is the only field.
unsafe impl<T, const N: usize> sealed::Sealed<T> for Inline<T, N> {
    #[inline]
    fn slots(&self) -> &[MaybeUninit<T>] {
        &self.0
    }

    #[inline]
    fn slots_mut(&mut self) -> &mut [MaybeUninit<T>] {
        &mut self.0
    }

    #[inline]
    fn wraps_by_mask(&self) -> bool {
        N.is_power_of_two()
    }

    #[inline]
    fn blank(&self) -> Self {
        Self::new()
    }
}

impl<T, const N: usize> fmt::Debug for Inline<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inline").field("capacity", &N).finish()
    }
}

/// Storage in one allocation, made when the container is created and never resized.
#[cfg(feature = "alloc")]
pub struct Heap<T>(Box<[MaybeUninit<T>]>);

#[cfg(feature = "alloc")]
impl<T> Heap<T> {
    pub(crate) fn new(capacity: usize) -> Self {
        Self(Box::new_uninit_slice(capacity))
    }

    pub(crate) fn try_new(capacity: usize) -> Result<Self, AllocError> {
        let mut slots = Vec::<MaybeUninit<T>>::new();
        slots
            .try_reserve_exact(capacity)
            .map_err(|source| AllocError::new::<T>(capacity, source))?;
        // SAFETY: the room was just reserved, and `MaybeUninit` needs no initialising.
        unsafe { slots.set_len(capacity) };
        Ok(Self(slots.into_boxed_slice()))
    }

    /// Takes over a vector's allocation. Every slot holds an item, which is the caller's to drop.
    pub(super) fn from_vec(items: Vec<T>) -> Self {
        let slots = Box::into_raw(items.into_boxed_slice()) as *mut [MaybeUninit<T>];
        // SAFETY: the pointer came from a box, and `MaybeUninit<T>` has the layout of `T`.
        Self(unsafe { Box::from_raw(slots) })
    }
}

#[cfg(feature = "alloc")]
impl<T> Storage<T> for Heap<T> {}

#[cfg(feature = "alloc")]
// SAFETY: both methods return the boxed slice, which is the only field and is never replaced.
unsafe impl<T> sealed::Sealed<T> for Heap<T> {
    #[inline]
    fn slots(&self) -> &[MaybeUninit<T>] {
        &self.0
    }

    #[inline]
    fn slots_mut(&mut self) -> &mut [MaybeUninit<T>] {
        &mut self.0
    }

    fn blank(&self) -> Self {
        Self::new(self.0.len())
    }
}

#[cfg(feature = "alloc")]
impl<T> fmt::Debug for Heap<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let capacity = self.0.len();
        f.debug_struct("Heap").field("capacity", &capacity).finish()
    }
}

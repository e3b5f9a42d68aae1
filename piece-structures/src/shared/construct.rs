//! Constructors and conversions, for each storage.

macro_rules! inline_constructors {
    ($container:ident, $raw:ident, $alias:ident) => {
        impl<T, const N: usize> $container<T, $crate::Inline<T, N>> {
            /// Creates an empty container with room for `N` items inside itself.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("static EMPTY: ", stringify!($alias), "<u8, 56> = ", stringify!($alias), "::new();")]
            /// assert_eq!((EMPTY.len(), EMPTY.capacity()), (0, 56));
            /// ```
            #[inline]
            #[must_use]
            pub const fn new() -> Self {
                Self {
                    raw: $raw::new($crate::Inline::new()),
                }
            }

            /// Collects an iterator, without the panic of `collect`.
            ///
            /// # Errors
            ///
            /// If there are more than `N` items, returns the full container and the rest.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let error = ", stringify!($alias), "::<_, 2>::try_from_iter(1..=3).unwrap_err();")]
            /// assert_eq!(error.collected, [1, 2]);
            /// assert!(error.rest.eq([3]));
            /// ```
            pub fn try_from_iter<I: IntoIterator<Item = T>>(
                items: I,
            ) -> Result<Self, $crate::CollectError<Self, I::IntoIter>> {
                Self::new().try_filled(items)
            }
        }

        impl<T, const N: usize> Default for $container<T, $crate::Inline<T, N>> {
            #[inline]
            fn default() -> Self {
                Self::new()
            }
        }

        impl<T, const N: usize> FromIterator<T> for $container<T, $crate::Inline<T, N>> {
            /// # Panics
            ///
            /// If there are more than `N` items. `try_from_iter` hands them back instead.
            #[track_caller]
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                let mut container = Self::new();
                container.extend(items);
                container
            }
        }

        impl<T, const N: usize, const M: usize> From<[T; M]> for $container<T, $crate::Inline<T, N>> {
            /// Takes an array of up to `N` items. A longer one does not compile:
            ///
            #[doc = concat!("```compile_fail,E0080\npiece_structures::", stringify!($alias), "::<_, 2>::from([1, 2, 3]);\n```")]
            fn from(items: [T; M]) -> Self {
                const { assert!(M <= N, "the array is longer than the capacity") };
                Self::from_iter(items)
            }
        }

        impl<T: Clone, const N: usize> TryFrom<&[T]> for $container<T, $crate::Inline<T, N>> {
            type Error = $crate::CapacityError;

            /// Clones a slice of up to `N` items.
            fn try_from(items: &[T]) -> Result<Self, Self::Error> {
                if items.len() > N {
                    return Err($crate::CapacityError::new((), N));
                }
                let mut container = Self::new();
                container.raw.fill_from_slice(items);
                Ok(container)
            }
        }
    };
}
pub(crate) use inline_constructors;

#[cfg(feature = "alloc")]
macro_rules! heap_constructors {
    ($container:ident, $raw:ident, $alias:ident) => {
        impl<T> $container<T, $crate::Heap<T>> {
            /// Creates an empty container with room for exactly `capacity` items, for good.
            ///
            /// # Panics
            ///
            /// Fails as `Vec::with_capacity` does if the memory cannot be had. For a capacity
            /// that comes from outside the program, use `try_with_capacity`.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let pieces = ", stringify!($alias), "::<[u8; 30_000]>::with_capacity(56);")]
            /// assert_eq!((pieces.len(), pieces.capacity()), (0, 56));
            /// ```
            #[must_use]
            pub fn with_capacity(capacity: usize) -> Self {
                Self {
                    raw: $raw::new($crate::Heap::new(capacity)),
                }
            }

            /// Creates an empty container with room for exactly `capacity` items, if it can.
            ///
            /// # Errors
            ///
            /// If the items would take more than `isize::MAX` bytes, or the allocator refuses.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("assert!(", stringify!($alias), "::<u32>::try_with_capacity(usize::MAX).is_err());")]
            /// ```
            pub fn try_with_capacity(capacity: usize) -> Result<Self, $crate::AllocError> {
                let raw = $raw::new($crate::Heap::try_new(capacity)?);
                Ok(Self { raw })
            }

            /// Collects an iterator into a container of the given capacity.
            ///
            /// # Errors
            ///
            /// If there are more than `capacity` items, returns the full container and the rest.
            ///
            /// # Panics
            ///
            /// As `with_capacity`.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let items = ", stringify!($alias), "::try_from_iter(8, 1..=3).unwrap();")]
            /// assert_eq!((items.len(), items.capacity()), (3, 8));
            /// ```
            pub fn try_from_iter<I: IntoIterator<Item = T>>(
                capacity: usize,
                items: I,
            ) -> Result<Self, $crate::CollectError<Self, I::IntoIter>> {
                Self::with_capacity(capacity).try_filled(items)
            }
        }

        impl<T> Default for $container<T, $crate::Heap<T>> {
            /// A container of capacity 0, which allocates nothing and accepts nothing.
            fn default() -> Self {
                Self::with_capacity(0)
            }
        }

        impl<T> FromIterator<T> for $container<T, $crate::Heap<T>> {
            /// The capacity is the number of items. `try_from_iter` can leave room for more.
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                alloc::vec::Vec::from_iter(items).into()
            }
        }

        impl<T> From<alloc::vec::Vec<T>> for $container<T, $crate::Heap<T>> {
            /// Takes over the allocation. The capacity is the vector's length.
            fn from(items: alloc::vec::Vec<T>) -> Self {
                let raw = $raw::from_vec(items);
                Self { raw }
            }
        }

        impl<T, const M: usize> From<[T; M]> for $container<T, $crate::Heap<T>> {
            /// The capacity is the array's length.
            fn from(items: [T; M]) -> Self {
                alloc::vec::Vec::from(items).into()
            }
        }

        impl<T: Clone> From<&[T]> for $container<T, $crate::Heap<T>> {
            /// The capacity is the slice's length.
            fn from(items: &[T]) -> Self {
                items.to_vec().into()
            }
        }

        impl<T, S: $crate::Storage<T>> From<$container<T, S>> for alloc::vec::Vec<T> {
            fn from(container: $container<T, S>) -> Self {
                container.into_iter().collect()
            }
        }
    };
}
#[cfg(feature = "alloc")]
pub(crate) use heap_constructors;

//! Methods and traits that do not depend on how the items are laid out.

macro_rules! common_methods {
    ($container:ident, $alias:ident) => {
        /// Size, and many items at once. Indices follow the order of iteration.
        impl<T, S: $crate::Storage<T> + ?Sized> $container<T, S> {
            /// The number of items held.
            #[inline]
            pub const fn len(&self) -> usize {
                self.raw.len()
            }

            /// The most items that can be held. It never changes.
            #[inline]
            pub fn capacity(&self) -> usize {
                self.raw.capacity()
            }

            /// How many more items fit.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let items = ", stringify!($alias), "::<_, 5>::from([1, 2]);")]
            /// assert_eq!((items.len(), items.remaining_capacity(), items.capacity()), (2, 3, 5));
            /// assert!(!items.is_empty() && !items.is_full());
            /// ```
            #[inline]
            pub fn remaining_capacity(&self) -> usize {
                self.capacity() - self.len()
            }

            /// Whether there are no items.
            #[inline]
            pub const fn is_empty(&self) -> bool {
                self.len() == 0
            }

            /// Whether there is no room for another item.
            #[inline]
            pub fn is_full(&self) -> bool {
                self.len() == self.capacity()
            }

            /// Drops every item.
            #[inline]
            pub fn clear(&mut self) {
                self.raw.truncate(0);
            }

            /// Keeps the first `len` items, or all if there are fewer, and drops the rest.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let mut items = ", stringify!($alias), "::<_, 4>::from([1, 2, 3]);")]
            /// items.truncate(1);
            /// assert_eq!(items, [1]);
            /// ```
            #[inline]
            pub fn truncate(&mut self, len: usize) {
                self.raw.truncate(len);
            }

            /// Removes a range of items and iterates over them. They are removed even if the
            /// iterator is not used up.
            ///
            /// # Panics
            ///
            /// If the range runs backwards or ends past the length.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let mut items = ", stringify!($alias), "::<_, 4>::from([1, 2, 3, 4]);")]
            /// assert!(items.drain(1..3).eq([2, 3]));
            /// assert_eq!(items, [1, 4]);
            /// ```
            #[inline]
            #[track_caller]
            pub fn drain(&mut self, range: impl core::ops::RangeBounds<usize>) -> $crate::Drain<'_, T> {
                self.raw.drain(range)
            }

            /// Drops the items that `keep` rejects. Each is visited once, and order is kept.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let mut items = ", stringify!($alias), "::<_, 4>::from([1, 2, 3, 4]);")]
            /// items.retain(|item| item % 2 == 0);
            /// assert_eq!(items, [2, 4]);
            /// ```
            #[inline]
            pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
                self.raw.retain(|item| keep(item));
            }

            /// Like [`retain`](Self::retain), but `keep` may change the items.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let mut timers = ", stringify!($alias), "::<_, 4>::from([3, 1, 2]);")]
            /// timers.retain_mut(|ticks| {
            ///     *ticks -= 1;
            ///     *ticks > 0
            /// });
            /// assert_eq!(timers, [2, 1]);
            /// ```
            #[inline]
            pub fn retain_mut(&mut self, keep: impl FnMut(&mut T) -> bool) {
                self.raw.retain(keep);
            }

            /// Appends items for as long as they fit, without the panic of `extend`.
            ///
            /// # Errors
            ///
            /// Returns the items that did not fit, as an iterator. Those that did stay in.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let mut items = ", stringify!($alias), "::<_, 3>::from([1]);")]
            /// let rest = items.try_extend(2..=5).unwrap_err().into_inner();
            /// assert_eq!(items, [1, 2, 3]);
            /// assert!(rest.eq([4, 5]));
            /// ```
            #[inline]
            pub fn try_extend<I: IntoIterator<Item = T>>(
                &mut self,
                items: I,
            ) -> Result<(), $crate::CapacityError<$crate::Rest<I::IntoIter>>> {
                let mut items = items.into_iter();
                if self.raw.fill(&mut items) {
                    return $crate::shared::refuse_any(items, self.capacity());
                }
                Ok(())
            }

            /// Appends clones of a slice's items for as long as they fit. For plain data this is
            /// the fastest way in.
            ///
            /// # Errors
            ///
            /// Returns the end of the slice that did not fit. The items before it stay in.
            /// That error borrows the slice, so call
            /// [`without_item`](crate::CapacityError::without_item) on it before boxing it with `?`.
            ///
            #[doc = $crate::shared::example!($alias)]
            #[doc = concat!("let mut items = ", stringify!($alias), "::<_, 3>::from([1]);")]
            /// let rest = items.try_extend_from_slice(&[2, 3, 4]).unwrap_err().into_inner();
            /// assert_eq!(items, [1, 2, 3]);
            /// assert_eq!(rest, [4]);
            /// ```
            #[inline]
            pub fn try_extend_from_slice<'a>(
                &mut self,
                items: &'a [T],
            ) -> Result<(), $crate::CapacityError<&'a [T]>>
            where
                T: Clone,
            {
                match self.raw.fill_from_slice(items) {
                    [] => Ok(()),
                    rest => Err($crate::CapacityError::new(rest, self.capacity())),
                }
            }
        }

        impl<T, S: $crate::Storage<T>> $container<T, S> {
            fn try_filled<I: IntoIterator<Item = T>>(
                mut self,
                items: I,
            ) -> Result<Self, $crate::CollectError<Self, I::IntoIter>> {
                let mut items = items.into_iter();
                if self.raw.fill(&mut items) {
                    let capacity = self.capacity();
                    return $crate::shared::finish_collecting(self, items, capacity);
                }
                Ok(self)
            }
        }
    };
}
pub(crate) use common_methods;

/// The container supplies iteration by reference, and `PartialEq` with itself and with `[U]`.
macro_rules! common_traits {
    ($container:ident) => {
        impl<T: core::fmt::Debug, S: $crate::Storage<T> + ?Sized> core::fmt::Debug
            for $container<T, S>
        {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self).finish()
            }
        }

        impl<T, S: $crate::Storage<T> + ?Sized> Extend<T> for $container<T, S> {
            /// # Panics
            ///
            /// If the items do not all fit. `try_extend` hands them back instead.
            #[inline]
            #[track_caller]
            fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
                self.raw.extend(items.into_iter());
            }
        }

        impl<'a, T: Copy, S: $crate::Storage<T> + ?Sized> Extend<&'a T> for $container<T, S> {
            /// # Panics
            ///
            /// If the items do not all fit. `try_extend` hands them back instead.
            #[inline]
            #[track_caller]
            fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
                self.extend(items.into_iter().copied());
            }
        }

        impl<T: Eq, S: $crate::Storage<T> + ?Sized> Eq for $container<T, S> {}

        impl<T: PartialEq<U>, U, S: $crate::Storage<T> + ?Sized> PartialEq<&[U]>
            for $container<T, S>
        {
            fn eq(&self, other: &&[U]) -> bool {
                *self == **other
            }
        }

        impl<T: PartialEq<U>, U, S: $crate::Storage<T> + ?Sized, const M: usize> PartialEq<[U; M]>
            for $container<T, S>
        {
            fn eq(&self, other: &[U; M]) -> bool {
                *self == other[..]
            }
        }

        #[cfg(feature = "alloc")]
        impl<T: PartialEq<U>, U, S: $crate::Storage<T> + ?Sized> PartialEq<alloc::vec::Vec<U>>
            for $container<T, S>
        {
            fn eq(&self, other: &alloc::vec::Vec<U>) -> bool {
                *self == other[..]
            }
        }
    };
}
pub(crate) use common_traits;

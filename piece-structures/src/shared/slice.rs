//! What the list and the stack get from keeping their items in one slice.

macro_rules! slice_access {
    ($container:ident) => {
        impl<T, S: $crate::Storage<T> + ?Sized> $container<T, S> {
            /// All the items, in the order of iteration.
            #[inline]
            pub fn as_slice(&self) -> &[T] {
                self.raw.as_slice()
            }

            /// All the items, mutably, in the order of iteration.
            #[inline]
            pub fn as_mut_slice(&mut self) -> &mut [T] {
                self.raw.as_mut_slice()
            }
        }

        impl<T: Clone, S: $crate::Storage<T>> Clone for $container<T, S> {
            /// The clone has the same capacity.
            fn clone(&self) -> Self {
                let mut raw = self.raw.blank();
                raw.fill_from_slice(self.as_slice());
                Self { raw }
            }
        }

        impl<T, S: $crate::Storage<T> + ?Sized> AsRef<[T]> for $container<T, S> {
            #[inline]
            fn as_ref(&self) -> &[T] {
                self.as_slice()
            }
        }

        impl<T, S: $crate::Storage<T> + ?Sized> AsMut<[T]> for $container<T, S> {
            #[inline]
            fn as_mut(&mut self) -> &mut [T] {
                self.as_mut_slice()
            }
        }

        impl<T, S, I> core::ops::Index<I> for $container<T, S>
        where
            S: $crate::Storage<T> + ?Sized,
            I: core::slice::SliceIndex<[T]>,
        {
            type Output = I::Output;

            #[inline]
            fn index(&self, index: I) -> &I::Output {
                &self.as_slice()[index]
            }
        }

        impl<T, S, I> core::ops::IndexMut<I> for $container<T, S>
        where
            S: $crate::Storage<T> + ?Sized,
            I: core::slice::SliceIndex<[T]>,
        {
            #[inline]
            fn index_mut(&mut self, index: I) -> &mut I::Output {
                &mut self.as_mut_slice()[index]
            }
        }

        impl<T, S: $crate::Storage<T>> IntoIterator for $container<T, S> {
            type Item = T;
            type IntoIter = $crate::IntoIter<T, S>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                $crate::IntoIter::new(self.raw.into_ring())
            }
        }

        impl<'a, T, S: $crate::Storage<T> + ?Sized> IntoIterator for &'a $container<T, S> {
            type Item = &'a T;
            type IntoIter = core::slice::Iter<'a, T>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.as_slice().iter()
            }
        }

        impl<'a, T, S: $crate::Storage<T> + ?Sized> IntoIterator for &'a mut $container<T, S> {
            type Item = &'a mut T;
            type IntoIter = core::slice::IterMut<'a, T>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.as_mut_slice().iter_mut()
            }
        }

        impl<T: PartialEq<U>, U, S, R> PartialEq<$container<U, R>> for $container<T, S>
        where
            S: $crate::Storage<T> + ?Sized,
            R: $crate::Storage<U> + ?Sized,
        {
            /// Compares the items alone, whatever the capacities and storages.
            fn eq(&self, other: &$container<U, R>) -> bool {
                self.as_slice() == other.as_slice()
            }
        }

        impl<T: PartialEq<U>, U, S: $crate::Storage<T> + ?Sized> PartialEq<[U]>
            for $container<T, S>
        {
            fn eq(&self, other: &[U]) -> bool {
                self.as_slice() == other
            }
        }

        impl<T: PartialOrd, S, R> PartialOrd<$container<T, R>> for $container<T, S>
        where
            S: $crate::Storage<T> + ?Sized,
            R: $crate::Storage<T> + ?Sized,
        {
            fn partial_cmp(&self, other: &$container<T, R>) -> Option<core::cmp::Ordering> {
                self.as_slice().partial_cmp(other.as_slice())
            }
        }

        impl<T: Ord, S: $crate::Storage<T> + ?Sized> Ord for $container<T, S> {
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.as_slice().cmp(other.as_slice())
            }
        }

        impl<T: core::hash::Hash, S: $crate::Storage<T> + ?Sized> core::hash::Hash
            for $container<T, S>
        {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                self.as_slice().hash(state);
            }
        }
    };
}
pub(crate) use slice_access;

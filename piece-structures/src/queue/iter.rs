//! Iterators over the two slices of a ring.

use core::iter::FusedIterator;
use core::{fmt, mem, slice};

/// An iterator over a queue's items, made by [`iter`](crate::GenericQueue::iter).
///
/// ```
/// let queue = piece_structures::Queue::<_, 4>::from([1, 2, 3]);
/// assert!(queue.iter().rev().eq(&[3, 2, 1]));
/// ```
pub struct Iter<'a, T> {
    front: slice::Iter<'a, T>,
    back: slice::Iter<'a, T>,
}

/// A mutable iterator over a queue's items, made by [`iter_mut`](crate::GenericQueue::iter_mut).
///
/// ```
/// let mut queue = piece_structures::Queue::<_, 4>::from([1, 2, 3]);
/// queue.iter_mut().for_each(|item| *item *= 2);
/// assert_eq!(queue, [2, 4, 6]);
/// ```
pub struct IterMut<'a, T> {
    front: slice::IterMut<'a, T>,
    back: slice::IterMut<'a, T>,
}

impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Self::new(self.front.as_slice(), self.back.as_slice())
    }
}

macro_rules! two_slice_iterator {
    ($name:ident, $iter:ident $(, $mutable:tt)?) => {
        impl<'a, T> $name<'a, T> {
            #[inline]
            pub(super) fn new(front: &'a $($mutable)? [T], back: &'a $($mutable)? [T]) -> Self {
                Self {
                    front: front.$iter(),
                    back: back.$iter(),
                }
            }
        }

        impl<'a, T> Iterator for $name<'a, T> {
            type Item = &'a $($mutable)? T;

            #[inline]
            fn next(&mut self) -> Option<Self::Item> {
                self.front.next().or_else(|| {
                    // The second slice takes the first's place, so each step tests one slice only.
                    mem::swap(&mut self.front, &mut self.back);
                    self.front.next()
                })
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let len = self.front.len() + self.back.len();
                (len, Some(len))
            }

            #[inline]
            fn nth(&mut self, n: usize) -> Option<Self::Item> {
                let skipped = self.front.len();
                self.front.nth(n).or_else(|| self.back.nth(n - skipped))
            }

            #[inline]
            fn count(self) -> usize {
                self.len()
            }

            #[inline]
            fn last(mut self) -> Option<Self::Item> {
                self.next_back()
            }

            #[inline]
            fn fold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, mut f: F) -> B {
                let halfway = self.front.fold(start, &mut f);
                self.back.fold(halfway, f)
            }
        }

        impl<T> DoubleEndedIterator for $name<'_, T> {
            #[inline]
            fn next_back(&mut self) -> Option<Self::Item> {
                self.back.next_back().or_else(|| {
                    mem::swap(&mut self.front, &mut self.back);
                    self.back.next_back()
                })
            }

            #[inline]
            fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
                let skipped = self.back.len();
                self.back.nth_back(n).or_else(|| self.front.nth_back(n - skipped))
            }

            #[inline]
            fn rfold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, mut f: F) -> B {
                let halfway = self.back.rfold(start, &mut f);
                self.front.rfold(halfway, f)
            }
        }

        impl<T> ExactSizeIterator for $name<'_, T> {}

        impl<T> FusedIterator for $name<'_, T> {}

        impl<T> Default for $name<'_, T> {
            fn default() -> Self {
                Self::new(Default::default(), Default::default())
            }
        }

        impl<T: fmt::Debug> fmt::Debug for $name<'_, T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let (front, back) = (self.front.as_slice(), self.back.as_slice());
                let items = fmt::from_fn(|f| f.debug_list().entries(front).entries(back).finish());
                f.debug_tuple(stringify!($name)).field(&items).finish()
            }
        }
    };
}

two_slice_iterator!(Iter, iter);
two_slice_iterator!(IterMut, iter_mut, mut);

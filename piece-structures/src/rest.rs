//! The part of an iterator that did not fit.

use core::iter::FusedIterator;

/// What `try_extend` or `try_from_iter` could not fit: the first item refused, then the untouched
/// remainder of the iterator `I`. It is double-ended and exact-size if `I` is.
///
/// ```
/// let mut hand = piece_structures::List::<_, 2>::new();
/// let rest = hand.try_extend(['a', 'b', 'c', 'd']).unwrap_err().into_inner();
/// assert_eq!(rest.len(), 2);
/// assert!(rest.rev().eq(['d', 'c']));
/// ```
#[derive(Clone, Debug)]
#[must_use = "these items are dropped unless they are used"]
pub struct Rest<I: Iterator> {
    refused: Option<I::Item>,
    untouched: I,
}

impl<I: Iterator> Rest<I> {
    /// `None` if `items` has ended.
    #[inline]
    pub(crate) fn of(mut items: I) -> Option<Self> {
        let refused = items.next();
        refused.as_ref()?;
        Some(Self {
            refused,
            untouched: items,
        })
    }
}

impl<I: Iterator> Iterator for Rest<I> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        self.refused.take().or_else(|| self.untouched.next())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let held = usize::from(self.refused.is_some());
        let (least, most) = self.untouched.size_hint();
        let most = most.and_then(|most| most.checked_add(held));
        (least.saturating_add(held), most)
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Rest<I> {
    #[inline]
    fn next_back(&mut self) -> Option<I::Item> {
        self.untouched.next_back().or_else(|| self.refused.take())
    }
}

// The length cannot overflow, as every item here was once counted in the length of `I`.
impl<I: ExactSizeIterator> ExactSizeIterator for Rest<I> {}

impl<I: FusedIterator> FusedIterator for Rest<I> {}

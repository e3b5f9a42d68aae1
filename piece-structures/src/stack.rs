//! A stack with a fixed capacity.

use core::slice;

use crate::raw::Prefix;
use crate::{CapacityError, Inline, Storage, TransferError, shared};

/// A stack of up to `N` items, held inline. Its methods are those of [`GenericStack`].
///
/// ```
/// use piece_structures::{List, Stack};
///
/// let mut board: Stack<List<u8, 8>, 7> = Stack::new();
/// board.push(List::from([1, 2]))?;
/// board.peek_mut().unwrap().push(3)?;
/// assert_eq!(board, [[1, 2, 3]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Stack<T, const N: usize> = GenericStack<T, Inline<T, N>>;

/// A stack on the heap, with a capacity chosen at run time. Its methods are those of
/// [`GenericStack`].
///
/// ```
/// use piece_structures::{HeapList, HeapStack};
///
/// let mut board = HeapStack::with_capacity(7);
/// board.push(HeapList::<[u8; 30_000]>::with_capacity(8)).unwrap();
/// assert_eq!(board.remaining_capacity(), 6);
/// ```
#[cfg(feature = "alloc")]
pub type HeapStack<T> = GenericStack<T, crate::Heap<T>>;

/// A stack of any capacity and storage, behind a reference, like [`AnyQueue`](crate::AnyQueue).
///
/// ```
/// use piece_structures::{AnyStack, Stack};
///
/// let (short, tall) = (Stack::<_, 2>::from([1]), Stack::<_, 9>::from([2, 3]));
/// let piles: [&AnyStack<u8>; 2] = [&short, &tall];
/// assert_eq!(piles.map(|pile| pile.peek()), [Some(&1), Some(&3)]);
/// ```
pub type AnyStack<'a, T> = GenericStack<T, dyn Storage<T> + 'a>;

/// Last in, first out: the type behind [`Stack`], `HeapStack` and [`AnyStack`].
///
/// An *index* counts up from the bottom, as in a `Vec`, and iteration, conversions and `Debug` go
/// in that order. To look down from the top, use `iter().rev()`.
pub struct GenericStack<T, S: Storage<T> + ?Sized> {
    pub(crate) raw: Prefix<T, S>,
}

shared::inline_constructors!(GenericStack, Prefix, Stack);
#[cfg(feature = "alloc")]
shared::heap_constructors!(GenericStack, Prefix, HeapStack);

impl<T, S: Storage<T> + ?Sized> GenericStack<T, S> {
    /// Puts an item on top.
    ///
    /// # Errors
    ///
    /// Hands the item back if the stack is full.
    ///
    /// ```
    /// let mut stack = piece_structures::Stack::<_, 1>::new();
    /// assert!(stack.push('a').is_ok());
    /// assert_eq!(stack.push('b').unwrap_err().into_inner(), 'b');
    /// ```
    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), CapacityError<T>> {
        self.raw.push(item)
    }

    /// Removes the top item, if there is one.
    ///
    /// ```
    /// let mut stack = piece_structures::Stack::<_, 4>::from([1, 2]);
    /// assert_eq!(stack.pop(), Some(2));
    /// assert_eq!(stack.peek(), Some(&1));
    /// ```
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.raw.pop()
    }

    /// The top item, if there is one.
    #[doc(alias("top", "last"))]
    #[inline]
    pub fn peek(&self) -> Option<&T> {
        self.as_slice().last()
    }

    /// The top item, mutably, if there is one.
    #[inline]
    pub fn peek_mut(&mut self) -> Option<&mut T> {
        self.as_mut_slice().last_mut()
    }

    /// The item with `index` others below it, if there is one.
    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.as_slice().get(index)
    }

    /// The item with `index` others below it, mutably, if there is one.
    #[inline]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.as_mut_slice().get_mut(index)
    }

    /// Iterates from the bottom up. Use `.rev()` for the order of popping.
    ///
    /// ```
    /// let stack = piece_structures::Stack::<_, 4>::from([1, 2, 3]);
    /// assert!(stack.iter().rev().eq(&[3, 2, 1]));
    /// ```
    #[inline]
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.as_slice().iter()
    }

    /// Iterates mutably from the bottom up.
    #[inline]
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.as_mut_slice().iter_mut()
    }

    /// Moves the top `count` items onto `target` one by one, which reverses their order.
    ///
    /// # Errors
    ///
    /// If this stack has too few items, or else if `target` has too little room. Neither changes.
    ///
    /// ```
    /// use piece_structures::Stack;
    ///
    /// let mut deck = Stack::<_, 52>::from([1, 2, 3]);
    /// let mut hand = Stack::<_, 2>::new();
    /// deck.move_top_to(&mut hand, 2).unwrap();
    /// assert_eq!(hand, [3, 2]);
    /// assert!(deck.move_top_to(&mut hand, 1).is_err());
    /// assert_eq!(deck, [1]);
    /// ```
    pub fn move_top_to<R: Storage<T> + ?Sized>(
        &mut self,
        target: &mut GenericStack<T, R>,
        count: usize,
    ) -> Result<(), TransferError> {
        let (len, room) = (self.len(), target.remaining_capacity());
        if count > len {
            return Err(TransferError::TooFew { count, len });
        }
        if count > room {
            return Err(TransferError::NoRoom { count, room });
        }
        target.raw.fill(&mut self.drain(len - count..).rev());
        Ok(())
    }

    /// Moves every item onto `target` one by one, which reverses their order.
    ///
    /// # Errors
    ///
    /// If `target` has too little room. Neither stack changes.
    ///
    /// ```
    /// use piece_structures::Stack;
    ///
    /// let mut waste = Stack::<_, 4>::from([1, 2, 3]);
    /// let mut deck = Stack::<_, 4>::new();
    /// waste.move_all_to(&mut deck).unwrap();
    /// assert_eq!(deck, [3, 2, 1]);
    /// ```
    pub fn move_all_to<R: Storage<T> + ?Sized>(
        &mut self,
        target: &mut GenericStack<T, R>,
    ) -> Result<(), TransferError> {
        self.move_top_to(target, self.len())
    }
}

shared::common_methods!(GenericStack, Stack);
shared::common_traits!(GenericStack);
shared::slice_access!(GenericStack);

//! A list with a fixed capacity.

use core::borrow::{Borrow, BorrowMut};
use core::mem;
use core::ops::{Deref, DerefMut};

use crate::raw::Prefix;
use crate::{CapacityError, Inline, InsertError, Storage, shared};

/// A list of up to `N` items, held inline. Its methods are those of [`GenericList`].
///
/// ```
/// use piece_structures::List;
///
/// let mut row: List<char, 8> = List::new();
/// row.push('c')?;
/// row.insert(0, 'a')?;
/// row.reverse(); // Any slice method.
/// assert_eq!(row, ['c', 'a']);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type List<T, const N: usize> = GenericList<T, Inline<T, N>>;

/// A list on the heap, with a capacity chosen at run time. Its methods are those of
/// [`GenericList`].
///
/// ```
/// use piece_structures::HeapList;
///
/// let mut row = HeapList::with_capacity(1);
/// assert!(row.push('a').is_ok());
/// assert!(row.push('b').is_err());
/// ```
#[cfg(feature = "alloc")]
pub type HeapList<T> = GenericList<T, crate::Heap<T>>;

/// A list of any capacity and storage, behind a reference, like [`AnyQueue`](crate::AnyQueue).
///
/// ```
/// use piece_structures::{AnyList, List};
///
/// fn drop_zeros(list: &mut AnyList<u8>) {
///     list.retain(|&item| item != 0);
/// }
///
/// let mut list = List::<_, 4>::from([0, 7, 0]);
/// drop_zeros(&mut list);
/// assert_eq!(list, [7]);
/// ```
pub type AnyList<'a, T> = GenericList<T, dyn Storage<T> + 'a>;

/// A `Vec` that never grows: the type behind [`List`], `HeapList` and [`AnyList`].
///
/// It dereferences to a slice, which supplies `get`, `iter`, `swap`, `sort` and the like.
pub struct GenericList<T, S: Storage<T> + ?Sized> {
    pub(crate) raw: Prefix<T, S>,
}

shared::inline_constructors!(GenericList, Prefix, List);
#[cfg(feature = "alloc")]
shared::heap_constructors!(GenericList, Prefix, HeapList);

impl<T, S: Storage<T> + ?Sized> GenericList<T, S> {
    /// Appends an item.
    ///
    /// # Errors
    ///
    /// Hands the item back if the list is full.
    ///
    /// ```
    /// let mut list = piece_structures::List::<_, 1>::new();
    /// assert!(list.push('a').is_ok());
    /// assert_eq!(list.push('b').unwrap_err().into_inner(), 'b');
    /// ```
    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), CapacityError<T>> {
        self.raw.push(item)
    }

    /// Removes the last item, if there is one.
    ///
    /// ```
    /// let mut list = piece_structures::List::<_, 4>::from([1]);
    /// assert_eq!((list.pop(), list.pop()), (Some(1), None));
    /// ```
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.raw.pop()
    }

    /// Inserts an item at `index`, moving the later ones up.
    ///
    /// # Errors
    ///
    /// Hands the item back if `index` is above the length, or else if the list is full.
    ///
    /// ```
    /// let mut list = piece_structures::List::<_, 4>::from([1, 3]);
    /// list.insert(1, 2).unwrap();
    /// assert_eq!(list, [1, 2, 3]);
    /// ```
    #[inline]
    pub fn insert(&mut self, index: usize, item: T) -> Result<(), InsertError<T>> {
        self.raw.insert(index, item)
    }

    /// Removes the item at `index`, if there is one, moving the later ones down.
    ///
    /// ```
    /// let mut list = piece_structures::List::<_, 4>::from([1, 2, 3]);
    /// assert_eq!((list.remove(0), list.remove(2)), (Some(1), None));
    /// assert_eq!(list, [2, 3]);
    /// ```
    #[inline]
    pub fn remove(&mut self, index: usize) -> Option<T> {
        self.raw.remove(index)
    }

    /// Removes the item at `index`, if there is one, in constant time: the last takes its place.
    ///
    /// ```
    /// let mut list = piece_structures::List::<_, 4>::from([1, 2, 3]);
    /// assert_eq!(list.swap_remove(0), Some(1));
    /// assert_eq!(list, [3, 2]);
    /// ```
    #[inline]
    pub fn swap_remove(&mut self, index: usize) -> Option<T> {
        let len = self.len();
        if index >= len {
            return None;
        }
        self.swap(index, len - 1);
        self.pop()
    }

    /// Puts an item at `index` and returns the one that was there.
    ///
    /// # Errors
    ///
    /// Hands the new item back in [`InsertError::OutOfBounds`] if there is none at `index`.
    ///
    /// ```
    /// let mut list = piece_structures::List::<_, 2>::from(['a', 'b']);
    /// assert_eq!(list.replace(1, 'z'), Ok('b'));
    /// assert_eq!(list, ['a', 'z']);
    /// ```
    #[inline]
    pub fn replace(&mut self, index: usize, item: T) -> Result<T, InsertError<T>> {
        let len = self.len();
        match self.get_mut(index) {
            Some(place) => Ok(mem::replace(place, item)),
            None => Err(InsertError::OutOfBounds { item, index, len }),
        }
    }

    /// The index of the first item equal to `item`, if any.
    ///
    /// ```
    /// let list = piece_structures::List::<_, 4>::from(['a', 'b', 'b']);
    /// assert_eq!((list.position(&'b'), list.position(&'z')), (Some(1), None));
    /// ```
    #[doc(alias = "index_of")]
    pub fn position(&self, item: &T) -> Option<usize>
    where
        T: PartialEq,
    {
        self.iter().position(|held| held == item)
    }
}

shared::common_methods!(GenericList, List);
shared::common_traits!(GenericList);
shared::slice_access!(GenericList);

impl<T, S: Storage<T> + ?Sized> Deref for GenericList<T, S> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T, S: Storage<T> + ?Sized> DerefMut for GenericList<T, S> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        self.as_mut_slice()
    }
}

impl<T, S: Storage<T> + ?Sized> Borrow<[T]> for GenericList<T, S> {
    fn borrow(&self) -> &[T] {
        self
    }
}

impl<T, S: Storage<T> + ?Sized> BorrowMut<[T]> for GenericList<T, S> {
    fn borrow_mut(&mut self) -> &mut [T] {
        self
    }
}

//! Errors that hand back whatever did not go in.
//!
//! `Debug` is written by hand and skips the payload, so that these are errors for any item type
//! and an `unwrap` never prints a 30 KB piece.

#[cfg(feature = "alloc")]
use alloc::collections::TryReserveError;
use core::fmt;

use thiserror::Error;

use crate::Rest;

/// The container had no room. Holds what did not fit: an item, or the rest of many.
///
/// It is an [`Error`](core::error::Error) whatever `T` is, so `?` needs no `T: Debug`.
///
/// ```
/// use piece_structures::Stack;
///
/// let mut hand = Stack::<_, 1>::from(["ace"]);
/// let error = hand.push("king").unwrap_err();
/// assert_eq!(error.to_string(), "no room left in a capacity of 1");
/// assert_eq!(error.into_inner(), "king");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Error)]
#[error("no room left in a capacity of {capacity}")]
#[non_exhaustive]
pub struct CapacityError<T = ()> {
    rejected: T,
    capacity: usize,
}

impl<T> CapacityError<T> {
    #[inline]
    pub(crate) const fn new(rejected: T, capacity: usize) -> Self {
        Self { rejected, capacity }
    }

    /// The capacity of the container that refused.
    pub const fn capacity(&self) -> usize {
        self.capacity
    }

    /// Takes back what did not fit.
    pub fn into_inner(self) -> T {
        self.rejected
    }

    /// Drops what did not fit, leaving an error that is `Send + Sync + 'static` whatever `T` was.
    ///
    /// ```
    /// use piece_structures::List;
    /// use std::{error::Error, rc::Rc};
    ///
    /// fn add(list: &mut List<Rc<str>, 0>) -> Result<(), Box<dyn Error + Send + Sync>> {
    ///     list.push("shared".into()).map_err(|error| error.without_item())?;
    ///     Ok(())
    /// }
    /// assert!(add(&mut List::new()).is_err());
    /// ```
    pub fn without_item(self) -> CapacityError {
        CapacityError::new((), self.capacity)
    }
}

impl<T> fmt::Debug for CapacityError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CapacityError")
            .field("capacity", &self.capacity)
            .finish_non_exhaustive()
    }
}

/// An item could not be put at an index. Holds the item.
///
/// ```
/// use piece_structures::{InsertError, List};
///
/// let mut row = List::<_, 4>::from(['a']);
/// let error = row.insert(3, 'b').unwrap_err();
/// assert!(matches!(error, InsertError::OutOfBounds { index: 3, len: 1, .. }));
/// assert_eq!(error.into_inner(), 'b');
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum InsertError<T = ()> {
    /// The index was valid, but the container was full.
    #[error("no room left in a capacity of {capacity}")]
    Full {
        /// The item that was refused.
        item: T,
        /// The container's capacity.
        capacity: usize,
    },
    /// The index was past the end.
    #[error("index {index} is out of bounds for a length of {len}")]
    OutOfBounds {
        /// The item that was refused.
        item: T,
        /// The index asked for.
        index: usize,
        /// The container's length.
        len: usize,
    },
}

impl<T> InsertError<T> {
    /// Explains why a container of length `len` refused to insert at `index`.
    #[inline]
    pub(crate) const fn new(item: T, index: usize, len: usize) -> Self {
        if index > len {
            Self::OutOfBounds { item, index, len }
        } else {
            let capacity = len;
            Self::Full { item, capacity }
        }
    }

    /// Takes back the item.
    pub fn into_inner(self) -> T {
        let (Self::Full { item, .. } | Self::OutOfBounds { item, .. }) = self;
        item
    }

    /// Drops the item, leaving an error that is `Send + Sync + 'static` whatever `T` was.
    pub fn without_item(self) -> InsertError {
        let item = ();
        match self {
            Self::Full { capacity, .. } => InsertError::Full { item, capacity },
            Self::OutOfBounds { index, len, .. } => InsertError::OutOfBounds { item, index, len },
        }
    }
}

impl<T> From<CapacityError<T>> for InsertError<T> {
    fn from(error: CapacityError<T>) -> Self {
        Self::Full {
            item: error.rejected,
            capacity: error.capacity,
        }
    }
}

impl<T> fmt::Debug for InsertError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full { capacity, .. } => f
                .debug_struct("Full")
                .field("capacity", capacity)
                .finish_non_exhaustive(),
            Self::OutOfBounds { index, len, .. } => f
                .debug_struct("OutOfBounds")
                .field("index", index)
                .field("len", len)
                .finish_non_exhaustive(),
        }
    }
}

/// An iterator had more items than a new container could hold. Holds every one of them.
///
/// ```
/// use piece_structures::Queue;
///
/// let error = Queue::<_, 2>::try_from_iter(1..=5).unwrap_err();
/// assert_eq!(error.collected, [1, 2]);
/// assert!(error.rest.eq([3, 4, 5]));
/// ```
#[derive(Error)]
#[error("more items than fit in a capacity of {capacity}")]
#[non_exhaustive]
pub struct CollectError<C, I: Iterator> {
    /// The container, full of the first items.
    pub collected: C,
    /// The items that did not fit.
    pub rest: Rest<I>,
    pub(crate) capacity: usize,
}

impl<C, I: Iterator> CollectError<C, I> {
    /// Drops the items, leaving an error that is `Send + Sync + 'static` whatever they were.
    pub fn without_items(self) -> CapacityError {
        CapacityError::new((), self.capacity)
    }
}

impl<C, I: Iterator> fmt::Debug for CollectError<C, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CollectError")
            .field("capacity", &self.capacity)
            .finish_non_exhaustive()
    }
}

/// Items could not be moved from one stack to another. Neither stack has changed.
///
/// ```
/// use piece_structures::{TransferError, Stack};
///
/// let mut pile = Stack::<_, 3>::from([1, 2, 3]);
/// let error = pile.move_all_to(&mut Stack::<_, 2>::new()).unwrap_err();
/// assert_eq!(error, TransferError::NoRoom { count: 3, room: 2 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum TransferError {
    /// The source holds fewer items than were asked for.
    #[error("cannot move {count} from a stack that holds {len}")]
    TooFew {
        /// How many items were to move.
        count: usize,
        /// How many the source holds.
        len: usize,
    },
    /// The target has too little room.
    #[error("cannot move {count} onto a stack with room for {room}")]
    NoRoom {
        /// How many items were to move.
        count: usize,
        /// How many more the target can take.
        room: usize,
    },
}

/// The memory for a heap container could not be had.
///
/// ```
/// use piece_structures::HeapList;
///
/// let error = HeapList::<u64>::try_with_capacity(usize::MAX).unwrap_err();
/// assert!(error.to_string().starts_with("cannot allocate"));
/// ```
#[cfg(feature = "alloc")]
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("cannot allocate a capacity of {capacity} for {item_bytes}-byte items")]
#[non_exhaustive]
pub struct AllocError {
    capacity: usize,
    item_bytes: usize,
    source: TryReserveError,
}

#[cfg(feature = "alloc")]
impl AllocError {
    pub(crate) fn new<T>(capacity: usize, source: TryReserveError) -> Self {
        Self {
            capacity,
            item_bytes: size_of::<T>(),
            source,
        }
    }
}

//! Constructors and conversions, for each storage. Keys and items are pushed in the order given.

use super::{Entry, GenericPriorityQueue, PriorityQueue};
use crate::raw::Prefix;
use crate::{CollectError, Inline, Storage, shared};

impl<K, T, S: Storage<Entry<K, T>>> GenericPriorityQueue<K, T, S> {
    const fn in_storage(storage: S) -> Self {
        Self {
            arrivals: 0,
            raw: Prefix::new(storage),
        }
    }

    fn try_filled<I: IntoIterator<Item = (K, T)>>(
        mut self,
        items: I,
    ) -> Result<Self, CollectError<Self, I::IntoIter>>
    where
        K: Ord,
    {
        let (mut items, capacity) = (items.into_iter(), self.capacity());
        if self.fill(&mut items) {
            return shared::finish_collecting(self, items, capacity);
        }
        Ok(self)
    }
}

impl<K, T, const N: usize> PriorityQueue<K, T, N> {
    /// Creates an empty queue with room for `N` items inside itself.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self::in_storage(Inline::new())
    }

    /// Collects an iterator, without the panic of `collect`.
    ///
    /// # Errors
    ///
    /// If there are more than `N` items, returns the full queue and the rest.
    pub fn try_from_iter<I: IntoIterator<Item = (K, T)>>(
        items: I,
    ) -> Result<Self, CollectError<Self, I::IntoIter>>
    where
        K: Ord,
    {
        Self::new().try_filled(items)
    }
}

impl<K, T, const N: usize> Default for PriorityQueue<K, T, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord, T, const N: usize> FromIterator<(K, T)> for PriorityQueue<K, T, N> {
    /// # Panics
    ///
    /// If there are more than `N` items. `try_from_iter` hands them back instead.
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = (K, T)>>(items: I) -> Self {
        let mut queue = Self::new();
        queue.extend(items);
        queue
    }
}

impl<K: Ord, T, const N: usize, const M: usize> From<[(K, T); M]> for PriorityQueue<K, T, N> {
    /// Takes an array of up to `N` keys and items. A longer one does not compile.
    fn from(items: [(K, T); M]) -> Self {
        const { assert!(M <= N, "the array is longer than the capacity") };
        Self::from_iter(items)
    }
}

#[cfg(feature = "alloc")]
mod heap {
    use alloc::vec::Vec;

    use crate::priority_queue::{Entry, GenericPriorityQueue, HeapPriorityQueue};
    use crate::{AllocError, CollectError, Heap, Storage};

    impl<K, T> HeapPriorityQueue<K, T> {
        /// Creates an empty queue with room for exactly `capacity` items, for good.
        ///
        /// # Panics
        ///
        /// Fails as `Vec::with_capacity` does if the memory cannot be had. For a capacity that
        /// comes from outside the program, use `try_with_capacity`.
        #[must_use]
        pub fn with_capacity(capacity: usize) -> Self {
            Self::in_storage(Heap::new(capacity))
        }

        /// Creates an empty queue with room for exactly `capacity` items, if it can.
        ///
        /// # Errors
        ///
        /// If the items would take more than `isize::MAX` bytes, or the allocator refuses.
        pub fn try_with_capacity(capacity: usize) -> Result<Self, AllocError> {
            Heap::try_new(capacity).map(Self::in_storage)
        }

        /// Collects an iterator into a queue of the given capacity.
        ///
        /// # Errors
        ///
        /// If there are more than `capacity` items, returns the full queue and the rest.
        ///
        /// # Panics
        ///
        /// As `with_capacity`.
        pub fn try_from_iter<I: IntoIterator<Item = (K, T)>>(
            capacity: usize,
            items: I,
        ) -> Result<Self, CollectError<Self, I::IntoIter>>
        where
            K: Ord,
        {
            Self::with_capacity(capacity).try_filled(items)
        }
    }

    impl<K, T> Default for HeapPriorityQueue<K, T> {
        /// A queue of capacity 0, which allocates nothing and accepts nothing.
        fn default() -> Self {
            Self::with_capacity(0)
        }
    }

    impl<K: Ord, T> From<Vec<(K, T)>> for HeapPriorityQueue<K, T> {
        /// The capacity is the vector's length.
        fn from(items: Vec<(K, T)>) -> Self {
            let mut queue = Self::with_capacity(items.len());
            queue.extend(items);
            queue
        }
    }

    impl<K: Ord, T> FromIterator<(K, T)> for HeapPriorityQueue<K, T> {
        /// The capacity is the number of items. `try_from_iter` can leave room for more.
        fn from_iter<I: IntoIterator<Item = (K, T)>>(items: I) -> Self {
            Vec::from_iter(items).into()
        }
    }

    impl<K: Ord, T, const M: usize> From<[(K, T); M]> for HeapPriorityQueue<K, T> {
        /// The capacity is the array's length.
        fn from(items: [(K, T); M]) -> Self {
            Vec::from(items).into()
        }
    }

    impl<K: Ord, T, S: Storage<Entry<K, T>>> From<GenericPriorityQueue<K, T, S>> for Vec<(K, T)> {
        /// In the order of leaving.
        fn from(queue: GenericPriorityQueue<K, T, S>) -> Self {
            queue.into_iter().collect()
        }
    }
}

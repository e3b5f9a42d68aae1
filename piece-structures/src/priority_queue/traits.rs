//! The standard traits. Queues compare and hash as the sequences that would leave them.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Entry, GenericPriorityQueue, PriorityQueue};
use crate::{List, Storage};

/// In no particular order.
impl<K: fmt::Debug, T: fmt::Debug, S: Storage<Entry<K, T>> + ?Sized> fmt::Debug
    for GenericPriorityQueue<K, T, S>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().fmt(f)
    }
}

impl<K: Clone, T: Clone, S: Storage<Entry<K, T>>> Clone for GenericPriorityQueue<K, T, S> {
    fn clone(&self) -> Self {
        let (arrivals, mut raw) = (self.arrivals, self.raw.blank());
        raw.fill_from_slice(self.raw.as_slice());
        Self { arrivals, raw }
    }
}

impl<K: Ord, T, S: Storage<Entry<K, T>> + ?Sized> Extend<(K, T)> for GenericPriorityQueue<K, T, S> {
    /// # Panics
    ///
    /// If the items do not all fit. `try_extend` hands them back instead.
    #[track_caller]
    fn extend<I: IntoIterator<Item = (K, T)>>(&mut self, items: I) {
        let fitted = self.try_extend(items).is_ok();
        let capacity = self.capacity();
        assert!(fitted, "more items than fit in a capacity of {capacity}");
    }
}

/// Sorting needs room for a reference to each entry, which each storage finds in its own way.
macro_rules! in_order {
    ($queue:ty, $references:ty $(, const $n:ident)?) => {
        impl<K: Ord, T $(, const $n: usize)?> $queue {
            /// Iterates over the keys and items in the order in which they would leave. It sorts
            /// references to them: on the stack for a [`PriorityQueue`], and otherwise on the heap.
            ///
            /// ```
            /// let turns = piece_structures::PriorityQueue::<_, _, 4>::from([(2, 'a'), (1, 'b'), (2, 'c')]);
            /// assert!(turns.iter_sorted().map(|(_, &actor)| actor).eq(['b', 'a', 'c']));
            /// ```
            pub fn iter_sorted(&self) -> impl DoubleEndedIterator<Item = (&K, &T)> + ExactSizeIterator + Clone {
                let mut entries: $references = self.raw.as_slice().iter().collect();
                entries.sort_unstable_by_key(|&entry| entry.rank());
                entries.into_iter().map(Entry::as_pair)
            }
        }

        impl<K: Ord, T: PartialEq $(, const $n: usize)?> PartialEq for $queue {
            fn eq(&self, other: &Self) -> bool {
                self.len() == other.len() && self.iter_sorted().eq(other.iter_sorted())
            }
        }

        impl<K: Ord, T: Eq $(, const $n: usize)?> Eq for $queue {}

        impl<K: Ord, T: PartialOrd $(, const $n: usize)?> PartialOrd for $queue {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                self.iter_sorted().partial_cmp(other.iter_sorted())
            }
        }

        impl<K: Ord, T: Ord $(, const $n: usize)?> Ord for $queue {
            fn cmp(&self, other: &Self) -> Ordering {
                self.iter_sorted().cmp(other.iter_sorted())
            }
        }

        impl<K: Ord + Hash, T: Hash $(, const $n: usize)?> Hash for $queue {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.len().hash(state);
                self.iter_sorted().for_each(|pair| pair.hash(state));
            }
        }
    };
}

in_order!(PriorityQueue<K, T, N>, List<&Entry<K, T>, N>, const N);
#[cfg(feature = "alloc")]
in_order!(super::HeapPriorityQueue<K, T>, alloc::vec::Vec<&Entry<K, T>>);
#[cfg(feature = "alloc")]
in_order!(
    super::AnyPriorityQueue<'_, K, T>,
    alloc::vec::Vec<&Entry<K, T>>
);

//! A priority queue is stored as the list of its keys and items, in the order of leaving.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::PriorityQueue;
use crate::List;

impl<K: Ord + Serialize, T: Serialize, const N: usize> Serialize for PriorityQueue<K, T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_sorted())
    }
}

impl<'de, K: Ord + Deserialize<'de>, T: Deserialize<'de>, const N: usize> Deserialize<'de>
    for PriorityQueue<K, T, N>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        List::<(K, T), N>::deserialize(deserializer).map(Self::from_iter)
    }
}

#[cfg(feature = "alloc")]
mod heap {
    use alloc::vec::Vec;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::priority_queue::HeapPriorityQueue;
    use crate::shared::HeapContainer;

    impl<K: Ord + Serialize, T: Serialize> Serialize for HeapPriorityQueue<K, T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let (capacity, items) = (self.capacity(), Vec::from_iter(self.iter_sorted()));
            HeapContainer { capacity, items }.serialize(serializer)
        }
    }

    impl<'de, K: Ord + Deserialize<'de>, T: Deserialize<'de>> Deserialize<'de>
        for HeapPriorityQueue<K, T>
    {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let stored = HeapContainer::<Vec<(K, T)>>::load(deserializer)?;
            let mut queue = Self::try_with_capacity(stored.capacity).map_err(D::Error::custom)?;
            queue.extend(stored.items);
            Ok(queue)
        }
    }
}

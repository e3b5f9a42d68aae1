//! Serialisation. An inline container is a sequence, as its capacity is in its type.
//! A heap container stores its capacity beside that sequence.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{GenericList, GenericQueue, GenericStack, Inline};

fn too_many<E: Error>(capacity: usize) -> E {
    E::custom(format_args!(
        "more items than fit in a capacity of {capacity}"
    ))
}

struct InlineVisitor<C>(PhantomData<C>);

macro_rules! inline_serde {
    ($container:ident, $push:ident) => {
        impl<T: Serialize, const N: usize> Serialize for $container<T, Inline<T, N>> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self)
            }
        }

        impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de>
            for $container<T, Inline<T, N>>
        {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_seq(InlineVisitor::<Self>(PhantomData))
            }
        }

        impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de>
            for InlineVisitor<$container<T, Inline<T, N>>>
        {
            type Value = $container<T, Inline<T, N>>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "a sequence of at most {N} items")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
                let mut container = Self::Value::new();
                while let Some(item) = items.next_element()? {
                    if container.raw.$push(item).is_err() {
                        return Err(too_many(N));
                    }
                }
                Ok(container)
            }
        }
    };
}

inline_serde!(GenericQueue, push_back);
inline_serde!(GenericList, push);
inline_serde!(GenericStack, push);

#[cfg(feature = "alloc")]
pub(super) mod heap {
    use alloc::vec::Vec;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::too_many;
    use crate::{HeapList, HeapQueue, HeapStack};

    /// The stored form. Its name, fields and their order are part of the public format.
    #[derive(Serialize, Deserialize)]
    #[serde(expecting = "a capacity and its items")]
    pub(crate) struct HeapContainer<I> {
        pub(crate) capacity: usize,
        pub(crate) items: I,
    }

    impl<'de, T: Deserialize<'de>> HeapContainer<Vec<T>> {
        /// Through a vector, as the items may come before the capacity.
        pub(crate) fn load<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let stored = Self::deserialize(deserializer)?;
            if stored.items.len() > stored.capacity {
                return Err(too_many(stored.capacity));
            }
            Ok(stored)
        }
    }

    struct Sequence<'a, C>(&'a C);

    impl<'a, C> Serialize for Sequence<'a, C>
    where
        &'a C: IntoIterator<Item: Serialize>,
    {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(self.0)
        }
    }

    macro_rules! heap_serde {
        ($container:ident) => {
            impl<T: Serialize> Serialize for $container<T> {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let (capacity, items) = (self.capacity(), Sequence(self));
                    HeapContainer { capacity, items }.serialize(serializer)
                }
            }

            impl<'de, T: Deserialize<'de>> Deserialize<'de> for $container<T> {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let stored = HeapContainer::<Vec<T>>::load(deserializer)?;
                    let mut container =
                        Self::try_with_capacity(stored.capacity).map_err(D::Error::custom)?;
                    container.extend(stored.items);
                    Ok(container)
                }
            }
        };
    }

    heap_serde!(HeapQueue);
    heap_serde!(HeapList);
    heap_serde!(HeapStack);
}

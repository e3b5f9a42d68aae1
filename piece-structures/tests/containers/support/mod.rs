//! Items that audit their own lives, and operations that run on a container and on a model alike.

pub(crate) mod items;
pub(crate) mod model;
pub(crate) mod subject;

use items::Item;
use model::{Model, Op};
use subject::Subject;

/// Calls `$check(make)` for each of the three containers, on the heap and inline, at each capacity.
/// `make` creates an empty container.
macro_rules! for_each_container {
    ($check:ident, $item:ty, [$($capacity:literal),*]) => {$(
        $check(piece_structures::Queue::<$item, $capacity>::new);
        $check(piece_structures::List::<$item, $capacity>::new);
        $check(piece_structures::Stack::<$item, $capacity>::new);
    )*
        for capacity in [$($capacity),*] {
            $check(|| piece_structures::HeapQueue::<$item>::with_capacity(capacity));
            $check(|| piece_structures::HeapList::<$item>::with_capacity(capacity));
            $check(|| piece_structures::HeapStack::<$item>::with_capacity(capacity));
        }
    };
}
pub(crate) use for_each_container;

/// Where a container's front is, and how many items follow it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub(crate) capacity: usize,
    pub(crate) head: usize,
    pub(crate) len: usize,
}

impl State {
    pub(crate) fn all<C: Subject>(capacity: usize) -> impl Iterator<Item = Self> {
        let heads = if C::WRAPS { capacity.max(1) } else { 1 };
        (0..heads).flat_map(move |head| {
            (0..=capacity).map(move |len| Self {
                capacity,
                head,
                len,
            })
        })
    }

    /// Puts an empty container in this state, holding `0..len`, and returns the matching model.
    pub(crate) fn enter<C: Subject>(self, container: &mut C) -> Model {
        for _ in 0..self.head {
            container.apply(&Op::PushBack(0));
            container.apply(&Op::PopFront);
        }
        for value in 0..self.len as u32 {
            container.apply(&Op::PushBack(value));
        }
        if size_of::<C::Element>() > 0 {
            let unwrapped = self.len.min(self.capacity - self.head);
            assert_eq!(container.first_run(), unwrapped, "did not reach {self:?}");
        }
        Model::new(self.capacity, self.len)
    }
}

/// Runs `op` on both, and compares the outcomes, the contents and the count of live items.
pub(crate) fn step<C: Subject>(container: &mut C, model: &mut Model, op: &Op, start: State) {
    let Some(outcome) = container.apply(op) else {
        return;
    };
    let expected = model.apply(op).map(C::Element::remembered);
    let context = (std::any::type_name::<C>(), start, op);
    assert_eq!(outcome, expected, "{context:?}");

    let contents: Vec<_> = model.values().map(C::Element::remembered).collect();
    assert_eq!(container.values(), contents, "{context:?}");
    assert_eq!(items::alive(), contents.len(), "{context:?}");
}

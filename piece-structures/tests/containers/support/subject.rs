//! Every operation, in terms of the containers under test.
#![expect(
    clippy::unit_arg,
    reason = "`nothing(call)` keeps each operation on one line"
)]

use std::mem;
use std::ops::Range;

use piece_structures::{
    CapacityError, Drain, GenericList, GenericQueue, GenericStack, InsertError, Storage,
};

use super::items::{Item, tick};
use super::model::{FRESH, Op, Outcome, next_bit, take_ends};

pub(crate) trait Subject:
    Clone
    + IntoIterator<Item = Self::Element, IntoIter: Clone + DoubleEndedIterator + ExactSizeIterator>
{
    type Element: Item;
    const WRAPS: bool;

    /// Returns `None` if this container has no such operation.
    fn apply(&mut self, op: &Op) -> Option<Outcome>;
    /// The length of the first slice of items.
    fn first_run(&self) -> usize;
    fn values(&self) -> Vec<u32>;
    fn limit(&self) -> usize;
    fn start_drain(&mut self, range: Range<usize>) -> Drain<'_, Self::Element>;
}

fn taken<T: Item>(items: impl IntoIterator<Item = T>) -> Outcome {
    Outcome::done(items.into_iter().map(|item| item.value()))
}

fn seen<'a, T: Item + 'a>(items: impl IntoIterator<Item = &'a T>) -> Outcome {
    Outcome::done(items.into_iter().map(T::value))
}

fn nothing((): ()) -> Outcome {
    Outcome::done([])
}

fn pushed<T: Item>(result: Result<(), CapacityError<T>>) -> Outcome {
    result.map_or_else(|error| refused(error.into()), nothing)
}

fn refused<T: Item>(error: InsertError<T>) -> Outcome {
    let full = matches!(error, InsertError::Full { .. });
    // The item is dropped first, as Rust leaks a return value if a local's destructor panics.
    let value = error.into_inner().value();
    if full {
        Outcome::Full(vec![value])
    } else {
        Outcome::OutOfBounds(value)
    }
}

fn replaced<T: Item>(place: Option<&mut T>, value: u32) -> Outcome {
    match place {
        Some(place) => taken([mem::replace(place, T::new(value))]),
        None => Outcome::OutOfBounds(T::remembered(value)),
    }
}

/// `$own` are the match arms for the operations that not all containers share.
macro_rules! subject {
    ($container:ident, wraps: $wraps:literal, |$this:ident| $first_run:expr, $($own:tt)*) => {
        impl<T: Item, S: Storage<T>> Subject for $container<T, S> {
            type Element = T;
            const WRAPS: bool = $wraps;

            fn apply(&mut self, op: &Op) -> Option<Outcome> {
                let $this = self;
                Some(match *op {
                    Op::Get(index) => seen($this.get(index)),
                    Op::Truncate(len) => nothing($this.truncate(len)),
                    Op::Clear => nothing($this.clear()),
                    Op::Clone => {
                        let clone = $this.clone();
                        assert_eq!(clone.capacity(), $this.capacity());
                        nothing(drop(mem::replace($this, clone)))
                    }
                    Op::Drain { ref range, front, back } => {
                        let drain = $this.drain(range.clone());
                        assert_eq!(drain.len(), range.len());
                        taken(take_ends(drain, front, back))
                    }
                    Op::Retain(mut bits) => {
                        let mut visited = Vec::new();
                        $this.retain(|item| {
                            tick();
                            visited.push(item.value());
                            next_bit(&mut bits)
                        });
                        Outcome::Done(visited)
                    }
                    Op::Extend(count) => {
                        let items = (FRESH..FRESH + count).inspect(|_| tick()).map(T::new);
                        $this.try_extend(items).map_or_else(
                            |error| Outcome::Full(error.into_inner().map(|item| item.value()).collect()),
                            nothing,
                        )
                    }
                    Op::ExtendWithinRoom(count) => {
                        let values = (FRESH..FRESH + count).take($this.remaining_capacity());
                        nothing($this.extend(values.inspect(|_| tick()).map(T::new)))
                    }
                    Op::ExtendFromSlice(count) => {
                        let items: Vec<_> = (FRESH..FRESH + count).map(T::new).collect();
                        let outcome = $this.try_extend_from_slice(&items).map_or_else(
                            |error| Outcome::Full(error.into_inner().iter().map(T::value).collect()),
                            nothing,
                        );
                        drop(items);
                        outcome
                    }
                    $($own)*
                    _ => return None,
                })
            }

            fn first_run(&self) -> usize {
                let $this = self;
                $first_run
            }

            fn values(&self) -> Vec<u32> {
                let values: Vec<_> = self.iter().map(T::value).collect();
                assert_eq!(self.len(), values.len());
                assert_eq!(self.is_empty(), values.is_empty());
                assert_eq!(self.is_full(), values.len() == self.capacity());
                assert_eq!(self.remaining_capacity(), self.capacity() - values.len());
                values
            }

            fn limit(&self) -> usize {
                self.capacity()
            }

            fn start_drain(&mut self, range: Range<usize>) -> Drain<'_, T> {
                self.drain(range)
            }
        }
    };
}

subject! {
    GenericQueue, wraps: true, |queue| queue.as_slices().0.len(),
    Op::PushBack(value) => pushed(queue.push_back(T::new(value))),
    Op::PushFront(value) => pushed(queue.push_front(T::new(value))),
    Op::PopBack => taken(queue.pop_back()),
    Op::PopFront => taken(queue.pop_front()),
    Op::Ends => {
        let ends = seen(queue.front().into_iter().chain(queue.back()));
        let front = queue.front_mut().map(|item| item.value());
        let back = queue.back_mut().map(|item| item.value());
        assert_eq!(ends, Outcome::done(front.into_iter().chain(back)));
        ends
    }
    Op::Replace(index, value) => replaced(queue.get_mut(index), value),
    Op::Insert(index, value) => queue.insert(index, T::new(value)).map_or_else(refused, nothing),
    Op::Remove(index) => taken(queue.remove(index)),
    Op::Swap(a, b) => nothing(queue.swap(a, b)),
    Op::RotateLeft(steps) => nothing(queue.rotate_left(steps)),
    Op::RotateRight(steps) => nothing(queue.rotate_right(steps)),
    Op::MakeContiguous => {
        let outcome = seen(&*queue.make_contiguous());
        assert!(queue.as_slices().1.is_empty());
        outcome
    }
}

subject! {
    GenericList, wraps: false, |list| list.len(),
    Op::PushBack(value) => pushed(list.push(T::new(value))),
    Op::PopBack => taken(list.pop()),
    Op::Replace(index, value) => {
        list.replace(index, T::new(value)).map_or_else(refused, |old| taken([old]))
    }
    Op::Insert(index, value) => list.insert(index, T::new(value)).map_or_else(refused, nothing),
    Op::Remove(index) => taken(list.remove(index)),
    Op::SwapRemove(index) => taken(list.swap_remove(index)),
    Op::Swap(a, b) => nothing(list.swap(a, b)),
}

subject! {
    GenericStack, wraps: false, |stack| stack.len(),
    Op::PushBack(value) => pushed(stack.push(T::new(value))),
    Op::PopBack => taken(stack.pop()),
    Op::Ends => {
        assert_eq!(seen(stack.peek_mut().map(|item| &*item)), seen(stack.peek()));
        seen(stack.get(0).into_iter().chain(stack.peek()))
    }
    Op::Replace(index, value) => replaced(stack.get_mut(index), value),
}

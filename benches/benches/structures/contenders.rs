//! Each container behind one interface, using the best method it has for each job.
//! Every insertion that can fail is checked.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use circular_buffer::{FixedCircularBuffer, HeapCircularBuffer};
use piece_structures::{HeapList, HeapQueue, List, Queue};

// No name here is also a contender's own method, so that an adapter cannot call itself.
pub(crate) trait Container {
    const NAME: &str;

    fn empty(capacity: usize) -> Self;
    fn put(&mut self, item: u32);
    /// From the front of a ring, or the end of a list.
    fn take_one(&mut self) -> Option<u32>;
    fn put_slice(&mut self, items: &[u32]);
    fn put_all(&mut self, items: impl Iterator<Item = u32>);
    fn discard_all(&mut self);
    fn items(&self) -> impl Iterator<Item = &u32>;
}

pub(crate) trait Ring: Container {
    fn first_item(&self) -> u32;

    /// Rotates left.
    fn turn(&mut self, steps: usize);
}

pub(crate) trait Insert: Container {
    fn put_at(&mut self, index: usize, item: u32);
    fn take_at(&mut self, index: usize) -> u32;
}

/// `.unwrap()` follows the name of each method that returns a `Result` or an `Option`.
macro_rules! container {
    (
        $name:literal, $type:ty $(, const $n:ident)?;
        new: $new:expr, push: $push:ident $(.$pushed:ident())?, pop: $pop:ident,
        slice: $slice:ident $(.$sliced:ident())?
    ) => {
        impl<$(const $n: usize)?> Container for $type {
            const NAME: &str = $name;

            fn empty(capacity: usize) -> Self {
                $new(capacity)
            }

            #[inline]
            fn put(&mut self, item: u32) {
                self.$push(item)$(.$pushed())?;
            }

            #[inline]
            fn take_one(&mut self) -> Option<u32> {
                self.$pop()
            }

            #[inline]
            fn put_slice(&mut self, items: &[u32]) {
                self.$slice(items)$(.$sliced())?;
            }

            #[inline]
            fn put_all(&mut self, items: impl Iterator<Item = u32>) {
                self.extend(items);
            }

            #[inline]
            fn discard_all(&mut self) {
                self.clear();
            }

            #[inline]
            fn items(&self) -> impl Iterator<Item = &u32> {
                self.iter()
            }
        }
    };
}

macro_rules! ring {
    // A ring with no method of its own pops and pushes for one step, and rotates a slice for more.
    ($type:ty $(, const $n:ident)?) => {
        ring!($type $(, const $n)?; |ring: &mut Self, steps| {
            if steps == 1 {
                let item = ring.take_one().unwrap();
                ring.put(item);
            } else {
                ring.make_contiguous().rotate_left(steps);
            }
        });
    };
    ($type:ty $(, const $n:ident)?; $rotate:expr) => {
        impl<$(const $n: usize)?> Ring for $type {
            #[inline]
            fn first_item(&self) -> u32 {
                *self.front().unwrap()
            }

            #[inline]
            fn turn(&mut self, steps: usize) {
                $rotate(self, steps);
            }
        }
    };
}

macro_rules! insert {
    ($type:ty $(, const $n:ident)?; insert $(.$inserted:ident())?, remove $(.$removed:ident())?) => {
        impl<$(const $n: usize)?> Insert for $type {
            #[inline]
            fn put_at(&mut self, index: usize, item: u32) {
                self.insert(index, item)$(.$inserted())?;
            }

            #[inline]
            fn take_at(&mut self, index: usize) -> u32 {
                self.remove(index)$(.$removed())?
            }
        }
    };
}

container!("Queue", Queue<u32, N>, const N;
    new: |_| Self::new(), push: push_back.unwrap(), pop: pop_front,
    slice: try_extend_from_slice.unwrap());
container!("heapless", heapless::Deque<u32, N>, const N;
    new: |_| Self::new(), push: push_back.unwrap(), pop: pop_front, slice: extend);
container!("circular-fixed", FixedCircularBuffer<u32, N>, const N;
    new: |_| Self::new(), push: try_push_back.unwrap(), pop: pop_front, slice: extend_from_slice);
container!("HeapQueue", HeapQueue<u32>;
    new: Self::with_capacity, push: push_back.unwrap(), pop: pop_front,
    slice: try_extend_from_slice.unwrap());
container!("circular-heap", HeapCircularBuffer<u32>;
    new: Self::with_capacity, push: try_push_back.unwrap(), pop: pop_front,
    slice: extend_from_slice);
container!("VecDeque", VecDeque<u32>;
    new: Self::with_capacity, push: push_back, pop: pop_front, slice: extend);

container!("List", List<u32, N>, const N;
    new: |_| Self::new(), push: push.unwrap(), pop: pop, slice: try_extend_from_slice.unwrap());
container!("heapless", heapless::Vec<u32, N>, const N;
    new: |_| Self::new(), push: push.unwrap(), pop: pop, slice: extend_from_slice.unwrap());
container!("arrayvec", ArrayVec<u32, N>, const N;
    new: |_| Self::new(), push: push, pop: pop, slice: try_extend_from_slice.unwrap());
container!("HeapList", HeapList<u32>;
    new: Self::with_capacity, push: push.unwrap(), pop: pop, slice: try_extend_from_slice.unwrap());
container!("Vec", Vec<u32>;
    new: Self::with_capacity, push: push, pop: pop, slice: extend_from_slice);

ring!(Queue<u32, N>, const N; Self::rotate_left);
ring!(heapless::Deque<u32, N>, const N);
ring!(FixedCircularBuffer<u32, N>, const N);
ring!(HeapQueue<u32>; Self::rotate_left);
ring!(HeapCircularBuffer<u32>);
ring!(VecDeque<u32>; Self::rotate_left);

insert!(Queue<u32, N>, const N; insert.unwrap(), remove.unwrap());
insert!(HeapQueue<u32>; insert.unwrap(), remove.unwrap());
insert!(VecDeque<u32>; insert, remove.unwrap());
insert!(List<u32, N>, const N; insert.unwrap(), remove.unwrap());
insert!(heapless::Vec<u32, N>, const N; insert.unwrap(), remove);
insert!(ArrayVec<u32, N>, const N; insert, remove);
insert!(HeapList<u32>; insert.unwrap(), remove.unwrap());
insert!(Vec<u32>; insert, remove);

//! Every operation, and what it should do, in terms of `VecDeque`.

use std::collections::VecDeque;
use std::ops::Range;

/// Values from here up are new to a container.
pub(crate) const FRESH: u32 = 100;

#[derive(Clone, Debug)]
pub(crate) enum Op {
    PushBack(u32),
    PushFront(u32),
    PopBack,
    PopFront,
    /// The first and the last item.
    Ends,
    Get(usize),
    Replace(usize, u32),
    Insert(usize, u32),
    Remove(usize),
    SwapRemove(usize),
    Swap(usize, usize),
    RotateLeft(usize),
    RotateRight(usize),
    MakeContiguous,
    Truncate(usize),
    Clear,
    /// Takes `front` items from the front of the drain, then `back` from its back, and drops it.
    Drain {
        range: Range<usize>,
        front: usize,
        back: usize,
    },
    /// Keeps the n-th item visited if bit n is set.
    Retain(u64),
    /// `try_extend` with this many items.
    Extend(u32),
    /// `extend` with this many items, or as many as fit.
    ExtendWithinRoom(u32),
    ExtendFromSlice(u32),
    /// Replaces the container by its clone.
    Clone,
}

impl Op {
    /// Each operation with each argument that matters, those just out of range included.
    pub(crate) fn all(capacity: usize, len: usize) -> Vec<Self> {
        use Op::*;
        let mut ops = vec![PushBack(FRESH), PushFront(FRESH), PopBack, PopFront];
        ops.extend([Ends, MakeContiguous, Clear, Clone]);
        for index in (0..=len + 1).chain([usize::MAX]) {
            ops.extend([Get(index), Replace(index, FRESH)]);
            ops.extend([Insert(index, FRESH), Remove(index), SwapRemove(index)]);
            ops.push(Truncate(index));
        }
        for steps in (0..=2 * len + 1).chain([usize::MAX]) {
            ops.extend([RotateLeft(steps), RotateRight(steps)]);
        }
        for count in 0..=(capacity - len + 2) as u32 {
            ops.extend([
                Extend(count),
                ExtendWithinRoom(count),
                ExtendFromSlice(count),
            ]);
        }
        for a in 0..=len {
            ops.extend((0..len).filter(|_| a < len).map(|b| Swap(a, b)));
            for (front, back) in [(0, 0), (1, 1), (len + 1, 0), (0, len + 1)] {
                let drain = |range| Drain { range, front, back };
                ops.extend((a..=len).map(|end| drain(a..end)));
            }
        }
        ops.extend((0..1 << len).map(Retain));
        ops
    }
}

/// The values that an operation returned, or handed back.
#[derive(Debug, PartialEq)]
pub(crate) enum Outcome {
    Done(Vec<u32>),
    Full(Vec<u32>),
    OutOfBounds(u32),
}

impl Outcome {
    pub(crate) fn done(values: impl IntoIterator<Item = u32>) -> Self {
        Self::Done(values.into_iter().collect())
    }

    pub(crate) fn map(self, change: fn(u32) -> u32) -> Self {
        match self {
            Self::Done(values) => Self::done(values.into_iter().map(change)),
            Self::Full(values) => Self::Full(values.into_iter().map(change).collect()),
            Self::OutOfBounds(value) => Self::OutOfBounds(change(value)),
        }
    }
}

pub(crate) fn take_ends<T>(
    mut items: impl DoubleEndedIterator<Item = T>,
    front: usize,
    back: usize,
) -> Vec<T> {
    let mut taken: Vec<T> = items.by_ref().take(front).collect();
    taken.extend(items.by_ref().rev().take(back));
    // Explicitly, as Rust leaks a return value if a parameter's destructor panics.
    drop(items);
    taken
}

pub(crate) fn next_bit(bits: &mut u64) -> bool {
    *bits = bits.rotate_right(1);
    *bits >> 63 == 1
}

pub(crate) struct Model {
    capacity: usize,
    items: VecDeque<u32>,
}

impl Model {
    pub(crate) fn new(capacity: usize, len: usize) -> Self {
        let items = (0..len as u32).collect();
        Self { capacity, items }
    }

    pub(crate) fn values(&self) -> impl ExactSizeIterator<Item = u32> {
        self.items.iter().copied()
    }

    pub(crate) fn apply(&mut self, op: &Op) -> Outcome {
        let items = &mut self.items;
        let (len, room) = (items.len(), self.capacity - items.len());
        match *op {
            Op::Insert(index, value) if index > len => return Outcome::OutOfBounds(value),
            Op::Replace(index, value) if index >= len => return Outcome::OutOfBounds(value),
            Op::PushBack(value) | Op::PushFront(value) | Op::Insert(_, value) if room == 0 => {
                return Outcome::Full(vec![value]);
            }
            Op::PushBack(value) => items.push_back(value),
            Op::PushFront(value) => items.push_front(value),
            Op::Insert(index, value) => items.insert(index, value),
            Op::PopBack => return Outcome::done(items.pop_back()),
            Op::PopFront => return Outcome::done(items.pop_front()),
            Op::Ends => {
                return Outcome::done(items.front().into_iter().chain(items.back()).copied());
            }
            Op::Get(index) => return Outcome::done(items.get(index).copied()),
            Op::Replace(index, value) => {
                return Outcome::done([std::mem::replace(&mut items[index], value)]);
            }
            Op::Remove(index) => return Outcome::done(items.remove(index)),
            Op::SwapRemove(index) => return Outcome::done(items.swap_remove_back(index)),
            Op::Swap(a, b) => items.swap(a, b),
            Op::RotateLeft(steps) => items.rotate_left(steps % len.max(1)),
            Op::RotateRight(steps) => items.rotate_right(steps % len.max(1)),
            Op::MakeContiguous => return Outcome::done(self.values()),
            Op::Truncate(len) => items.truncate(len),
            Op::Clear => items.clear(),
            Op::Drain {
                ref range,
                front,
                back,
            } => return Outcome::Done(take_ends(items.drain(range.clone()), front, back)),
            Op::Retain(mut bits) => {
                let visited = Outcome::done(items.iter().copied());
                items.retain(|_| next_bit(&mut bits));
                return visited;
            }
            Op::Extend(count) | Op::ExtendFromSlice(count) => {
                let mut values = FRESH..FRESH + count;
                items.extend(values.by_ref().take(room));
                if !values.is_empty() {
                    return Outcome::Full(values.collect());
                }
            }
            Op::ExtendWithinRoom(count) => items.extend((FRESH..FRESH + count).take(room)),
            Op::Clone => {}
        }
        Outcome::done([])
    }
}

//! The priority queues, beside heaps that are given the same tie-break.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use heapless::binary_heap::Min;
use piece_structures::{HeapPriorityQueue, PriorityQueue};

trait Schedule {
    const NAME: &str;

    fn empty(capacity: usize) -> Self;
    fn put(&mut self, time: u32, actor: u32);
    fn take_first(&mut self) -> Option<(u32, u32)>;
}

macro_rules! ours {
    ($name:literal, $type:ty $(, const $n:ident)?; $new:expr) => {
        impl<$(const $n: usize)?> Schedule for $type {
            const NAME: &str = $name;

            fn empty(capacity: usize) -> Self {
                $new(capacity)
            }

            #[inline]
            fn put(&mut self, time: u32, actor: u32) {
                self.push(time, actor).unwrap();
            }

            #[inline]
            fn take_first(&mut self) -> Option<(u32, u32)> {
                self.pop()
            }
        }
    };
}

ours!("PriorityQueue", PriorityQueue<u32, u32, N>, const N; |_| Self::new());
ours!("HeapPriorityQueue", HeapPriorityQueue<u32, u32>; Self::with_capacity);

/// A time, the number of the push, and an actor, which is never reached in a comparison.
type Turn = (u32, u64, u32);

struct Numbered<H> {
    pushes: u64,
    heap: H,
}

macro_rules! numbered {
    ($name:literal, $type:ty $(, const $n:ident)?; $new:expr, $put:expr, $take:expr) => {
        impl<$(const $n: usize)?> Schedule for Numbered<$type> {
            const NAME: &str = $name;

            fn empty(capacity: usize) -> Self {
                Self { pushes: 0, heap: $new(capacity) }
            }

            #[inline]
            fn put(&mut self, time: u32, actor: u32) {
                self.pushes += 1;
                let put: fn(&mut $type, Turn) = $put;
                put(&mut self.heap, (time, self.pushes, actor));
            }

            #[inline]
            fn take_first(&mut self) -> Option<(u32, u32)> {
                let take: fn(&mut $type) -> Option<Turn> = $take;
                take(&mut self.heap).map(|(time, _, actor)| (time, actor))
            }
        }
    };
}

numbered!("heapless", heapless::BinaryHeap<Turn, Min, N>, const N;
    |_| Default::default(), |heap, turn| heap.push(turn).unwrap(), |heap| heap.pop());
numbered!("BinaryHeap", BinaryHeap<Reverse<Turn>>;
    BinaryHeap::with_capacity, |heap, turn| heap.push(Reverse(turn)), |heap| Some(heap.pop()?.0));
numbered!("the model", BTreeSet<Turn>;
    |_| BTreeSet::new(), |set, turn| assert!(set.insert(turn)), |set| set.pop_first());

/// From 1 to 16, so that ties are common. The series does not repeat from run to run.
fn delay(dice: &mut u64) -> u32 {
    *dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    (*dice >> 60) as u32 + 1
}

#[derive(Clone, Copy)]
enum Workload {
    /// Takes the first actor from a full queue and puts it back for later, once for each slot.
    Turns,
    /// Fills the queue, then empties it.
    PushPop,
}

impl Workload {
    fn start<S: Schedule>(self, capacity: usize) -> S {
        let mut schedule = S::empty(capacity);
        if let Self::Turns = self {
            (0..capacity as u32).for_each(|actor| schedule.put(actor % 16, actor));
        }
        schedule
    }

    /// Returns a digest of the order in which the actors left.
    #[inline(never)]
    fn run(self, schedule: &mut impl Schedule, capacity: usize, dice: &mut u64) -> u32 {
        if let Self::PushPop = self {
            (0..capacity as u32).for_each(|actor| schedule.put(delay(dice), actor));
        }
        (0..capacity).fold(0, |digest: u32, _| {
            let (time, actor) = schedule.take_first().unwrap();
            if let Self::Turns = self {
                schedule.put(time + delay(dice), actor);
            }
            digest.rotate_left(5) ^ actor
        })
    }
}

fn time<S: Schedule>(criterion: &mut Criterion, capacity: usize) {
    for (name, workload) in [
        ("priority_turns", Workload::Turns),
        ("priority_push_pop", Workload::PushPop),
    ] {
        let mut group = criterion.benchmark_group(name);
        let (mut schedule, mut dice) = (workload.start::<S>(capacity), 1);
        let mut model = workload.start::<Numbered<BTreeSet<Turn>>>(capacity);
        let expected = workload.run(&mut model, capacity, &mut 1);
        assert_eq!(workload.run(&mut schedule, capacity, &mut dice), expected);
        group.bench_function(BenchmarkId::new(S::NAME, capacity), |bencher| {
            bencher.iter(|| workload.run(black_box(&mut schedule), capacity, &mut dice));
        });
    }
}

pub(crate) fn priority<const N: usize>(criterion: &mut Criterion) {
    time::<PriorityQueue<u32, u32, N>>(criterion, N);
    time::<Numbered<heapless::BinaryHeap<Turn, Min, N>>>(criterion, N);
    time::<HeapPriorityQueue<u32, u32>>(criterion, N);
    time::<Numbered<BinaryHeap<Reverse<Turn>>>>(criterion, N);
}

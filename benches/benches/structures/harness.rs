//! Checks a workload's answer, then times it.

use std::hint::black_box;
use std::time::Instant;
use std::{array, ptr};

use criterion::{BenchmarkId, Criterion};

use crate::contenders::Container;

const CACHE_LINE: usize = 64;
const PLACEMENTS: usize = 4;

/// What one run of a workload starts from and must end with.
pub(crate) struct Case {
    pub(crate) name: &'static str,
    pub(crate) capacity: usize,
    /// The container starts with the items `0..len`.
    pub(crate) len: usize,
    pub(crate) answer: u32,
    pub(crate) items_after: Vec<u32>,
}

impl Case {
    /// A workload that answers 0 and leaves the items `0..len` as it found them.
    pub(crate) fn new(name: &'static str, capacity: usize, len: usize) -> Self {
        Self {
            name,
            capacity,
            len,
            answer: 0,
            items_after: (0..len as u32).collect(),
        }
    }

    pub(crate) fn answering(self, answer: u32) -> Self {
        Self { answer, ..self }
    }

    pub(crate) fn leaving(self, items: impl IntoIterator<Item = u32>) -> Self {
        let items_after = items.into_iter().collect();
        Self {
            items_after,
            ..self
        }
    }

    pub(crate) fn run<C: Container>(self, criterion: &mut Criterion, work: impl Fn(&mut C) -> u32) {
        self.run_with(criterion, |_| (), |container, ()| work(container));
    }

    /// Like `run`, for work that needs an input. `prepare` makes it, untimed.
    pub(crate) fn run_with<C: Container, I: Copy>(
        self,
        criterion: &mut Criterion,
        prepare: impl Fn(&mut C) -> I,
        work: impl Fn(&mut C, I) -> u32,
    ) {
        let mut group = criterion.benchmark_group(self.name);
        group.bench_function(BenchmarkId::new(C::NAME, self.capacity), |bencher| {
            let mut subjects = in_every_placement::<C>(self.capacity).map(|mut container| {
                self.start(&mut *container);
                let input = prepare(&mut container);
                assert_eq!(call(&work, &mut container, input), self.answer);
                assert!(container.items().eq(&self.items_after));
                (container, input)
            });
            bencher.iter_custom(|runs| {
                let start = Instant::now();
                for (container, input) in &mut subjects {
                    for _ in 0..runs {
                        black_box(call(&work, black_box(container), black_box(*input)));
                    }
                }
                start.elapsed() / PLACEMENTS as u32
            });
        });
    }

    fn start(&self, container: &mut impl Container) {
        // Advance a ring's front, so that its items wrap round.
        for _ in 0..self.capacity * 2 / 3 {
            container.put(0);
            container.take_one();
        }
        (0..self.len as u32).for_each(|item| container.put(item));
    }
}

/// One empty container for each quarter of a cache line in which its items can start.
/// Timing them all keeps the allocator's luck out of the comparison.
fn in_every_placement<C: Container>(capacity: usize) -> [Box<C>; PLACEMENTS] {
    let mut rejects = Vec::new();
    array::from_fn(|quarter| {
        for attempt in 0..1000 {
            let mut container = Box::new(C::empty(black_box(capacity)));
            if first_slot(&mut *container) % CACHE_LINE / (CACHE_LINE / PLACEMENTS) == quarter {
                return container;
            }
            // Holding on to it, with a spacer, makes the next one land elsewhere.
            rejects.push((container, vec![1_u8; capacity * 4 + attempt % 7 * 16]));
        }
        panic!("the allocator never used quarter {quarter} of a cache line")
    })
}

/// Empties the container, and returns the address at which its next item will go.
pub(crate) fn first_slot(container: &mut impl Container) -> usize {
    container.discard_all();
    container.put(0);
    let address = ptr::from_ref(container.items().next().unwrap()).addr();
    container.discard_all();
    address
}

/// A function of its own, as in a game: the compiler knows nothing of the container's state.
#[inline(never)]
fn call<C, I>(work: &impl Fn(&mut C, I) -> u32, container: &mut C, input: I) -> u32 {
    work(container, input)
}

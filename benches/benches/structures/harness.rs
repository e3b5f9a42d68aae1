//! Checks a workload's answer, then times it.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};

use crate::contenders::Container;

/// Starts every contender on a cache line, so that none is luckier than another.
#[repr(align(64))]
struct Aligned<C>(C);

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
            let mut aligned = Box::new(Aligned(C::empty(black_box(self.capacity))));
            let container = &mut aligned.0;
            // Advance a ring's front, so that its items wrap round.
            for _ in 0..self.capacity * 2 / 3 {
                container.put(0);
                container.take_one();
            }
            (0..self.len as u32).for_each(|item| container.put(item));

            let input = prepare(container);
            assert_eq!(call(&work, container, input), self.answer);
            assert!(container.items().eq(&self.items_after));
            bencher.iter(|| call(&work, black_box(container), black_box(input)));
        });
    }
}

/// A function of its own, as in a game: the compiler knows nothing of the container's state.
#[inline(never)]
fn call<C, I>(work: &impl Fn(&mut C, I) -> u32, container: &mut C, input: I) -> u32 {
    work(container, input)
}

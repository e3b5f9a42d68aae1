//! The fixed-capacity containers beside heapless, arrayvec, circular-buffer and std.
//!
//! Benchmarks are named `workload/contender/capacity`. `docs/containers.md` has the results.

mod contenders;
mod harness;
mod priority;
mod workloads;

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use circular_buffer::{FixedCircularBuffer, HeapCircularBuffer};
use criterion::{Criterion, criterion_group, criterion_main};
use piece_structures::{HeapList, HeapQueue, List, Queue};

use workloads::{insertion, list, queue};

fn at_capacity<const N: usize>(criterion: &mut Criterion) {
    queue::<Queue<u32, N>, N>(criterion);
    queue::<heapless::Deque<u32, N>, N>(criterion);
    queue::<FixedCircularBuffer<u32, N>, N>(criterion);
    queue::<HeapQueue<u32>, N>(criterion);
    queue::<HeapCircularBuffer<u32>, N>(criterion);
    queue::<VecDeque<u32>, N>(criterion);

    // The rings of heapless and circular-buffer cannot insert.
    insertion::<Queue<u32, N>, N>(criterion);
    insertion::<HeapQueue<u32>, N>(criterion);
    insertion::<VecDeque<u32>, N>(criterion);

    list::<List<u32, N>, N>(criterion);
    list::<heapless::Vec<u32, N>, N>(criterion);
    list::<ArrayVec<u32, N>, N>(criterion);
    list::<HeapList<u32>, N>(criterion);
    list::<Vec<u32>, N>(criterion);

    priority::priority::<N>(criterion);
}

criterion_group!(
    benches,
    at_capacity::<56>,
    at_capacity::<64>,
    at_capacity::<1000>,
    at_capacity::<1024>
);
criterion_main!(benches);

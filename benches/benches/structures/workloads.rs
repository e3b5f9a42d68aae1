//! The timed work, written once for all contenders.

use std::hint::black_box;

use criterion::Criterion;

use crate::contenders::{Container, Insert, Ring};
use crate::harness::{Case, first_slot};

/// Single steps are repeated this often in one run, to outweigh the call.
const REPEATS: u32 = 32;
const PAGE: usize = 4096;

fn sum_below(count: usize) -> u32 {
    (0..count as u32).sum()
}

/// An order-dependent digest, which no compiler can vectorise.
fn mix(digest: u32, item: u32) -> u32 {
    digest.rotate_left(5) ^ item
}

pub(crate) fn queue<C: Ring, const N: usize>(criterion: &mut Criterion) {
    push_and_pop::<C, N>(criterion, "queue_push_pop");
    iterate::<C, N>(criterion, "queue_sum", "queue_for");
    extend::<C, N>(criterion, "queue_extend_slice", "queue_extend_iter");

    let part = N * 3 / 4;
    rotate::<C, N>(criterion, "queue_rotate_one", part, 1);
    rotate::<C, N>(criterion, "queue_rotate_many", part, N / 4 + 1);
    rotate::<C, N>(criterion, "queue_rotate_full", N, N / 4 + 1);
}

pub(crate) fn insertion<C: Ring + Insert, const N: usize>(criterion: &mut Criterion) {
    insert::<C, N>(criterion, "queue_insert");
}

pub(crate) fn list<C: Insert, const N: usize>(criterion: &mut Criterion) {
    push_and_pop::<C, N>(criterion, "list_push_pop");
    iterate::<C, N>(criterion, "list_sum", "list_for");
    extend::<C, N>(criterion, "list_extend_slice", "list_extend_iter");
    insert::<C, N>(criterion, "list_insert");
}

/// Fills the container one item at a time, then empties it.
fn push_and_pop<C: Container, const N: usize>(criterion: &mut Criterion, name: &'static str) {
    let case = Case::new(name, N, 0).answering(sum_below(N));
    case.run(criterion, |container: &mut C| {
        for item in 0..black_box(N as u32) {
            container.put(item);
        }
        let container = black_box(container);
        let mut sum = 0_u32;
        while let Some(item) = container.take_one() {
            sum = sum.wrapping_add(item);
        }
        sum
    });
}

/// Visits a full container, from inside with `fold` and from outside with `for`.
fn iterate<C: Container, const N: usize>(
    criterion: &mut Criterion,
    fold_name: &'static str,
    for_name: &'static str,
) {
    let case = Case::new(fold_name, N, N).answering(sum_below(N));
    case.run(criterion, |container: &mut C| container.items().sum());

    let case = Case::new(for_name, N, N).answering((0..N as u32).fold(0, mix));
    case.run(criterion, |container: &mut C| {
        let mut digest = 0;
        for &item in container.items() {
            digest = mix(digest, item);
        }
        digest
    });
}

/// Clears the container and fills it in one call, from a slice and from an iterator.
fn extend<C: Container, const N: usize>(
    criterion: &mut Criterion,
    slice_name: &'static str,
    iter_name: &'static str,
) {
    let pool = vec![7; N + PAGE / size_of::<u32>()];

    let case = Case::new(slice_name, N, 0).leaving([7; N]);
    case.run_with(
        criterion,
        |empty| source(&pool, empty, N),
        |container: &mut C, source| {
            container.discard_all();
            black_box(container).put_slice(source);
            0
        },
    );

    let case = Case::new(iter_name, N, 0).leaving([8; N]);
    case.run_with(
        criterion,
        |empty| source(&pool, empty, N),
        |container: &mut C, source| {
            container.discard_all();
            black_box(container).put_all(source.iter().map(|item| item + 1));
            0
        },
    );
}

/// Picks `len` items of `pool` half a page out of step with the container's own. A copy can be twenty
/// times slower when source and target are nearly a whole number of pages apart.
fn source<'a>(pool: &'a [u32], empty: &mut impl Container, len: usize) -> &'a [u32] {
    let offset = (first_slot(empty) + PAGE / 2).wrapping_sub(pool.as_ptr().addr()) % PAGE;
    &pool[offset / size_of::<u32>()..][..len]
}

/// Rotates left, reading the new front each time.
fn rotate<C: Ring, const N: usize>(
    criterion: &mut Criterion,
    name: &'static str,
    len: usize,
    steps: usize,
) {
    let front_after = |turns: u32| (turns * steps as u32) % len as u32;
    let case = Case::new(name, N, len)
        .answering((1..=REPEATS).map(front_after).sum())
        .leaving((0..len as u32).map(|index| (front_after(REPEATS) + index) % len as u32));
    case.run(criterion, |ring: &mut C| {
        let mut fronts = 0;
        for _ in 0..REPEATS {
            ring.turn(steps);
            fronts += black_box(&*ring).first_item();
        }
        fronts
    });
}

/// Inserts at each place around the middle of a three-quarters full container, and removes again.
fn insert<C: Insert, const N: usize>(criterion: &mut Criterion, name: &'static str) {
    let len = N * 3 / 4;
    let case = Case::new(name, N, len).answering(sum_below(REPEATS as usize));
    case.run(criterion, |container: &mut C| {
        let mut removed = 0;
        for item in 0..REPEATS {
            let index = black_box(len / 2 - 4 + item as usize % 8);
            container.put_at(index, item);
            removed += black_box(&mut *container).take_at(index);
        }
        removed
    });
}

//! The iterators: from both ends, half used, and forgotten.

use std::cell::Cell;
use std::fmt::Debug;
use std::mem;
use std::ops::{Bound, RangeBounds};

use piece_structures::{HeapQueue, List, Queue, Stack};

use crate::support::items::{Item, Tracked, ZeroSized, alive};
use crate::support::model::Op;
use crate::support::subject::Subject;
use crate::support::{State, for_each_container};

/// Skips `front` and `back` items, then compares what is left with the range `0..len`.
fn agrees_with_a_range<I>(items: I, len: u32, (front, back, finish): (usize, usize, u8))
where
    I: DoubleEndedIterator<Item: std::borrow::Borrow<u32>> + ExactSizeIterator,
{
    fn value(item: impl std::borrow::Borrow<u32>) -> u32 {
        *item.borrow()
    }
    fn append(mut values: Vec<u32>, item: impl std::borrow::Borrow<u32>) -> Vec<u32> {
        values.push(value(item));
        values
    }

    let (mut items, mut model) = (items, 0..len);
    if front > 0 {
        assert_eq!(items.nth(front - 1).map(value), model.nth(front - 1));
    }
    if back > 0 {
        assert_eq!(
            items.nth_back(back - 1).map(value),
            model.nth_back(back - 1)
        );
    }
    assert_eq!(items.size_hint(), model.size_hint());
    match finish {
        0 => assert_eq!(items.fold(vec![], append), model.fold(vec![], append)),
        1 => assert_eq!(items.rfold(vec![], append), model.rfold(vec![], append)),
        2 => assert_eq!(items.count(), model.count()),
        3 => assert_eq!(items.last().map(value), model.last()),
        // Every pattern of three steps from either end, repeated past exhaustion.
        pattern => {
            for step in 0..len + 2 {
                if pattern >> (step % 3) & 1 == 0 {
                    assert_eq!(items.next().map(value), model.next());
                } else {
                    assert_eq!(items.next_back().map(value), model.next_back());
                }
                assert_eq!(items.len(), model.len());
            }
        }
    }
}

#[test]
fn every_iterator_works_from_both_ends_wherever_the_ring_wraps() {
    for (head, len) in (0..5).flat_map(|head| (0..=5).map(move |len| (head, len))) {
        let ring = || {
            let mut ring = Queue::<u32, 5>::from([0; 5]);
            ring.rotate_left(head);
            while ring.pop_back().is_some() {}
            ring.extend(0..len);
            ring
        };
        for skips in 0..49 {
            for finish in 0..12 {
                let plan = (skips / 7, skips % 7, finish);
                agrees_with_a_range(ring().iter(), len, plan);
                agrees_with_a_range(ring().iter_mut(), len, plan);
                agrees_with_a_range(ring().drain(..), len, plan);
                agrees_with_a_range(ring().into_iter(), len, plan);
                agrees_with_a_range(List::<_, 5>::from_iter(0..len).into_iter(), len, plan);
            }
        }
    }
}

fn forgetting_a_drain_only_leaks<C: Subject>(make: impl Fn() -> C) {
    for state in State::all::<C>(make().limit()) {
        for (start, end) in (0..=state.len).flat_map(|a| (a..=state.len).map(move |b| (a, b))) {
            let leaked_before = alive();
            let mut container = make();
            state.enter(&mut container);
            let mut expected = container.values();
            expected.truncate(start);

            let mut drain = container.start_drain(start..end);
            let taken = drain.next().into_iter().chain(drain.next_back()).count();
            mem::forget(drain);

            assert_eq!(container.values(), expected);
            container.apply(&Op::Extend(state.capacity as u32));
            assert_eq!(container.values().len(), state.capacity);
            drop(container);
            assert_eq!(alive() - leaked_before, state.len - start - taken);
        }
    }
}

#[test]
fn a_drain_forgotten_midway() {
    for_each_container!(forgetting_a_drain_only_leaks, Tracked, [0, 1, 4, 5]);
    for_each_container!(forgetting_a_drain_only_leaks, ZeroSized, [3]);
}

fn a_clone_has_only_what_is_left<C: Subject>(make: impl Fn() -> C) {
    for state in State::all::<C>(make().limit()) {
        for (front, back) in (0..=state.len).flat_map(|a| (0..=state.len - a).map(move |b| (a, b)))
        {
            let mut container = make();
            state.enter(&mut container);
            let expected = container.values()[front..state.len - back].to_vec();

            let mut items = container.into_iter();
            items.by_ref().take(front).for_each(drop);
            items.by_ref().rev().take(back).for_each(drop);
            let clone = items.clone();
            assert_eq!(alive(), 2 * expected.len());
            for items in [items, clone] {
                assert_eq!(items.map(|item| item.value()).collect::<Vec<_>>(), expected);
            }
            assert_eq!(alive(), 0);
        }
    }
}

#[test]
fn cloning_a_half_used_into_iter() {
    for_each_container!(a_clone_has_only_what_is_left, Tracked, [0, 1, 4, 5]);
    for_each_container!(a_clone_has_only_what_is_left, ZeroSized, [3]);
}

#[test]
fn drain_takes_every_kind_of_range() {
    fn drained(range: impl RangeBounds<usize>) -> Vec<u8> {
        Queue::<_, 4>::from([0, 1, 2, 3]).drain(range).collect()
    }
    assert_eq!(drained(..), [0, 1, 2, 3]);
    assert_eq!(drained(..=1), [0, 1]);
    assert_eq!(drained(4..), [0; 0]);
    assert_eq!(drained((Bound::Excluded(1), Bound::Unbounded)), [2, 3]);
}

#[test]
fn a_range_that_changes_its_mind_is_read_once() {
    struct Fickle(Cell<bool>);

    impl RangeBounds<usize> for Fickle {
        fn start_bound(&self) -> Bound<&usize> {
            Bound::Unbounded
        }

        fn end_bound(&self) -> Bound<&usize> {
            Bound::Excluded(if self.0.replace(true) { &99 } else { &1 })
        }
    }

    let mut list = List::<_, 2>::from([1, 2]);
    assert!(list.drain(Fickle(Cell::new(false))).eq([1]));
}

#[test]
fn debug_shows_what_is_left() {
    fn after_one_step(mut items: impl Iterator + Debug) -> String {
        items.next();
        format!("{items:?}")
    }
    let mut ring = HeapQueue::from([3, 1, 2]);
    ring.rotate_left(1);
    assert_eq!(after_one_step(ring.iter().clone()), "Iter([2, 3])");
    assert_eq!(after_one_step(ring.iter_mut()), "IterMut([2, 3])");
    assert_eq!(after_one_step(ring.drain(..)), "Drain([2, 3])");
    let stack = Stack::<_, 3>::from([1, 2, 3]);
    assert_eq!(after_one_step(stack.into_iter()), "IntoIter([2, 3])");
}

//! A panic in the k-th drop, clone, predicate or iterator step, for every k.

use piece_structures::{HeapQueue, List, Queue, Stack};

use crate::support::items::{Item, Tracked, ZeroSized, alive, panics_at, tick};
use crate::support::model::Op;
use crate::support::subject::Subject;
use crate::support::{State, for_each_container};

fn survives_every_operation<C: Subject>(make: impl Fn() -> C) {
    let mut panics = 0;
    for state in State::all::<C>(make().limit()) {
        for op in Op::all(state.capacity, state.len) {
            for k in 0.. {
                let mut container = make();
                state.enter(&mut container);
                if !panics_at(k, || drop(container.apply(&op))) {
                    break;
                }
                panics += 1;

                // Each live item is in the container: none leaked, and none is there dead.
                let survivors = container.values();
                assert_eq!(alive(), survivors.len(), "{state:?} {op:?} k={k}");

                container.apply(&Op::Extend(state.capacity as u32));
                let refilled = container.values();
                assert!(refilled.starts_with(&survivors) && refilled.len() == state.capacity);
                drop(container);
                assert_eq!(alive(), 0, "{state:?} {op:?} k={k}");
            }
        }
    }
    assert!(panics > 0);
}

/// Runs `consume` with a panic at each tick in turn, and checks that every item is dropped.
fn drops_everything<C>(make: impl Fn() -> C, consume: impl Fn(C)) {
    for k in 0.. {
        let container = make();
        let panicked = panics_at(k, || consume(container));
        assert_eq!(alive(), 0, "k={k}");
        if !panicked {
            break;
        }
    }
}

fn survives_being_consumed<C: Subject>(make: impl Fn() -> C) {
    for state in State::all::<C>(make().limit()) {
        let filled = || {
            let mut container = make();
            state.enter(&mut container);
            container
        };
        drops_everything(filled, drop);
        drops_everything(filled, |container| container.into_iter().for_each(drop));
        drops_everything(filled, |container| {
            let mut items = container.into_iter();
            drop((items.next(), items.next_back()));
            drop(items.clone());
        });
    }
}

#[test]
fn in_any_operation() {
    for_each_container!(survives_every_operation, Tracked, [0, 1, 4, 5]);
    for_each_container!(survives_every_operation, ZeroSized, [3]);
    for_each_container!(survives_every_operation, Box<Tracked>, [3]);
}

#[test]
fn while_dropping_or_iterating_by_value() {
    for_each_container!(survives_being_consumed, Tracked, [0, 1, 4, 5]);
    for_each_container!(survives_being_consumed, ZeroSized, [3]);
}

#[test]
fn while_constructing() {
    let source = || (0..5).inspect(|_| tick()).map(Tracked::new);
    drops_everything(source, |items| drop(Queue::<_, 5>::from_iter(items)));
    drops_everything(source, |items| drop(HeapQueue::from_iter(items)));
    drops_everything(source, |items| drop(List::<_, 3>::try_from_iter(items)));
    drops_everything(source, |items| drop(HeapQueue::try_from_iter(3, items)));

    let array = || [0, 1, 2].map(Tracked::new);
    drops_everything(array, |items| drop(Stack::<_, 4>::from(items)));
    drops_everything(array, |items| drop(List::<_, 4>::try_from(&items[..])));
}

#[test]
fn a_panicking_predicate_keeps_the_items_not_yet_rejected_in_order() {
    let mut queue = Queue::<_, 6>::from([4, 5, 0, 1, 2, 3]);
    queue.rotate_left(2);
    assert!(panics_at(3, || queue.retain(|item| {
        tick();
        item % 2 == 1
    })));
    assert_eq!(queue, [1, 3, 4, 5]);
}

#[test]
fn a_panicking_iterator_leaves_the_items_it_gave() {
    let mut list = List::<_, 6>::from([9]);
    assert!(panics_at(2, || list.extend((0..5).inspect(|_| tick()))));
    assert_eq!(list, [9, 0, 1]);
}

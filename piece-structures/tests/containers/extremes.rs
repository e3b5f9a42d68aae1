//! Capacities and lengths near `usize::MAX`, which only zero-sized items can reach.

use piece_structures::{HeapList, HeapQueue, List, Queue};

use crate::support::items::ZeroSized;
use crate::support::model::Op;
use crate::support::subject::Subject;
use crate::support::{State, step};

const MAX: usize = usize::MAX;
const TOP_BIT: usize = MAX / 2 + 1;

fn matches_the_model<C: Subject>(make: impl Fn() -> C) {
    let state = State {
        capacity: make().limit(),
        head: 0,
        len: 3,
    };
    for op in Op::all(8, 4) {
        let mut container = make();
        let mut model = state.enter(&mut container);
        // Going back from slot 0 is what takes a ring's head to the top of the range.
        for op in [&Op::PushFront(0), &Op::PushBack(0), &op, &Op::PopFront] {
            step(&mut container, &mut model, op, state);
        }
    }
}

#[test]
fn a_few_items_with_destructors_in_a_vast_capacity() {
    matches_the_model(Queue::<ZeroSized, MAX>::new);
    matches_the_model(Queue::<ZeroSized, TOP_BIT>::new);
    matches_the_model(List::<ZeroSized, MAX>::new);
    for capacity in [MAX, MAX - 1, TOP_BIT] {
        matches_the_model(|| HeapQueue::<ZeroSized>::with_capacity(capacity));
        matches_the_model(|| HeapList::<ZeroSized>::try_with_capacity(capacity).unwrap());
    }
}

#[test]
fn a_queue_of_usize_max_items() {
    let mut queue = HeapQueue::from(vec![(); MAX]);
    assert!(queue.push_back(()).is_err() && queue.insert(MAX, ()).is_err());

    queue.rotate_right(MAX - 1);
    assert_eq!(queue.remove(MAX - 1), Some(()));
    let rest = queue.try_extend_from_slice(&[(); 3]).unwrap_err();
    assert_eq!((queue.len(), rest.into_inner().len()), (MAX, 2));

    assert_eq!(queue.pop_front(), Some(()));
    queue.rotate_left(TOP_BIT + 1);
    queue.rotate_left(TOP_BIT - 9);
    queue.insert(TOP_BIT, ()).unwrap();
    queue.swap(0, MAX - 1);
    assert_eq!((queue.get(MAX - 1), queue.get(MAX)), (Some(&()), None));
    assert_eq!(queue.iter().len(), MAX);
    assert_eq!(queue.make_contiguous().len(), MAX);
    assert_eq!(queue.drain(1..MAX - 2).len(), MAX - 3);
    assert_eq!(queue, [(); 3]);
}

#[test]
fn a_list_of_usize_max_items() {
    let mut list = HeapList::from(vec![(); MAX]);
    assert!(list.push(()).is_err());
    assert_eq!(list.remove(5), Some(()));
    list.insert(MAX - 1, ()).unwrap();
    assert_eq!(list.drain(MAX - 2..).count(), 2);
    assert_eq!(list.into_iter().len(), MAX - 2);
}

//! Every operation from every (capacity, head, length), against `VecDeque`.

use piece_structures::Queue;

use crate::support::items::{Aligned, Tracked, ZeroSized, alive};
use crate::support::model::Op;
use crate::support::subject::Subject;
use crate::support::{State, for_each_container, step};

fn matches_the_model<C: Subject>(make: impl Fn() -> C) {
    for state in State::all::<C>(make().limit()) {
        for op in Op::all(state.capacity, state.len) {
            let mut container = make();
            let mut model = state.enter(&mut container);
            step(&mut container, &mut model, &op, state);
            // A wrong head can hide until the free slots are used.
            let fill = Op::Extend(state.capacity as u32);
            step(&mut container, &mut model, &fill, state);
            drop(container);
            assert_eq!(alive(), 0, "{state:?} {op:?}");
        }
    }
}

#[test]
fn capacities_up_to_seven() {
    for_each_container!(matches_the_model, Tracked, [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn capacity_eight() {
    for_each_container!(matches_the_model, Tracked, [8]);
}

#[test]
fn zero_sized_items_with_destructors() {
    for_each_container!(matches_the_model, ZeroSized, [0, 3, 4]);
}

#[test]
fn items_aligned_to_256_bytes() {
    for_each_container!(matches_the_model, Aligned, [0, 3]);
}

#[test]
fn a_full_wrapped_ring_is_made_contiguous_and_carries_on() {
    for head in 1..7 {
        let mut ring: Queue<String, 7> = (0..7).map(|value| value.to_string()).collect();
        ring.rotate_left(head);
        assert_eq!(ring.as_slices().1.len(), head);

        let mut expected: Vec<_> = (head..head + 7).map(|at| (at % 7).to_string()).collect();
        assert_eq!(ring.make_contiguous(), expected);

        let front = ring.pop_front().unwrap();
        ring.push_back(front).unwrap();
        expected.rotate_left(1);
        assert_eq!(ring, expected);
    }
}

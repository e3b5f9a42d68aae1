//! The priority queue against a sorted vector, and the pushes that evict.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use piece_structures::{AnyPriorityQueue, HeapPriorityQueue, HeapQueue, PriorityQueue};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone, Copy, Debug)]
enum Step {
    Push(u8),
    Pop,
    PopBelow(u8),
    DropKey(u8),
    Halve,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        12 => (0..6u8).prop_map(Step::Push),
        5 => Just(Step::Pop),
        2 => (0..6u8).prop_map(Step::PopBelow),
        1 => (0..6u8).prop_map(Step::DropKey),
        1 => Just(Step::Halve),
    ];
    prop::collection::vec(step, 0..150)
}

/// Each item is the number of its step, so the sorted pairs are the order of leaving.
fn follow(queue: &mut AnyPriorityQueue<u8, usize>, steps: &[Step]) -> Vec<(u8, usize)> {
    let mut model = Vec::new();
    for (item, &step) in steps.iter().enumerate() {
        match step {
            Step::Push(key) if model.len() == queue.capacity() => {
                assert_eq!(queue.push(key, item).unwrap_err().into_inner(), (key, item));
            }
            Step::Push(key) => {
                queue.push(key, item).unwrap();
                model.push((key, item));
            }
            Step::Pop => assert_eq!(queue.pop(), (!model.is_empty()).then(|| model.remove(0))),
            Step::PopBelow(limit) => {
                let is_due = model.first().is_some_and(|&(key, _)| key < limit);
                let popped = queue.pop_if(|&key, _| key < limit);
                assert_eq!(popped, is_due.then(|| model.remove(0)));
            }
            Step::DropKey(dropped) => {
                queue.retain(|&key, _| key != dropped);
                model.retain(|&(key, _)| key != dropped);
            }
            Step::Halve => {
                queue.retain_mut(|key, _| {
                    *key /= 2;
                    true
                });
                model.iter_mut().for_each(|(key, _)| *key /= 2);
            }
        }
        model.sort_unstable();
        assert_eq!(queue.peek(), model.first().map(|(key, item)| (key, item)));
        let mut held: Vec<_> = queue.iter().map(|(&key, &item)| (key, item)).collect();
        held.sort_unstable();
        assert_eq!((held, queue.len()), (model.clone(), model.len()));
    }
    model
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_least_key_leaves_first_and_ties_in_order(steps in steps(), capacity in 0..40usize) {
        let mut inline = PriorityQueue::<_, _, 13>::new();
        let model = follow(&mut inline, &steps);
        prop_assert!(inline.iter_sorted().eq(model.iter().map(|(key, item)| (key, item))));
        let any: &AnyPriorityQueue<'_, _, _> = &inline;
        prop_assert!(any.iter_sorted().eq(inline.iter_sorted()));
        prop_assert_eq!(&inline, &model.iter().copied().collect());
        prop_assert_eq!(Vec::from(inline), model);

        let mut heap = HeapPriorityQueue::with_capacity(capacity);
        let model = follow(&mut heap, &steps);
        let (afresh, hasher) = (HeapPriorityQueue::from(model.clone()), RandomState::new());
        prop_assert!(heap == afresh && heap.cmp(&afresh).is_eq());
        prop_assert_eq!(hasher.hash_one(&heap), hasher.hash_one(&afresh));
        prop_assert_eq!(heap.clone().capacity(), capacity);
        prop_assert_eq!(Vec::from(heap.clone()), model);
    }

    #[test]
    fn an_evicting_push_hands_back_the_far_end(capacity in 0..6usize, at_back: Vec<bool>) {
        let (mut queue, mut model) = (HeapQueue::with_capacity(capacity), VecDeque::new());
        for (item, at_back) in at_back.into_iter().enumerate() {
            let is_full = model.len() == capacity;
            if at_back {
                model.push_back(item);
                prop_assert_eq!(queue.push_back_evicting(item), model.pop_front_if(|_| is_full));
            } else {
                model.push_front(item);
                prop_assert_eq!(queue.push_front_evicting(item), model.pop_back_if(|_| is_full));
            }
            prop_assert!(queue.iter().eq(&model));
        }
    }
}

#[test]
fn ties_in_another_order_are_another_queue() {
    let queue = PriorityQueue::<_, _, 2>::from;
    assert!(queue([(1, 'a'), (1, 'b')]) < queue([(1, 'b'), (1, 'a')]));
    assert_ne!(queue([(1, 'a'), (1, 'b')]), queue([(1, 'b'), (1, 'a')]));
}

#[test]
fn what_does_not_fit_comes_back() {
    let pairs = [(3, 'a'), (2, 'b'), (1, 'c')];
    let mut error = PriorityQueue::<_, _, 2>::try_from_iter(pairs).unwrap_err();
    assert!(error.rest.eq([(1, 'c')]));
    assert_eq!(error.collected.pop(), Some((2, 'b')));
    let rest = error.collected.try_extend(pairs).unwrap_err().into_inner();
    assert!(rest.eq([(2, 'b'), (1, 'c')]));
    assert!(catch_unwind(|| PriorityQueue::<_, _, 2>::from_iter(pairs)).is_err());
    assert!(HeapPriorityQueue::<u8, u8>::try_with_capacity(usize::MAX).is_err());
}

#[test]
fn a_panic_in_retain_leaves_a_queue_in_order_and_leaks_nothing() {
    let owner = Rc::new(());
    let mut queue: HeapPriorityQueue<_, _> = (0..20).map(|key| (key, owner.clone())).collect();
    let reverse_until_ten = |key: &mut i32, _: &mut _| {
        assert_ne!(*key, 10);
        *key = 100 - *key;
        *key != 100
    };
    assert!(catch_unwind(AssertUnwindSafe(|| queue.retain_mut(reverse_until_ten))).is_err());
    let keys = queue.into_iter().map(|(key, _)| key);
    assert!(keys.eq((10..20).chain(91..100)));
    assert_eq!(Rc::strong_count(&owner), 1);
}

#[cfg(feature = "serde")]
#[test]
fn the_stored_form_is_the_order_of_leaving() {
    const INLINE: &str = r#"[[1,"c"],[2,"b"],[2,"a"]]"#;
    const HEAP: &str = r#"{"capacity":4,"items":[[1,"c"],[2,"b"],[2,"a"]]}"#;
    let pairs = [(2u8, 'b'), (2, 'a'), (1, 'c')];
    let inline = PriorityQueue::<_, _, 4>::from(pairs);
    let heap = HeapPriorityQueue::try_from_iter(4, pairs).unwrap();
    assert_eq!(serde_json::to_string(&inline).unwrap(), INLINE);
    assert_eq!(serde_json::to_string(&heap).unwrap(), HEAP);
    assert_eq!(inline, serde_json::from_str(INLINE).unwrap());

    let mut loaded: HeapPriorityQueue<u8, char> = serde_json::from_str(HEAP).unwrap();
    loaded.push(2, 'd').unwrap();
    assert!(loaded.into_iter().map(|(_, item)| item).eq("cbad".chars()));

    let too_small = HEAP.replace('4', "2");
    for error in [
        serde_json::from_str::<PriorityQueue<u8, char, 2>>(INLINE).unwrap_err(),
        serde_json::from_str::<HeapPriorityQueue<u8, char>>(&too_small).unwrap_err(),
    ] {
        assert!(error.to_string().contains("a capacity of 2"), "{error}");
    }
}

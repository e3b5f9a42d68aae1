//! What a refusal says and hands back, and the few calls that panic.

use std::error::Error;
use std::ops::Bound;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use piece_structures::{HeapList, HeapQueue, InsertError, List, Queue, Stack};

/// Implements nothing at all.
struct Opaque;

#[test]
fn the_question_mark_needs_no_bounds_on_the_item() {
    fn message(action: impl FnOnce() -> Result<(), Box<dyn Error>>) -> String {
        action().unwrap_err().to_string()
    }
    assert_eq!(
        message(|| Ok(Queue::<_, 1>::from([Opaque]).push_back(Opaque)?)),
        "no room left in a capacity of 1"
    );
    assert_eq!(
        message(|| Ok(List::<_, 1>::from([Opaque]).insert(0, Opaque)?)),
        "no room left in a capacity of 1"
    );
    assert_eq!(
        message(|| Ok(HeapList::with_capacity(4).insert(2, Rc::new(Opaque))?)),
        "index 2 is out of bounds for a length of 0"
    );
    assert_eq!(
        message(|| Ok(Stack::<_, 0>::new().try_extend([Opaque])?)),
        "no room left in a capacity of 0"
    );
    assert_eq!(
        message(|| Ok(HeapQueue::try_from_iter(1, [Opaque, Opaque]).map(drop)?)),
        "more items than fit in a capacity of 1"
    );
    assert_eq!(
        message(|| Ok(HeapQueue::<u16>::try_with_capacity(usize::MAX).map(drop)?)),
        format!(
            "cannot allocate a capacity of {} for 2-byte items",
            usize::MAX
        )
    );
}

#[test]
fn an_error_can_shed_an_item_that_borrows() {
    fn insert(word: &str, index: usize) -> Result<(), InsertError> {
        (List::<_, 0>::new().insert(index, word)).map_err(InsertError::without_item)
    }
    assert!(matches!(
        insert("a", 0),
        Err(InsertError::Full { capacity: 0, .. })
    ));
    assert!(matches!(
        insert("a", 1),
        Err(InsertError::OutOfBounds {
            index: 1,
            len: 0,
            ..
        })
    ));
    let error = List::<_, 2>::try_from_iter("abc".chars()).unwrap_err();
    assert_eq!(error.without_items().capacity(), 2);
}

#[test]
fn debug_leaves_out_the_item() {
    let error = Stack::<_, 0>::new().push([0_u8; 100]).unwrap_err();
    assert_eq!(format!("{error:?}"), "CapacityError { capacity: 0, .. }");
    let error = InsertError::from(error);
    assert_eq!(format!("{error:?}"), "Full { capacity: 0, .. }");
}

#[test]
fn an_endless_iterator_comes_back_unspent() {
    let error = Queue::<_, 3>::try_from_iter(0..).unwrap_err();
    assert_eq!(error.collected, [0, 1, 2]);
    assert!(error.rest.take(3).eq([3, 4, 5]));
}

#[test]
fn the_rest_runs_from_both_ends_and_knows_its_length() {
    let mut rest = List::<_, 1>::try_from_iter(0..4).unwrap_err().rest;
    assert!(rest.clone().eq(1..4));
    for expected in [3, 2, 1] {
        assert_eq!((rest.len(), rest.next_back()), (expected, Some(expected)));
    }
    assert_eq!((rest.len(), rest.next()), (0, None));

    let endless = List::<_, 1>::try_from_iter(0_u64..).unwrap_err().rest;
    assert_eq!(endless.size_hint(), (usize::MAX, None));
}

#[test]
fn an_iterator_is_not_asked_again_after_it_ends() {
    let mut answers = [Some(1), None, Some(2)].into_iter();
    let mut list = List::<_, 2>::new();
    let result = list.try_extend(std::iter::from_fn(|| answers.next().unwrap()));
    assert!(result.is_ok());
    assert_eq!(answers.len(), 1);
}

#[test]
fn a_false_size_hint_does_no_harm() {
    struct Liar(std::ops::Range<u32>, usize);

    impl Iterator for Liar {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            self.0.next()
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            (self.1, Some(self.1))
        }
    }

    for claimed in [0, 1, 3, 99] {
        assert_eq!(List::<_, 3>::from_iter(Liar(0..2, claimed)), [0, 1]);
        let error = HeapQueue::try_from_iter(3, Liar(0..5, claimed)).unwrap_err();
        assert_eq!(error.collected, [0, 1, 2]);
        assert!(error.rest.eq([3, 4]));

        for head in 0..3 {
            let mut ring = Queue::<_, 3>::from([0; 3]);
            ring.rotate_left(head);
            while ring.pop_back().is_some() {}
            assert!(catch_unwind(AssertUnwindSafe(|| ring.extend(Liar(0..4, claimed)))).is_err());
            assert_eq!(ring, [0, 1, 2]);
        }
    }
}

#[test]
fn calls_that_panic_in_std_name_the_cause_and_change_nothing() {
    let message = |action: fn(&mut Queue<u8, 2>)| {
        let mut queue = Queue::from([1, 2]);
        let cause = catch_unwind(AssertUnwindSafe(|| action(&mut queue))).unwrap_err();
        assert_eq!(queue, [1, 2]);
        (cause.downcast::<String>()).map_or_else(
            |cause| cause.downcast::<&str>().unwrap().to_string(),
            |text| *text,
        )
    };
    assert_eq!(
        message(|queue| queue[2] = 0),
        "index 2 is out of bounds for a length of 2"
    );
    assert_eq!(
        message(|queue| queue.swap(0, 2)),
        "cannot swap 0 and 2 when the length is 2"
    );
    assert_eq!(
        message(|queue| drop(queue.drain(1..3))),
        "cannot drain 1..3 when the length is 2"
    );
    assert_eq!(
        message(|queue| drop(queue.drain((Bound::Included(2), Bound::Excluded(1))))),
        "cannot drain 2..1 when the length is 2"
    );
    assert_eq!(
        message(|queue| drop(queue.drain(..=usize::MAX))),
        "cannot drain past usize::MAX"
    );
    assert_eq!(
        message(|queue| queue.extend([3])),
        "more items than fit in a capacity of 2"
    );
}

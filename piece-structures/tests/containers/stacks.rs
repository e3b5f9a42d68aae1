//! Moves between stacks.

use piece_structures::{HeapStack, Stack, TransferError};

#[test]
fn a_move_is_pop_and_push_repeated_or_nothing_at_all() {
    for (len, held) in (0..=4).flat_map(|len| (0..=3).map(move |held| (len, held))) {
        for count in (0..=5).chain([usize::MAX]) {
            let mut from: Vec<_> = (0..len).map(Box::new).collect();
            let mut to: Vec<_> = (10..10 + held).map(Box::new).collect();
            let mut source = Stack::<_, 4>::from_iter(from.clone());
            let mut target = HeapStack::try_from_iter(3, to.clone()).unwrap();

            let room = 3 - held;
            let expected = if count > len {
                Err(TransferError::TooFew { count, len })
            } else if count > room {
                Err(TransferError::NoRoom { count, room })
            } else {
                (0..count).for_each(|_| to.push(from.pop().unwrap()));
                Ok(())
            };

            if count == len {
                let (mut source, mut target) = (source.clone(), target.clone());
                assert_eq!(source.move_all_to(&mut target), expected);
                assert!(source == from && target == to);
            }
            assert_eq!(source.move_top_to(&mut target, count), expected);
            assert!(source == from && target == to);
        }
    }
}

#[test]
fn a_refused_move_says_why() {
    let (mut source, mut target) = (Stack::<_, 2>::from([1, 2]), Stack::<_, 1>::new());
    let mut message = |count| {
        source
            .move_top_to(&mut target, count)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(message(3), "cannot move 3 from a stack that holds 2");
    assert_eq!(message(2), "cannot move 2 onto a stack with room for 1");
}

//! The stored forms, and what is refused.

use piece_structures::{HeapList, HeapQueue, HeapStack, List, Queue, Stack};
use serde::de::DeserializeOwned;
use serde_json::{from_str, to_string};

// Users have stored these. They must load in every later release.
const INLINE_FORM: &str = "[[1,2],[]]";
const HEAP_FORM: &str = r#"{"capacity":3,"items":[{"capacity":4,"items":[1,2]}]}"#;

fn refusal<C: DeserializeOwned>(text: &str) -> String {
    from_str::<C>(text).err().expect("accepted").to_string()
}

#[test]
fn an_inline_container_is_a_sequence() {
    let board: Stack<List<u8, 8>, 7> = from_str(INLINE_FORM).unwrap();
    assert_eq!(board, [vec![1, 2], vec![]]);
    assert_eq!(to_string(&board).unwrap(), INLINE_FORM);
}

#[test]
fn a_heap_container_keeps_its_capacity() {
    let board: HeapStack<HeapList<u8>> = from_str(HEAP_FORM).unwrap();
    assert_eq!(board, [[1, 2]]);
    assert_eq!((board.capacity(), board[0].capacity()), (3, 4));
    assert_eq!(to_string(&board).unwrap(), HEAP_FORM);
}

#[test]
fn a_wrapped_ring_is_stored_from_its_front() {
    let (mut inline, mut heap) = (Queue::<_, 3>::from([3, 1, 2]), HeapQueue::from([3, 1, 2]));
    inline.rotate_left(1);
    heap.rotate_left(1);
    assert_eq!(to_string(&inline).unwrap(), "[1,2,3]");
    assert_eq!(from_str::<Queue<i32, 3>>("[1,2,3]").unwrap(), inline);
    assert_eq!(
        to_string(&heap).unwrap(),
        r#"{"capacity":3,"items":[1,2,3]}"#
    );
}

#[test]
fn data_loads_into_another_kind_of_container_but_not_another_storage() {
    let inline: Queue<Stack<u8, 2>, 2> = from_str(INLINE_FORM).unwrap();
    assert_eq!(inline, [vec![1, 2], vec![]]);
    let heap: HeapList<HeapQueue<u8>> = from_str(HEAP_FORM).unwrap();
    assert_eq!(heap, [[1, 2]]);
    assert!(from_str::<HeapStack<HeapList<u8>>>(INLINE_FORM).is_err());
    assert!(from_str::<Stack<List<u8, 8>, 7>>(HEAP_FORM).is_err());
}

#[test]
fn the_fields_may_come_in_either_order_or_unnamed() {
    for text in [r#"{"items":[7],"capacity":2}"#, "[2,[7]]"] {
        let queue: HeapQueue<u8> = from_str(text).unwrap();
        assert!(queue == [7] && queue.capacity() == 2);
    }
}

#[test]
fn too_many_items_are_an_error() {
    let heap = r#"{"capacity":2,"items":["a","b","c"]}"#;
    for message in [
        refusal::<Queue<String, 2>>(r#"["a","b","c"]"#),
        refusal::<List<u8, 2>>("[1,2,3,4]"),
        refusal::<Stack<u8, 2>>("[1,2,3]"),
        refusal::<HeapQueue<String>>(heap),
        refusal::<HeapList<String>>(heap),
        refusal::<HeapStack<String>>(heap),
    ] {
        assert!(
            message.starts_with("more items than fit in a capacity of 2"),
            "{message}"
        );
    }
}

#[test]
fn other_bad_data_names_its_cause() {
    let vast = format!(r#"{{"capacity":{},"items":[]}}"#, usize::MAX);
    for (message, cause) in [
        (
            refusal::<HeapList<u32>>(&vast),
            "cannot allocate a capacity of",
        ),
        (
            refusal::<HeapList<u8>>(r#"{"items":[]}"#),
            "missing field `capacity`",
        ),
        (
            refusal::<HeapList<u8>>("7"),
            "expected a capacity and its items",
        ),
        (
            refusal::<List<u8, 2>>("7"),
            "expected a sequence of at most 2 items",
        ),
        (
            refusal::<List<String, 2>>(r#"["a",7]"#),
            "expected a string",
        ),
    ] {
        assert!(message.contains(cause), "{message}");
    }
}

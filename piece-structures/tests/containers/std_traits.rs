//! Comparison, hashing, indexing and conversion, as std's collections do them.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use piece_structures::{HeapList, HeapQueue, HeapStack, List, Queue, Stack};

/// Records each write apart, as some fast hashers in effect do.
#[derive(Default, Debug, PartialEq)]
struct Writes(Vec<Vec<u8>>);

impl Hasher for Writes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.push(bytes.to_vec());
    }

    fn finish(&self) -> u64 {
        self.0.len() as u64
    }
}

fn writes(value: &impl Hash) -> Writes {
    let mut writes = Writes::default();
    value.hash(&mut writes);
    writes
}

fn ring(items: &[u8], head: usize) -> Queue<u8, 3> {
    let mut ring = Queue::from([0; 3]);
    ring.rotate_left(head);
    while ring.pop_back().is_some() {}
    ring.extend(items);
    ring
}

#[test]
fn equality_order_and_hash_follow_the_items_alone() {
    let samples: Vec<Vec<u8>> = (0..=3)
        .flat_map(|len| (0..1 << len).map(move |bits| (0..len).map(|n| bits >> n & 1).collect()))
        .collect();
    for (a, b) in samples
        .iter()
        .flat_map(|a| samples.iter().map(move |b| (a, b)))
    {
        for heads in 0..9 {
            let (left, right) = (ring(a, heads / 3), ring(b, heads % 3));
            assert_eq!(left.cmp(&right), a.cmp(b));
            assert_eq!(left == right, a == b);
            assert_eq!(left == *b, a == b);
            assert_eq!(left.partial_cmp(&HeapQueue::from(&b[..])), a.partial_cmp(b));
            assert_eq!(writes(&left) == writes(&right), a == b);
            assert_eq!(left.contains(&1), a.contains(&1));
            assert_eq!(format!("{left:?}"), format!("{a:?}"));
        }
        let (left, right) = (HeapStack::from(&a[..]), HeapStack::from(&b[..]));
        assert_eq!(left.cmp(&right), a.cmp(b));
        assert_eq!(writes(&left) == writes(&right), a == b);
        let (left, right) = (
            List::<_, 9>::try_from(&a[..]).unwrap(),
            HeapList::from(&b[..]),
        );
        assert_eq!(left.partial_cmp(&right), a.partial_cmp(b));
        assert_eq!(left == right, a == b);
        assert_eq!(left.position(&1), a.iter().position(|&item| item == 1));
    }
}

#[test]
fn nested_queues_hash_their_boundaries() {
    let (one, both, none) = (ring(&[1], 0), ring(&[1, 1], 0), ring(&[], 0));
    assert_ne!(writes(&(&one, &one)), writes(&(both, none)));
}

#[test]
fn a_set_of_lists_is_searched_by_slice() {
    let set = HashSet::from([List::<u8, 4>::from([1, 2])]);
    assert!(set.contains(&[1, 2][..]) && !set.contains(&[1][..]));
}

#[test]
fn nested_containers_are_indexed_and_iterated_in_place() {
    let mut board: Stack<List<u8, 8>, 7> = [[1, 2].into(), [3].into()].into();
    board[0][1] = 5;
    for row in &mut board {
        for item in row {
            *item *= 2;
        }
    }
    assert_eq!(format!("{board:?}"), "[[2, 10], [6]]");
    assert_eq!(board[0][1..], [10]);

    let mut tray = ring(&[1, 2, 3], 2);
    tray[2] = tray[0];
    for item in &mut tray {
        *item += 1;
    }
    assert_eq!(Vec::from(tray), [2, 3, 2]);
}

#[test]
fn conversions_choose_the_capacity_they_document() {
    let mut roomy = Vec::with_capacity(100);
    roomy.extend([1, 2, 3]);
    assert_eq!(HeapList::from(roomy).capacity(), 3);
    assert_eq!(HeapQueue::from([1, 2]).capacity(), 2);
    assert_eq!(
        HeapStack::from_iter((0..9).filter(|n| n % 2 == 0)).capacity(),
        5
    );
    assert_eq!(HeapQueue::<u8>::default().capacity(), 0);
    assert_eq!(Queue::<u8, 5>::default().remaining_capacity(), 5);
    assert_eq!(
        Stack::<_, 1>::try_from(&[1, 2][..]).unwrap_err().capacity(),
        1
    );
}

#[test]
fn the_only_overhead_is_the_head_and_the_length() {
    const WORD: usize = size_of::<usize>();
    assert_eq!(size_of::<Queue<u8, 56>>(), 56 + 2 * WORD);
    assert_eq!(size_of::<List<u8, 56>>(), 56 + WORD);
    assert_eq!(size_of::<Option<HeapQueue<[u8; 30_000]>>>(), 4 * WORD);
    assert_eq!(size_of::<HeapStack<[u8; 30_000]>>(), 3 * WORD);
}

//! Megabytes of items on a thread whose stack holds a small fraction of them.
//! An overflow aborts the test run.

use std::thread;

use piece_structures::{HeapList, HeapQueue, HeapStack};

const PIECE_BYTES: usize = 30_000;
/// 7.7 MB of pieces.
const PIECES: usize = 256;
/// An unoptimised build copies the one piece in hand from frame to frame.
const STACK_BYTES: usize = 512 * 1024;

#[derive(Clone, PartialEq)]
struct Piece([u8; PIECE_BYTES]);

impl Piece {
    fn new(number: usize) -> Self {
        Self([number as u8; PIECE_BYTES])
    }

    fn number(&self) -> usize {
        self.0[PIECE_BYTES - 1].into()
    }
}

fn on_a_small_thread(work: impl FnOnce() + Send + 'static) {
    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    builder.spawn(work).unwrap().join().unwrap();
}

macro_rules! whole_life {
    ($test:ident, $container:ident) => {
        #[test]
        fn $test() {
            let pieces = || (0..PIECES).map(Piece::new);
            on_a_small_thread(move || {
                let mut container = $container::with_capacity(PIECES);
                container.extend(pieces());
                let clone = container.clone();
                assert!(clone == container && clone.is_full());
            });
            on_a_small_thread(move || {
                let mut items = pieces().collect::<$container<_>>().into_iter();
                assert_eq!(items.next().unwrap().number(), 0);
                assert!(items.clone().map(|piece| piece.number()).eq(1..PIECES));
            });
            on_a_small_thread(move || {
                let mut container = $container::try_from_iter(PIECES, pieces()).unwrap();
                container.retain(|piece| piece.number() % 2 == 0);
                assert_eq!(container.drain(1..9).len(), 8);
                assert_eq!(container[1].number(), 18);
            });
        }
    };
}

whole_life!(a_queue, HeapQueue);
whole_life!(a_list, HeapList);
whole_life!(a_stack, HeapStack);

#[test]
fn rearranging_a_ring() {
    on_a_small_thread(|| {
        let mut ring: HeapQueue<_> = (0..PIECES).map(Piece::new).collect();
        ring.rotate_left(100);
        ring.swap(0, 1);
        let numbers = ring.make_contiguous().iter().map(Piece::number);
        assert!(numbers.eq([101, 100].into_iter().chain(102..PIECES).chain(0..100)));
    });
}

#[test]
fn a_stack_of_lists() {
    on_a_small_thread(|| {
        let row = |row| (row * 16..row * 16 + 16).map(Piece::new).collect();
        let board: HeapStack<HeapList<Piece>> = (0..PIECES / 16).map(row).collect();
        let mut flipped = HeapStack::with_capacity(board.len());
        board.clone().move_all_to(&mut flipped).unwrap();
        assert!(flipped.iter().eq(board.iter().rev()));
    });
}

#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::*;

    impl Serialize for Piece {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.number().serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Piece {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            usize::deserialize(deserializer).map(Self::new)
        }
    }

    fn round_trip<C: FromIterator<Piece> + PartialEq + Serialize + for<'de> Deserialize<'de>>() {
        let container: C = (0..PIECES).map(Piece::new).collect();
        let text = serde_json::to_string(&container).unwrap();
        assert!(serde_json::from_str::<C>(&text).unwrap() == container);
    }

    #[test]
    fn serialising_and_deserialising() {
        on_a_small_thread(round_trip::<HeapQueue<Piece>>);
        on_a_small_thread(round_trip::<HeapList<Piece>>);
        on_a_small_thread(round_trip::<HeapStack<Piece>>);
    }
}

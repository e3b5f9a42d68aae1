//! Variance, `Send` and `Sync`.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::MutexGuard;

use piece_structures::queue::{Iter, IterMut};
use piece_structures::{
    AnyList, AnyPriorityQueue, AnyQueue, AnyStack, CapacityError, Drain, Heap, HeapList,
    HeapPriorityQueue, HeapQueue, HeapStack, Inline, IntoIter, List, PriorityQueue, Queue, Stack,
};

/// An inherent constant wins over a trait's, but exists only where its bound holds.
struct Probe<T: ?Sized>(PhantomData<T>);

trait Otherwise {
    const SEND: bool = false;
    const SYNC: bool = false;
}

impl<T: ?Sized> Otherwise for Probe<T> {}

impl<T: ?Sized + Send> Probe<T> {
    const SEND: bool = true;
}

impl<T: ?Sized + Sync> Probe<T> {
    const SYNC: bool = true;
}

macro_rules! send_and_sync {
    ($type:ty) => {
        (Probe::<$type>::SEND, Probe::<$type>::SYNC)
    };
}

macro_rules! follow_the_item {
    ($item:ty, $expected:expr) => {{
        type T = $item;
        assert_eq!(send_and_sync!(T), $expected);
        assert_eq!(send_and_sync!(Iter<T>), send_and_sync!(&T));
        follow_the_item!($expected;
            Queue<T, 2>, HeapQueue<T>, AnyQueue<T>, List<T, 2>, HeapList<T>, AnyList<T>,
            Stack<T, 2>, HeapStack<T>, AnyStack<T>, IntoIter<T, Inline<T, 2>>,
            IntoIter<T, Heap<T>>, IterMut<T>, Drain<T>, CapacityError<T>,
            PriorityQueue<u8, T, 2>, HeapPriorityQueue<T, u8>, AnyPriorityQueue<u8, T>
        );
    }};
    ($expected:expr; $($type:ty),*) => {
        $(assert_eq!(send_and_sync!($type), $expected, stringify!($type));)*
    };
}

#[test]
fn send_and_sync_exactly_when_the_item_is() {
    follow_the_item!(u8, (true, true));
    follow_the_item!(Cell<u8>, (true, false));
    follow_the_item!(MutexGuard<'static, u8>, (false, true));
    follow_the_item!(Rc<u8>, (false, false));
}

/// Compiles only if the type is covariant in `T`.
macro_rules! covariant {
    ($($type:ty),*) => {$(const _: () = {
        type _Of<'borrow, T> = (PhantomData<&'borrow ()>, $type);

        fn _shorten<'a>(long: _Of<'a, &'static str>) -> _Of<'a, &'a str> {
            long
        }
    };)*};
}

covariant!(Queue<T, 2>, List<T, 2>, Stack<T, 2>, HeapQueue<T>, HeapList<T>, HeapStack<T>);
covariant!(PriorityQueue<T, T, 2>, HeapPriorityQueue<T, T>);
covariant!(IntoIter<T, Inline<T, 2>>, IntoIter<T, Heap<T>>, Iter<'borrow, T>, Drain<'borrow, T>);

#[test]
fn any_forms_take_items_that_borrow() {
    fn add<'a>(words: &mut AnyList<&'a str>, word: &'a str) {
        words.push(word).unwrap();
    }
    let local = String::from("local");
    let (mut inline, mut heap) = (List::<_, 2>::new(), HeapList::with_capacity(1));
    add(&mut inline, &local);
    add(&mut heap, &local);
    assert_eq!(inline, ["local"]);
    assert_eq!(heap, inline);
}

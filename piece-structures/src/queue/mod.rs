//! A double-ended queue with a fixed capacity, and its borrowing iterators.

mod evict;
mod iter;
mod traits;

pub use iter::{Iter, IterMut};

use crate::raw::Ring;
use crate::{CapacityError, Inline, InsertError, Storage, shared};

/// A ring of up to `N` items, held inline. Its methods are those of [`GenericQueue`].
///
/// ```
/// use piece_structures::Queue;
///
/// let mut tray: Queue<char, 56> = Queue::from(['a', 'b', 'c']);
/// tray.rotate_left(1);
/// assert_eq!(tray.pop_front(), Some('b'));
/// assert_eq!(tray, ['c', 'a']);
/// ```
pub type Queue<T, const N: usize> = GenericQueue<T, Inline<T, N>>;

/// A ring on the heap, with a capacity chosen at run time. Its methods are those of
/// [`GenericQueue`].
///
/// ```
/// use piece_structures::HeapQueue;
///
/// let mut tray = HeapQueue::with_capacity(56);
/// tray.push_back([0_u8; 30_000]).unwrap();
/// assert_eq!(tray.clone().capacity(), 56);
/// ```
#[cfg(feature = "alloc")]
pub type HeapQueue<T> = GenericQueue<T, crate::Heap<T>>;

/// A queue of any capacity and storage, behind a reference.
///
/// A reference to any queue coerces to this, as one to an array does to a slice. A function that
/// takes it is compiled once, and pays a few virtual calls for each method it calls; see
/// [`Storage`] for the generic alternative. The lifetime is one that `T` outlives, and can usually
/// be left out.
///
/// ```
/// use piece_structures::{AnyQueue, Queue};
///
/// fn next_player(players: &mut AnyQueue<&str>) {
///     players.rotate_left(1);
/// }
///
/// let mut pair = Queue::<_, 2>::from(["north", "south"]);
/// next_player(&mut pair);
/// next_player(&mut Queue::<_, 64>::new());
/// assert_eq!(pair, ["south", "north"]);
/// ```
pub type AnyQueue<'a, T> = GenericQueue<T, dyn Storage<T> + 'a>;

/// A `VecDeque` that never grows: the type behind [`Queue`], `HeapQueue` and [`AnyQueue`].
///
/// Index 0 is the front. Every slot is usable, and the capacity need not be a power of two.
pub struct GenericQueue<T, S: Storage<T> + ?Sized> {
    pub(crate) raw: Ring<T, S>,
}

shared::inline_constructors!(GenericQueue, Ring, Queue);
#[cfg(feature = "alloc")]
shared::heap_constructors!(GenericQueue, Ring, HeapQueue);

impl<T, S: Storage<T> + ?Sized> GenericQueue<T, S> {
    /// Adds an item at the back.
    ///
    /// # Errors
    ///
    /// Hands the item back if the queue is full. Nothing is evicted, as it is by
    /// [`push_back_evicting`](Self::push_back_evicting).
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 2>::from([1]);
    /// assert!(queue.push_back(2).is_ok());
    /// assert_eq!(queue.push_back(3).unwrap_err().into_inner(), 3);
    /// ```
    #[doc(alias = "enqueue")]
    #[inline]
    pub fn push_back(&mut self, item: T) -> Result<(), CapacityError<T>> {
        self.raw.push_back(item)
    }

    /// Adds an item at the front.
    ///
    /// # Errors
    ///
    /// Hands the item back if the queue is full. Nothing is evicted.
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 2>::from([1]);
    /// queue.push_front(0).unwrap();
    /// assert_eq!(queue, [0, 1]);
    /// ```
    #[inline]
    pub fn push_front(&mut self, item: T) -> Result<(), CapacityError<T>> {
        self.raw.push_front(item)
    }

    /// Removes the front item, if there is one.
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 2>::from([1, 2]);
    /// assert_eq!((queue.pop_front(), queue.pop_back()), (Some(1), Some(2)));
    /// assert_eq!(queue.pop_front(), None);
    /// ```
    #[doc(alias = "dequeue")]
    #[inline]
    pub fn pop_front(&mut self) -> Option<T> {
        self.raw.pop_front()
    }

    /// Removes the back item, if there is one.
    #[inline]
    pub fn pop_back(&mut self) -> Option<T> {
        self.raw.pop_back()
    }

    /// Peeks at the front item, if there is one.
    ///
    /// ```
    /// let queue = piece_structures::Queue::<_, 4>::from([1, 2, 3]);
    /// assert_eq!((queue.front(), queue.back()), (Some(&1), Some(&3)));
    /// ```
    #[doc(alias = "peek")]
    #[inline]
    pub fn front(&self) -> Option<&T> {
        self.raw.front()
    }

    /// The front item, mutably, if there is one.
    #[inline]
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.get_mut(0)
    }

    /// Peeks at the back item, if there is one.
    #[inline]
    pub fn back(&self) -> Option<&T> {
        self.get(self.len().checked_sub(1)?)
    }

    /// The back item, mutably, if there is one.
    #[inline]
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.get_mut(self.len().checked_sub(1)?)
    }

    /// The item at `index`, if there is one.
    ///
    /// ```
    /// let queue = piece_structures::Queue::<_, 4>::from(['a', 'b']);
    /// assert_eq!((queue.get(1), queue.get(2)), (Some(&'b'), None));
    /// ```
    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.raw.get(index)
    }

    /// The item at `index`, mutably, if there is one.
    #[inline]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.raw.get_mut(index)
    }

    /// Whether any item equals `item`.
    pub fn contains(&self, item: &T) -> bool
    where
        T: PartialEq,
    {
        let (front, back) = self.as_slices();
        front.contains(item) || back.contains(item)
    }

    /// Inserts an item at `index`, moving whichever side has fewer items.
    ///
    /// # Errors
    ///
    /// Hands the item back if `index` is above the length, or else if the queue is full.
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 4>::from([1, 3]);
    /// queue.insert(1, 2).unwrap();
    /// assert_eq!(queue, [1, 2, 3]);
    /// ```
    #[inline]
    pub fn insert(&mut self, index: usize, item: T) -> Result<(), InsertError<T>> {
        self.raw.insert(index, item)
    }

    /// Removes the item at `index`, if there is one, moving whichever side has fewer items.
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 4>::from([1, 2, 3]);
    /// assert_eq!((queue.remove(1), queue.remove(2)), (Some(2), None));
    /// assert_eq!(queue, [1, 3]);
    /// ```
    #[inline]
    pub fn remove(&mut self, index: usize) -> Option<T> {
        self.raw.remove(index)
    }

    /// Exchanges the items at two indices.
    ///
    /// # Panics
    ///
    /// If either index is out of bounds.
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 4>::from([1, 2, 3]);
    /// queue.swap(0, 2);
    /// assert_eq!(queue, [3, 2, 1]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, a: usize, b: usize) {
        self.raw.swap(a, b);
    }

    /// Moves the front item to the back, `steps` times over.
    ///
    /// Any number of steps is allowed, on an empty queue too. A full queue takes constant time, and
    /// any other moves at most half of its items.
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 8>::from([1, 2, 3]);
    /// queue.rotate_left(301);
    /// assert_eq!(queue, [2, 3, 1]);
    /// ```
    #[inline]
    pub fn rotate_left(&mut self, steps: usize) {
        match steps {
            1 => self.raw.front_to_back(),
            _ => self.raw.rotate_left(self.within_one_turn(steps)),
        }
    }

    /// Moves the back item to the front, `steps` times over: the reverse of
    /// [`rotate_left`](Self::rotate_left).
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 8>::from([1, 2, 3]);
    /// queue.rotate_right(1);
    /// assert_eq!(queue, [3, 1, 2]);
    /// ```
    #[inline]
    pub fn rotate_right(&mut self, steps: usize) {
        match steps {
            1 => self.raw.back_to_front(),
            _ => (self.raw).rotate_left(self.len() - self.within_one_turn(steps)),
        }
    }

    /// Takes whole turns off `steps`, dividing only when it must.
    #[inline]
    fn within_one_turn(&self, steps: usize) -> usize {
        if steps <= self.len() {
            steps
        } else {
            steps.checked_rem(self.len()).unwrap_or(0)
        }
    }

    /// The items in order, as two slices. The second is empty unless the ring has wrapped.
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 4>::from([2, 3]);
    /// queue.push_front(1).unwrap();
    /// let (front, back) = queue.as_slices();
    /// assert_eq!([front, back].concat(), [1, 2, 3]);
    /// ```
    #[inline]
    pub fn as_slices(&self) -> (&[T], &[T]) {
        self.raw.as_slices()
    }

    /// The items in order, as two mutable slices.
    #[inline]
    pub fn as_mut_slices(&mut self) -> (&mut [T], &mut [T]) {
        self.raw.as_mut_slices()
    }

    /// Moves the items into one slice, in place and in order, and returns it.
    ///
    /// ```
    /// let mut queue = piece_structures::Queue::<_, 3>::from([1, 2]);
    /// queue.push_front(3).unwrap();
    /// queue.make_contiguous().sort();
    /// assert_eq!(queue, [1, 2, 3]);
    /// ```
    pub fn make_contiguous(&mut self) -> &mut [T] {
        self.raw.make_contiguous()
    }

    /// Iterates from front to back.
    #[inline]
    pub fn iter(&self) -> Iter<'_, T> {
        let (front, back) = self.as_slices();
        Iter::new(front, back)
    }

    /// Iterates mutably from front to back.
    #[inline]
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        let (front, back) = self.as_mut_slices();
        IterMut::new(front, back)
    }
}

shared::common_methods!(GenericQueue, Queue);

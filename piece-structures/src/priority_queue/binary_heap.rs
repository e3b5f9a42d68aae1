//! A binary min-heap in a slice. It only swaps, so a key that panics when compared loses nothing.

/// A key, its item and its place in the order of arrival: what a priority queue's
/// [`Storage`](crate::Storage) holds. It is only ever named in bounds.
///
/// ```
/// use piece_structures::priority_queue::Entry;
/// use piece_structures::{GenericPriorityQueue, PriorityQueue, Storage};
///
/// fn now(turns: &GenericPriorityQueue<u32, char, impl Storage<Entry<u32, char>>>) -> Option<u32> {
///     turns.peek().map(|(&time, _)| time)
/// }
///
/// assert_eq!(now(&PriorityQueue::<_, _, 4>::from([(7, 'a')])), Some(7));
/// ```
#[derive(Clone, Debug)]
pub struct Entry<K, T> {
    pub(super) key: K,
    pub(super) arrival: u64,
    pub(super) item: T,
}

impl<K, T> Entry<K, T> {
    #[inline]
    pub(super) fn as_pair(&self) -> (&K, &T) {
        (&self.key, &self.item)
    }

    #[inline]
    pub(super) fn into_pair(self) -> (K, T) {
        (self.key, self.item)
    }

    #[inline]
    pub(super) fn rank(&self) -> (&K, u64) {
        (&self.key, self.arrival)
    }
}

impl<K: Ord, T> Entry<K, T> {
    /// Whether the rank is lower, without a branch: which of two children leaves first is a coin toss.
    #[inline]
    fn leaves_before(&self, other: &Self) -> bool {
        (self.key.cmp(&other.key) as i8) < i8::from(self.arrival < other.arrival)
    }
}

#[inline]
pub(super) fn sift_up<K: Ord, T>(heap: &mut [Entry<K, T>], mut at: usize) {
    while at > 0 {
        let parent = (at - 1) / 2;
        if !heap[at].leaves_before(&heap[parent]) {
            break;
        }
        heap.swap(at, parent);
        at = parent;
    }
}

#[inline]
pub(super) fn sift_down<K: Ord, T>(heap: &mut [Entry<K, T>], mut at: usize) {
    loop {
        let left = 2 * at + 1;
        let child = match heap.get(left..) {
            Some([first, second, ..]) => left + usize::from(second.leaves_before(first)),
            Some([_]) => left,
            _ => break,
        };
        if !heap[child].leaves_before(&heap[at]) {
            break;
        }
        heap.swap(at, child);
        at = child;
    }
}

pub(super) fn rebuild<K: Ord, T>(heap: &mut [Entry<K, T>]) {
    for parent in (0..heap.len() / 2).rev() {
        sift_down(heap, parent);
    }
}

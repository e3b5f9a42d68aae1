//! Pushes that make room for themselves.

use super::GenericQueue;
use crate::{CapacityError, Storage};

/// For logs and trails, which keep the latest items.
impl<T, S: Storage<T> + ?Sized> GenericQueue<T, S> {
    /// Adds an item at the back. A full queue gives up its front item, and hands it back.
    ///
    /// A queue of capacity 0 hands back `item` itself.
    ///
    /// ```
    /// let mut log = piece_structures::Queue::<_, 2>::from(["You enter."]);
    /// assert_eq!(log.push_back_evicting("A rat bites."), None);
    /// assert_eq!(log.push_back_evicting("The rat dies."), Some("You enter."));
    /// assert_eq!(log, ["A rat bites.", "The rat dies."]);
    /// ```
    #[doc(alias("force_push", "overwrite"))]
    #[inline]
    pub fn push_back_evicting(&mut self, item: T) -> Option<T> {
        let evicted = self.is_full().then(|| self.pop_front()).flatten();
        let refused = self.push_back(item).err();
        evicted.or(refused.map(CapacityError::into_inner))
    }

    /// Adds an item at the front. A full queue gives up its back item, and hands it back.
    ///
    /// A queue of capacity 0 hands back `item` itself.
    ///
    /// ```
    /// let mut snake = piece_structures::Queue::<_, 3>::from([3, 2, 1]);
    /// assert_eq!(snake.push_front_evicting(4), Some(1));
    /// assert_eq!(snake, [4, 3, 2]);
    /// ```
    #[inline]
    pub fn push_front_evicting(&mut self, item: T) -> Option<T> {
        let evicted = self.is_full().then(|| self.pop_back()).flatten();
        let refused = self.push_front(item).err();
        evicted.or(refused.map(CapacityError::into_inner))
    }
}

//! A bucket queue (Dial, CACM 1969) that keeps exact order: a bucket is sorted when its turn comes.
//!
//! Most of what A* queues is never taken out, and here costs only a link.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::SizeError;
use crate::grid::words::BITS;
use crate::support::memory;

const BUCKETS: usize = 4096;
/// Buckets to the length of a straight step, roughly.
const BUCKETS_PER_STEP: u64 = 8;
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    item: u32,
    /// In a bucket, the entry before this one. While being sorted, its own place in `entries`.
    link: u32,
}

/// Gives the least key first, and of equal keys mostly the latest, which is the farthest along.
#[derive(Clone, Default)]
pub(crate) struct BucketQueue {
    /// The keys below `near_end`, greatest first.
    near: Vec<Entry>,
    near_end: u64,
    /// The least key of the first bucket.
    base: u64,
    /// The base-2 logarithm of a bucket's width.
    shift: u32,
    /// A bit for each bucket that has entries. The other buckets' `heads` mean nothing.
    occupied: Vec<u64>,
    heads: Vec<u32>,
    entries: Vec<Entry>,
    /// The keys past the last bucket.
    far: Heap<(u64, u32)>,
}

impl BucketQueue {
    /// Empties the queue, for keys from about `least` that grow by about `step`.
    pub(crate) fn start(&mut self, least: u64, step: u64) -> Result<(), SizeError> {
        memory::resize_cleared(&mut self.occupied, (BUCKETS / BITS) as u64)?;
        memory::resize(&mut self.heads, BUCKETS as u64)?;
        self.near.clear();
        self.entries.clear();
        self.far.clear();
        (self.base, self.near_end) = (least, least);
        self.shift = (step / BUCKETS_PER_STEP).max(1).ilog2();
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, key: u64, item: u32) -> Result<(), SizeError> {
        if key < self.near_end {
            let entry = Entry { key, item, link: 0 };
            let mut place = self.near.len();
            memory::push(&mut self.near, entry)?;
            while place > 0 && self.near[place - 1].key < key {
                self.near.swap(place - 1, place);
                place -= 1;
            }
            return Ok(());
        }
        let bucket = (key - self.base) >> self.shift;
        if bucket >= BUCKETS as u64 {
            return self.far.push((key, item));
        }
        let bucket = bucket as usize;
        let (word, bit) = (&mut self.occupied[bucket / BITS], 1 << (bucket % BITS));
        let head = core::mem::replace(&mut self.heads[bucket], self.entries.len() as u32);
        let link = core::hint::select_unpredictable(*word & bit == 0, END, head);
        *word |= bit;
        memory::push(&mut self.entries, Entry { key, item, link })
    }

    /// The least key and its item.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Result<Option<(u64, u32)>, SizeError> {
        if self.near.is_empty() {
            let Some(bucket) = self.next_bucket()? else {
                return Ok(None);
            };
            let head = self.entries[self.heads[bucket] as usize];
            if head.link == END {
                return Ok(Some((head.key, head.item)));
            }
            self.open(bucket)?;
        }
        Ok(self.near.pop().map(|entry| (entry.key, entry.item)))
    }

    #[inline(always)]
    fn next_bucket(&mut self) -> Result<Option<usize>, SizeError> {
        let mut word = ((self.near_end - self.base) >> self.shift) as usize / BITS;
        loop {
            match self.occupied.get(word).copied() {
                Some(0) => word += 1,
                Some(bits) => {
                    let bucket = word * BITS + bits.trailing_zeros() as usize;
                    self.occupied[word] = bits & (bits - 1);
                    self.near_end = self.base + ((bucket as u64 + 1) << self.shift);
                    return Ok(Some(bucket));
                }
                None if self.move_on()? => word = 0,
                None => return Ok(None),
            }
        }
    }

    #[inline]
    fn open(&mut self, bucket: usize) -> Result<(), SizeError> {
        let mut link = self.heads[bucket];
        while link != END {
            let entry = self.entries[link as usize];
            memory::push(&mut self.near, Entry { link, ..entry })?;
            link = entry.link;
        }
        self.near.reverse();
        (self.near).sort_unstable_by_key(|entry| {
            u128::from(!entry.key) << u32::BITS | u128::from(entry.link)
        });
        Ok(())
    }

    /// Moves the buckets, which are all empty, on to the least far key. Returns whether there is one.
    #[cold]
    fn move_on(&mut self) -> Result<bool, SizeError> {
        let Some(&(least, _)) = self.far.peek() else {
            return Ok(false);
        };
        (self.base, self.near_end) = (least, least);
        self.entries.clear();
        let end = least + ((BUCKETS as u64) << self.shift);
        while let Some((key, item)) = self.far.pop_if(|&(key, _)| key < end) {
            self.push(key, item)?;
        }
        Ok(true)
    }
}

/// A binary heap that gives its least item first, and fails with an error when it cannot grow.
#[derive(Clone)]
pub(crate) struct Heap<T>(BinaryHeap<Reverse<T>>);

impl<T: Ord> Heap<T> {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn push(&mut self, item: T) -> Result<(), SizeError> {
        self.0.try_reserve(1).map_err(|_| SizeError::OutOfMemory {
            bytes: (self.0.len() as u64 + 1) * size_of::<T>() as u64,
        })?;
        self.0.push(Reverse(item));
        Ok(())
    }

    pub(crate) fn peek(&self) -> Option<&T> {
        self.0.peek().map(|Reverse(item)| item)
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        self.0.pop().map(|Reverse(item)| item)
    }

    pub(crate) fn pop_if(&mut self, wanted: impl FnOnce(&T) -> bool) -> Option<T> {
        wanted(self.peek()?).then(|| self.pop())?
    }
}

impl<T: Ord> Default for Heap<T> {
    fn default() -> Self {
        Self(BinaryHeap::new())
    }
}

//! A ring of buckets that gives its tiles in batches, for searches that correct their labels.
//!
//! Such a search is right in any order, as long as no tile is filed later than its key says. So a
//! key beyond the ring is filed in the last bucket, and no bucket is sorted.

use alloc::vec::Vec;

use crate::SizeError;
use crate::support::memory;

const BUCKETS: usize = 1024;
/// The most tiles that are taken at once.
pub(super) const BATCH: usize = 64;
/// No entry has this number.
const END: u32 = u32::MAX;

/// A tile, and the label that it had when it was queued.
pub(super) type Labelled = (u32, u32);

#[derive(Clone, Default)]
pub(super) struct Ring {
    heads: Vec<u32>,
    /// Each with the next entry of its bucket, or of the spare ones.
    entries: Vec<(Labelled, u32)>,
    first_spare: u32,
    /// What is left of the first bucket. It is all taken before what has been filed there since.
    taking: u32,
    first: i64,
    len: usize,
}

impl Ring {
    /// Empties the ring, for buckets from `first` on.
    pub(super) fn start(&mut self, first: i64) -> Result<(), SizeError> {
        memory::resize(&mut self.heads, BUCKETS as u64)?;
        self.heads.fill(END);
        self.entries.clear();
        (self.first_spare, self.taking, self.first, self.len) = (0, END, first, 0);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// No tile is in an earlier bucket.
    #[inline(always)]
    pub(super) fn first(&self) -> i64 {
        self.first
    }

    /// Files each tile in the bucket that `bucket` gives it, or at most `back` before the first.
    #[inline(always)]
    pub(super) fn extend(
        &mut self,
        tiles: &[Labelled],
        back: i64,
        mut bucket: impl FnMut(Labelled) -> i64,
    ) -> Result<(), SizeError> {
        self.len += tiles.len();
        if self.len > self.entries.len() {
            self.add_spares()?;
        }
        let (low, mut first, mut spare) = (self.first - back, self.first, self.first_spare);
        let (heads, entries) = (&mut self.heads[..BUCKETS], &mut self.entries[..]);
        for &tile in tiles {
            let bucket = bucket(tile).max(low).min(low + BUCKETS as i64 - 1);
            first = first.min(bucket);
            let next = core::mem::replace(&mut heads[bucket as usize % BUCKETS], spare);
            spare = core::mem::replace(&mut entries[spare as usize], (tile, next)).1;
        }
        (self.first, self.first_spare) = (first, spare);
        Ok(())
    }

    /// The last spare entry leads to the first that is added.
    #[cold]
    fn add_spares(&mut self) -> Result<(), SizeError> {
        let (old, new) = (self.entries.len(), self.len + BATCH);
        memory::reserve(&mut self.entries, new - old)?;
        (self.entries).extend((old..new).map(|entry| ((0, 0), entry as u32 + 1)));
        Ok(())
    }

    /// Takes tiles from the first bucket that has any, and gives back those that are `wanted`.
    ///
    /// With a `beam` it takes only so many of the latest, and the next batch is of those that they
    /// reach if these are no worse. Where many routes are as good, that follows a few of them.
    #[inline(always)]
    pub(super) fn take<'a>(
        &mut self,
        batch: &'a mut [Labelled; BATCH],
        beam: Option<usize>,
        wanted: impl Fn(Labelled) -> bool,
    ) -> &'a [Labelled] {
        let (heads, entries) = (&mut self.heads[..BUCKETS], &mut self.entries[..]);
        let mut entry = self.taking;
        if entry == END && self.len > 0 {
            while heads[self.first as usize % BUCKETS] == END {
                self.first += 1;
            }
            entry = core::mem::replace(&mut heads[self.first as usize % BUCKETS], END);
        }
        let (mut taken, mut kept, mut spare) = (0, 0, self.first_spare);
        while entry != END && taken < beam.unwrap_or(BATCH) {
            let (tile, next) = &mut entries[entry as usize];
            batch[kept % BATCH] = *tile;
            (taken, kept) = (taken + 1, kept + usize::from(wanted(*tile)));
            (spare, entry) = (entry, core::mem::replace(next, spare));
        }
        if beam.is_some() && taken > 0 {
            heads[self.first as usize % BUCKETS] = core::mem::replace(&mut entry, END);
        }
        (self.taking, self.first_spare, self.len) = (entry, spare, self.len - taken);
        &batch[..kept]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.heads[..]) + self.entries.capacity() * size_of::<(Labelled, u32)>()
    }
}

/// Room for the tiles that one batch reaches.
pub(super) type Reached = [Labelled; 8 * BATCH];

//! Dijkstra's algorithm with a ring of buckets in place of a heap: Dial's algorithm (1969).
//!
//! A bucket spans no more than the cheapest step (Dinitz, 1978), so its tiles cannot improve each
//! other and need no order. Where a tilt or a cheap link does lead back into it, the bucket has
//! another turn. The ring spans the dearest step. Seeds and the far ends of links that fall outside
//! it wait in a heap.

mod relax;

use alloc::vec::Vec;
use core::mem;
use core::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use self::relax::{BATCH, Kernel, NEIGHBOURS};
use super::bucket_queue::Heap;
use super::field::{Field, LINKED, SEAM};
use crate::grid::words::Ones;
use crate::support::{memory, simd};
use crate::walk::WalkError;
use crate::walk::ground::Ground;
use crate::{Position, SizeError};

/// The greatest value that a search steps from. No step from there overflows.
pub(crate) const CEILING: u32 = 4_000_000_000;

/// A bucket of more entries is part of a front that does not fit in the cache.
const WIDE_FRONT: usize = 192;

/// A cell, and the value that it had when it was queued.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub(crate) value: u32,
    pub(crate) cell: u32,
}

/// Is shown the entries that have just been expanded, and says whether to pause.
pub(crate) type Watcher<'a> = &'a mut dyn FnMut(&Field, &[Entry]) -> ControlFlow<()>;

#[derive(Clone, Default)]
pub(crate) struct Dijkstra {
    ring: Vec<Vec<Entry>>,
    /// Stands in for the bucket that is being emptied.
    stand_in: Vec<Entry>,
    far: Heap<Entry>,
    /// One less than the buckets in use. A ring no longer than it must be stays in the cache.
    mask: u32,
    /// A bucket spans two to the power of this.
    shift: u32,
    /// The first bucket that the ring holds.
    bucket: u32,
    /// Entries in the ring.
    waiting: usize,
    /// For each of the [`NEIGHBOURS`], how many cells away it is, its length and its rise, with
    /// wrapping. The fourth number makes the table quicker to index.
    steps: [[u32; 4]; 8],
}

impl Dijkstra {
    /// Empties the queue, for a field whose costs lie within these bounds.
    pub(crate) fn start(
        &mut self,
        field: &Field,
        (least, greatest): (u8, u8),
    ) -> Result<(), SizeError> {
        if self.waiting > 0 {
            self.ring[..=self.mask as usize]
                .iter_mut()
                .for_each(Vec::clear);
        }
        self.far.clear();
        (self.bucket, self.waiting) = (0, 0);
        self.shift = (field.rule.lengths.straight * u32::from(least)).ilog2();
        let dearest_step =
            field.rule.lengths.diagonal * u32::from(greatest) + field.rule.tilt.steepest();
        let buckets = ((dearest_step >> self.shift) + 2).next_power_of_two();
        let missing = (buckets as usize).saturating_sub(self.ring.len());
        memory::reserve(&mut self.ring, missing)?;
        self.ring.resize_with(self.ring.len() + missing, Vec::new);
        self.mask = buckets - 1;
        let (rule, layout) = (&field.rule, &field.layout);
        for (step, way) in self.steps.iter_mut().zip(NEIGHBOURS) {
            *step = [
                layout.beside(0, way) as u32,
                rule.lengths.of(way),
                rule.tilt.rise(way),
                0,
            ];
        }
        Ok(())
    }

    /// Starts the search from a place too, unless it cannot go there or has as cheap a way.
    pub(crate) fn seed(
        &mut self,
        field: &mut Field,
        ground: &Ground<'_>,
        place: Position,
        value: u32,
    ) -> Result<(), SizeError> {
        let cell = field.layout.cell(place);
        field.open_at(ground, place);
        if field.costs[cell] == 0 || value >= field.values[cell] {
            return Ok(());
        }
        field.values[cell] = value;
        self.push(Entry {
            value,
            cell: cell as u32,
        })
    }

    /// Queues a cell that has this value.
    #[inline]
    pub(crate) fn push(&mut self, entry: Entry) -> Result<(), SizeError> {
        let bucket = entry.value >> self.shift;
        if bucket.wrapping_sub(self.bucket) > self.mask {
            return self.far.push(entry);
        }
        self.waiting += 1;
        memory::push(&mut self.ring[(bucket & self.mask) as usize], entry)
    }

    /// About how many entries are queued.
    pub(crate) fn len(&self) -> usize {
        self.waiting
    }

    /// Every cell with a value below this has been expanded. `None` once all have.
    #[inline]
    pub(crate) fn radius(&self) -> Option<u64> {
        Some(u64::from(self.next_bucket()?) << self.shift)
    }

    #[inline(always)]
    fn next_bucket(&self) -> Option<u32> {
        let far = self.far.peek().map(|entry| entry.value >> self.shift);
        match self.waiting {
            0 => far,
            _ => Some(far.map_or(self.bucket, |far| far.min(self.bucket))),
        }
    }

    /// Expands every cell that can be reached.
    pub(crate) fn finish(
        &mut self,
        field: &mut Field,
        ground: Option<&Ground<'_>>,
    ) -> Result<(), WalkError> {
        self.advance(field, ground, &mut |_, _| ControlFlow::Continue(()))
    }

    /// The same for a search that may go everywhere. Once it has covered a good part of the field,
    /// the rest is opened at once.
    pub(crate) fn flood(
        &mut self,
        field: &mut Field,
        ground: &Ground<'_>,
    ) -> Result<(), WalkError> {
        let enough = field.layout.block_count() as usize / 16;
        self.advance(
            field,
            Some(ground),
            &mut |field, _| match field.explored.blocks().len() > enough {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            },
        )?;
        if self.radius().is_some() {
            field.open_all(ground);
        }
        self.finish(field, None)
    }

    /// Expands a bucket at a time, until there is none or the watcher says to pause. A field that has
    /// all its blocks open needs no ground, and then the watcher may see entries that are out of date.
    pub(crate) fn advance(
        &mut self,
        field: &mut Field,
        ground: Option<&Ground<'_>>,
        watcher: Watcher<'_>,
    ) -> Result<(), WalkError> {
        dispatch!(simd::detect(), simd => self.expand(simd, field, ground, watcher))
    }

    #[inline(always)]
    fn expand<S: Simd>(
        &mut self,
        simd: S,
        field: &mut Field,
        ground: Option<&Ground<'_>>,
        watcher: Watcher<'_>,
    ) -> Result<(), WalkError> {
        let has_rare_steps = !field.rule.board.is_flat() || !field.links.is_empty();
        while let Some(bucket) = self.next_bucket() {
            if bucket > CEILING >> self.shift {
                return Err(WalkError::TooFar);
            }
            self.bucket = bucket;
            let slot = (bucket & self.mask) as usize;
            let mut entries = mem::replace(&mut self.ring[slot], mem::take(&mut self.stand_in));
            self.waiting -= entries.len();
            while let Some(entry) = self.far.pop_if(|entry| entry.value >> self.shift == bucket) {
                memory::push(&mut entries, entry)?;
            }
            // With no block to open, an entry that has been improved on is quicker to expand than
            // to find out.
            if ground.is_some() {
                self.sift(field, ground, &mut entries)?;
            }
            match field.rule.is_backward {
                true => self.relax::<S, true>(simd, field, &entries)?,
                false => self.relax::<S, false>(simd, field, &entries)?,
            }
            if ground.is_none() && has_rare_steps {
                for &entry in &entries {
                    if field.ways[entry.cell as usize] > 0xFF {
                        self.expand_rare(field, None, entry)?;
                    }
                }
            }
            let flow = if entries.is_empty() {
                ControlFlow::Continue(())
            } else {
                watcher(field, &entries)
            };
            entries.clear();
            if self.ring[slot].is_empty() {
                self.bucket += 1;
            } else {
                memory::reserve(&mut entries, self.ring[slot].len())?;
                entries.append(&mut self.ring[slot]);
            }
            self.stand_in = mem::replace(&mut self.ring[slot], entries);
            if flow.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Drops the entries that have been improved on, and readies the rest for the kernel.
    #[inline(always)]
    fn sift(
        &mut self,
        field: &mut Field,
        ground: Option<&Ground<'_>>,
        entries: &mut Vec<Entry>,
    ) -> Result<(), SizeError> {
        let mut kept = 0;
        for index in 0..entries.len() {
            let (entry, cell) = (entries[index], entries[index].cell as usize);
            let is_current = field.values[cell] == entry.value;
            if field.ways[cell] > 0xFF && is_current {
                self.expand_rare(field, ground, entry)?;
            }
            entries[kept] = entry;
            kept += usize::from(is_current);
        }
        entries.truncate(kept);
        Ok(())
    }

    /// Takes the steps that the kernel does not: across a seam, and by links.
    #[inline(never)]
    fn expand_rare(
        &mut self,
        field: &mut Field,
        ground: Option<&Ground<'_>>,
        from: Entry,
    ) -> Result<(), SizeError> {
        if let Some(ground) = ground {
            field.open(ground, from.cell as usize);
        }
        if field.ways[from.cell as usize] & (SEAM | LINKED) == 0 {
            return Ok(());
        }
        let mut values = mem::take(&mut field.values);
        let outcome = field.successors(from.cell as usize, |edge| {
            let value = from.value + edge.price;
            if value >= values[edge.cell] {
                return Ok(());
            }
            values[edge.cell] = value;
            self.push(Entry {
                value,
                cell: edge.cell as u32,
            })
        });
        field.values = values;
        outcome
    }

    #[inline(always)]
    fn relax<S: Simd, const BACKWARD: bool>(
        &mut self,
        simd: S,
        field: &mut Field,
        entries: &[Entry],
    ) -> Result<(), SizeError> {
        let (ring, shift) = (&mut self.ring[..=self.mask as usize], self.shift);
        let mut kernel = Kernel::new(field);
        let is_wide = entries.len() > WIDE_FRONT;
        let mut later = entries.chunks(BATCH).skip(2);
        for batch in entries.chunks(BATCH) {
            let improved = kernel.relax::<S, BACKWARD>(simd, batch);
            if is_wide {
                kernel.prefetch(later.next().unwrap_or_default());
            }
            self.waiting += improved.count_ones() as usize;
            for bit in Ones(improved) {
                let (from, [offset, length, rise, _]) = (batch[bit / 8], self.steps[bit % 8]);
                let cell = from.cell.wrapping_add(offset);
                let cost = kernel.costs[if BACKWARD { from.cell } else { cell } as usize];
                let value = (from.value + length * u32::from(cost)).wrapping_add(rise);
                let bucket = (value >> shift) as usize & (ring.len() - 1);
                memory::push(&mut ring[bucket], Entry { value, cell })?;
            }
        }
        Ok(())
    }
}

//! Dijkstra's algorithm with a ring of buckets in place of a heap: Dial's algorithm (1969).
//!
//! A bucket spans no more than the cheapest step (Dinitz, 1978), so its tiles cannot improve each
//! other and need no order. The ring spans the dearest step. Seeds wait outside it, sorted.

mod cells;
mod relax;
mod seeds;

use alloc::vec::Vec;
use core::mem;

use fearless_simd::{Simd, dispatch};

use self::cells::Cells;
pub(in crate::walk) use self::cells::Terrain;
use self::relax::{BATCH, Entry};
use self::seeds::Start;
use super::area::{Area, Place, tiles_where};
use super::explored::Explored;
use super::field::{Field, Page, UNREACHED};
use super::gait::{CostBounds, Gait};
use crate::SizeError;
use crate::grid::Moves;
use crate::grid::words::Ones;
use crate::support::memory;
use crate::support::simd::{self, vectorised};

/// The greatest value that a search steps from. No step from there overflows.
pub(in crate::walk) const CEILING: u32 = 4_000_000_000;

#[derive(Debug, thiserror::Error)]
pub(in crate::walk) enum DialError {
    #[error("a value passed the ceiling")]
    TooFar,
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// What a search is asked.
#[derive(Clone, Copy)]
pub(in crate::walk) struct Task<'a> {
    pub(in crate::walk) area: &'a Area,
    pub(in crate::walk) gait: Gait,
    pub(in crate::walk) costs: CostBounds,
    pub(in crate::walk) has_owners: bool,
    pub(in crate::walk) terrain: &'a dyn Fn(usize) -> Terrain,
}

#[derive(Clone, Default)]
pub(in crate::walk) struct Dial {
    explored: Explored,
    cells: Cells,
    starts: Vec<Start>,
    ring: Vec<Vec<Entry>>,
    /// For each neighbour of a cell, the offset to it and the length of that step.
    steps: [(u32, u32); 8],
    /// One less than the buckets in use. A ring no longer than it must be stays in the cache.
    mask: usize,
    /// A bucket spans two to the power of this.
    shift: u32,
    /// Entries in the ring.
    waiting: usize,
}

/// Enough for a step that costs 255 and is twice the shortest, in buckets of half the cheapest.
const RING: usize = 1024;

impl Dial {
    /// Starts over. Blocks are loaded as the search comes near them, unless it `goes_everywhere`.
    pub(in crate::walk) fn reset(
        &mut self,
        task: Task<'_>,
        goes_everywhere: bool,
    ) -> Result<(), SizeError> {
        self.explored.reset(task.area)?;
        self.cells.reset(task.area, task.has_owners)?;
        self.steps = relax::NEIGHBOURS
            .map(|way| (self.cells.layout.offset(way) as u32, task.gait.length(way)));
        self.starts.clear();
        if self.waiting > 0 || self.ring.is_empty() {
            self.ring.clear();
            memory::reserve(&mut self.ring, RING)?;
            self.ring.resize(RING, Vec::new());
        }
        self.shift = (task.gait.straight * u32::from(task.costs.least)).ilog2();
        let dearest_step = task.gait.diagonal * u32::from(task.costs.greatest);
        self.mask = ((dearest_step >> self.shift) as usize + 2).next_power_of_two() - 1;
        self.waiting = 0;
        if goes_everywhere {
            self.explored.take_whole(task.area);
            for block in self.explored.blocks() {
                self.cells.load(block, &(task.terrain)(block));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn surround(&mut self, task: &Task<'_>, block: usize) {
        let load = |block| self.cells.load(block, &(task.terrain)(block));
        self.explored.surround(block, load);
    }

    /// The value that a tile of the area has so far.
    pub(in crate::walk) fn value(&mut self, task: Task<'_>, place: Place) -> u32 {
        self.surround(&task, place.block);
        self.cells.values[self.cells.layout.cell(place)]
    }

    /// Spreads from the seeds sown since the last run.
    pub(in crate::walk) fn run(&mut self, task: Task<'_>) -> Result<(), DialError> {
        let mut starts = mem::take(&mut self.starts);
        starts.sort_unstable();
        let outcome = dispatch!(simd::detect(), simd => self.spread(simd, &task, &starts));
        starts.clear();
        self.starts = starts;
        outcome
    }

    #[inline(always)]
    fn spread<S: Simd>(
        &mut self,
        simd: S,
        task: &Task<'_>,
        mut starts: &[Start],
    ) -> Result<(), DialError> {
        let mut bucket = 0;
        loop {
            bucket = match starts.first() {
                _ if self.waiting > 0 => bucket + 1,
                Some(start) => start.value >> self.shift,
                None => return Ok(()),
            };
            if bucket > CEILING >> self.shift {
                return Err(DialError::TooFar);
            }
            let mut entries = mem::take(&mut self.ring[bucket as usize & self.mask]);
            let queued = entries.len();
            self.prepare(task, &entries);
            while let [start, later @ ..] = starts
                && start.value >> self.shift == bucket
            {
                self.start(task, *start, &mut entries)?;
                starts = later;
            }
            let with = |moves| Gait { moves, ..task.gait };
            match task.gait.moves {
                Moves::King => self.step_from(simd, with(Moves::King), &entries),
                Moves::Rook | Moves::Hex(_) => self.step_from(simd, with(Moves::Rook), &entries),
                Moves::Octile => self.step_from(simd, with(Moves::Octile), &entries),
            }?;
            self.waiting -= queued;
            entries.clear();
            self.ring[bucket as usize & self.mask] = entries;
        }
    }

    /// Loads what the entries' steps will land on, and finds their owners.
    fn prepare(&mut self, task: &Task<'_>, entries: &[Entry]) {
        if !self.explored.is_whole() {
            for entry in entries {
                self.surround(task, self.cells.layout.block(entry.cell));
            }
        }
        if task.has_owners {
            entries
                .iter()
                .for_each(|&entry| self.cells.inherit(task.gait, entry));
        }
    }

    /// An entry that has been improved on improves nothing, which is quicker than finding it out.
    #[inline(always)]
    fn step_from<S: Simd>(
        &mut self,
        simd: S,
        gait: Gait,
        entries: &[Entry],
    ) -> Result<(), SizeError> {
        let (ring, shift, layout) = (&mut self.ring[..=self.mask], self.shift, self.cells.layout);
        let values = &mut self.cells.values[..];
        // Equal lengths let one bounds check serve both.
        let costs = &self.cells.costs[..values.len()];
        for batch in entries.chunks(BATCH) {
            let improved = relax::relax(simd, gait, values, costs, layout.width(), batch);
            self.waiting += improved.count_ones() as usize;
            for bit in Ones(improved) {
                let (from, (offset, length)) = (batch[bit / 8], self.steps[bit % 8]);
                let cell = from.cell.wrapping_add(offset);
                let value = from.value + length * u32::from(costs[cell as usize]);
                let bucket = (value >> shift) as usize & (ring.len() - 1);
                memory::push(&mut ring[bucket], Entry { cell, value })?;
            }
        }
        Ok(())
    }

    /// Fills `field` with the values within `keeps`, and `owners` with their owners.
    pub(in crate::walk) fn finish(
        &mut self,
        task: Task<'_>,
        keeps: core::ops::Range<u32>,
        field: &mut Field,
        mut owners: Option<&mut Vec<Page>>,
    ) -> Result<(), SizeError> {
        self.explored.sort();
        let (pages, cells) = (self.explored.blocks().len(), &self.cells);
        if let Some(owners) = &mut owners {
            owners.clear();
            memory::reserve_within(owners, pages, 2 * pages)?;
        }
        field.reset(task.area, task.gait, pages, true)?;
        vectorised!(simd::detect(), {
            for block in self.explored.blocks() {
                let first = cells.layout.cell(Place { block, bit: 0 });
                let costs = cells.layout.read(&cells.costs, first);
                let firm = tiles_where(|bit| costs[bit] != 0);
                if firm != 0 {
                    let mut values = cells.layout.read(&cells.values, first);
                    for (value, cost) in values.iter_mut().zip(costs) {
                        let is_kept = (cost != 0) & (keeps.start <= *value) & (*value < keeps.end);
                        *value = if is_kept { *value } else { UNREACHED };
                    }
                    field.push(block, firm, &values, Some(&costs));
                    if let Some(owners) = &mut owners {
                        owners.push(cells.layout.read(&cells.owners, first));
                    }
                }
            }
        });
        Ok(())
    }
}

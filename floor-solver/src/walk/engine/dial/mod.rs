//! Dijkstra's algorithm with a ring of buckets in place of a heap: Dial's algorithm (1969).
//!
//! A bucket spans no more than the cheapest step (Dinitz, 1978), so its tiles cannot improve each
//! other and need no order. The ring spans the dearest step. Seeds wait outside it, sorted.

mod cells;

use alloc::vec::Vec;
use core::mem;

pub(in crate::walk) use self::cells::Terrain;
use self::cells::{Around, Cells};
use super::area::{Area, Place, tiles_where};
use super::explored::Explored;
use super::field::{Field, Gait, Page, Seed, UNREACHED};
use crate::SizeError;
use crate::grid::words::Ones;
use crate::grid::{Direction, Moves};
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
    /// No firm tile costs less.
    pub(in crate::walk) least_cost: u8,
    pub(in crate::walk) has_owners: bool,
    pub(in crate::walk) terrain: &'a dyn Fn(usize) -> Terrain,
}

#[derive(Clone, Copy)]
struct Entry {
    cell: u32,
    value: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Start {
    value: u32,
    owner: u32,
    cell: u32,
}

#[derive(Clone, Default)]
pub(in crate::walk) struct Dial {
    explored: Explored,
    cells: Cells,
    starts: Vec<Start>,
    ring: Vec<Vec<Entry>>,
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
        self.starts.clear();
        if self.waiting > 0 || self.ring.is_empty() {
            self.ring.clear();
            memory::reserve(&mut self.ring, RING)?;
            self.ring.resize(RING, Vec::new());
        }
        self.shift = (task.gait.straight * u32::from(task.least_cost)).ilog2();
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

    /// Adds a seed for the next [`run`](Self::run), if it beats its tile's value.
    pub(in crate::walk) fn sow(
        &mut self,
        task: Task<'_>,
        Seed { value, owner, tile }: Seed,
    ) -> Result<(), SizeError> {
        match task.area.place(tile) {
            Some(place) if value < self.value(task, place) => {
                let cell = self.cells.layout.cell(place) as u32;
                memory::push(&mut self.starts, Start { value, owner, cell })
            }
            _ => Ok(()),
        }
    }

    /// Makes each tile of a block a seed, at the value that it was loaded with. Most are left out,
    /// as a neighbour will undercut them.
    pub(in crate::walk) fn sow_block(
        &mut self,
        task: Task<'_>,
        block: usize,
    ) -> Result<(), SizeError> {
        self.surround(&task, block);
        let Cells {
            layout,
            values,
            costs,
            ..
        } = &self.cells;
        let first = layout.cell(Place { block, bit: 0 });
        let seeds = vectorised!(simd::detect(), {
            let (here, costs) = (layout.read(values, first), layout.read(costs, first));
            let mut best = here;
            for direction in Moves::Rook.directions() {
                let there = layout.read(values, first.wrapping_add(layout.offset(*direction)));
                for bit in 0..there.len() {
                    let total = there[bit] + task.gait.straight * u32::from(costs[bit]);
                    best[bit] = best[bit].min(if there[bit] == 0 { UNREACHED } else { total });
                }
            }
            tiles_where(|bit| (here[bit] != 0) & (best[bit] == here[bit]))
        });
        for bit in Ones(seeds) {
            let cell = layout.cell(Place { block, bit });
            let start = Start {
                value: values[cell],
                owner: 0,
                cell: cell as u32,
            };
            memory::push(&mut self.starts, start)?;
        }
        Ok(())
    }

    /// Spreads from the seeds sown since the last run.
    pub(in crate::walk) fn run(&mut self, task: Task<'_>) -> Result<(), DialError> {
        let mut starts = mem::take(&mut self.starts);
        starts.sort_unstable();
        let outcome = match task.gait.moves {
            Moves::King => self.run_as(Moves::King, &task, &starts),
            Moves::Rook => self.run_as(Moves::Rook, &task, &starts),
            Moves::Octile => self.run_as(Moves::Octile, &task, &starts),
        };
        starts.clear();
        self.starts = starts;
        outcome
    }

    #[inline(always)]
    fn run_as(
        &mut self,
        moves: Moves,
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
            let mut entries = mem::take(&mut self.ring[bucket as usize % RING]);
            for &Entry { cell, value } in &entries {
                if self.cells.values[cell as usize] == value {
                    self.visit(moves, task, cell as usize, u32::MAX)?;
                }
            }
            self.waiting -= entries.len();
            entries.clear();
            self.ring[bucket as usize % RING] = entries;

            while let [start, later @ ..] = starts
                && start.value >> self.shift == bucket
            {
                self.start(task, *start)?;
                starts = later;
            }
        }
    }

    fn start(
        &mut self,
        task: &Task<'_>,
        Start {
            value,
            mut owner,
            cell,
        }: Start,
    ) -> Result<(), SizeError> {
        let cell = cell as usize;
        if value > self.cells.values[cell] {
            return Ok(());
        }
        if mem::replace(&mut self.cells.values[cell], value) == value && task.has_owners {
            owner = owner.min(self.cells.owners[cell]);
        }
        self.visit(task.gait.moves, task, cell, owner)
    }

    /// Steps every way from a cell whose value is final. It is `owner`'s, unless a lower owner
    /// reaches it as cheaply.
    #[inline(always)]
    fn visit(
        &mut self,
        moves: Moves,
        task: &Task<'_>,
        cell: usize,
        owner: u32,
    ) -> Result<(), SizeError> {
        let (layout, gait) = (self.cells.layout, task.gait);
        if !self.explored.is_whole() {
            self.surround(task, layout.block(cell));
        }
        let Cells {
            values,
            costs,
            owners,
            ..
        } = &mut self.cells;
        let (value, near_values, near_costs) = (
            values[cell],
            layout.around(values, cell),
            layout.around(costs, cell),
        );
        if task.has_owners {
            let (cost, near_owners) = (u32::from(costs[cell]), layout.around(owners, cell));
            owners[cell] = moves.directions().iter().fold(owner, |owner, &direction| {
                let total = near_values
                    .get(direction)
                    .wrapping_add(gait.length(direction) * cost);
                let is_way_here = (total == value)
                    & (near_values.get(direction) < value)
                    & (near_costs.get(direction) != 0)
                    & clears_corners(moves, direction, &near_costs);
                owner.min(if is_way_here {
                    near_owners.get(direction)
                } else {
                    u32::MAX
                })
            });
        }

        // A branch for each neighbour would be mispredicted, so the improved ones are found first.
        let mut improved = 0;
        for &direction in moves.directions() {
            let total = value + gait.length(direction) * u32::from(near_costs.get(direction));
            let is_better = (total < near_values.get(direction))
                & clears_corners(moves, direction, &near_costs);
            improved |= u64::from(is_better) << direction as u32;
        }
        for direction in Ones(improved).map(|bit| Direction::ALL[bit % 8]) {
            let next = cell.wrapping_add(layout.offset(direction));
            let value = value + gait.length(direction) * u32::from(costs[next]);
            values[next] = value;
            let bucket = &mut self.ring[(value >> self.shift) as usize % RING];
            self.waiting += 1;
            memory::push(
                bucket,
                Entry {
                    cell: next as u32,
                    value,
                },
            )?;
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

#[inline(always)]
fn clears_corners(moves: Moves, direction: Direction, costs: &Around<u8>) -> bool {
    match moves {
        Moves::Octile if direction.is_diagonal() => {
            let [one, other] = direction.parts();
            (costs.get(one) != 0) & (costs.get(other) != 0)
        }
        Moves::King | Moves::Rook | Moves::Octile => true,
    }
}

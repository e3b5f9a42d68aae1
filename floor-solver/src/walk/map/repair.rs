//! Mends a finished field after the ground or the seeds have changed, in the manner of Ramalingam
//! and Reps (1996): take away each value that nothing supports, and search on from the rim.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::grid::words::{BITS, Ones};
use crate::support::memory;
use crate::walk::WalkError;
use crate::walk::engine::dijkstra::{Dijkstra, Entry};
use crate::walk::engine::field::{Field, SEAM};
use crate::walk::engine::layout::SIDE;
use crate::walk::ground::Ground;
use crate::{Position, SizeError};

/// Losing a value and finding it again takes about as long as making this many afresh.
const COST_OF_LOSS: usize = 8;
/// The same for reading the ground round a tile that has changed.
const COST_OF_CHANGE: usize = 128;
/// A field of fewer cells counts as this many, since any repair of it is quick.
const LEAST_CELLS: usize = 8192;

/// The buffers of a repair.
#[derive(Clone, Default)]
pub(super) struct Repair {
    /// The tiles at which the ground or the seeds have changed.
    pub(super) changed: Vec<Position>,
    /// Room for the seeds as they were.
    pub(super) seeds: Vec<(Position, u32)>,
    /// The cells at either end of a step that may have changed.
    suspects: Vec<u32>,
    /// The cells whose values were taken away.
    lost: Vec<Entry>,
    stale: Blocks,
    touched: Blocks,
}

impl Repair {
    /// The blocks in which the last repair may have changed a value or a direction.
    pub(super) fn touched(&self) -> &[u32] {
        &self.touched.list
    }

    /// Returns `false`, with the field spoilt, once it is clear that starting over is quicker. The
    /// seeds are in order.
    pub(super) fn mend(
        &mut self,
        field: &mut Field,
        ground: &Ground<'_>,
        seeds: &[(Position, u32)],
        dijkstra: &mut Dijkstra,
    ) -> Result<bool, WalkError> {
        let loaded = field.explored.blocks().len();
        let cells = loaded.saturating_mul(BITS).max(LEAST_CELLS);
        if self.changed.len() > cells / COST_OF_CHANGE {
            return Ok(false);
        }
        self.reload(field, ground)?;
        if !self.take_unsupported(field, seeds, cells / COST_OF_LOSS)? {
            return Ok(false);
        }
        self.queue_rim(field, ground, dijkstra)?;
        for &(tile, value) in seeds {
            dijkstra.seed(field, ground, tile, value)?;
        }
        dijkstra.advance(field, Some(ground), &mut |field, entries| {
            for entry in entries {
                self.touched.add_around(field, entry.cell as usize);
            }
            ControlFlow::Continue(())
        })?;
        if field.explored.blocks().len() > loaded {
            field.explored.sort();
        }
        Ok(true)
    }

    /// Reads the ground near the changes again, and finds the suspects.
    fn reload(&mut self, field: &mut Field, ground: &Ground<'_>) -> Result<(), SizeError> {
        self.stale.reset(field)?;
        self.touched.reset(field)?;
        self.suspects.clear();
        field.links.copy_from(ground.links)?;
        // A tile bears on the bodies over it, on their neighbours, and by a wall on theirs.
        let [rows, columns] = [ground.unit.rows, ground.unit.columns].map(|side| side as isize + 1);
        for &tile in &self.changed {
            for down in -rows..=rows {
                (-columns..=columns)
                    .filter_map(|right| field.layout.place(ground.board.offset(tile, down, right)?))
                    .filter(|place| field.explored.is_loaded(place.block))
                    .for_each(|place| self.stale.add(place.block));
            }
        }
        for &block in &self.stale.list {
            let Some(corner) = field.layout.corner(block as usize) else {
                continue;
            };
            let page = ground.page(corner, ground.block_costs(corner), field.rule.is_backward);
            for bit in Ones(field.replace(block as usize, &page)) {
                let tile = Position::new(corner.row + bit / SIDE, corner.column + bit % SIDE);
                memory::push(&mut self.changed, tile)?;
            }
        }
        for &tile in &self.changed {
            let links = [false, true].map(|backward| ground.links.at(tile, backward));
            let far_ends = links.into_iter().flatten().map(|link| link.there);
            for end in ground.board.neighbours(tile).chain(far_ends).chain([tile]) {
                if let Some(cell) = field.reached_cell(end) {
                    memory::push(&mut self.suspects, cell as u32)?;
                }
            }
        }
        self.suspects.sort_unstable();
        self.suspects.dedup();
        Ok(())
    }

    /// Takes away each value that no seed or step gives any longer, unless there are more than
    /// `most`. Every step costs something, so no cells can hold each other up, and any order will do.
    fn take_unsupported(
        &mut self,
        field: &mut Field,
        seeds: &[(Position, u32)],
        most: usize,
    ) -> Result<bool, SizeError> {
        let test = |field: &mut Field, lost: &mut Vec<Entry>, cell: u32| {
            let value = field.values[cell as usize];
            if value >= field.rule.beyond || field.least_offer(cell as usize) <= value {
                return Ok(());
            }
            let tile = field.layout.tile(cell as usize);
            if field.costs[cell as usize] != 0 && seeds.binary_search(&(tile, value)).is_ok() {
                return Ok(());
            }
            field.values[cell as usize] = field.rule.beyond;
            memory::push(lost, Entry { value, cell })
        };
        self.lost.clear();
        for &cell in &self.suspects {
            test(field, &mut self.lost, cell)?;
        }
        let mut done = 0;
        while let Some(&Entry { value, cell }) = self.lost.get(done) {
            if self.lost.len() > most {
                return Ok(false);
            }
            let first = self.suspects.len();
            field.successors(cell as usize, |edge| {
                let next = field.values[edge.cell];
                match next < field.rule.beyond && value + edge.price <= next {
                    true => memory::push(&mut self.suspects, edge.cell as u32),
                    false => Ok(()),
                }
            })?;
            for dependant in self.suspects.drain(first..) {
                test(field, &mut self.lost, dependant)?;
            }
            done += 1;
        }
        Ok(true)
    }

    /// Queues the suspects that have kept a value, and the lost cells that border on one.
    fn queue_rim(
        &mut self,
        field: &mut Field,
        ground: &Ground<'_>,
        dijkstra: &mut Dijkstra,
    ) -> Result<(), SizeError> {
        dijkstra.start(field, ground.cost_bounds())?;
        for &cell in &self.suspects {
            let value = field.values[cell as usize];
            if value < field.rule.beyond {
                dijkstra.push(Entry { value, cell })?;
            }
        }
        for entry in &mut self.lost {
            entry.value = field.least_offer(entry.cell as usize);
            self.touched.add_around(field, entry.cell as usize);
        }
        for &entry in &self.lost {
            if entry.value < field.rule.beyond {
                field.values[entry.cell as usize] = entry.value;
                dijkstra.push(entry)?;
            }
        }
        Ok(())
    }
}

/// A set of blocks that is emptied in the time of its members.
#[derive(Clone, Default)]
struct Blocks {
    list: Vec<u32>,
    is_listed: Vec<bool>,
}

impl Blocks {
    fn reset(&mut self, field: &Field) -> Result<(), SizeError> {
        for block in self.list.drain(..) {
            self.is_listed[block as usize] = false;
        }
        memory::grow(&mut self.is_listed, field.layout.block_count())?;
        memory::reserve(&mut self.list, self.is_listed.len())
    }

    #[inline(always)]
    fn add(&mut self, block: usize) {
        if !core::mem::replace(&mut self.is_listed[block], true) {
            self.list.push(block as u32);
        }
    }

    /// Adds the blocks of a cell and of its neighbours.
    #[inline(always)]
    fn add_around(&mut self, field: &Field, cell: usize) {
        let layout = &field.layout;
        for block in layout.blocks_around(cell) {
            self.add(block);
        }
        if field.ways[cell] & SEAM != 0 {
            for tile in field.rule.board.neighbours(layout.tile(cell)) {
                self.add(layout.block_of(layout.cell(tile)));
            }
        }
    }
}

//! Seeds, which wait outside the ring until the search comes to their values.

use alloc::vec::Vec;

use super::cells::Cells;
use super::relax::Entry;
use super::{Dial, Task};
use crate::SizeError;
use crate::grid::words::Ones;
use crate::support::memory;
use crate::walk::engine::area::Place;
use crate::walk::engine::field::Seed;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Start {
    pub(super) value: u32,
    owner: u32,
    cell: u32,
}

impl Dial {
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

    /// Makes some tiles of a block seeds, at the values that they were loaded with.
    pub(in crate::walk) fn sow_block(
        &mut self,
        task: Task<'_>,
        block: usize,
        tiles: u64,
    ) -> Result<(), SizeError> {
        for bit in Ones(tiles) {
            let place = Place { block, bit };
            let (value, cell) = (
                self.value(task, place),
                self.cells.layout.cell(place) as u32,
            );
            memory::push(
                &mut self.starts,
                Start {
                    value,
                    owner: 0,
                    cell,
                },
            )?;
        }
        Ok(())
    }

    /// Adds a seed to the entries of its bucket, unless its cell has been reached more cheaply.
    pub(super) fn start(
        &mut self,
        task: &Task<'_>,
        Start { value, owner, cell }: Start,
        entries: &mut Vec<Entry>,
    ) -> Result<(), SizeError> {
        let Cells { values, owners, .. } = &mut self.cells;
        let before = values[cell as usize];
        if value > before {
            return Ok(());
        }
        values[cell as usize] = value;
        if task.has_owners && (value < before || owner < owners[cell as usize]) {
            owners[cell as usize] = owner;
        }
        memory::push(entries, Entry { cell, value })
    }
}

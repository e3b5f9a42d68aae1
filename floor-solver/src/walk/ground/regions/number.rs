//! The first numbering of the regions, by union-find over the runs of neighbouring rows.

use alloc::vec::Vec;
use core::mem;

use super::Regions;
use super::runs::{self, RunId};
use crate::grid::words;
use crate::support::memory;
use crate::walk::ground::Ground;
use crate::{Position, SizeError};

impl Regions {
    pub(super) fn number(&mut self, ground: &Ground<'_>) -> Result<(), SizeError> {
        self.find_runs(ground)?;
        let mut parents = mem::take(&mut self.parents);
        parents.clear();
        memory::reserve(&mut parents, self.run_count)?;
        parents.extend(0..self.run_count as u32);
        (0..self.size.row).for_each(|row| self.join_row(ground, row, &mut parents));

        // A run points only backward, to a run whose entry has become its region's number by then.
        for run in self.rows[..self.size.row].iter_mut().flatten() {
            let (own, parent) = (run.region as usize, parents[run.region as usize] as usize);
            if parent == own {
                memory::push(&mut self.sizes, 0)?;
                memory::push(&mut self.edge_runs, 0)?;
            }
            run.region = if parent == own {
                self.sizes.len() as u32 - 1
            } else {
                parents[parent]
            };
            parents[own] = run.region;
            self.sizes[run.region as usize] += run.columns().len() as u64;
            self.edge_runs[run.region as usize] += u32::from(run.is_at_edge);
        }
        self.parents = parents;
        Ok(())
    }

    /// Gives each run its place in reading order, in place of a region.
    fn find_runs(&mut self, ground: &Ground<'_>) -> Result<(), SizeError> {
        let (rows, columns) = (ground.board.rows(), ground.board.columns());
        let missing = rows.saturating_sub(self.rows.len());
        memory::reserve(&mut self.rows, missing)?;
        self.rows.resize_with(self.rows.len() + missing, Vec::new);
        memory::resize(&mut self.skips, rows as u64 * words::stride(columns) as u64)?;
        self.size = Position::new(rows, columns);
        for row in 0..rows {
            let above = self.rows[row.saturating_sub(1)].len();
            let own = &mut self.rows[row];
            own.clear();
            memory::reserve(own, if own.capacity() == 0 { above } else { 0 })?;
            runs::scan(ground, row, 0..columns, |mut run| {
                run.region = (self.run_count + own.len()) as u32;
                memory::push(own, run)
            })?;
            self.run_count += own.len();
            self.count_skips(row);
        }
        Ok(())
    }

    /// Joins a row's runs to those of the next row, and to those across an edge.
    fn join_row(&self, ground: &Ground<'_>, row: usize, parents: &mut [u32]) {
        let (runs, next_row) = (&self.rows[row], ground.board.row_at(row, 1));
        let (next_row, mut below) =
            next_row.map_or((row, &[][..]), |next| (next, &self.rows[next][..]));
        for run in runs {
            let (own, reach) = (run.columns(), runs::widen(ground, &run.columns()));
            while below
                .first()
                .is_some_and(|other| other.columns().end <= reach.start)
            {
                below = &below[1..];
            }
            for other in below
                .iter()
                .take_while(|other| other.columns().start < reach.end)
            {
                if runs::are_joined(ground, (row, &own), (next_row, &other.columns())) {
                    unite(parents, run.region, other.region);
                }
            }
        }
        if let Some(last) = runs.last() {
            let join = |other: RunId| unite(parents, last.region, self.run(other).region);
            self.across_seam(ground, row, last.columns()).for_each(join);
        }
    }
}

/// The earlier root becomes the parent of the later. Paths are halved on the way.
#[inline]
fn unite(parents: &mut [u32], one: u32, other: u32) {
    let mut root = |mut run: u32| {
        while parents[run as usize] != run {
            parents[run as usize] = parents[parents[run as usize] as usize];
            run = parents[run as usize];
        }
        run
    };
    let (one, other) = (root(one), root(other));
    parents[one.max(other) as usize] = one.min(other);
}

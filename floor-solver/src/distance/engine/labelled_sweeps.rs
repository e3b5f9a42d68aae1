//! Which dark tile is nearest to each tile by Chebyshev or Manhattan distance, by a chamfer transform
//! that carries labels.
//!
//! A *key* is a distance with a dark tile's [label](Labels) in the bits below it, so the least key is
//! the nearest dark tile, and the first of those that tie. A shortest path can always run along its
//! dark tile's row and then only down or only up. So:
//!
//! ```text
//! for each row, downward: start it from its own dark tiles, and lower it from the row above
//! for each row, upward:   lower it from the row below
//! ```

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch, prelude::*, u64x8};

use super::chamfer::two_rows;
use super::labels::Labels;
use crate::distance::settings::Settings;
use crate::grid::{GridView, words};
use crate::support::memory;
use crate::{Edge, Metric, Position, SizeError};

/// Keys in a vector, and tiles in a byte of the floor.
const LANES: usize = 8;

/// No dark tile has been seen. Sums stop here.
const NONE: u64 = u64::MAX;

#[derive(Clone, Debug, Default)]
pub(crate) struct LabelledSweeps {
    /// For each byte, the key of each of its tiles to its own dark ones, labelled by their bits.
    table: Vec<[u64; LANES]>,
    /// The key of one step, which the table is for.
    step: u64,
    /// A row's keys to its own dark tiles.
    row: Vec<[u64; LANES]>,
}

impl LabelledSweeps {
    /// The longest distance that a key has room for.
    pub(crate) fn limit(labels: Labels) -> u64 {
        (NONE >> labels.bits) - 1
    }

    /// Writes each tile's key. There must be a dark tile, and no dark edge.
    pub(crate) fn fill(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
        out: &mut [u64],
    ) -> Result<(), SizeError> {
        let (labels, rows, columns) = (Labels::new(floor), floor.rows(), floor.columns());
        self.prepare(1 << labels.bits, columns)?;
        let sweep = Sweep {
            step: self.step,
            is_diagonal: settings.metric == Metric::Chebyshev,
            wraps: settings.edges.left_right == Edge::Wrap,
        };
        let laps = if settings.edges.top_bottom == Edge::Wrap {
            rows - 1
        } else {
            0
        };
        dispatch!(settings.level, simd => {
            for row in 0..rows {
                let first = labels.of(Position::new(row, 0));
                self.along_row(simd, floor.row(row), columns, first, sweep.wraps);
                let (earlier, own) = out[..(row + 1) * columns].split_at_mut(row * columns);
                own.copy_from_slice(&self.row.as_flattened()[..columns]);
                if row > 0 {
                    sweep.lower(&earlier[(row - 1) * columns..], own);
                }
            }
            // Past a wrapping edge, each sweep goes on until a row does not change.
            for row in 0..laps {
                if !sweep.between(out, columns, (row + rows - 1) % rows, row) {
                    break;
                }
            }
            for row in (1..rows).rev() {
                sweep.between(out, columns, row, row - 1);
            }
            for row in (rows - laps..rows).rev() {
                if !sweep.between(out, columns, (row + 1) % rows, row) {
                    break;
                }
            }
        });
        Ok(())
    }

    fn prepare(&mut self, step: u64, columns: usize) -> Result<(), SizeError> {
        memory::resize(&mut self.row, columns.div_ceil(LANES) as u64)?;
        if self.step != step {
            memory::resize(&mut self.table, 1 << LANES)?;
            self.table[0] = [NONE; LANES];
            for byte in 1..self.table.len() {
                let (bit, others) = (byte.trailing_zeros(), self.table[byte & (byte - 1)]);
                let key = |lane: u32| step.saturating_mul(lane.abs_diff(bit).into());
                self.table[byte] = core::array::from_fn(|lane| {
                    others[lane].min(key(lane as u32).saturating_add(bit.into()))
                });
            }
            self.step = step;
        }
        Ok(())
    }

    /// Finds each tile's key to the dark tiles of its row, whose first tile has the label `first`.
    #[inline(always)]
    fn along_row<S: Simd>(
        &mut self,
        simd: S,
        dark: &[u64],
        columns: usize,
        first: u64,
        wraps: bool,
    ) {
        let steps = |count: usize| self.step.saturating_mul(count as u64);
        let key = |count: usize, column: usize| steps(count).saturating_add(first + column as u64);
        // The keys of the tiles just before the first byte and just after the last.
        let (mut before, mut after) = (NONE, NONE);
        let padding = self.row.len() * LANES - columns;
        let mut past_end = u64x8::splat(simd, NONE);
        if wraps && let Some((head, tail)) = words::first_one(dark).zip(words::last_one(dark)) {
            before = key(columns - 1 - tail, tail);
            past_end = u64x8::from_fn(simd, |lane| {
                key((head + LANES - padding).saturating_sub(lane), head)
            });
        }
        let rising = u64x8::from_fn(simd, |lane| steps(lane + 1));
        let (falling, whole) = (rising.reverse(), steps(LANES));
        let table = &self.table[..1 << LANES];
        let inside = |index: usize| &table[(dark[index / 8] >> (index % 8 * LANES)) as u8 as usize];
        for (index, out) in self.row.iter_mut().enumerate() {
            let (inside, label) = (inside(index), first + (index * LANES) as u64);
            let own = u64x8::load_array_ref(simd, inside).saturating_add(label);
            own.min(rising.saturating_add(before)).store_array(out);
            before = (before.saturating_add(whole)).min(inside[LANES - 1].saturating_add(label));
        }
        let mut bytes = self.row.iter_mut().enumerate().rev();
        if let Some((_, out)) = bytes.next() {
            u64x8::load_array_ref(simd, out)
                .min(past_end)
                .store_array(out);
            after = out[0];
        }
        for (index, out) in bytes {
            let own = u64x8::load_array_ref(simd, out);
            own.min(falling.saturating_add(after)).store_array(out);
            let label = first + (index * LANES) as u64;
            after = (after.saturating_add(whole)).min(inside(index)[0].saturating_add(label));
        }
    }
}

#[derive(Clone, Copy)]
struct Sweep {
    step: u64,
    is_diagonal: bool,
    wraps: bool,
}

impl Sweep {
    /// [Lowers](Self::lower) one row of `map` from another.
    #[inline(always)]
    fn between(self, map: &mut [u64], columns: usize, from: usize, to: usize) -> bool {
        let (from, row) = two_rows(map, columns, from, to);
        self.lower(from, row)
    }

    /// Lowers each key of a row from the row beside it, and returns whether any changed.
    #[inline(always)]
    fn lower(self, from: &[u64], row: &mut [u64]) -> bool {
        let mut changes = 0;
        let mut offer = |key: &mut u64, nearest: u64| {
            let new = nearest.saturating_add(self.step).min(*key);
            changes |= new ^ *key;
            *key = new;
        };
        let last = row.len() - 1;
        if !self.is_diagonal || last == 0 {
            for (key, &facing) in row.iter_mut().zip(from) {
                offer(key, facing);
            }
            return changes != 0;
        }
        let facing = from.iter().zip(&from[1..]).zip(&from[2..]);
        for (key, ((&left, &middle), &right)) in row[1..].iter_mut().zip(facing) {
            offer(key, left.min(middle).min(right));
        }
        for (end, inner, opposite) in [(0, 1, last), (last, last - 1, 0)] {
            let outer = if self.wraps { from[opposite] } else { NONE };
            offer(&mut row[end], from[end].min(from[inner]).min(outer));
        }
        changes != 0
    }
}

//! A bit-sliced index of each column's last dark row (O'Neil and Quass), for a floor that arrives
//! row by row. One word operation compares the numbers of 64 columns.

use alloc::vec::Vec;

use super::sieve::{Window, strike::strike};
use crate::SizeError;
use crate::grid::words;
use crate::support::memory;
use crate::support::simd::{Level, vectorised};

/// Words handled together, so that a wide row's working set stays in the nearest cache.
const CHUNK: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct LastDarkRows {
    columns: usize,
    /// For each column, 1 + its last dark row, or 0. Plane `p` is a row of bits holding bit `p` of
    /// every column's number.
    planes: Vec<Vec<u64>>,
    /// The columns with a dark tile in the square's rows, between two clear words.
    blocked: Vec<u64>,
    every_column: Vec<u64>,
    clear: Vec<u64>,
}

impl LastDarkRows {
    pub(crate) fn new(columns: usize) -> Result<Self, SizeError> {
        let stride = words::stride(columns) as u64;
        Ok(Self {
            columns,
            planes: Vec::new(),
            blocked: memory::zeroed(stride + 2)?,
            every_column: memory::zeroed(stride)?,
            clear: memory::zeroed(stride)?,
        })
    }

    /// Takes the `dark` tiles of `row`. Rows come in order, from 0.
    pub(crate) fn push(&mut self, level: Level, row: usize, dark: &[u64]) -> Result<(), SizeError> {
        if (row + 1).is_power_of_two() {
            self.planes.push(memory::zeroed(dark.len() as u64)?);
        }
        if row == 0 {
            words::fill(&mut self.every_column, 0..self.columns, true);
        }
        vectorised!(level, stamp(&mut self.planes, dark, row + 1));
        Ok(())
    }

    /// Finds the tiles of `row` with no dark tile so far nearer than `distance`, given that no row
    /// so far lies below their squares. Returns whether there are any.
    pub(crate) fn test(&mut self, level: Level, row: usize, distance: usize) -> bool {
        let top = (row + 1).saturating_sub(distance);
        let (window, stride) = (Window::for_distance(distance), self.clear.len());
        vectorised!(level, {
            at_least(&self.planes, top + 1, &mut self.blocked[1..=stride]);
            self.blocked[stride] &= self.every_column[stride - 1];
            strike(
                &self.blocked,
                window,
                0..stride,
                &self.every_column,
                &mut self.clear,
            )
        })
    }

    /// The tiles that the latest [`test`](Self::test) found.
    pub(crate) fn clear(&self) -> &[u64] {
        &self.clear
    }
}

/// Sets the number of each column that is dark in `row`.
#[inline(always)]
fn stamp(planes: &mut [Vec<u64>], row: &[u64], number: usize) {
    for (start, row) in (0..).step_by(CHUNK).zip(row.chunks(CHUNK)) {
        for (place, plane) in planes.iter_mut().enumerate() {
            let digit = ((number >> place & 1) as u64).wrapping_neg();
            for (word, dark) in plane[start..].iter_mut().zip(row) {
                *word = *word & !dark | digit & dark;
            }
        }
    }
}

/// Marks the columns whose number is at least `least`, comparing from the lowest digit up.
#[inline(always)]
fn at_least(planes: &[Vec<u64>], least: usize, out: &mut [u64]) {
    for (start, out) in (0..).step_by(CHUNK).zip(out.chunks_mut(CHUNK)) {
        out.fill(u64::MAX);
        for (place, plane) in planes.iter().enumerate() {
            let pairs = out.iter_mut().zip(&plane[start..]);
            if least >> place & 1 == 1 {
                pairs.for_each(|(out, word)| *out &= word);
            } else {
                pairs.for_each(|(out, word)| *out |= word);
            }
        }
    }
}

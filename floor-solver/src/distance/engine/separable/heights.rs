//! Each tile's distance to the nearest dark tile above it and below it, in its own column.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch, prelude::*};

use super::strips::{HEIGHT, Strip};
use crate::SizeError;
use crate::distance::engine::lane::Lane;
use crate::grid::GridView;
use crate::grid::words::BITS;
use crate::support::memory;

/// Heights stop at the limit of `T`. Rows are padded to whole words.
#[derive(Clone, Debug, Default)]
pub(super) struct Heights<T> {
    /// The view down from each row of the strip, and from the row after it.
    down: Vec<T>,
    /// The view up from the latest row.
    up: Vec<T>,
}

impl<T: Lane> Heights<T> {
    pub(super) fn prepare(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        let padded = floor.stride() as u64 * BITS as u64;
        memory::grow(
            &mut self.down,
            (floor.rows().min(HEIGHT) as u64 + 1) * padded,
        )?;
        memory::grow(&mut self.up, padded)
    }

    /// Goes to the row before `strip`.
    pub(super) fn start(&mut self, strip: &Strip<'_>) -> Result<(), SizeError> {
        self.prepare(strip.floor)?;
        let padded = strip.floor.stride() * BITS;
        let (down, after) = self.down.split_at_mut(strip.rows.len() * padded);
        dispatch!(strip.settings.level, simd => {
            for (view, out) in [(strip.above, &mut *self.up), (strip.below, &mut *after)] {
                for (out, &steps) in out.iter_mut().zip(view) {
                    *out = T::saturating(steps.into());
                }
            }
            let mut below = &*after;
            for (row, out) in strip.rows.clone().zip(down.chunks_exact_mut(padded)).rev() {
                let words = out.as_chunks_mut().0.iter_mut().zip(below.as_chunks().0);
                for ((out, below), &dark) in words.zip(strip.floor.row(row)) {
                    *out = step_back(simd, below, dark);
                }
                below = out;
            }
        });
        Ok(())
    }

    /// Goes to `row`, which is the next, and returns the views up and down from it.
    #[inline(always)]
    pub(super) fn advance<S: Simd>(
        &mut self,
        simd: S,
        strip: &Strip<'_>,
        row: usize,
    ) -> (&[T], &[T]) {
        let (columns, padded) = (strip.floor.columns(), strip.floor.stride() * BITS);
        let words = self.up.as_chunks_mut().0.iter_mut();
        for (up, &dark) in words.zip(strip.floor.row(row)) {
            *up = step_back(simd, up, dark);
        }
        let down = &self.down[(row - strip.rows.start) * padded..];
        (&self.up[..columns], &down[..columns])
    }
}

/// The view from a word's tiles, given the view from the row that they face.
#[inline(always)]
fn step_back<S: Simd, T: Lane>(simd: S, view: &[T; BITS], dark: u64) -> [T; BITS] {
    let mut out = *view;
    for (index, tiles) in out.chunks_exact_mut(2 * T::LANES).enumerate() {
        let is_dark =
            <T::Wide<S> as SimdBase<S>>::Mask::from_bitmask(simd, dark >> (index * 2 * T::LANES));
        let farther =
            T::Wide::from_slice(simd, tiles).saturating_add(T::Wide::splat(simd, T::from(1)));
        is_dark
            .select(T::Wide::splat(simd, T::from(0)), farther)
            .store_slice(tiles);
    }
    out
}

//! Reading the row above or below the one being written, a stretch of vectors at a time.

use fearless_simd::{Simd, prelude::*};

use crate::distance::engine::lane::Lane;

/// A row whose distances, plus one, are offered to a row next to it.
#[derive(Clone, Copy)]
pub(super) struct AdjacentRow<'a, T> {
    pub(super) row: &'a [T],
    /// The distances just past the row's ends.
    pub(super) before: T,
    pub(super) after: T,
}

impl<'a, T: Lane> AdjacentRow<'a, T> {
    #[inline(always)]
    pub(super) fn new(row: &'a [T], wraps: bool) -> Self {
        let (before, after) = match (wraps, row.first(), row.last()) {
            (true, Some(&first), Some(&last)) => (last, first),
            _ => (T::MAX, T::MAX),
        };
        Self { row, before, after }
    }

    /// Visits `tiles` from left to right in stretches of `width`, each with its first column and
    /// the part of this row that it faces. The last may overlap the one before it.
    #[inline(always)]
    pub(super) fn stretches(
        self,
        width: usize,
        tiles: &mut [T],
        mut visit: impl FnMut(usize, Self, &mut [T]),
    ) {
        let row = &self.row[..tiles.len()];
        let (mut start, mut before) = (0, self.before);
        for (around, tiles) in row
            .windows(width + 1)
            .step_by(width)
            .zip(tiles.chunks_exact_mut(width))
        {
            let (row, after) = (&around[..width], around[width]);
            visit(start, Self { row, before, after }, tiles);
            (start, before) = (start + width, row[width - 1]);
        }
        let start = row.len() - width;
        let last = Self {
            row: &row[start..][..width],
            before: row[..start].last().copied().unwrap_or(self.before),
            after: self.after,
        };
        visit(start, last, &mut tiles[start..][..width]);
    }

    #[inline(always)]
    pub(super) fn straight<S: Simd>(self, simd: S, start: usize) -> T::Vector<S> {
        T::Vector::from_slice(simd, &self.row[start..][..T::LANES])
    }

    /// For a vector of tiles from `start` on, the least of the three that each one faces.
    #[inline(always)]
    pub(super) fn least_of_three<S: Simd>(self, simd: S, start: usize) -> T::Vector<S> {
        let own = self.straight(simd, start);
        let lefts = if start > 0 {
            self.straight(simd, start - 1)
        } else {
            T::lefts(T::Vector::splat(simd, self.before), own)
        };
        let rights = if start + T::LANES < self.row.len() {
            self.straight(simd, start + 1)
        } else {
            own.slide::<1>(T::Vector::splat(simd, self.after))
        };
        own.min(lefts).min(rights)
    }
}

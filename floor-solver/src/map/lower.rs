//! The vector kernel that carries distances from one row to the next.

use fearless_simd::{Simd, prelude::*};

use super::lane::Lane;
use super::width::farther;

/// A row whose distances, plus one, are offered to a row next to it.
#[derive(Clone, Copy)]
pub(super) struct Facing<'a, T> {
    pub(super) row: &'a [T],
    /// Whether a tile hears from the two beside the one that it faces as well.
    pub(super) diagonal: bool,
    pub(super) wraps: bool,
}

impl<T: Lane> Facing<'_, T> {
    /// Lowers a neighbouring row's `tiles`. Returns whether any changed.
    #[inline(always)]
    pub(super) fn lower<S: Simd>(self, simd: S, tiles: &mut [T]) -> bool {
        let (length, lanes) = (tiles.len(), T::LANES);
        let facing = &self.row[..length];
        let (before, after) = if self.wraps {
            (facing[length - 1], facing[0])
        } else {
            (T::MAX, T::MAX)
        };
        if length < lanes {
            return self.lower_one_by_one(before, facing, after, tiles);
        }

        // Neighbours come from shuffles. Loading them at an offset would stall on the stores that
        // have just written the row.
        let whole = length - length % lanes;
        let mut left = T::Vector::splat(simd, before);
        let mut own = T::Vector::from_slice(simd, &facing[..lanes]);
        let mut changes = T::Vector::splat(simd, T::from(0));
        for (right, tiles) in facing[lanes..]
            .chunks_exact(lanes)
            .zip(tiles.chunks_exact_mut(lanes))
        {
            let right = T::Vector::from_slice(simd, right);
            changes |= self.lower_vector(simd, [left, own, right], tiles);
            (left, own) = (own, right);
        }
        let right = T::Vector::splat(simd, facing.get(whole).copied().unwrap_or(after));
        changes |= self.lower_vector(simd, [left, own, right], &mut tiles[whole - lanes..whole]);
        if whole < length {
            // This overlaps the vector before: lowering a tile twice does no harm.
            let start = length - lanes;
            let left = T::Vector::splat(simd, facing[start - 1]);
            let around = [
                left,
                T::Vector::from_slice(simd, &facing[start..]),
                T::Vector::splat(simd, after),
            ];
            changes |= self.lower_vector(simd, around, &mut tiles[start..]);
        }
        changes
            .simd_eq(T::Vector::splat(simd, T::from(0)))
            .any_false()
    }

    /// Returns a vector that is not 0 where a tile changed.
    #[inline(always)]
    fn lower_vector<S: Simd>(
        self,
        simd: S,
        [left, own, right]: [T::Vector<S>; 3],
        tiles: &mut [T],
    ) -> T::Vector<S> {
        let nearest = if self.diagonal {
            own.min(T::lefts(left, own)).min(own.slide::<1>(right))
        } else {
            own
        };
        let old = T::Vector::from_slice(simd, tiles);
        let new = old.min(nearest.saturating_add(T::Vector::splat(simd, T::from(1))));
        new.store_slice(tiles);
        old ^ new
    }

    #[inline]
    fn lower_one_by_one(self, mut left: T, facing: &[T], after: T, tiles: &mut [T]) -> bool {
        let mut changed = false;
        for ((tile, &own), &right) in tiles
            .iter_mut()
            .zip(facing)
            .zip(facing[1..].iter().chain([&after]))
        {
            let offered = farther(if self.diagonal {
                Ord::min(own, Ord::min(left, right))
            } else {
                own
            });
            changed |= offered < *tile;
            (*tile, left) = (Ord::min(offered, *tile), own);
        }
        changed
    }
}

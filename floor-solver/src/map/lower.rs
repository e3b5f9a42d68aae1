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
            (T::LIMIT, T::LIMIT)
        };
        if length <= lanes {
            return self.lower_one_by_one(before, facing, after, tiles);
        }

        let mut changes = self.lower_inner(simd, lanes, &mut tiles[lanes..length - 1]);
        // The last vector may overlap the one before: lowering a tile twice does no harm.
        let last = length - lanes;
        let head = T::Vector::from_slice(simd, &facing[..lanes]);
        let tail = T::Vector::from_slice(simd, &facing[last..]);
        let head_sides = head
            .shift_elements_right::<1>(before)
            .min(T::Vector::from_slice(simd, &facing[1..=lanes]));
        let tail_sides = tail
            .shift_elements_left::<1>(after)
            .min(T::Vector::from_slice(simd, &facing[last - 1..length - 1]));
        for (at, own, sides) in [(0, head, head_sides), (last, tail, tail_sides)] {
            let nearest = if self.diagonal { own.min(sides) } else { own };
            changes |= lower_vector::<S, T>(simd, nearest, &mut tiles[at..][..lanes]);
        }
        changes
            .simd_eq(T::Vector::splat(simd, T::from(0)))
            .any_false()
    }

    /// Lowers the whole vectors of `tiles`, which start at column `start` and touch neither edge.
    /// Returns a vector that is not 0 if any changed.
    #[inline(always)]
    fn lower_inner<S: Simd>(self, simd: S, start: usize, tiles: &mut [T]) -> T::Vector<S> {
        let aside = usize::from(self.diagonal);
        let [left, own, right] = [start - aside, start, start + aside]
            .map(|at| self.row[at..][..tiles.len()].chunks_exact(T::LANES));
        let mut changes = T::Vector::splat(simd, T::from(0));
        for (((left, own), right), tiles) in left
            .zip(own)
            .zip(right)
            .zip(tiles.chunks_exact_mut(T::LANES))
        {
            let sides = T::Vector::from_slice(simd, left).min(T::Vector::from_slice(simd, right));
            changes |=
                lower_vector::<S, T>(simd, sides.min(T::Vector::from_slice(simd, own)), tiles);
        }
        changes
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

/// Returns a vector that is not 0 where a tile changed.
#[inline(always)]
fn lower_vector<S: Simd, T: Lane>(simd: S, nearest: T::Vector<S>, tiles: &mut [T]) -> T::Vector<S> {
    let old = T::Vector::from_slice(simd, tiles);
    let new = old.min(nearest.saturating_add(T::Vector::splat(simd, T::from(1))));
    new.store_slice(tiles);
    old ^ new
}

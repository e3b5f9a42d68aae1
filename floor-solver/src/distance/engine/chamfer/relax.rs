//! The vector kernel that carries distances from one row to the next.

use fearless_simd::{Simd, prelude::*};

use super::adjacent_row::AdjacentRow;
use crate::distance::engine::lane::Lane;
use crate::distance::width::farther;
use crate::grid::words::BITS;

/// Lowers each of `tiles` to one more than the tile that it faces, or with `diagonal` the least of
/// three. Returns whether any changed.
#[inline(always)]
pub(super) fn relax<S: Simd, T: Lane>(
    simd: S,
    adjacent: AdjacentRow<'_, T>,
    diagonal: bool,
    tiles: &mut [T],
) -> bool {
    match (tiles.len(), diagonal) {
        (BITS.., true) => by_stretches(simd, adjacent, true, BITS, tiles),
        (BITS.., false) => by_stretches(simd, adjacent, false, BITS, tiles),
        (length, _) if length >= T::LANES => {
            by_stretches(simd, adjacent, diagonal, T::LANES, tiles)
        }
        _ => one_by_one(adjacent, diagonal, tiles),
    }
}

#[inline(always)]
fn by_stretches<S: Simd, T: Lane>(
    simd: S,
    adjacent: AdjacentRow<'_, T>,
    diagonal: bool,
    width: usize,
    tiles: &mut [T],
) -> bool {
    let [zero, one] = [0, 1].map(|value| T::Vector::splat(simd, T::from(value)));
    let mut changes = zero;
    adjacent.stretches(
        width,
        tiles,
        #[inline(always)]
        |_, adjacent, tiles| {
            for start in (0..width).step_by(T::LANES) {
                let nearest = if diagonal {
                    adjacent.least_of_three(simd, start)
                } else {
                    adjacent.straight(simd, start)
                };
                let tiles = &mut tiles[start..][..T::LANES];
                let old = T::Vector::from_slice(simd, tiles);
                let new = old.min(nearest.saturating_add(one));
                new.store_slice(tiles);
                changes |= old ^ new;
            }
        },
    );
    changes.simd_eq(zero).any_false()
}

#[inline]
fn one_by_one<T: Lane>(adjacent: AdjacentRow<'_, T>, diagonal: bool, tiles: &mut [T]) -> bool {
    let (mut left, mut changed) = (adjacent.before, false);
    let rights = adjacent.row[1..].iter().chain([&adjacent.after]);
    for ((tile, &own), &right) in tiles.iter_mut().zip(adjacent.row).zip(rights) {
        let offered = farther(if diagonal {
            Ord::min(own, Ord::min(left, right))
        } else {
            own
        });
        changed |= offered < *tile;
        (*tile, left) = (Ord::min(offered, *tile), own);
    }
    changed
}

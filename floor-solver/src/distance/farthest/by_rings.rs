//! The farthest tiles of a floor of at most 64 × 64, by Chebyshev distance with safe edges.
//!
//! The whole floor is a few vectors, so peeling one ring of tiles after another off the firm ones
//! is quicker than setting up a sieve. The last ring is the answer.

use super::Leaders;
use crate::SizeError;
use crate::grid::BitGrid;
use crate::grid::words::{self, BITS};
use crate::support::simd::{Level, vectorised};

/// Whether [`by_rings`] takes a floor of this size.
pub(crate) fn suits_rings(floor: &BitGrid) -> bool {
    floor.rows().max(floor.columns()) <= BITS
}

/// The floor must have a dark tile.
pub(crate) fn by_rings(
    level: Level,
    floor: &BitGrid,
    leaders: &mut Leaders,
) -> Result<(), SizeError> {
    let (rows, tiles) = (floor.rows(), words::last_word_mask(floor.columns()));
    // The tiles nearer than `distance` to a dark one, between two clear rows.
    let mut near = [0; BITS + 2];
    near[1..=rows].copy_from_slice(floor.words());
    let mut distance = 1;
    vectorised!(
        level,
        loop {
            let (mut grown, mut covered) = ([0; BITS + 2], tiles);
            for (((grown, above), own), below) in grown[1..=rows]
                .iter_mut()
                .zip(&near)
                .zip(&near[1..])
                .zip(&near[2..])
            {
                let column = above | own | below;
                *grown = column << 1 | column | column >> 1;
                covered &= *grown;
            }
            if covered == tiles {
                break;
            }
            (near, distance) = (grown, distance + 1);
        }
    );

    leaders.tiles.prepare(rows)?;
    leaders.raise_to(distance);
    let last_ring = near.map(|near| !near & tiles);
    leaders.tiles.push(0, &last_ring[1..=rows])
}

//! Exhaustive search for the farthest tiles under any metric, from each row's distances in turn.

use core::ops::Range;

use super::search::{Leaders, Query};
use super::separable::RowTransform;
use crate::SizeError;

/// Measures every tile of `rows`. Something must be dark.
pub(crate) fn search(
    query: &Query<'_>,
    rows: Range<usize>,
    transform: &mut RowTransform,
    leaders: &mut Leaders,
) -> Result<(), SizeError> {
    let (settings, floor) = (&query.settings, query.floor);
    transform.for_each(settings, floor, rows, &mut |row, measured| {
        let mut greatest = measured.greatest();
        let mask = query.mask.map(|mask| mask.row(row));
        if greatest >= leaders.distance
            && let Some(mask) = mask
        {
            greatest = measured.greatest_within(mask);
        }
        leaders.raise_to(greatest);
        if greatest < leaders.distance {
            return Ok(());
        }
        measured.try_each_word(greatest, |index, word| {
            match word & mask.map_or(u64::MAX, |mask| mask[index]) {
                0 => Ok(()),
                word => leaders.tiles.push(row * floor.stride() + index, &[word]),
            }
        })
    })
}

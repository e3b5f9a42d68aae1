//! Exhaustive search for the farthest tiles under any metric, from each row's distances in turn.

use core::mem;

use super::search::{Leaders, Query};
use super::separable::{MeasuredRow, RowTransform};
use crate::SizeError;

/// Measures every tile of the leaders' unsearched rows. Something must be dark.
pub(crate) fn search(
    query: &Query<'_>,
    transform: &mut RowTransform,
    leaders: &mut Leaders,
) -> Result<(), SizeError> {
    let Query {
        settings,
        floor,
        mask,
        ..
    } = *query;
    let rows = mem::take(&mut leaders.unsearched);
    transform.for_each(
        &settings,
        floor,
        rows,
        &mut |row, measured: MeasuredRow<'_>| {
            if measured.greatest < leaders.distance {
                return Ok(());
            }
            let mask = mask.map(|mask| mask.row(row));
            let greatest = mask.map_or(measured.greatest, |mask| measured.greatest_within(mask));
            leaders.raise_to(greatest);
            if greatest == leaders.distance {
                for index in 0..floor.stride() {
                    let word = measured.word_at_least(index, greatest)
                        & mask.map_or(u64::MAX, |mask| mask[index]);
                    if word != 0 {
                        leaders.tiles.push(row * floor.stride() + index, &[word])?;
                    }
                }
            }
            Ok(())
        },
    )
}

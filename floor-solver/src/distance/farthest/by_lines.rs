//! The farthest tiles under any metric, from each row's distances in turn.

use core::ops::Range;

use super::Leaders;
use crate::SizeError;
use crate::distance::engine::lines::{Line, Lines};
use crate::distance::solver::Settings;
use crate::grid::BitGrid;

/// Finds the leaders among those tiles of `rows` that are in `mask`.
pub(crate) fn by_lines(
    settings: &Settings,
    floor: &BitGrid,
    mask: Option<&BitGrid>,
    rows: Range<usize>,
    lines: &mut Lines,
    leaders: &mut Leaders,
) -> Result<(), SizeError> {
    leaders.tiles.prepare(rows.len() * floor.stride())?;
    leaders.raise_to(1);
    lines.for_each(settings, floor, rows, &mut |row, line: Line<'_>| {
        if line.greatest < leaders.distance {
            return Ok(());
        }
        let mask = mask.map(|mask| mask.row(row));
        let greatest = mask.map_or(line.greatest, |mask| line.greatest_within(mask));
        if greatest > leaders.distance {
            leaders.raise_to(greatest);
        }
        if greatest == leaders.distance {
            for index in 0..floor.stride() {
                let word =
                    line.word_at_least(index, greatest) & mask.map_or(u64::MAX, |mask| mask[index]);
                if word != 0 {
                    leaders.tiles.push(row * floor.stride() + index, &[word])?;
                }
            }
        }
        Ok(())
    })
}

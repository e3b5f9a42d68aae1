//! Stepping round other units, by a short breadth-first search for the lowest free tile.
//!
//! The search follows the map's own best steps, and leaves them only at a tile where one of those
//! is taken. Which steps it may take does not depend on where it starts. So after a step the same
//! tile is nearer or a lower one is in reach, and a unit cannot go in circles.

use super::engine::field::{Field, UNREACHED};
use crate::Position;

/// Steps looked ahead. With rook moves, getting past one unit takes three.
const REACH: usize = 4;
const WIDTH: usize = 2 * REACH + 1;

#[derive(Clone, Copy)]
struct Visit {
    tile: Position,
    value: u32,
    steps: usize,
    /// The first step of the way here.
    first: Option<Position>,
}

pub(super) fn step_around(
    field: &Field,
    from: Position,
    mut is_occupied: impl FnMut(Position) -> bool,
) -> Option<Position> {
    field.area.place(from)?;
    let bit = |tile: Position| {
        let row = tile.row + REACH - from.row;
        let column = tile.column + REACH - from.column;
        1_u128 << (row * WIDTH + column)
    };
    let start = Visit {
        tile: from,
        value: *field.value(from),
        steps: 0,
        first: None,
    };
    let (mut queue, mut length, mut lowest) = ([start; WIDTH * WIDTH], 1, start);
    let (mut asked, mut occupied, mut queued) = (bit(from), 0, bit(from));

    for next in 0..queue.len() {
        let here = queue[next];
        if next == length || here.steps == REACH {
            break;
        }
        let (mut steps, mut is_hindered) = ([None; 8], here.value == UNREACHED);
        for (slot, step) in steps.iter_mut().zip(field.steps(here.tile)) {
            let bit = bit(step.tile);
            if asked & bit == 0 && is_occupied(step.tile) {
                occupied |= bit;
            }
            asked |= bit;
            is_hindered |= step.total == here.value && occupied & bit != 0;
            *slot = Some(step).filter(|_| (occupied | queued) & bit == 0);
        }
        steps.sort_unstable();
        for step in steps.into_iter().flatten() {
            if is_hindered || step.total == here.value {
                queued |= bit(step.tile);
                queue[length] = Visit {
                    tile: step.tile,
                    value: step.value,
                    steps: here.steps + 1,
                    first: here.first.or(Some(step.tile)),
                };
                if step.value < lowest.value {
                    lowest = queue[length];
                }
                length += 1;
            }
        }
    }
    lowest.first
}

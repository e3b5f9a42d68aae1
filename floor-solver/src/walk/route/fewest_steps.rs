//! The shortest route where every step has length 1: a wave from the goal, then downhill.

use alloc::vec::Vec;
use core::iter;

use super::Ends;
use crate::support::memory;
use crate::walk::engine::wave::{Wave, Window};
use crate::walk::{Moves, WalkError, WalkMap};
use crate::{Floor, Position};

/// Appends the route to `tiles`, if there is one.
pub(in crate::walk) fn fewest_steps(
    floor: &Floor,
    moves: Moves,
    Ends { from, to }: Ends,
    wave: &mut Wave,
    map: &mut WalkMap,
    tiles: &mut Vec<Position>,
) -> Result<(), WalkError> {
    // A short range is tried first, so that a short route does not pay for a large floor.
    let apart = from.row.abs_diff(to.row) + from.column.abs_diff(to.column);
    let mut range = (apart as u32).saturating_add(16).saturating_mul(2);
    let steps = loop {
        if range as usize >= floor.rows().max(floor.columns()) / 4 {
            range = u32::MAX;
        }
        wave.load(floor, Window::around(floor, &[to], range))?;
        wave.start_from(&[to]);
        map.fill(floor, wave, moves, range, Some(from))?;
        if let Some(steps) = map.get(from) {
            break steps;
        }
        if map.farthest().and_then(|tile| map.get(tile)) < Some(range) {
            return Ok(());
        }
        range = range.saturating_mul(4);
    };
    memory::reserve(tiles, steps as usize + 1)?;
    tiles.extend(iter::successors(Some(from), |&tile| map.step_toward(tile)));
    Ok(())
}

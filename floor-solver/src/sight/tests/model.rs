//! Shadowcasting a tile at a time in exact fractions, with the outside of the floor opaque.

use alloc::collections::BTreeSet;
use alloc::vec;

use crate::{Floor, Position};

/// A numerator and a positive denominator.
type Slope = (isize, isize);

pub(super) fn seen(floor: &Floor, eye: Position) -> BTreeSet<Position> {
    let mut seen = BTreeSet::from([eye]);
    for (down, right) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let mut sectors: vec::Vec<(isize, Slope, Slope)> = vec![(1, (-1, 1), (1, 1))];
        while let Some((depth, low, high)) = sectors.pop() {
            let touched = (-depth..=depth).filter(|offset| {
                (2 * offset + 1) * low.1 > 2 * depth * low.0
                    && (2 * offset - 1) * high.1 < 2 * depth * high.0
            });
            let mut opened = None;
            for (index, offset) in touched.enumerate() {
                let tile = eye
                    .offset(depth * down + offset * right, depth * right + offset * down)
                    .filter(|&tile| floor.get(tile).is_some());
                let is_wall = !tile.is_some_and(|tile| floor.is_firm(tile));
                let is_centred =
                    offset * low.1 >= depth * low.0 && offset * high.1 <= depth * high.0;
                seen.extend(tile.filter(|_| is_wall || is_centred));
                let side = (2 * offset - 1, 2 * depth);
                if is_wall {
                    sectors.extend(opened.take().map(|low| (depth + 1, low, side)));
                } else {
                    opened.get_or_insert(if index == 0 { low } else { side });
                }
            }
            sectors.extend(opened.map(|low| (depth + 1, low, high)));
        }
    }
    seen
}

/// By how many degrees a step lies outside a cone; negative inside.
pub(super) fn outside_cone(step: (isize, isize), facing: (isize, isize), degrees: u32) -> f64 {
    let bearing =
        |(rows, columns): (isize, isize)| (rows as f64).atan2(columns as f64).to_degrees();
    let turn = (bearing(step) - bearing(facing)).abs();
    turn.min(360.0 - turn) - f64::from(degrees) / 2.0
}

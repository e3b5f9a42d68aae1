//! Follows beams of light row by row, and splits them at each run of walls.

use alloc::vec::Vec;

use super::canvas::Canvas;
use super::cone::Wedge;
use super::quadrant::Quadrant;
use super::ray::{Beam, Ray};
use super::reach::{Outline, Reach};
use crate::SizeError;
use crate::grid::words::{self, BITS};
use crate::support::memory;

/// Paints what is seen in `quadrant`, on a canvas that lies as the quadrant's walls do.
///
/// Only the part of a row that is on the floor, within the radius and within a tile of the wedge is
/// looked at: the shadows of the rest fall outside those bounds too.
pub(in crate::sight) fn cast(
    quadrant: &Quadrant<'_>,
    reach: &Reach,
    wedge: Option<&Wedge>,
    waiting: &mut Vec<Beam>,
    canvas: &mut Canvas,
) -> Result<(), SizeError> {
    // Each is compiled apart, so that a plain view pays nothing for what it does not use.
    let (radius, round) = (reach.radius, Some(Outline::Round));
    match (reach.outline, wedge, quadrant.has_closed_corners) {
        (outline, None, false) if outline == Outline::Square || radius == u32::MAX => {
            follow(quadrant, (radius, None), None, false, waiting, canvas)
        }
        (Outline::Round, None, false) => {
            follow(quadrant, (radius, round), None, false, waiting, canvas)
        }
        (Outline::Round, Some(_), false) => {
            follow(quadrant, (radius, round), wedge, false, waiting, canvas)
        }
        (outline, _, closed) => follow(
            quadrant,
            (radius, Some(outline)),
            wedge,
            closed,
            waiting,
            canvas,
        ),
    }
}

#[inline(always)]
fn follow(
    quadrant: &Quadrant<'_>,
    (radius, outline): (u32, Option<Outline>),
    wedge: Option<&Wedge>,
    has_closed_corners: bool,
    waiting: &mut Vec<Beam>,
    canvas: &mut Canvas,
) -> Result<(), SizeError> {
    let deepest = quadrant.deepest.min(radius.into());
    let (grid, eye) = (quadrant.walls.view(), quadrant.eye_column);
    let (leftmost, rightmost) = quadrant.offsets;
    let column = |offset: i64| (eye + offset) as usize;

    waiting.clear();
    let (low, high) = (Ray::aimed_before(-1, 1), Ray::aimed_before(2, 1));
    let depth = 0;
    memory::push(waiting, Beam { depth, low, high })?;
    'beams: while let Some(beam) = waiting.pop() {
        let Beam {
            mut low, mut high, ..
        } = beam;
        for depth in beam.depth + 1..deepest + 1 {
            low.advance();
            high.advance();
            let mut first = low.first_touched().max(leftmost);
            let mut last = high.last_touched().min(rightmost);
            if let Some(outline) = outline
                && !outline.holds(radius, (depth, last.max(-first)))
            {
                let reach = outline.half_width(radius, depth);
                (first, last) = (first.max(-reach), last.min(reach));
            }
            let mut allowed = (first, last);
            if let Some(wedge) = wedge {
                let (least, most) = wedge.offsets(quadrant, depth);
                allowed = (first.max(least), last.min(most));
                (first, last) = (first.max(least - 1), last.min(most + 1));
            }
            if has_closed_corners && first <= last {
                // One side of a corner is a wall in the row before, which bounds the beam. So only
                // the beam's outer tiles can lie behind a corner.
                let is_wall =
                    |depth, offset| words::bit(grid.row(quadrant.row_at(depth)), column(offset));
                let is_shut = |offset: i64| {
                    is_wall(depth - 1, offset)
                        && is_wall(depth, offset - offset.signum())
                        && !is_wall(depth, offset)
                };
                if last > 0 && is_shut(last) {
                    (high, last) = (Ray::before(last, depth), last - 1);
                }
                if first < 0 && is_shut(first) {
                    (low, first) = (Ray::before(first + 1, depth), first + 1);
                }
                allowed = (allowed.0.max(first), allowed.1.min(last));
            }
            if first > last {
                continue 'beams;
            }

            let row = quadrant.row_at(depth);
            let walls = grid.row(row);
            let (mut gap, end) = (column(first), column(last));
            let mut next_wall = next_in(walls, gap, end, true);
            // A firm tile is seen only if its centre is lit, but a wall if light touches it.
            let (mut from, mut to) = (low.first_centre(), high.last_centre());
            if next_wall.is_some() {
                from -= i64::from(words::bit(walls, gap));
                to += i64::from(words::bit(walls, end));
            }
            let (from, to) = (from.max(allowed.0), to.min(allowed.1));
            if from <= to {
                canvas.paint(row, column(from)..=column(to));
            }

            while let Some(wall) = next_wall {
                if wall > gap {
                    let high = Ray::before(wall as i64 - eye, depth);
                    memory::push(waiting, Beam { depth, low, high })?;
                }
                let Some(next_gap) = next_in(walls, wall, end, false) else {
                    continue 'beams;
                };
                gap = next_gap;
                low = Ray::before(gap as i64 - eye, depth);
                next_wall = next_in(walls, gap, end, true);
            }
        }
    }
    Ok(())
}

/// The first column from `first` to `last` whose bit is `wanted`.
#[inline(always)]
fn next_in(row: &[u64], first: usize, last: usize, wanted: bool) -> Option<usize> {
    let flip = if wanted { 0 } else { u64::MAX };
    let mut index = first / BITS;
    let mut word = (row[index] ^ flip) & u64::MAX << (first % BITS);
    while (word == 0) & (index < last / BITS) {
        index += 1;
        word = row[index] ^ flip;
    }
    Some(index * BITS + word.trailing_zeros() as usize).filter(|&found| found <= last)
}

//! Follows beams of light row by row, and splits them at each run of walls.

use alloc::vec::Vec;

use super::canvas::Canvas;
use super::cone::Wedge;
use super::quadrant::Quadrant;
use super::ray::Ray;
use crate::SizeError;
use crate::grid::words::{self, BITS};
use crate::support::memory;

/// The light between two rays, which has passed the row at `depth`.
#[derive(Clone, Copy, Debug)]
pub(in crate::sight) struct Beam {
    depth: i64,
    low: Ray,
    high: Ray,
}

/// Paints what is seen in `quadrant`, on a canvas that lies as the quadrant's walls do.
///
/// Only the part of a row that is on the floor, within the radius and within a tile of the wedge is
/// looked at: the shadows of the rest fall outside those bounds too.
pub(in crate::sight) fn cast(
    quadrant: &Quadrant<'_>,
    radius: u32,
    wedge: Option<&Wedge>,
    waiting: &mut Vec<Beam>,
    canvas: &mut Canvas,
) -> Result<(), SizeError> {
    let deepest = quadrant.deepest().min(radius.into());
    let eye = quadrant.eye_column;
    let (leftmost, rightmost) = (-eye, quadrant.walls.columns() as i64 - 1 - eye);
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
            let room = u64::from(radius).pow(2) - depth.pow(2) as u64;
            if last.max(-first).pow(2) as u64 > room {
                let reach = room.isqrt() as i64;
                (first, last) = (first.max(-reach), last.min(reach));
            }
            let mut allowed = (first, last);
            if let Some(wedge) = wedge {
                allowed = wedge.offsets(quadrant, depth);
                (first, last) = (first.max(allowed.0 - 1), last.min(allowed.1 + 1));
            }
            if first > last {
                continue 'beams;
            }

            let row = quadrant.row_at(depth);
            let walls = quadrant.walls.row(row);
            // A wall is seen if light touches it, and a firm tile only if its centre is lit.
            let is_firm = |offset| !words::bit(walls, column(offset));
            let from = first + i64::from(is_firm(first) & (first < low.first_centre()));
            let to = last - i64::from(is_firm(last) & (last > high.last_centre()));
            let (from, to) = (from.max(allowed.0), to.min(allowed.1));
            if from <= to {
                canvas.paint(row, column(from)..=column(to));
            }

            let (mut gap, last) = (column(first), column(last));
            while let Some(wall) = next_in(walls, gap, last, true) {
                if wall > gap {
                    let high = Ray::before(wall as i64 - eye, depth);
                    memory::push(waiting, Beam { depth, low, high })?;
                }
                let Some(next_gap) = next_in(walls, wall, last, false) else {
                    continue 'beams;
                };
                gap = next_gap;
                low = Ray::before(gap as i64 - eye, depth);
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

//! A row's distances from its heights, in linear time however long they are, for the metrics that
//! count steps. Each function returns the greatest.

use alloc::vec::Vec;

use super::envelope::Site;
use super::heights::FAR;
use crate::distance::geometry::NOWHERE;
use crate::support::memory;
use crate::{Edge, SizeError};

fn widen(height: u32) -> u64 {
    if height == FAR {
        NOWHERE
    } else {
        height.into()
    }
}

/// A tile is at its own height or one more than a neighbour, so one pass each way settles it.
pub(super) fn manhattan(heights: &[u32], sides: Edge, out: &mut [u64]) -> u64 {
    let step = |last: u64, &height: &u32| (last + 1).min(widen(height));
    let (mut left, mut right) = match sides {
        Edge::Safe => (NOWHERE, NOWHERE),
        Edge::Dark => (0, 0),
        Edge::Wrap => (
            heights.iter().fold(NOWHERE, step),
            heights.iter().rev().fold(NOWHERE, step),
        ),
    };
    for (out, height) in out.iter_mut().zip(heights) {
        left = step(left, height);
        *out = left;
    }
    out.iter_mut().rev().fold(0, |greatest, out| {
        right = (right + 1).min(*out);
        *out = right;
        greatest.max(right)
    })
}

/// One pass each way, keeping the columns passed that are lower than all nearer ones. Along that
/// list heights rise as the columns get nearer, so the best of them only ever moves forward.
pub(super) fn chebyshev(
    heights: &[u32],
    sides: Edge,
    contenders: &mut Vec<Site>,
    out: &mut [u64],
) -> Result<u64, SizeError> {
    let columns = heights.len() as i64;
    let first = match sides {
        Edge::Safe => 0,
        Edge::Dark => -1,
        Edge::Wrap => -columns,
    };
    out.fill(NOWHERE);
    for mirrored in [false, true] {
        let index = |column: i64| {
            (if mirrored {
                columns - 1 - column
            } else {
                column
            }) as usize
        };
        contenders.clear();
        let mut best = 0;
        for column in first..columns {
            let height = match sides {
                _ if column >= 0 => heights[index(column)],
                Edge::Wrap => heights[index(column + columns)],
                _ => 0,
            };
            while contenders.len() > best
                && contenders.pop_if(|site| site.height >= height).is_some()
            {}
            memory::push(contenders, Site { column, height })?;
            let cost = |site: &Site| widen(site.height).max(column.abs_diff(site.column));
            while contenders
                .get(best + 1)
                .is_some_and(|next| cost(next) <= cost(&contenders[best]))
            {
                best += 1;
            }
            if column >= 0 {
                out[index(column)] = out[index(column)].min(cost(&contenders[best]));
            }
        }
    }
    Ok(out.iter().copied().fold(0, u64::max))
}

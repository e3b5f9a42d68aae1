//! A strip's distances under the metrics that count steps.
//!
//! A shortest path from outside the strip enters by its first or its last row. Those two are scanned,
//! in linear time however long their distances are, and the chamfer sweeps do the rest.

use alloc::vec::Vec;

use super::envelope::Site;
use super::strips::{FAR, Strip};
use crate::distance::engine::chamfer;
use crate::distance::geometry::NOWHERE;
use crate::distance::width::Width;
use crate::grid::GridView;
use crate::support::memory;
use crate::{Edge, Metric, SizeError};

#[derive(Clone, Debug, Default)]
pub(super) struct Steps {
    heights: Vec<u32>,
    contenders: Vec<Site>,
}

impl Steps {
    pub(super) fn prepare(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        self.contenders.clear();
        memory::reserve(&mut self.contenders, (2 * floor.columns()).min(1 << 12))?;
        memory::resize(&mut self.heights, floor.columns() as u64)
    }

    pub(super) fn measure(&mut self, strip: &Strip<'_>, out: &mut [u32]) -> Result<(), SizeError> {
        self.prepare(strip.floor)?;
        let (settings, floor, rows) = (strip.settings, strip.floor, strip.rows.clone());
        let (sides, wraps) = (
            settings.edges.left_right,
            settings.edges.top_bottom == Edge::Wrap,
        );
        chamfer::sweep_strip(settings, floor, rows.clone(), out);
        for (row, is_edge, outward, inward) in [
            (0, rows.start == 0, strip.above, strip.from_first),
            (
                rows.len() - 1,
                rows.end == floor.rows(),
                strip.below,
                strip.from_last,
            ),
        ] {
            if is_edge && !wraps {
                continue;
            }
            for ((height, outward), &inward) in self.heights.iter_mut().zip(outward).zip(inward) {
                *height = inward.min(outward.saturating_add(1));
            }
            let exact = &mut out[row * floor.columns()..][..floor.columns()];
            if settings.metric == Metric::Chebyshev {
                chebyshev(&self.heights, sides, &mut self.contenders, exact)?;
            } else {
                manhattan(&self.heights, sides, exact);
            }
            chamfer::spread_inward(settings, floor, row, out);
        }
        Ok(())
    }
}

fn widen(height: u32) -> u64 {
    if height == FAR {
        NOWHERE
    } else {
        height.into()
    }
}

/// A tile is at its own height or one more than a neighbour, so one pass each way settles it.
fn manhattan(heights: &[u32], sides: Edge, out: &mut [u32]) {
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
        *out = u32::saturating(left);
    }
    for out in out.iter_mut().rev() {
        right = step(right, out);
        *out = u32::saturating(right);
    }
}

/// Lowers `out` in one pass each way, keeping the columns passed that are lower than all nearer ones. Along that
/// list heights rise as the columns get nearer, so the best of them only ever moves forward.
fn chebyshev(
    heights: &[u32],
    sides: Edge,
    contenders: &mut Vec<Site>,
    out: &mut [u32],
) -> Result<(), SizeError> {
    let columns = heights.len() as i64;
    let first = match sides {
        Edge::Safe => 0,
        Edge::Dark => -1,
        Edge::Wrap => -columns,
    };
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
                let (out, least) = (&mut out[index(column)], cost(&contenders[best]));
                *out = u32::saturating(least).min(*out);
            }
        }
    }
    Ok(())
}

//! The dark tiles that may be nearest to a stretch of a strip.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u32x16};

use crate::distance::engine::separable::strips::Strip;
use crate::grid::words::{self, BITS, Ones};
use crate::support::memory;
use crate::{Edge, SizeError};

const LANES: usize = 16;

/// A place, counted from the first tile of the stretch: a row and a column of 16 bits each, so that
/// one instruction squares and adds both.
pub(super) type Point = u32;

#[inline(always)]
pub(super) fn point(row: i32, column: i32) -> Point {
    (row as u32) << 16 | column as u16 as u32
}

#[inline(always)]
pub(super) fn row_and_column(point: Point) -> (i32, i32) {
    (point as i32 >> 16, (point as i16).into())
}

/// Lists the sites within `reach` of `stretch`.
#[inline(always)]
pub(super) fn list<S: Simd>(
    simd: S,
    strip: &Strip<'_>,
    stretch: &Range<usize>,
    reach: usize,
    sites: &mut Vec<Point>,
) -> Result<(), SizeError> {
    sites.clear();
    let (columns, sides) = (
        strip.floor.columns() as i64,
        strip.settings.edges.left_right,
    );
    let (first, across) = (stretch.start as i64, (reach as i64).min(columns));
    let across = if sides == Edge::Wrap {
        across.min(columns / 2)
    } else {
        across
    };
    let window = first - across..stretch.end as i64 + across;
    for origin in [0, -columns, columns] {
        let clip = |column: i64| (column - origin).clamp(0, columns) as usize;
        let seen = clip(window.start)..clip(window.end);
        if !seen.is_empty() && (origin == 0 || sides == Edge::Wrap) {
            let shift = (origin - first) as i32;
            list_outside(simd, strip, &seen, shift, reach as u32, sites)?;
            list_inside(strip, &seen, shift, sites)?;
        }
    }
    for column in [-1, columns] {
        if sides == Edge::Dark && window.contains(&column) {
            memory::reserve(sites, strip.rows.len())?;
            let rows = 0..strip.rows.len() as i32;
            sites.extend(rows.map(|row| point(row, (column - first) as i32)));
        }
    }
    Ok(())
}

/// Each column's nearest dark tile above the strip and below it, unless the strip's own hides it.
#[inline(always)]
fn list_outside<S: Simd>(
    simd: S,
    strip: &Strip<'_>,
    columns: &Range<usize>,
    shift: i32,
    reach: u32,
    sites: &mut Vec<Point>,
) -> Result<(), SizeError> {
    let mut count = sites.len();
    memory::reserve(sites, 2 * columns.len() + LANES)?;
    sites.resize(count + 2 * columns.len() + LANES, 0);
    for (outward, inward, start, way) in [
        (strip.above, strip.from_first, -1, -1i32),
        (strip.below, strip.from_last, strip.rows.len() as i32, 1),
    ] {
        let (outward, inward) = (&outward[columns.clone()], &inward[columns.clone()]);
        let ((outward, outward_rest), (inward, inward_rest)) =
            (outward.as_chunks(), inward.as_chunks());
        // The last vector is filled up with columns that are out of reach.
        let mut last = [[u32::MAX; LANES]; 2];
        last[0][..outward_rest.len()].copy_from_slice(outward_rest);
        last[1][..inward_rest.len()].copy_from_slice(inward_rest);
        let first = (columns.start as u32).wrapping_add_signed(shift);
        let mut column = u32x16::from_fn(simd, |lane| first.wrapping_add(lane as u32));
        for (outward, inward) in outward.iter().zip(inward).chain([(&last[0], &last[1])]) {
            let outward = u32x16::load_array_ref(simd, outward);
            let kept = outward.simd_lt(reach) & u32x16::load_array_ref(simd, inward).simd_ne(0);
            let points = (outward * way as u32 + start as u32) << 16u32 | column & 0xFFFF;
            points
                .compress(kept)
                .store_slice(&mut sites[count..][..LANES]);
            count += kept.to_bitmask().count_ones() as usize;
            column += LANES as u32;
        }
    }
    sites.truncate(count);
    Ok(())
}

/// The strip's dark tiles that have a firm one beside them. A step from any other is nearer.
#[inline(always)]
fn list_inside(
    strip: &Strip<'_>,
    columns: &Range<usize>,
    shift: i32,
    sites: &mut Vec<Point>,
) -> Result<(), SizeError> {
    let Range { start, end } = strip.rows;
    for row in start..end {
        let own = strip.floor.row(row);
        let above = strip.floor.row(row.max(start + 1) - 1);
        let below = strip.floor.row((row + 1).min(end - 1));
        for index in columns.start / BITS..words::stride(columns.end) {
            let word = own[index];
            if word == 0 {
                continue;
            }
            let before = index.checked_sub(1).map_or(0, |before| own[before]);
            let after = own.get(index + 1).copied().unwrap_or(0);
            let beside = (word << 1 | before >> (BITS - 1)) & (word >> 1 | after << (BITS - 1));
            let rim = word & !(beside & above[index] & below[index]);
            memory::reserve(sites, BITS)?;
            let first = ((index * BITS) as i32).wrapping_add(shift);
            for bit in Ones(rim) {
                sites.push(point((row - start) as i32, first + bit as i32));
            }
        }
    }
    Ok(())
}

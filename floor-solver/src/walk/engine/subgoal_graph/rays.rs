//! The stops along a floor's lines, kept so that a ray of any length costs the same.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16, u32x16};

use crate::SizeError;
use crate::support::memory;
use crate::walk::engine::geometry::Spot;

/// The tiles of a line that share one word.
pub(super) const SPAN: i32 = u32::BITS as i32;
/// The rays that are cast at once.
pub(super) const LANES: usize = 16;

#[inline(always)]
pub(super) fn lane_numbers<S: Simd>(simd: S) -> i32x16<S> {
    i32x16::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
}

/// The stops of every row, or of every column. A [`Spot`] here is a line and a place along it.
///
/// The spans of neighbouring lines lie together in memory, with room for a vector at each end.
#[derive(Clone)]
pub(super) struct Lines {
    stops: Vec<u32>,
    /// The place of the first stop after each span, above one more than that of the last before it.
    beyond: Vec<u32>,
    count: i32,
    length: i32,
}

impl Lines {
    pub(super) fn new(count: i32, length: i32) -> Result<Self, SizeError> {
        let total = count as u64 * (length as u64).div_ceil(SPAN as u64) + 2 * LANES as u64;
        Ok(Self {
            stops: memory::zeroed(total)?,
            beyond: memory::zeroed(total)?,
            count,
            length,
        })
    }

    pub(super) fn count(&self) -> i32 {
        self.count
    }

    #[inline(always)]
    fn index(&self, line: i32, span: i32) -> usize {
        (span * self.count + line + LANES as i32) as usize
    }

    /// The stops of the span that holds `at`.
    pub(super) fn span(&self, at: Spot) -> u32 {
        self.stops[self.index(at.row, at.column / SPAN)]
    }

    /// The line must then be [chained](Self::chain).
    pub(super) fn set(&mut self, line: i32, span: i32, stops: u32) {
        let index = self.index(line, span);
        self.stops[index] = stops;
    }

    /// Tells each span of a line where the stops outside it are.
    pub(super) fn chain(&mut self, line: i32) {
        let spans = 0..(self.length + SPAN - 1) / SPAN;
        let (mut before, mut after) = (0, self.length as u32);
        for span in spans.clone() {
            let index = self.index(line, span);
            self.beyond[index] = before;
            if let Some(last) = self.stops[index].checked_ilog2() {
                before = (span * SPAN) as u32 + last + 1;
            }
        }
        for span in spans.rev() {
            let index = self.index(line, span);
            self.beyond[index] |= after << u16::BITS;
            if self.stops[index] != 0 {
                after = (span * SPAN) as u32 + self.stops[index].trailing_zeros();
            }
        }
    }

    /// The steps from a tile of the floor to the next stop.
    #[inline(always)]
    pub(super) fn cast(&self, from: Spot, forward: bool) -> i32 {
        let (index, bit) = (
            self.index(from.row, from.column >> SPAN.ilog2()),
            from.column & (SPAN - 1),
        );
        let (stops, beyond) = (self.stops[index], self.beyond[index]);
        if forward {
            let (ahead, far) = (
                stops >> 1 >> bit,
                (beyond >> u16::BITS) as i32 - from.column,
            );
            select_unpredictable(ahead == 0, far, ahead.trailing_zeros() as i32 + 1)
        } else {
            let ahead = stops << 1 << (SPAN - 1 - bit);
            let far = from.column + 1 - i32::from(beyond as u16);
            select_unpredictable(ahead == 0, far, ahead.leading_zeros() as i32 + 1)
        }
    }

    /// The steps to the next stop from `first` and from each tile `ahead` of it, or 0 on a stop.
    /// `first` is on the floor or next to it, and the lanes that are off the floor mean nothing.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn cast_along<S: Simd>(
        &self,
        simd: S,
        first: Spot,
        ahead: Spot,
        forward: bool,
    ) -> i32x16<S> {
        let places = lane_numbers(simd) * ahead.column + first.column;
        let span_of = |place: i32| place.min(self.length - 1).max(0) >> SPAN.ilog2();
        let (near, far) = (
            span_of(first.column),
            span_of(first.column + ahead.column * (LANES as i32 - 1)),
        );
        let lowest = first.row.min(first.row + ahead.row * (LANES as i32 - 1));
        let starts = [self.index(lowest, near), self.index(lowest, far)];
        let is_near = (places >> SPAN.ilog2()).simd_eq(near);
        let stops = gather(simd, &self.stops, starts, is_near, ahead.row < 0);
        let beyond = gather(simd, &self.beyond, starts, is_near, ahead.row < 0);
        let bits = (places & (SPAN - 1)).cast_unsigned();
        if forward {
            let (stops, after) = (stops >> bits, (beyond >> u16::BITS).cast_signed());
            let near = highest_bit(stops & !(stops - 1));
            stops.simd_eq(0).select(after - places, near)
        } else {
            let stops = stops << (bits ^ (u32::BITS - 1));
            let before = (beyond & u32::from(u16::MAX)).cast_signed();
            let near = highest_bit(stops & !(stops >> 1)) ^ (SPAN - 1);
            stops.simd_eq(0).select(places + 1 - before, near)
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.stops[..]) + size_of_val(&self.beyond[..])
    }
}

/// The place of each lane's highest bit, read from a float's exponent, since few processors count
/// bits in vectors. The bit below it must be clear, or the float could round up.
#[cfg_attr(not(debug_assertions), inline(always))]
fn highest_bit<S: Simd>(words: u32x16<S>) -> i32x16<S> {
    let floats: i32x16<S> = f32x16::float_from(words).bitcast();
    (floats >> (f32::MANTISSA_DIGITS - 1)) - (f32::MAX_EXP - 1)
}

/// Each lane from one of two runs of words, which may be read backward.
#[cfg_attr(not(debug_assertions), inline(always))]
fn gather<S: Simd>(
    simd: S,
    words: &[u32],
    [one, other]: [usize; 2],
    is_one: mask32x16<S>,
    backward: bool,
) -> u32x16<S> {
    let one = u32x16::from_slice(simd, &words[one..][..LANES]);
    let other = u32x16::from_slice(simd, &words[other..][..LANES]);
    if backward {
        is_one.select(one.reverse(), other.reverse())
    } else {
        is_one.select(one, other)
    }
}

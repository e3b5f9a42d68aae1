//! The sweep that finds the corners that a tile is joined to.
//!
//! It goes along each diagonal and casts two rays from every tile; for a rook, along the column
//! with one. No ray counts past the length of the last, since what lies farther is reached as well
//! by way of another corner.

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i32x16};

use super::rays::{LANES, lane_numbers};
use super::stops::{Slant, Stops};
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::grid::words::Ones;
use crate::support::{memory, simd};
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::geometry::Spot;

/// Room for the tiles that a sweep stops at, each as its row above its column.
#[derive(Clone, Default)]
pub(super) struct Sweeper(Vec<i32>);

#[inline(always)]
fn pack(tile: Spot) -> i32 {
    tile.row << u16::BITS | tile.column
}

#[inline(always)]
fn unpack(hit: i32) -> Spot {
    Spot::new(((hit >> u16::BITS) as u16).into(), (hit as u16).into())
}

impl Sweeper {
    /// The nearest corner in each straight direction, and those between along the chosen slants.
    pub(super) fn sweep(
        &mut self,
        (stops, firm): (&Stops, &Scans),
        moves: SquareMoves,
        from: Spot,
        slants: [bool; 2],
    ) -> Result<impl ExactSizeIterator<Item = Spot> + use<'_>, SizeError> {
        // The rays of an octant start on different lines and, to count, have different lengths.
        let most = 8 * firm.size().row.min(firm.size().column) as usize + 4 + LANES;
        memory::grow(&mut self.0, most as u64)?;
        let sweep = Sweep {
            stops,
            firm: firm.view(),
            moves,
            from,
            hits: &mut self.0,
            count: 0,
        };
        let count = dispatch!(simd::detect(), simd => sweep.run(simd, slants));
        Ok(self.0[..count].iter().map(|&hit| unpack(hit)))
    }
}

struct Sweep<'a> {
    stops: &'a Stops,
    firm: Scans<&'a [u8]>,
    moves: SquareMoves,
    from: Spot,
    hits: &'a mut [i32],
    count: usize,
}

impl Sweep<'_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S, [falling, rising]: [bool; 2]) -> usize {
        let [up, left, right, down] = Spot::STRAIGHTS;
        let (to_top, to_left) = (self.straight(up), self.straight(left));
        let (to_right, to_bottom) = (self.straight(right), self.straight(down));
        let known = self.count;
        if falling {
            self.quadrant(simd, up + left, to_top, to_left);
            self.quadrant(simd, down + right, to_bottom, to_right);
        }
        if rising {
            self.quadrant(simd, up + right, to_top, to_right);
            self.quadrant(simd, down + left, to_bottom, to_left);
        }
        for index in known..core::mem::replace(&mut self.count, known) {
            self.keep_if_corner(unpack(self.hits[index]));
        }
        self.count
    }

    /// A stop that is firm is a corner. Which are is hard to predict, so this has no branch.
    #[inline(always)]
    fn keep_if_corner(&mut self, stop: Spot) {
        self.hits[self.count] = pack(stop);
        self.count += usize::from(self.firm.is_firm(stop));
    }

    /// Takes the nearest stop, and returns the steps to that of each slant.
    #[inline(always)]
    fn straight(&mut self, step: Spot) -> [i32; 2] {
        let [falling, rising] = self.stops.cast(self.from, step);
        self.keep_if_corner(self.from + step * falling.min(rising));
        [falling, rising]
    }

    /// Takes sixteen steps at a time.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn quadrant<S: Simd>(&mut self, simd: S, diagonal: Spot, heights: [i32; 2], widths: [i32; 2]) {
        let slant = Slant::of(diagonal);
        let (rows, columns) = (
            self.stops.lines(slant, false),
            self.stops.lines(slant, true),
        );
        let (mut height, mut width) = (heights[slant as usize], widths[slant as usize]);
        let mut tile = self.from;
        if let SquareMoves::Rook = self.moves {
            let ahead = Spot::new(diagonal.row, 0);
            while height > 1 {
                let across = rows.cast_along(simd, tile + ahead, ahead, diagonal.column > 0);
                let rays = (across, Spot::new(0, diagonal.column));
                self.take(simd, (tile, ahead, height - 1), rays, &mut width);
                (tile, height) = (tile + ahead * LANES as i32, height - LANES as i32);
            }
            return;
        }
        let mut is_tight = height.min(width) == 1;
        let [vertical, horizontal] = diagonal.parts();
        loop {
            let first = tile + diagonal;
            let across = rows.cast_along(simd, first, diagonal, diagonal.column > 0);
            let along = columns.cast_along(
                simd,
                first.transposed(),
                diagonal.transposed(),
                diagonal.row > 0,
            );
            // The diagonal can end only on a stop, or after a tile that has one beside it.
            let on_stop = across.simd_eq(0).to_bitmask();
            let tight = across.min(along).simd_eq(1).to_bitmask() << 1 | u64::from(is_tight);
            let plain = (on_stop | 1 << LANES).trailing_zeros() as i32;
            let (mut steps, mut is_barred) = (plain, false);
            for step in Ones(tight & ((2 << plain.min(LANES as i32 - 1)) - 1)) {
                let (from, firm) = (tile + diagonal * step as i32, self.firm);
                if !diagonal.is_step(
                    from,
                    self.moves,
                    #[inline(always)]
                    |at| firm.is_firm(at),
                ) {
                    (steps, is_barred) = (step as i32, true);
                    break;
                }
            }
            self.take(
                simd,
                (tile, diagonal, steps),
                (across, horizontal),
                &mut width,
            );
            self.take(
                simd,
                (tile, diagonal, steps),
                (along, vertical),
                &mut height,
            );
            if steps < LANES as i32 {
                self.hits[self.count] = pack(first + diagonal * steps);
                self.count += usize::from(!is_barred);
                return;
            }
            (tile, is_tight) = (tile + diagonal * LANES as i32, tight >> LANES == 1);
        }
    }

    /// Takes the end of each ray that is shorter than `reach` and than those before it. The rays
    /// set out from each of the first `steps` tiles `ahead` of `from`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take<S: Simd>(
        &mut self,
        simd: S,
        (from, ahead, steps): (Spot, Spot, i32),
        (lengths, heading): (i32x16<S>, Spot),
        reach: &mut i32,
    ) {
        let mut least = lengths.shift_elements_right::<1>(*reach);
        least = least.min(least.shift_elements_right::<1>(i32::MAX));
        least = least.min(least.shift_elements_right::<2>(i32::MAX));
        least = least.min(least.shift_elements_right::<4>(i32::MAX));
        least = least.min(least.shift_elements_right::<8>(i32::MAX));
        *reach = least.min(lengths)[LANES - 1];
        let taken = lane_numbers(simd) + 1;
        let rows = taken * ahead.row + lengths * heading.row + from.row;
        let columns = taken * ahead.column + lengths * heading.column + from.column;
        let counts = lengths.simd_lt(least) & taken.simd_le(steps) & (rows | columns).simd_ge(0);
        // Half at a time, since compressing all sixteen lanes branches where vectors hold eight.
        let (hits, counts) = (
            (rows << u16::BITS | columns).split(),
            simd.split_mask32x16(counts),
        );
        for (hits, counts) in [(hits.0, counts.0), (hits.1, counts.1)] {
            (hits.compress(counts)).store_slice(&mut self.hits[self.count..][..LANES / 2]);
            self.count += counts.to_bitmask().count_ones() as usize;
        }
    }
}

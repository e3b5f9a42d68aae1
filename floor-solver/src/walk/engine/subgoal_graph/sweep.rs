//! The sweep that finds the corners that a tile is joined to.
//!
//! It goes along each diagonal and casts two rays from every tile; for a rook, along the column
//! with one. No ray counts past the length of the last, since what lies farther is reached as well
//! by way of another corner.

use alloc::vec::Vec;

use super::stops::{Slant, Stops};
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::{memory, simd};
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::geometry::Spot;

/// Room for the tiles that a sweep stops at.
#[derive(Clone, Default)]
pub(super) struct Sweeper(Vec<Spot>);

impl Sweeper {
    /// The nearest corner in each straight direction, and those between along the chosen slants.
    pub(super) fn sweep(
        &mut self,
        (stops, firm): (&Stops, &Scans),
        moves: SquareMoves,
        from: Spot,
        slants: [bool; 2],
    ) -> Result<&[Spot], SizeError> {
        // The rays of an octant start on different lines and, to count, have different lengths.
        let most = 8 * (firm.size().row.min(firm.size().column) as usize + 1);
        if let Some(missing @ 1..) = most.checked_sub(self.0.len()) {
            memory::reserve(&mut self.0, missing)?;
            self.0.resize(most, Spot::ZERO);
        }
        let hits = &mut self.0[..];
        let count = simd::vectorised!(simd::detect(), {
            let sweep = Sweep {
                stops,
                firm: firm.view(),
                moves,
                from,
                hits,
                count: 0,
            };
            sweep.run(slants)
        });
        Ok(&self.0[..count])
    }
}

struct Sweep<'a> {
    stops: &'a Stops,
    firm: Scans<&'a [u8]>,
    moves: SquareMoves,
    from: Spot,
    hits: &'a mut [Spot],
    count: usize,
}

impl Sweep<'_> {
    #[inline(always)]
    fn run(mut self, [falling, rising]: [bool; 2]) -> usize {
        let [up, left, right, down] = Spot::STRAIGHTS;
        let (to_top, to_left) = (self.straight(up), self.straight(left));
        let (to_right, to_bottom) = (self.straight(right), self.straight(down));
        if falling {
            self.quadrant(up + left, to_top, to_left);
            self.quadrant(down + right, to_bottom, to_right);
        }
        if rising {
            self.quadrant(up + right, to_top, to_right);
            self.quadrant(down + left, to_bottom, to_left);
        }
        // A stop that is firm is a corner.
        for index in 0..core::mem::take(&mut self.count) {
            let tile = self.hits[index];
            self.note(tile, self.firm.is_firm(tile));
        }
        self.count
    }

    /// Which hits count is hard to predict, so this has no branch.
    #[inline(always)]
    fn note(&mut self, tile: Spot, counts: bool) {
        self.hits[self.count] = tile;
        self.count += usize::from(counts);
    }

    /// Notes the nearest stop, and returns the steps to that of each slant.
    #[inline(always)]
    fn straight(&mut self, step: Spot) -> [i32; 2] {
        let [falling, rising] = self.stops.cast(self.from, step);
        self.note(self.from + step * falling.min(rising), true);
        [falling, rising]
    }

    #[inline(always)]
    fn quadrant(&mut self, diagonal: Spot, heights: [i32; 2], widths: [i32; 2]) {
        let (slant, [vertical, horizontal]) = (Slant::of(diagonal), diagonal.parts());
        let (rows, columns) = (
            self.stops.along(slant, false),
            self.stops.along(slant, true),
        );
        let (mut height, mut width) = (heights[slant as usize], widths[slant as usize]);
        let mut tile = self.from;
        if let SquareMoves::Rook = self.moves {
            for _ in 1..height {
                tile = tile + vertical;
                let across = rows(tile).cast(tile.column, diagonal.column > 0);
                self.note(tile + horizontal * across, across < width);
                width = width.min(across);
            }
            return;
        }
        let (mut along, mut across) = (height, width);
        // If neither ray stopped at once, the tiles beside the step are firm.
        while along.min(across) > 1
            || diagonal.is_step(tile, self.moves, |at| self.firm.is_firm(at))
        {
            tile = tile + diagonal;
            let row = rows(tile);
            if row.is_stop(tile.column) {
                return self.note(tile, true);
            }
            across = row.cast(tile.column, diagonal.column > 0);
            along = columns(tile).cast(tile.row, diagonal.row > 0);
            self.note(tile + horizontal * across, across < width);
            self.note(tile + vertical * along, along < height);
            (height, width) = (height.min(along), width.min(across));
        }
    }
}

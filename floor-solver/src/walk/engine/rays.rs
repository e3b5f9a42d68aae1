//! The last ray that a jump point search cast along each row and each column. A sweep that comes
//! to a tile of one by a way no shorter can find nothing new.

use alloc::vec::Vec;

use super::geometry::Spot;
use crate::SizeError;
use crate::support::memory;

/// More than any length without costs. Each search has this much more credit than the last, so the
/// rays of earlier searches seem too long to count, and need no clearing.
const CREDIT: u64 = 1 << 56;

/// The search's credit less the length of the way to the ray's origin; then that origin and the
/// ray's end, as places along the line in the two halves of a word.
type Ray = [u64; 2];

#[derive(Clone, Default)]
pub(crate) struct Rays {
    /// The rows', then the columns'.
    last: Vec<Ray>,
    rows: usize,
    credit: u64,
}

impl Rays {
    pub(crate) fn forget(&mut self, size: Spot) -> Result<(), SizeError> {
        self.rows = size.row as usize;
        let lines = size.row as u64 + size.column as u64;
        if (self.last.len() as u64) < lines {
            self.last = memory::zeroed(lines)?;
        }
        self.credit = self.credit.checked_add(CREDIT).unwrap_or_else(|| {
            self.last.fill([0; 2]);
            CREDIT
        });
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn view(&mut self) -> RayView<'_> {
        let (rows, columns) = self.last.split_at_mut(self.rows);
        RayView {
            lines: [rows, columns],
            credit: self.credit,
        }
    }
}

/// A borrow that a hot loop can keep in registers.
pub(crate) struct RayView<'a> {
    lines: [&'a mut [Ray]; 2],
    credit: u64,
}

impl RayView<'_> {
    /// Notes a ray of so many `steps`, negative for backward, from a tile reached in `length`.
    #[inline(always)]
    pub(crate) fn note(&mut self, from: Spot, vertical: bool, steps: i32, length: u64) {
        let at = if vertical { from.transposed() } else { from };
        let ends = u64::from(at.column as u32) << u32::BITS | u64::from((at.column + steps) as u32);
        self.lines[usize::from(vertical)][at.row as usize] = [self.credit - length, ends];
    }

    /// Whether the last ray along its row or its column came to `tile` within `length`.
    #[inline(always)]
    pub(crate) fn crosses(&self, tile: Spot, vertical: bool, length: u64, step: u64) -> bool {
        let at = if vertical { tile.transposed() } else { tile };
        let [credit, ends] = self.lines[usize::from(vertical)][at.row as usize];
        let (done, left) = (
            at.column - (ends >> u32::BITS) as i32,
            ends as i32 - at.column,
        );
        credit >= self.credit - length + u64::from(done.unsigned_abs()) * step
            && i64::from(done) * i64::from(left) >= 0
    }
}

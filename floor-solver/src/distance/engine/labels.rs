//! A tile's position in one number.

use crate::Position;
use crate::grid::GridView;

/// A label is a row and then a column, each in as few bits as the floor needs, so that labels order
/// as their tiles are read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Labels {
    rows: u32,
    columns: u32,
    column_bits: u32,
    pub(crate) bits: u32,
}

impl Labels {
    pub(crate) fn new(floor: GridView<'_>) -> Self {
        let bits = |side: usize| side.next_power_of_two().ilog2();
        Self {
            rows: floor.rows() as u32,
            columns: floor.columns() as u32,
            column_bits: bits(floor.columns()),
            bits: bits(floor.rows()) + bits(floor.columns()),
        }
    }

    #[inline(always)]
    pub(crate) fn of(self, tile: Position) -> u64 {
        (tile.row as u64) << self.column_bits | tile.column as u64
    }

    /// For labels of up to 32 bits. The row and the column may have wrapped past an edge, once.
    #[inline(always)]
    pub(crate) fn wrapping(self, row: u32, column: u32) -> u32 {
        let inside = |at: u32, side: u32| at.min(at.wrapping_add(side)).min(at.wrapping_sub(side));
        inside(row, self.rows) << self.column_bits | inside(column, self.columns)
    }

    /// The tile whose label is in the low bits of `key`.
    #[inline]
    pub(crate) fn tile(self, key: u64) -> Position {
        let low = |bits: u32| key & ((1 << bits) - 1);
        Position::new(
            (low(self.bits) >> self.column_bits) as usize,
            low(self.column_bits) as usize,
        )
    }
}

//! Each tile's Chebyshev distance to a dark tile, measured only where a search asks for it.
//!
//! Neighbours' clearances differ by at most one, so two rings of tiles settle each. Once the rings
//! have cost as much as a distance transform of the whole floor would, that is made instead.

use crate::grid::words::{self, BITS};
use crate::walk::ground::{Ground, Unit};
use crate::{DistanceMap, Edges, Floor, Position, SizeError, Solver};

#[derive(Clone)]
pub(super) struct Clearances {
    solver: Solver,
    whole: DistanceMap<u16>,
    /// The words that may yet be read for rings; `None` once `whole` is made.
    allowance: Option<u64>,
}

impl Default for Clearances {
    fn default() -> Self {
        Self {
            solver: Solver::new().with_max_threads(1),
            whole: DistanceMap::default(),
            allowance: None,
        }
    }
}

impl Clearances {
    pub(super) fn start(&mut self, ground: &Ground<'_>) -> Result<(), SizeError> {
        let (floor, edges) = (ground.floor, ground.board.edges());
        self.solver = core::mem::take(&mut self.solver).with_edges(edges);
        let has_rings = ground.unit == Unit::ONE_TILE && edges == Edges::SAFE;
        self.allowance = has_rings.then_some(floor.rows() as u64 * floor.columns() as u64 / 4);
        if has_rings {
            Ok(())
        } else {
            self.solver
                .saturating_distances_into(floor, &mut self.whole)
        }
    }

    /// The clearance of a firm tile, from nothing.
    fn measure(floor: &Floor, tile: Position) -> u16 {
        let (mut least, mut rows) = (usize::from(u16::MAX), 0);
        while rows < least.min(floor.rows()) {
            for row in [tile.row.wrapping_sub(rows), tile.row + rows] {
                if least > rows && any_dark(floor, row, tile.column, least - 1) {
                    let (mut clear, mut dark) = (rows, least - 1);
                    while clear < dark {
                        let middle = clear.midpoint(dark);
                        match any_dark(floor, row, tile.column, middle) {
                            true => dark = middle,
                            false => clear = middle + 1,
                        }
                    }
                    least = dark;
                }
            }
            rows += 1;
        }
        least as u16
    }

    /// The least clearance under the unit at a place where it fits. That of one of its eight
    /// neighbours makes it quicker.
    #[inline]
    pub(super) fn at(
        &mut self,
        ground: &Ground<'_>,
        tile: Position,
        neighbour: Option<u16>,
    ) -> Result<u16, SizeError> {
        let floor = ground.floor;
        let Some(allowance) = self.allowance else {
            return Ok((ground.unit.tiles(ground.board, tile))
                .fold(u16::MAX, |least, tile| self.whole[tile].min(least)));
        };
        let Some(neighbour) = neighbour else {
            return Ok(Self::measure(floor, tile));
        };
        let words = 8 * (usize::from(neighbour).min(floor.rows()) as u64 + 2);
        self.allowance = allowance.checked_sub(words);
        if self.allowance.is_none() {
            (self.solver).saturating_distances_into(floor, &mut self.whole)?;
        }
        let is_dark_at = |&radius: &u16| ring_has_dark(floor, tile, radius.into());
        let found = [neighbour - 1, neighbour].into_iter().find(is_dark_at);
        Ok(found.unwrap_or(neighbour.saturating_add(1)))
    }
}

/// Whether `row`, which may be off the floor, has a dark tile within `reach` of `column`.
fn any_dark(floor: &Floor, row: usize, column: usize, reach: usize) -> bool {
    if row >= floor.rows() {
        return false;
    }
    let (start, end) = (
        column.saturating_sub(reach),
        floor.columns().min(column + reach + 1),
    );
    let (head, tail) = (u64::MAX << (start % BITS), words::last_word_mask(end));
    match &floor.bits.row(row)[start / BITS..words::stride(end)] {
        [first, middle @ .., last] => {
            middle
                .iter()
                .fold(first & head | last & tail, |all, word| all | word)
                != 0
        }
        only => only[0] & head & tail != 0,
    }
}

fn ring_has_dark(floor: &Floor, Position { row, column }: Position, radius: usize) -> bool {
    let is_dark_side = |side: usize| {
        let mut rows = row.saturating_sub(radius)..floor.rows().min(row + radius);
        side < floor.columns() && rows.any(|row| words::bit(floor.bits.row(row), side))
    };
    any_dark(floor, row.wrapping_sub(radius), column, radius)
        || any_dark(floor, row + radius, column, radius)
        || is_dark_side(column.wrapping_sub(radius))
        || is_dark_side(column + radius)
}

//! The four quarters of a view, each seen as rows that lead away from the eye.

use super::obstacles::Obstacles;
use crate::Position;
use crate::grid::BitGrid;

impl Obstacles {
    /// The quadrant above or below `eye`, which is on the floor, or transposed, left or right of it.
    #[inline(always)]
    pub(in crate::sight) fn quadrant(
        &self,
        eye: Position,
        is_transposed: bool,
        forward: i64,
    ) -> Quadrant<'_> {
        let (row, column) = (eye.row as i64, eye.column as i64);
        let above = self.row_on_level(eye) as i64;
        let rows = (above, self.board.level_rows() as i64 - 1 - above);
        let columns = (column, self.board.columns() as i64 - 1 - column);
        let (walls, (eye_row, eye_column), along, across) = match is_transposed {
            true => (&self.transposed, (column, row), columns, rows),
            false => (&self.floor.bits, (row, column), rows, columns),
        };
        Quadrant {
            walls,
            is_transposed,
            has_closed_corners: self.has_closed_corners,
            forward,
            eye_row,
            eye_column,
            deepest: if forward < 0 { along.0 } else { along.1 },
            offsets: (-across.0, across.1),
        }
    }
}

#[derive(Clone, Copy)]
pub(in crate::sight) struct Quadrant<'a> {
    pub(super) walls: &'a BitGrid,
    is_transposed: bool,
    pub(super) has_closed_corners: bool,
    /// The step in rows of `walls` that adds 1 to the depth.
    forward: i64,
    eye_row: i64,
    pub(super) eye_column: i64,
    /// The depth of the last row on the eye's level.
    pub(super) deepest: i64,
    /// The first and last offsets on the eye's level.
    pub(super) offsets: (i64, i64),
}

impl Quadrant<'_> {
    /// The depth and offset of a step of so many rows and columns of the floor.
    pub(super) fn depth_and_offset(&self, rows: i64, columns: i64) -> (i64, i64) {
        let (along, across) = match self.is_transposed {
            true => (columns, rows),
            false => (rows, columns),
        };
        (along * self.forward, across)
    }

    /// The row of `walls` at `depth`.
    #[inline]
    pub(super) fn row_at(&self, depth: i64) -> usize {
        (self.eye_row + depth * self.forward) as usize
    }
}

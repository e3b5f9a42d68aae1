//! The four quarters of a view, each seen as rows that lead away from the eye.

use crate::grid::BitGrid;
use crate::{Floor, Position, SizeError};

/// What blocks sight, and its transpose, on which left and right are up and down.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::sight) struct Walls {
    pub(in crate::sight) floor: Floor,
    pub(in crate::sight) transposed: BitGrid,
}

impl Walls {
    pub(in crate::sight) fn new(floor: Floor) -> Result<Self, SizeError> {
        let mut transposed = BitGrid::single();
        floor.bits.transpose_into(&mut transposed)?;
        Ok(Self { floor, transposed })
    }

    /// Up, down, left and right of `eye`, which is on the floor.
    pub(in crate::sight) fn quadrants(&self, eye: Position) -> [Quadrant<'_>; 4] {
        [(false, -1), (false, 1), (true, -1), (true, 1)].map(|(is_transposed, forward)| {
            let mut quadrant = Quadrant {
                walls: if is_transposed {
                    &self.transposed
                } else {
                    &self.floor.bits
                },
                is_transposed,
                forward,
                eye_row: 0,
                eye_column: 0,
            };
            (quadrant.eye_row, quadrant.eye_column) =
                quadrant.own_order(eye.row as i64, eye.column as i64);
            quadrant
        })
    }
}

#[derive(Clone, Copy)]
pub(in crate::sight) struct Quadrant<'a> {
    pub(super) walls: &'a BitGrid,
    pub(in crate::sight) is_transposed: bool,
    /// The step in rows of `walls` that adds 1 to the depth.
    forward: i64,
    eye_row: i64,
    pub(super) eye_column: i64,
}

impl Quadrant<'_> {
    /// The depth and offset of a step of so many rows and columns of the floor.
    pub(in crate::sight) fn depth_and_offset(&self, rows: i64, columns: i64) -> (i64, i64) {
        let (along, across) = self.own_order(rows, columns);
        (along * self.forward, across)
    }

    /// The row of `walls` at `depth`.
    #[inline]
    pub(super) fn row_at(&self, depth: i64) -> usize {
        (self.eye_row + depth * self.forward) as usize
    }

    /// The depth of the last row on the floor.
    pub(super) fn deepest(&self) -> i64 {
        if self.forward < 0 {
            self.eye_row
        } else {
            self.walls.rows() as i64 - 1 - self.eye_row
        }
    }

    fn own_order(&self, rows: i64, columns: i64) -> (i64, i64) {
        if self.is_transposed {
            (columns, rows)
        } else {
            (rows, columns)
        }
    }
}
